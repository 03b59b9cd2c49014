// What is gathered of one question while a quiz's lines are read.
import type { Phrase } from '../../engine/phrase.js';
import type { Line } from './source.js';
import type { Styled } from './styled.js';
import type { Token } from './tokens.js';
import type { Field } from './vocabulary.js';

export interface TypedChoice {
  token: Token;
  /** Its text, which may go on over several lines. */
  lines: Line[];
  feedback?: Styled;
}

export interface Entry {
  /** Its first line. */
  line: Line;
  /** The line with its number, or with `Q:`. */
  label?: Token;
  /** What stands above it and is not its own: titles, instructions, or a passage. */
  preamble: Line[];
  /** The part of some preamble that is shown with it. */
  passage: Line[];
  prompt: Line[];
  choices: TypedChoice[];
  /** There may be one from its own answer line, and one from a list of answers. */
  answers: Styled[];
  answerLine?: Token;
  explanation: Styled[];
  fields: Partial<Record<Field, string>>;
  doubts: Phrase[];
  /** Why it cannot be played, where that shows only in the rest of the file. */
  fault?: Phrase;
}

/** A warning that is about the file, and not about one question. */
export interface Note {
  reason: Phrase;
  line?: Line;
}

export const newEntry = (line: Line, parts: Partial<Entry>): Entry => ({
  line,
  preamble: [],
  passage: [],
  prompt: [],
  choices: [],
  answers: [],
  explanation: [],
  fields: {},
  doubts: [],
  ...parts,
});

export const choiceOf = (token: Token): TypedChoice => ({
  token,
  lines: [{ ...token.line, ...token.rest }],
});

/** Whether nothing but its own text has been read. */
export const isOpen = ({ choices, answerLine }: Entry) => !choices.length && !answerLine;

const MOST_UNLABELLED_LINES = 4;

/** With no label and no choices, many lines above `Answer:` are unlikely to be one question. */
export const isShapeless = ({ label, choices, prompt }: Entry) =>
  !label && !choices.length && prompt.length > MOST_UNLABELLED_LINES;

/** A list that is spread into `push` can be too long for the stack. */
export function append<Item>(list: Item[], more: Item[]): void {
  for (const item of more) list.push(item);
}

export const numberOf = ({ label }: Entry) => (label?.name ? Number(label.name) : undefined);

export const textOfLines = (lines: Styled[]) => lines.map(({ text }) => text).join('\n');

export const wordCount = (text: string) => text.slice(0, 2000).match(/\S+/g)?.length ?? 0;

/** Whether the text asks something, or leaves a blank to fill. */
export const isAsking = (text: string) => /[?？؟]|__|…|\.{3}/.test(text);
