import type { Translator } from '../engine/translator.js';
import { ORDINALS } from './ordinal-wording.js';

export function ordinalText(n: number, t: Translator): string {
  const isTeen = Math.floor(n / 10) % 10 === 1;
  const { st, nd, rd, th } = ORDINALS;
  return t((!isTeen && [th, st, nd, rd][n % 10]) || th, { n });
}
