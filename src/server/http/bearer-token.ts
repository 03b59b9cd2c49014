import type { Context } from 'hono';

/** It is empty if the request has none. */
export const bearerTokenOf = ({ req }: Context) =>
  /^Bearer +(.*)$/i.exec(req.header('authorization') ?? '')?.[1] ?? '';
