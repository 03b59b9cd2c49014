import type { Level } from '../engine/questions/levels.js';

const LEVEL_NAMES: [Level, RegExp][] = [
  ['basic', /^(1|basic|easy|low|beginner|f[aá]cil|mine)$/i],
  ['middling', /^(2|middling|medium|moderate|normal|intermediate|medi[ao]|snake)$/i],
  ['hardest', /^(3|hardest|hard|difficult|high|advanced|dif[ií]cil|ladder)$/i],
];

/** Reads a level as teachers write it, such as `Easy`, `Level 2` or a spreadsheet's `3.0`. */
export function parseLevel(text: string): Level | undefined {
  const name = text
    .normalize('NFKC')
    .trim()
    .replace(/^level ?|[.,]0+$/gi, '');
  return LEVEL_NAMES.find(([, names]) => names.test(name))?.[0];
}
