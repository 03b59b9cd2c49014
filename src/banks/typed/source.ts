// What plain text, Markdown and Word are each turned into, so that one reader finds the quiz in all.
import type { Phrase } from '../../engine/phrase.js';
import type { Prose } from '../../engine/questions/prose.js';
import { LIMITS, refusal } from '../limits.js';
import { SKIPS } from '../wording.js';
import { styled, trim, type Styled } from './styled.js';
import { TYPED } from './wording.js';

/** What comes between a line and the one above it, from the least to the most. */
export const SPACING = { none: 0, paragraph: 1, blank: 2, rule: 3 };

/** A line that is not blank. Its text is trimmed. */
export interface Line extends Styled {
  number: number;
  indent: number;
  spacing: number;
  isHeading?: boolean;
  /** It is a row of a table, with a tab between its cells. */
  isRow?: boolean;
  /** It is folded away, as an answer is in `<details>`. */
  isHidden?: boolean;
}

/** Something within a line that is not to be searched for labels, such as code or a picture. */
export interface Embed {
  /** How it would be typed. */
  text: string;
  prose?: Prose;
  picture?: string;
  /** Why it cannot be shown. */
  fault?: Phrase;
}

const MOST_LINES = 300_000;
/** This leaves room for the answers to the most questions, all on one line. */
export const LONGEST_LINE = 200_000;
const KEPT_OF_LONG_LINE = 100;
const LONGEST_LABEL = 30;
const RULE = /^(?:[-=*]{3,}|(?:[-*] ){2,9}[-*])$/;

/** Stands in a line's text for an embed. Private-use characters are never in a file's own text. */
export const EMBED_MARK = /\uE002(\d+)\uE003/g;

export const isOnlyEmbeds = ({ text }: Styled) => !!text && !text.replace(EMBED_MARK, '').trim();

/** Each line costs far more memory than its text, so a file of millions of tiny ones is refused. */
export function checkLineCount(count: number): void {
  if (count >= MOST_LINES) throw refusal(TYPED.tooLong);
}

export class Source {
  readonly lines: Line[] = [];
  readonly embeds: Embed[] = [];
  private spacing = SPACING.blank;

  constructor(readonly format: 'typed' | 'markdown' | 'word') {}

  /** Gives the mark that stands for the embed. */
  embed(embed: Embed): string {
    checkLineCount(this.embeds.length);
    return `\uE002${this.embeds.push(embed) - 1}\uE003`;
  }

  /** Sets the next line apart by at least so much. */
  space(spacing: number): void {
    this.spacing = Math.max(this.spacing, spacing);
  }

  add(given: Styled, number: number, traits: Partial<Line> = {}): void {
    const content = given.text.length > LONGEST_LINE ? this.cutShort(given) : given;
    const trimmed = trim(content);
    if (!trimmed.text) return this.space(SPACING.blank);
    if (RULE.test(trimmed.text)) return this.space(SPACING.rule);
    checkLineCount(this.lines.length);
    const indent = content.text.length - content.text.trimStart().length;
    // A row's first and last cells may be empty.
    const { text, styles } = traits.isRow ? content : trimmed;
    this.lines.push({ text, styles, number, indent, spacing: this.spacing, ...traits });
    this.spacing = SPACING.none;
  }

  /** The start of the line shows which question it is in, and that one is skipped. */
  private cutShort({ text }: Styled): Styled {
    const start = text.slice(0, KEPT_OF_LONG_LINE).replace(/\uE002[^]*/, '');
    const fault = SKIPS.tooLong.with({ max: LIMITS.characters });
    return styled(`${start} ${this.embed({ text: '…', fault })}`);
  }
}

/** Text from a web page has no-break spaces, which would hide a label. Further on they may stay. */
const withPlainSpaces = (line: string) =>
  line.slice(0, LONGEST_LABEL).replaceAll('\u00a0', ' ') + line.slice(LONGEST_LABEL);

/** Gives each line and its number, without holding them all at once. */
export function* numberedLines(text: string): Generator<[line: string, number: number]> {
  for (let from = 0, number = 1; from < text.length; number++) {
    const end = text.indexOf('\n', from);
    const to = end < 0 ? text.length : end;
    yield [withPlainSpaces(text.slice(from, to)), number];
    from = to + 1;
  }
}

export const withoutPictureData = (text: string) => text.replace(/;base64,[\w+/=]+/g, '');

export function plainSource(text: string): Source {
  const source = new Source('typed');
  for (const [line, number] of numberedLines(text)) source.add(styled(line), number);
  return source;
}
