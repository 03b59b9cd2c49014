// Shares out the text between two questions: to the one above, to the one below, or to neither.
import { append, isAsking, wordCount, type Entry } from './entry.js';
import { isOnlyEmbeds, SPACING, type Line } from './source.js';
import { sharedStyle, STYLE } from './styled.js';
import {
  ABOUT_THE_QUIZ,
  FORM_LINE,
  INSTRUCTION,
  INSTRUCTIONS_HEADING,
  PASSAGE_CUE,
  QUESTION_RANGE,
  SECTION_HEADING,
} from './vocabulary.js';

import { TYPED } from './wording.js';

const MOST_TITLE_WORDS = 10;

export const isHeading = (line: Line) =>
  !line.isHidden && (!!line.isHeading || SECTION_HEADING.test(line.text));

export const isInstruction = ({ text }: Line) =>
  INSTRUCTION.test(text) || INSTRUCTIONS_HEADING.test(text) || FORM_LINE.test(text);

/** Whether the line ends the question above it, whatever is below. */
export const isBreak = (line: Line) =>
  isHeading(line) ||
  (!line.isHidden &&
    line.spacing > SPACING.none &&
    (line.spacing === SPACING.rule || isInstruction(line) || isSharedCue(line)));

/** “Look at the picture” may be one question's own words. This is said of several. */
export const isSharedCue = ({ text }: Line) =>
  PASSAGE_CUE.test(text) && (QUESTION_RANGE.test(text) || /questions|preguntas/i.test(text));

/** A title is short, and is neither a sentence nor code. */
export const isTitleLike = ({ text, isRow }: Line) =>
  !isRow &&
  wordCount(text) <= MOST_TITLE_WORDS &&
  /^[^a-z]/.test(text) &&
  !/[?=;{}_\uE002]|[.:,"”]$/.test(text);

function countWhile(lines: Line[], test: (line: Line, at: number) => boolean): number {
  const end = lines.findIndex((line, at) => !test(line, at));
  return end < 0 ? lines.length : end;
}

/** Counts the lines that go on from the last choice. */
function choiceLength({ choices }: Entry, lines: Line[]): number {
  const last = choices.at(-1)!;
  const hasBlocks = choices[0]!.lines.length > 1 || !last.token.rest.text;
  return countWhile(lines, (line, at) => {
    if (isBreak(line) || isInstruction(line) || line.isHidden) return false;
    if (!at && hasBlocks && (isOnlyEmbeds(line) || !last.token.rest.text)) return true;
    return line.spacing === SPACING.none && !PASSAGE_CUE.test(line.text);
  });
}

/** Whether the line starts something new, under a question that could have gone on. */
function isApart(line: Line): boolean {
  if (isBreak(line)) return true;
  const isBoldTitle = isTitleLike(line) && !!(sharedStyle(line) & STYLE.bold);
  return line.spacing > SPACING.none && (isBoldTitle || PASSAGE_CUE.test(line.text));
}

/** Counts the lines that go on from a prompt that has nothing under it. */
function promptLength({ prompt }: Entry, lines: Line[]): number {
  return countWhile(lines, (line, at) => {
    const isTitle = line.spacing >= SPACING.blank && isTitleLike(line);
    return (!at && !prompt.length) || !(isApart(line) || isTitle);
  });
}

/** Counts the lines that explain an answer. Only a label on the next question allows paragraphs. */
function explanationLength({ explanation }: Entry, lines: Line[], isPromptNeeded: boolean): number {
  const mayHaveParagraphs = !isPromptNeeded && !!explanation.length;
  const isOwn = (line: Line) =>
    !isApart(line) && (line.spacing < SPACING.blank || mayHaveParagraphs);
  const length = countWhile(lines, (line) => !!line.isHidden || isOwn(line));
  if (!isPromptNeeded || !length || length < lines.length) return length;
  return explanation.length ? length - 1 : countWhile(lines, (line) => !!line.isHidden);
}

/**
 * Gives the entry the lines that go on from it, and returns the rest. Where the next question has no
 * label, `isPromptNeeded` keeps at least a line for it.
 */
export function afterTail(
  entry: Entry | undefined,
  lines: Line[],
  isPromptNeeded: boolean,
): Line[] {
  const [first] = lines;
  if (!entry || !first) return lines;
  const { prompt, choices, answers, answerLine, explanation } = entry;
  let length: number;
  if (answerLine || explanation.length) {
    length = explanationLength(entry, lines, isPromptNeeded);
    const isTyped = !choices.length && answers.length && !explanation.length;
    if (isTyped && length && !first.isHidden) entry.doubts.push(TYPED.answerRunsOn);
    append(explanation, lines.slice(0, length));
  } else if (choices.length) {
    length = choiceLength(entry, lines);
    if (isPromptNeeded && length === lines.length) length = isAsking(first.text) ? 0 : length - 1;
    append(choices.at(-1)!.lines, lines.slice(0, length));
  } else {
    length = promptLength(entry, lines);
    append(prompt, lines.slice(0, length));
  }
  return lines.slice(length);
}

/** Finds where a question that has no label starts, in the lines above its choices or its answer. */
export function promptStart(lines: Line[], isFirst: boolean): number {
  let start = 0;
  for (const [at, line] of lines.entries()) {
    const below = lines[at + 1];
    if (line.spacing === SPACING.rule) start = at;
    if (line.isHeading && (isAsking(line.text) || !below || isOnlyEmbeds(below))) start = at;
    else if (!below) break;
    else if (isSharedCue(line)) return lastParagraphStart(lines, at + 1);
    else if (
      isHeading(line) ||
      (isInstruction(line) && (isFirst || (at === start && below.spacing > SPACING.none)))
    )
      start = at + 1;
    else if (at === start) {
      const isAlone = below.spacing >= SPACING.blank;
      const isAboutQuiz = isFirst && ABOUT_THE_QUIZ.test(line.text) && !isAsking(line.text);
      const isBold = !!(sharedStyle(line) & ~sharedStyle(below) & STYLE.bold);
      const isTitle =
        isTitleLike(line) && (isAlone || isAboutQuiz || isBold || isInstruction(below));
      if (isTitle || (isAboutQuiz && isAlone && !PASSAGE_CUE.test(line.text))) start = at + 1;
    }
  }
  return start;
}

function lastParagraphStart(lines: Line[], from: number): number {
  let start = lines.length - 1;
  while (start > from && lines[start]!.spacing === SPACING.none) start--;
  return start > from ? start : lines.length - 1;
}
