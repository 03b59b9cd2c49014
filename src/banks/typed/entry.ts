// What is gathered of one question while a quiz's lines are read.
import type { Phrase } from '../../engine/phrase.js';
import type { Line } from './source.js';
import type { Styled } from './styled.js';
import type { Token } from './tokens.js';
import type { Field } from './vocabulary.js';
import { TYPED } from './wording.js';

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

/** Whether `Answer:` is more likely to be a word in running text than the end of a question. */
export function isShapeless({ label, choices, prompt, doubts }: Entry): boolean {
  if (choices.length) return false;
  // Where the text goes on under the answer, only a plain question of one line shows that it is one.
  if (doubts.includes(TYPED.answerRunsOn))
    return prompt.length > 1 || !(label || isAsking(textOfLines(prompt)));
  return !label && prompt.length > MOST_UNLABELLED_LINES;
}

/** A list that is spread into `push` can be too long for the stack. */
export function append<Item>(list: Item[], more: Item[]): void {
  for (const item of more) list.push(item);
}

export const numberOf = ({ label }: Entry) => (label?.name ? Number(label.name) : undefined);

export const textOfLines = (lines: Styled[]) => lines.map(({ text }) => text).join('\n');

export const wordCount = (text: string) => text.slice(0, 2000).match(/\S+/g)?.length ?? 0;

/** Whether the text asks something, or leaves a blank to fill. */
export const isAsking = (text: string) => /[?？؟]|__|…|\.{3}/.test(text);
