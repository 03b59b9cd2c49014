// Finds the right choices where they are marked in place: by a star, a tick, a word or a style.
import { LIMITS } from '../limits.js';
import type { Entry, TypedChoice } from './entry.js';
import { join, sharedStyle, slice, STYLE, trim, type Styled } from './styled.js';
import { TICKS, type Token } from './tokens.js';
import { RIGHT_WORDS } from './vocabulary.js';

const TICK = `[${TICKS}]\uFE0F?`;
const TICK_BEFORE = new RegExp(`^(?:${TICK}|\\[[xX✓]\\] )`, 'u');
const TICK_AFTER = new RegExp(
  `(?:(?:${TICK} ?)?(?:[([](?:${RIGHT_WORDS}|${TICK})!?[)\\]]|(?:<[-=]{1,3}|←| [-–—]) ?(?:correct(?: answer)?|correcta))(?: ?${TICK})?|${TICK}(?: ?correct)?|\\(\\*\\))$`,
  'iu',
);
const CROSS_AFTER = /(?:[✗✘❌]|[([](?:incorrect[ao]?|wrong)[)\]])$/iu;
const STAR_BEFORE = /^\*(?=[^*]+$)/;
const STAR_AFTER = /^([^*]+)\*{1,3}$/;
const LONGEST_MARK = 40;
const LONGEST_STARRED = 1000;

/** The styles by which a key is set apart. Italics are too often a title's or a foreign word's. */
const KEY_STYLES = [STYLE.bold, STYLE.underline, STYLE.highlight, STYLE.colour];

function withoutEnding(whole: Styled, ending: RegExp): Styled | undefined {
  const length = ending.exec(whole.text.slice(-LONGEST_MARK))?.[0].length;
  return length && length < whole.text.length ? trim(slice(whole, 0, -length)) : undefined;
}

function withoutTick(whole: Styled): Styled | undefined {
  const length = TICK_BEFORE.exec(whole.text)?.[0].length;
  if (length && length < whole.text.length) return trim(slice(whole, length));
  return withoutEnding(whole, TICK_AFTER);
}

function withoutStar(whole: Styled): Styled | undefined {
  if (whole.text.length > LONGEST_STARRED) return undefined;
  if (STAR_BEFORE.test(whole.text)) return trim(slice(whole, 1));
  const kept = STAR_AFTER.exec(whole.text)?.[1];
  return kept ? trim(slice(whole, 0, kept.length)) : undefined;
}

/** A star with a space after it may be only a bullet. */
const hasSign = ({ sign, line }: Token) =>
  /[^-*+•●○◦▪■·–\s]|.\*$/u.test(sign) || (sign === '*' && /^\*\S/.test(line.text));

export const isMarked = (token: Token) =>
  hasSign(token) || !!withoutTick(token.rest) || !!withoutStar(token.rest);

export const hasKey = ({ answers, choices }: Entry) =>
  !!answers.length || choices.slice(0, LIMITS.choices).some(({ token }) => isMarked(token));

/** Whether some of its choices are set apart by their style. */
export const hasStyleKey = ({ choices }: Entry) =>
  choices.length <= LIMITS.choices && !!marksIn(choices, false).byStyle.length;

export interface Marks {
  /** Each choice's text, without its mark. */
  texts: Styled[];
  /** The places of the choices that are marked. */
  right: number[];
  /** Where a style is the mark, there is a list of places for each style that sets some apart. */
  byStyle: number[][];
}

const placesOf = (flags: unknown[]) => flags.flatMap((flag, at) => (flag ? at : []));

function styleMarks(choices: TypedChoice[], texts: Styled[]): number[][] {
  const labels = choices.map(({ token: { line, rest } }) => {
    const label = slice(line, 0, line.text.length - rest.text.length);
    return sharedStyle(slice(label, Math.max(0, label.text.search(/[\p{L}\p{N}]/u))));
  });
  const setApart = (styles: number[]) =>
    KEY_STYLES.map((style) => placesOf(styles.map((each) => each & style))).filter(
      ({ length }) => length && length < choices.length,
    );
  const byText = setApart(texts.map(sharedStyle));
  return byText.length ? byText : setApart(labels);
}

/** Where there is an answer line, a star within a choice is its own, as in `char*`. */
export function marksIn(choices: TypedChoice[], hasAnswerLine: boolean): Marks {
  const given = choices.map(({ lines }) => trim(join(lines, ' ')));
  const isEveryStarred = choices.every(({ token }) => token.sign === '*');
  const isPlusAmongMinuses = !hasAnswerLine && choices.some(({ token }) => token.sign === '-');
  const isOddBullet = ({ sign }: Token) =>
    sign === '*' ? !isEveryStarred : sign === '+' && isPlusAmongMinuses;
  const unticked = given.map(withoutTick);
  const signed = choices.map(
    ({ token }, at) => hasSign(token) || unticked[at] || isOddBullet(token),
  );
  let right = placesOf(signed);
  let texts = given.map((text, at) => unticked[at] ?? text);
  if (right.length) texts = texts.map((text) => withoutEnding(text, CROSS_AFTER) ?? text);
  else if (!hasAnswerLine) {
    const unstarred = texts.map(withoutStar);
    if (!unstarred.every(Boolean)) right = placesOf(unstarred);
    if (right.length) texts = texts.map((text, at) => unstarred[at] ?? text);
  }
  return { texts, right, byStyle: right.length || hasAnswerLine ? [] : styleMarks(choices, texts) };
}
