// Moodle's three formats all give each answer a percentage. A game has no part marks.
import type { NumberAnswer } from '../../engine/questions/amount-keys.js';
import type { Prose } from '../../engine/questions/prose.js';
import type { ChoiceKey, GapKey, Mistake } from '../../engine/questions/question.js';
import { choiceKey, textKey } from '../keys.js';
import { LIMITS } from '../limits.js';
import { typedText } from '../markup/one-line.js';
import { numberKey, type Unit } from '../number-key.js';
import { isBlank } from '../rich-text.js';
import { flaw, Skip } from '../skips.js';

export interface Weighted<Text> {
  text: Text;
  weight: number;
  feedback?: Prose;
}

/** As an answer, this matches whatever is typed. */
export const ANYTHING = '*';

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
    answers.map((answer) => ({ ...answer, isRight: right.has(answer) })),
    wantsAll,
    ordered,
  );
}

/** No answer earns a mark, so a salvaged question lists them all for the teacher to tick. */
export function unmarkedKey(answers: Prose[]) {
  flaw('noAnswer');
  return choiceKey(answers.map((text) => ({ text, isRight: false })));
}

/** Gives a true-or-false key what is said to a pupil who picks the wrong one. */
export function withWrongFeedback(key: ChoiceKey, feedback: Prose): ChoiceKey {
  if (isBlank(feedback)) return key;
  return { ...key, feedback: key.choices.map((_, at) => (key.right.includes(at) ? [] : feedback)) };
}

interface MistakeRules {
  /** The key's right answers, in order. */
  rights: Weighted<string>[];
  /** Whether a wrong answer may match something that a right one does. */
  mayShadow(wrong: string, right: string): boolean;
  keyOf(text: string): Mistake['key'] | undefined;
}

/** Adds the wrong answers that have feedback, or that Moodle would match before a right one. */
function withMistakes(key: GapKey, answers: Weighted<string>[], rules: MistakeRules): GapKey {
  if (key.kind === 'choice') return key;
  const rights = rules.rights.slice(0, LIMITS.choices);
  const mistakes: Mistake[] = [];
  let after = 0;
  for (const answer of answers.slice(0, LIMITS.choices)) {
    const { text, weight, feedback = [] } = answer;
    if (answer === rights[after]) after++;
    if (!text || weight === rights[0]?.weight) continue;
    const said = !isBlank(feedback) && { feedback };
    if (text === ANYTHING) {
      // Wherever it is listed, it comes last, or no answer could be right.
      if (said)
        mistakes.push({ key: textKey([text], { wildcards: true }), after: rights.length, ...said });
    } else if (said || rights.slice(after).some((right) => rules.mayShadow(text, right.text))) {
      const wrong = rules.keyOf(text);
      if (wrong) mistakes.push({ key: wrong, after, ...said });
    }
  }
  return mistakes.length ? { ...key, mistakes: mistakes.sort((a, b) => a.after - b.after) } : key;
}

/** A star is a wildcard, except between digits, where it is multiplication. */
const hasWildcards = (texts: string[]) =>
  texts.some((text) => text.includes('*')) && !texts.some((text) => /\\\*|\d ?\* ?\d/.test(text));

const unescaped = (text: string) => text.replaceAll('\\*', '*');

export function weightedText(written: Weighted<Prose>[], exactCase = false): GapKey {
  if (!bestAnswers(written).length) return unmarkedKey(written.map(({ text }) => text));
  const answers = written.map((answer) => ({ ...answer, text: typedText(answer.text) }));
  const seen = new Set(['', ANYTHING]);
  const rights = bestAnswers(answers).filter(({ text }) => !seen.has(text) && seen.add(text));
  const keyOf = (texts: string[]) =>
    textKey(texts.map(unescaped), { exactCase, wildcards: hasWildcards(texts) });
  return withMistakes(keyOf(rights.map(({ text }) => text)), answers, {
    rights,
    mayShadow: (wrong, right) => wrong.includes('*') || right.includes('*'),
    keyOf: (text) => keyOf([text]),
  });
}

function numberAnswer(text: string): NumberAnswer {
  const [least = '', most] = text.split('..', 2);
  const [value = '', tolerance] = text.split(':', 2);
  return most === undefined ? { value, tolerance: tolerance?.trim() } : { least, most };
}

/** Each answer is `value`, `value:tolerance` or `least..most`. */
export function weightedNumber(written: Weighted<string>[], units: Unit[] = []): GapKey {
  if (!bestAnswers(written).length)
    return unmarkedKey(written.map(({ text }) => [text.replace(/:0?$/, '').replace(':', ' ± ')]));
  const answers = written.map((answer) =>
    answer.text.startsWith(ANYTHING) ? { ...answer, text: ANYTHING } : answer,
  );
  const rights = bestAnswers(answers).filter(({ text }) => text !== ANYTHING);
  const key = numberKey(
    rights.map(({ text }) => numberAnswer(text)),
    units,
  );
  return withMistakes(key, answers, {
    rights,
    mayShadow: () => true,
    keyOf(text) {
      try {
        const wrong = numberKey([numberAnswer(text)]);
        return wrong.kind === 'number' ? wrong : undefined;
      } catch (error) {
        // A wrong answer that is no number can match nothing.
        if (error instanceof Skip) return undefined;
        throw error;
      }
    },
  });
}

/**
 * Cuts an answer from its feedback at a `#` that is not part of an entity. Moodle's own export, which
 * gives percentages, may end `C` with a bare `#`. A person means `C#`.
 */
function cutAtFeedback(answer: string, mayBeSharp: boolean): [text: string, feedback?: string] {
  const isSharp = (at: number) =>
    /\b[A-G]$/.test(answer.slice(Math.max(0, at - 2), at)) && /^#\s*(?:$|#)/.test(answer.slice(at));
  for (const { index } of answer.matchAll(/#/g))
    if (answer[index - 1] !== '&' && !(mayBeSharp && isSharp(index)))
      return [answer.slice(0, index), answer.slice(index + 1)];
  return [answer];
}

/** Reads the `=` or `%50%` before an answer, and the `#feedback` after it. A second `=` is the answer's own. */
export function parseWeighted(answer: string): { text: string; weight: number; feedback?: string } {
  const [all, sign, percent] = /^\s*(~*=?)\s*(?:%(-?[\d.,]+)%)?/.exec(answer)!;
  const [text, feedback] = cutAtFeedback(answer.slice(all.length), !percent);
  const weightOfSign = sign!.includes('=') ? 100 : 0;
  const weight = percent ? Number(percent.replace(',', '.')) : weightOfSign;
  return { text: text.trim(), weight, feedback };
}

const LONGEST_PATH = 1000;

/** The topic is the last part of a category's path, in which `//` stands for a slash. */
export const topicOf = (path: string) =>
  path
    .slice(-LONGEST_PATH)
    .replaceAll('//', '∕')
    .split('/')
    .filter((part) => !/^\s*(\$\w+\$|top|Default for .*|)$/.test(part))
    .at(-1)
    ?.replaceAll('∕', '/');
