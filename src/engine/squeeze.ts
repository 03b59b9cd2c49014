import { Gunzip, gzipSync, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from './base64.js';
import { GameError } from './errors.js';
import { WORDING } from './wording.js';

/** A chunk is small enough that, unzipped, it cannot grow to much more than the limit. */
const CHUNK_BYTES = 8192;
const MOST_BYTES = 60_000_000;

/** Compresses text into letters, digits, `-` and `_`. The same text always gives the same code. */
export const squeeze = (text: string) => toBase64(gzipSync(strToU8(text), { level: 9, mtime: 0 }));

export function unsqueeze(code: string): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const gunzip = new Gunzip((chunk, isLast) => {
    size += chunk.length;
    if (size > MOST_BYTES) throw new RangeError();
    text += decoder.decode(chunk, { stream: !isLast });
  });
  try {
    const bytes = fromBase64(code);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      gunzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    return text;
  } catch {
    throw new GameError('bad-save', WORDING.damagedSave);
  }
}
