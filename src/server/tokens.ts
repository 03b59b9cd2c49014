import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_SIGNS } from '../protocol/messages.js';

const ID_LENGTH = 16;
const SECRET_BYTES = 32;

/** The server stores only this hash of a token, so its data cannot be used to take a seat. */
export const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');

/** An id that is always the same for the same text. It is short, as it is in a great many rows. */
export const shortKeyOf = (text: string) => keyOf(text).slice(0, ID_LENGTH);

export const newId = () => randomBytes(ID_LENGTH).toString('base64url').slice(0, ID_LENGTH);

export const newSecret = () => randomBytes(SECRET_BYTES).toString('base64url');

/** Makes a code that a person can type. */
export const newCode = (length: number) =>
  Array.from({ length }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join('');
