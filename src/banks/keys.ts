// Builds each kind of key from what a reader found, and refuses those that could not be played.
import { markAnswer } from '../engine/questions/marking/mark.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import type {
  ChoiceKey,
  GapKey,
  GapsKey,
  TextKey,
  TypedKey,
} from '../engine/questions/question.js';
import { indexOfTrue } from '../engine/questions/true-false.js';
import { EXPORTS } from './export-wording.js';
import { withScriptsAsText } from './markup/one-line.js';
import { isPositional } from './positional.js';
import { hasPicture, isBlank } from './rich-text.js';
import { checkChoiceCount, doubt, flaw, skip } from './skips.js';

export interface Choice {
  text: Prose;
  isRight: boolean;
  /** It is kept only for a wrong choice. */
  feedback?: Prose;
}

export function choiceKey(given: Choice[], several = false, ordered = false): ChoiceKey {
  checkChoiceCount(given.length);
  const byText = new Map<string, Choice>();
  const options = given.filter(({ text }) => !isBlank(text));
  for (const option of options) {
    const text =
      hasPicture(option.text) || option.text.length > 1 || typeof option.text[0] !== 'string'
        ? JSON.stringify(option.text)
        : plainText(option.text);
    if ((byText.get(text) ?? option).isRight !== option.isRight)
      flaw('sameChoice', { text: plainText(option.text) });
    byText.set(text, option);
  }
  const right = options.flatMap(({ isRight }, at) => (isRight ? at : []));
  if (!right.length) flaw('noAnswer');
  if (byText.size < 2) flaw('oneChoice');
  const choices = options.map(({ text }) => text);
  const key: ChoiceKey = { kind: 'choice', choices, right, several };
  const feedback = options.map(({ isRight, feedback = [] }) =>
    isRight || isBlank(feedback) ? [] : feedback,
  );
  if (feedback.some(({ length }) => length)) key.feedback = feedback;
  return {
    ...key,
    ordered: ordered || isTrueFalse(key) || choices.some((text) => isPositional(plainText(text))),
  };
}

/** Counts from 0 for A, in either case. It is `NaN` for no letter. */
export const indexOfLetter = (letter: string) => parseInt(letter, 36) - 10;

/** Lists right answers just as they were written, for a salvaged question whose key could not be made. */
export const keyAsWritten = (answers: string[]) =>
  choiceKey(answers.map((text) => ({ text: [text], isRight: true })));

export const isTrueFalse = ({ choices }: ChoiceKey) => indexOfTrue(choices) !== undefined;

export function textKey(
  answers: string[],
  options: Omit<TextKey, 'kind' | 'accepted'> = {},
): TextKey {
  const accepted = [...new Set(answers.map((answer) => answer.trim()).filter(Boolean))];
  if (!accepted.length) flaw('noAnswer');
  return { kind: 'text', accepted, ...options };
}

/** Gives nothing unless the marker can read the answer, and finds it right. */
export function mathsKey(kind: 'point' | 'line', expected: string): TypedKey | undefined {
  try {
    return markAnswer({ kind, expected }, expected).verdict === 'correct'
      ? { kind, expected }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Every gap may repeat a list, so its entries must be short. */
const LONGEST_IN_LIST = 5000;

/** A drop-down list shows no markup, so powers become characters, and what else is lost is said. */
function listEntry(parts: Prose): Prose {
  const entry = withScriptsAsText(parts);
  const text = plainText(entry);
  if (text.length > LONGEST_IN_LIST) skip(EXPORTS.tooLong);
  if (hasPicture(parts) && !text) flaw(EXPORTS.pictureInList);
  else if (hasPicture(parts)) doubt(EXPORTS.describedInList);
  const markup = JSON.stringify(parts);
  if (/"tex":|"tag":"math"/.test(markup)) doubt(EXPORTS.formulaInList);
  // TeX is kept as such, so that the list can show it as a readable line.
  return markup.includes('"tex":') || (!text && hasPicture(parts)) ? entry : [text];
}

/** One gap is asked as a plain question. Where there are more, each one's choices are a drop-down list. */
export function gapsKey(gaps: GapKey[]): GapsKey {
  if (gaps.length < 2) return { kind: 'gaps', gaps };
  const lists = new Map<Prose[], Prose[]>();
  const inList = (gap: GapKey) => {
    if (gap.kind !== 'choice') return gap;
    if (!lists.has(gap.choices)) lists.set(gap.choices, gap.choices.map(listEntry));
    // The key itself is changed, as a true-or-false one is known again by its identity.
    return Object.assign(gap, { choices: lists.get(gap.choices)! });
  };
  return { kind: 'gaps', gaps: gaps.map(inList) };
}

/** What tells one choice from another that looks different. */
const lookOf = (parts: Prose) =>
  hasPicture(parts) ? JSON.stringify(parts) : plainText(withScriptsAsText(parts));

/** Words that several gaps offer. Their keys share one list, in which each word is once. */
export class WordBank {
  private readonly words: Prose[] = [];
  /** Where each of the words that were given is in the list. A blank one is nowhere. */
  private readonly places: (number | undefined)[];
  private shared?: ChoiceKey;

  constructor(
    given: Prose[],
    private readonly ordered = false,
  ) {
    checkChoiceCount(given.length);
    const placeByLook = new Map<string, number>();
    this.places = given.map((word) => {
      const look = lookOf(word);
      if (look && !placeByLook.has(look)) placeByLook.set(look, this.words.push(word) - 1);
      return placeByLook.get(look);
    });
  }

  get size(): number {
    return this.words.length;
  }

  /** `rights` count among the words that were given. */
  keyFor(rights: number[]): ChoiceKey {
    const right = [...new Set(rights.flatMap((at) => this.places[at] ?? []))].sort((a, b) => a - b);
    if (!right.length) flaw('noAnswer');
    this.shared ??= choiceKey(
      this.words.map((text) => ({ text, isRight: true })),
      false,
      this.ordered,
    );
    return { ...this.shared, right };
  }
}

/** Puts each prompt on a line of its own, with a list of all the answers to pick from. */
export function matchingQuestion(prompt: Prose, pairs: [left: Prose, right: Prose | string][]) {
  checkChoiceCount(pairs.length);
  const answers = new WordBank(
    pairs.map(([, right]) => (typeof right === 'string' ? [right] : listEntry(right))),
  );
  // Rows that read the same cannot be told apart, so each takes any of their answers.
  const alike = new Map<string, number[]>();
  const asked = pairs.flatMap(([left], at) => {
    if (isBlank(left)) return [];
    const name = JSON.stringify(left);
    if (!alike.has(name)) alike.set(name, []);
    alike.get(name)!.push(at);
    return { left, rights: alike.get(name)! };
  });
  const rows = asked.map(({ left }, gap) => ({ tag: 'div', children: [...left, ' ', { gap }] }));
  return {
    prompt: [{ tag: 'div', children: prompt }, ...rows],
    key: { kind: 'gaps' as const, gaps: asked.map(({ rights }) => answers.keyFor(rights)) },
  };
}

export const orderingQuestion = (prompt: Prose, items: (Prose | string)[]) =>
  matchingQuestion(
    prompt,
    items.map((item, at) => [[`${at + 1}.`], item]),
  );
