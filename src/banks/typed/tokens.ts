// Tells what each line looks like by itself. What it really is depends on its neighbours.
import type { Line } from './source.js';
import { slice, type Styled } from './styled.js';
import {
  ANSWER_LABEL,
  EXPLANATION_LABEL,
  FIELD_LABEL,
  LONE_ANSWER_LABEL,
  QUESTION_WORDS,
  WORTH,
} from './vocabulary.js';

/** An `item` is in a list that may be the choices, or only part of the text. */
export type Kind = 'text' | 'question' | 'choice' | 'item' | 'answer' | 'explanation' | 'field';

export interface Token {
  kind: Kind;
  line: Line;
  /** What follows the label. */
  rest: Styled;
  /** A question's number, a choice's letter in lower case, or a field's name. It may be empty. */
  name: string;
  /** How the label is written, such as `(a)` or `1.`. It is the same all through one list. */
  shape: string;
  /** The bullet, star or tick that comes before a choice's letter, or what is in its box. */
  sign: string;
  /** The nearest later token that is a landmark. */
  next?: Token;
}

/** These are shapes that do not come from a label's punctuation. */
export const SHAPE = {
  worded: 'Q',
  heading: '#',
  box: '[]',
  bullet: '-',
  option: 'option',
  loose: '?',
};

export const TICKS = '✓✔✅☑☒🗹';
const BULLETS = '-*+•●○◦▪■·–';

const WORDED_QUESTION = new RegExp(
  `^(?:${QUESTION_WORDS})(?:\\.? ?(?:#|no\\.? ?|n[º°] ?)?(\\d{1,5})(?:\\.\\d+)?(?: ?[-–—.):>]{1,2}(?!\\d)|(?=\\s)|$)| ?[:：]|\\.(?=\\s))\\s*`,
  'iu',
);
const AFTER_NUMBER = new RegExp(`^(?:(?:of|de) \\d{1,4}[:.]?$|${WORTH.source}[:.]?\\s*)`, 'i');
/** A dash or a colon must lead to a word, or `3 - x = 1` would be question 3. */
const NUMBER =
  /^(?:_{2,20}\s*)?(\(?)(\d{1,5})(\.[-)]|\.(?![\d.])|\)|、| ?[-–:](?= ?(?:¿|\p{L}{2})))\s*/u;
const LETTER = new RegExp(
  `^((?:[${BULLETS}]\\s+)?(?:[*${TICKS}]\uFE0F? ?)?)(?:option |opción )?([([]?)([a-zа-еα-ε])(\\.-|\\)\\.|[.)\\]]| ?:| [-–](?= )| \\))\\s*`,
  'iu',
);
const BOX = new RegExp(`^(?:[-*+] +)?(?:\\[([ xX*✓✔]?)\\]|\\(([ *])\\)|([☐□❑${TICKS}]))\\s*`, 'u');
const BULLET = new RegExp(`^([${BULLETS}])\\s+`);
const NUMBERED_OPTION = /^(?:option|choice|opción) ?(\d) ?[:.)]\s*/i;
const ROMAN = /^(\(?)(i{1,3}|iv|vi{0,3})([.)])\s+/i;
/** A bullet or an emoji is often put before an answer line. */
const ORNAMENT = /^(?:[-*•→>]|\p{Extended_Pictographic}\uFE0F?){1,2} */u;

export const isFirstLetter = (name: string) => /^[aаα]$/.test(name);

export function tokenOf(line: Line): Token {
  const { text } = line;
  const token = (kind: Kind, labelLength: number, name = '', shape = '', sign = ''): Token => ({
    kind,
    line,
    rest: labelLength ? slice(line, labelLength) : line,
    name,
    shape,
    sign,
  });

  const worded = WORDED_QUESTION.exec(text);
  if (worded) {
    const aside = AFTER_NUMBER.exec(text.slice(worded[0].length))?.[0] ?? '';
    return token('question', worded[0].length + aside.length, worded[1], SHAPE.worded);
  }
  const number = NUMBER.exec(text);
  if (number) {
    const shape = line.isHeading ? SHAPE.heading : `${number[1]}1${number[3]}`;
    return token('question', number[0].length, number[2], shape);
  }
  const box = BOX.exec(text);
  const start = ORNAMENT.exec(text)?.[0].length ?? 0;
  const bare = text.slice(start);
  const answer = ANSWER_LABEL.exec(bare);
  if (answer) {
    const { loose, verb } = answer.groups!;
    return token('answer', start + answer[0].length, '', loose || verb ? SHAPE.loose : '');
  }
  if (!start && LONE_ANSWER_LABEL.test(text)) return token('answer', text.length);
  const explanation = EXPLANATION_LABEL.exec(bare);
  if (explanation && /[:：]|^\S{6}/.test(explanation[0]))
    return token('explanation', start + explanation[0].length);
  const field = FIELD_LABEL.exec(text);
  if (field) {
    const [name] = Object.entries(field.groups!).find(([, words]) => words)!;
    return token('field', field[0].length, name);
  }
  if (box) {
    const sign = (box[1] ?? box[2] ?? box[3]!).replace(/[ ☐□❑]/, '');
    const label = LETTER.exec(text.slice(box[0].length));
    const isLettered = !!label && !label[1] && /[.)]\s+$/.test(label[0]);
    // A tick before a letter marks that choice, and the others then have no box.
    if (!isLettered) return token('choice', box[0].length, '', SHAPE.box, sign && '✓');
    const length = box[0].length + label[0].length;
    return token('choice', length, label[3]!.toLowerCase(), SHAPE.box, sign && '✓');
  }
  const option = NUMBERED_OPTION.exec(text);
  if (option) return token('item', option[0].length, option[1], SHAPE.option);
  const roman = ROMAN.exec(text);
  if (roman) return token('item', roman[0].length, roman[2]!.toLowerCase(), 'i');
  const letter = LETTER.exec(text);
  // Neither `e.g.` nor `a.m.` starts a choice.
  if (letter && !/^[a-z]\.[a-z]\./.test(text)) {
    const [label, sign, open, name = '', close] = letter;
    const shape = `${open}${name === name.toLowerCase() ? 'a' : 'A'}${close}`;
    return token('choice', label.length, name.toLowerCase(), shape, sign!.trim());
  }
  const bullet = BULLET.exec(text);
  return bullet ? token('item', bullet[0].length, '', SHAPE.bullet, bullet[1]) : token('text', 0);
}

export function makeText(token: Token): void {
  Object.assign(token, { kind: 'text', rest: token.line, name: '', shape: '', sign: '' });
}

/** A landmark starts a question, or one of its parts. */
export const isLandmark = ({ kind }: Token) =>
  kind !== 'text' && kind !== 'item' && kind !== 'field';

/** Sets each token's `next`. It is called again once kinds have changed. */
export function link(tokens: Token[]): void {
  let next: Token | undefined;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at]!;
    token.next = next;
    if (isLandmark(token)) next = token;
  }
}

/** Whether a list of lettered or boxed choices could start here. */
export const startsChoices = (token?: Token) =>
  token?.kind === 'choice' && (!token.name || isFirstLetter(token.name));
