import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { LIMITS, tooLarge } from '../banks/limits.js';
import { pathOfPicture } from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import { CLI } from './wording.js';

/** A file's own control characters must not steer the terminal. */
export const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

export const warn = (line: string) => console.error(printable(line));

export function readQuestionFile(path: string): Uint8Array {
  if (statSync(path).size > LIMITS.bytes) throw tooLarge();
  return readFileSync(path);
}

/** Gives the path of a picture that a question file names. One from a stranger must not reach outside its own folder. */
export function findPicture(address: string, questionFile: string): string | undefined {
  try {
    const folder = realpathSync(dirname(questionFile));
    const path = realpathSync(resolve(folder, pathOfPicture(address)));
    const stats = statSync(path);
    const isFileWithin = path.startsWith(folder + sep) && stats.isFile();
    return isFileWithin && stats.size <= LIMITS.bytes ? path : undefined;
  } catch {
    return undefined;
  }
}

export function reasonFor(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return error instanceof GameError ? message : (CLI.fileErrors[code] ?? message);
}

/** Names the file in whatever goes wrong. */
export async function withPath<Result>(path: string, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`${path}: ${reasonFor(error)}`);
  }
}
