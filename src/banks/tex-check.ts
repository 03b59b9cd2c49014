// Finds TeX that a pupil would see as code, and not as mathematics.
import type { Phrase } from '../engine/phrase.js';
import type { Prose } from '../engine/questions/prose.js';
import type { Bank, Key } from '../engine/questions/question.js';
import { quote } from '../engine/settings.js';
import type { Translator } from '../engine/translator.js';
import { DOUBTS } from './wording.js';

type Checked = Pick<Bank[number], 'prompt' | 'key' | 'answer' | 'working'>;

const COMMAND = /\\([dt]?frac|sqrt|times|div|cdot|pi|left|begin|mathrm|text\{|[lg]eq)(?![a-z])/;
const OPENING = /\\[([]|\$\$/;

function choicesIn(key: Key): Prose[] {
  if (key.kind === 'gaps') return key.gaps.flatMap(choicesIn);
  return key.kind === 'choice' ? key.choices : [];
}

/** Program code may well hold a backslash, so it is passed over. */
const leavesOf = (parts: Prose): Prose =>
  parts.flatMap((part) => {
    if (typeof part === 'string' || !('tag' in part)) return [part];
    return /^(code|pre|kbd)$/.test(part.tag) ? [] : leavesOf(part.children);
  });

const partsIn = ({ prompt, key, answer, working }: Checked) =>
  [prompt, answer, ...working, ...choicesIn(key)].flatMap(leavesOf);

export const formulasIn = (question: Checked) =>
  partsIn(question).flatMap((part) => (typeof part === 'object' && 'tex' in part ? part.tex : []));

const hasBlank = (tex: string) => /(^|[^\\])_{3}/.test(tex);

/** Gives the faults that need no typesetter to be found. */
export function strayTexIn(question: Checked): Phrase | undefined {
  const parts = partsIn(question);
  // A gap cuts a formula in two, and leaves its opening mark in the text before.
  const isCut = leavesOf(question.prompt).some((part, at, all) => {
    const next = all[at + 1];
    const isBeforeGap = typeof next === 'string' ? hasBlank(next) : !!next && 'gap' in next;
    return typeof part === 'string' && OPENING.test(part) && isBeforeGap;
  });
  if (isCut || formulasIn(question).some(hasBlank)) return DOUBTS.gapInFormula;
  const stray = parts.find(
    (part) => typeof part === 'string' && (COMMAND.test(part) || /\\\(/.test(part)),
  );
  if (typeof stray !== 'string') return undefined;
  return DOUBTS.strayTex.with({ text: quote(stray.slice(Math.max(0, stray.search(/\$|\\/)))) });
}

/** Gives the function that warns of a formula which cannot be typeset. The typesetter is large. */
export async function loadTexCheck(): Promise<(formulas: string[]) => Phrase | undefined> {
  const { canTypeset } = await import('./tex-faults.js');
  return (formulas) => {
    const broken = formulas.find((tex) => !hasBlank(tex) && !canTypeset(tex));
    return broken === undefined ? undefined : DOUBTS.brokenTex.with({ text: quote(broken) });
  };
}

interface Collected {
  t: Translator;
  formulas: { id: string; where: string; formulas: string[] }[];
  warnings: { id?: string; where: string; reason: string }[];
}

export async function warnOfBrokenTex({
  t,
  formulas: questions,
  warnings,
}: Collected): Promise<void> {
  if (!questions.length) return;
  const faultIn = await loadTexCheck();
  for (const { id, where, formulas } of questions) {
    const fault = faultIn(formulas);
    if (fault) warnings.push({ where, reason: t(fault), id });
  }
}
