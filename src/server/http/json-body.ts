import type { Context } from 'hono';
import type * as v from 'valibot';
import { checked, parseJson } from '../schemas/common.js';

/** Reads the JSON of an administrator's request, whose size needs no limit. */
export const bodyOf = async <Data>({ req }: Context, schema: v.GenericSchema) =>
  checked<Data>(schema, parseJson(new Uint8Array(await req.arrayBuffer())));
