import type { Prose } from '../../engine/questions/prose.js';
import { readableText, type TexReader } from '../../engine/questions/readable.js';

let readTex: TexReader | undefined;

/** Fetches the TeX typesetter. If it cannot be had, TeX is read as it was written. */
export async function loadTex(): Promise<void> {
  readTex = (await import('./tex.js').catch(() => undefined))?.texAsMarkup;
}

/** Prose as one line of text, with its mathematics in plain notation such as `3/4` and `x^2`. */
export const readable = (parts: Prose) => readableText(parts, readTex);
