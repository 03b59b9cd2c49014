// Moodle's three formats all give each answer a percentage. A game has no part marks.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import { choiceKey, textKey } from '../keys.js';
import { numberKey } from '../number-key.js';
import { flaw } from '../skips.js';

export interface Weighted<Text> {
  text: Text;
  weight: number;
}

export function bestAnswers<Answer extends { weight: number }>(answers: Answer[]): Answer[] {
  const most = answers.reduce((most, { weight }) => Math.max(most, weight), 0);
  return answers.filter(({ weight }) => weight > 0 && weight === most);
}

/** Where no one choice earns full marks, all that earn some are wanted. */
export function weightedChoice(answers: Weighted<Prose>[], several?: boolean, ordered?: boolean) {
  const earning = answers.filter(({ weight }) => weight > 0);
  const wantsAll = several ?? (earning.length > 1 && earning.every(({ weight }) => weight < 100));
  const right = new Set(wantsAll ? earning : bestAnswers(answers));
  return choiceKey(
    answers.map((answer) => ({ text: answer.text, isRight: right.has(answer) })),
    wantsAll,
    ordered,
  );
}

/** No answer earns a mark, so a salvaged question lists them all for the teacher to tick. */
export function unmarkedKey(answers: Prose[]) {
  flaw('noAnswer');
  return choiceKey(answers.map((text) => ({ text, isRight: false })));
}

/** A star is a wildcard, except between digits, where it is multiplication. */
export function weightedText(answers: Weighted<Prose>[], exactCase = false) {
  if (!bestAnswers(answers).length) return unmarkedKey(answers.map(({ text }) => text));
  const texts = bestAnswers(answers)
    .map(({ text }) => plainText(text))
    .filter((text) => text !== '*');
  const wildcards =
    texts.some((text) => text.includes('*')) && !texts.some((text) => /\\\*|\d ?\* ?\d/.test(text));
  return textKey(
    texts.map((text) => text.replaceAll('\\*', '*')),
    { exactCase, wildcards },
  );
}

/** Each answer is `value`, `value:tolerance` or `least..most`. */
export function weightedNumber(answers: Weighted<string>[]) {
  if (!bestAnswers(answers).length)
    return unmarkedKey(answers.map(({ text }) => [text.replace(/:0?$/, '').replace(':', ' ± ')]));
  return numberKey(
    bestAnswers(answers)
      .filter(({ text }) => !text.startsWith('*'))
      .map(({ text }) => {
        const [least = '', most] = text.split('..');
        const [value = '', tolerance] = text.split(':');
        return most === undefined ? { value, tolerance: tolerance?.trim() } : { least, most };
      }),
  );
}

/**
 * Cuts an answer from its feedback at a `#` that is not part of an entity. Moodle's own export, which
 * gives percentages, may end `C` with a bare `#`. A person means `C#`.
 */
function cutAtFeedback(answer: string, mayBeSharp: boolean): string[] {
  const isSharp = (at: number) =>
    /\b[A-G]$/.test(answer.slice(Math.max(0, at - 2), at)) && /^#\s*(?:$|#)/.test(answer.slice(at));
  const parts: string[] = [];
  let from = 0;
  for (const { index } of answer.matchAll(/#/g)) {
    if (answer[index - 1] === '&' || (mayBeSharp && isSharp(index))) continue;
    parts.push(answer.slice(from, index));
    from = index + 1;
  }
  return [...parts, answer.slice(from)];
}

/** Reads the `=` or `%50%` before an answer, and drops the `#feedback` after it. */
export function parseWeighted(answer: string): Weighted<string> & { feedback?: string } {
  const [all, sign, percent] = /^\s*([=~]*)\s*(?:%(-?[\d.,]+)%)?/.exec(answer)!;
  const [text = '', feedback] = cutAtFeedback(answer.slice(all.length), !percent);
  const weightOfSign = sign!.includes('=') ? 100 : 0;
  const weight = percent ? Number(percent.replace(',', '.')) : weightOfSign;
  return { text: text.trim(), weight, feedback };
}

/** The topic is the last part of a category's path, in which `//` stands for a slash. */
export const topicOf = (path: string) =>
  path
    .replaceAll('//', '∕')
    .split('/')
    .filter((part) => !/^\s*(\$\w+\$|top|Default for .*|)$/.test(part))
    .at(-1)
    ?.replaceAll('∕', '/');
