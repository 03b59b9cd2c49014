import { readFileSync, statSync } from 'node:fs';
import { LIMITS, tooLarge } from '../banks/limits.js';
import { GameError } from '../engine/errors.js';
import { CLI } from './wording.js';

/** A file's own control characters must not steer the terminal. */
export const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

export const warn = (line: string) => console.error(printable(line));

export function readQuestionFile(path: string): Uint8Array {
  if (statSync(path).size > LIMITS.bytes) throw tooLarge();
  return readFileSync(path);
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
