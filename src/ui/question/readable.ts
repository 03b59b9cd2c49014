import type { Prose } from '../../engine/questions/prose.js';
import { readableText, type TexReader } from '../../engine/questions/readable.js';

let readTex: TexReader | undefined;

/** Downloads the TeX typesetter. If that fails, `readable` gives TeX as it was written. */
export async function loadTex(): Promise<void> {
  readTex = (await import('./tex.js').catch(() => undefined))?.texAsMarkup;
}

/**
 * Turns prose into one line of text, with mathematics in plain notation such as `3/4` and `x^2`.
 */
export const readable = (parts: Prose) => readableText(parts, readTex);
