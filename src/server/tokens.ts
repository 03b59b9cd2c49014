import { createHash } from 'node:crypto';

/** The server stores only this hash of a token, so its data cannot be used to take a seat. */
export const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');
