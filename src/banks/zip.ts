import { Unzip, UnzipInflate } from 'fflate';
import { GameError } from '../engine/errors.js';
import { decode } from './decode.js';
import { LIMITS, refusal, tooLarge } from './limits.js';

/** This is small enough that one chunk cannot unzip to much more than the limit. */
const CHUNK_BYTES = 8192;

export type Files = Map<string, Uint8Array>;

/** Gives the text of a file in a zip. It is empty if there is no such file. */
export const partOf = (files: Files, path: string) =>
  files.has(path) ? decode(files.get(path)!) : '';

function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** Counts what really comes out, as the sizes that a zip states may be false. */
export function unzip(
  bytes: Uint8Array,
  mostBytes = LIMITS.bytes,
  isWanted: (name: string) => boolean = () => true,
): Files {
  const files: Files = new Map();
  let size = 0;
  let unfinished = 0;
  const zip = new Unzip((file) => {
    const name = file.name.replaceAll('\\', '/');
    if (!isWanted(name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > mostBytes) throw tooLarge();
      chunks.push(chunk);
      if (!isLast) return;
      unfinished--;
      // A Mac adds a file of its own beside each real one.
      if (!/(^|\/)(__MACOSX|\._)/.test(file.name)) files.set(name, concatenate(chunks));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      zip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof GameError ? error : refusal('badZip');
  }
  if (unfinished) throw refusal('badZip');
  return files;
}
