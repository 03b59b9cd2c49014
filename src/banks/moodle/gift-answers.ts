// Reads what is between the braces of a GIFT question.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { ReaderContext } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import { keyAsWritten } from '../keys.js';
import { isBlank, plainProse } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw } from '../skips.js';
import { trueFalseKey } from '../true-false.js';
import { WORDS } from '../wording.js';
import { takeGaps } from './cloze.js';
import { unhide } from './gift-entries.js';
import { fromMarkdown } from './markdown.js';
import {
  parseWeighted,
  weightedChoice,
  weightedNumber,
  weightedText,
  withWrongFeedback,
} from './weighted.js';

export interface GiftContext extends ReaderContext {
  /** Leaves one language of a text. */
  inOneLanguage(text: string): string;
  /** The format that the question's text names. */
  format?: string;
}

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;
const HAS_MARKUP = /<\/[a-z][^<>]*>|<(br|img|hr)\b[^<>]*>|&(#\d+|[a-z]+);/i;
/** It has a digit, an operator, a capital within a word, or a lone letter on one side. */
const LIKE_AN_EQUATION = /[\d+/^×÷]|\p{L}\p{Lu}|^.=|=.$/u;
/** No question has so many signs between its braces, even with formulas in its feedback. */
const MOST_SIGNS = 5000;

export const formatOf = (text: string) => FORMAT.exec(text)?.[1]?.toLowerCase();

/** An answer with no format of its own has its question's. */
export function toProse(text: string, context: GiftContext, inherited?: string): Prose {
  const { rich } = context;
  const format = formatOf(text) ?? (inherited === 'html' ? undefined : inherited);
  const body = context.inOneLanguage(unhide(text.replace(FORMAT, '')));
  if (format === 'html') return rich.html(body);
  if (format === 'plain' || (format !== 'markdown' && !HAS_MARKUP.test(body)))
    return rich.plain(body);
  const written = rich.html(format === 'markdown' ? fromMarkdown(body) : body);
  // A lone tag with nothing to show, such as `<br>`, is what the question is about.
  const isLone = inherited !== 'html' && /^\s*(<[^<>]+>(<\/\w+>)?|&\w+;)\s*$/.test(body);
  return isLone && isBlank(written) ? plainProse(body) : written;
}

export const feedbackProse = (text: string | undefined, context: GiftContext) =>
  text ? context.rich.feedback(() => toProse(text, context, context.format)) : [];

/** Cuts before each `~`, and before each `=` that follows a space and is joined to its answer. */
function cutBySpacing(block: string): string[] {
  const starts = [...block.matchAll(/~|\s(?==(?:\S|\s*->))/g)].map(({ 0: sign, index }) =>
    sign === '~' ? index : index + 1,
  );
  return [0, ...starts]
    .map((start, at) => block.slice(start, starts[at]))
    .filter((answer) => answer.trim());
}

/** An `=` in the middle of an answer, as in `~x = 3`, is seldom escaped. */
export function answersIn(block: string): string[] {
  if (block.split(/[=~]/, MOST_SIGNS).length === MOST_SIGNS) checkChoiceCount(MOST_SIGNS);
  const cut = (at: RegExp) => block.split(at).filter((answer) => answer.trim());
  const hasRightAnswer = (answers: string[]) =>
    answers.some((answer) => /^\s*(=|~\s*%\d)/.test(answer));
  const byLine = cut(/^(?=[ \t]*[=~])/m);
  const bySpace = cutBySpacing(block);
  if (byLine.length > 1 && hasRightAnswer(byLine) && !/\S[ \t]+~\S/.test(block)) return byLine;
  // In `= four = 4` and `=four=4` every sign is spaced alike, which those of `=x = 4` are not.
  const isList =
    !block.includes('~') && /^\s*=(\s\S{2}|[^\s=]{2,}=[^\s=])/.test(block) && bySpace.length === 1;
  // No equation is made of words, as `=did not=didn't` is.
  const isWordList = !/[~#<]|->/.test(block) && /\p{Ll}{2}[.!?]?=[\p{L}'’]{2}/u.test(block);
  return hasRightAnswer(bySpace) && !isList && !isWordList ? bySpace : cut(/(?=[=~])/);
}

/** In a typed answer, an `=` that is not escaped can be read in two ways. */
function doubtEqualsSigns(answers: string[]): void {
  const texts = answers.map((answer) => parseWeighted(answer).text);
  const equation = answers
    .slice(0, -1)
    .flatMap((answer, at) => (/\s$|#/.test(answer) ? [] : `${texts[at]}=${texts[at + 1]}`))
    .find((joined) => LIKE_AN_EQUATION.test(joined));
  if (equation) doubt(EXPORTS.cutAtEquals, { text: unhide(equation) });
  const kept = texts.find((text) => text.includes('=') && !HAS_MARKUP.test(text));
  if (kept) doubt(EXPORTS.keptEquals, { text: unhide(kept) });
}

function weightedAnswers(answers: string[], context: GiftContext) {
  return answers.map(parseWeighted).map(({ text, weight, feedback }) => ({
    text,
    weight,
    feedback: weight < 100 ? feedbackProse(feedback, context) : [],
  }));
}

function numberKeyOf(body: string, context: GiftContext): GapKey {
  const answers = answersIn(body.trim().replace(/^(?![=~])/, '='));
  // A bare `~` stands for any other number.
  return weightedNumber(
    weightedAnswers(answers, context).map((answer) => ({
      ...answer,
      text: unhide(answer.text) || (answer.weight ? '' : '*'),
    })),
  );
}

export function keyOf(block: string, context: GiftContext): GapKey {
  const body = block.trim();
  if (!body) flaw('unsupported', { kind: WORDS.kinds.essay });
  if (/^(T|F|TRUE|FALSE)\s*(#|$)/i.test(body)) {
    // The first feedback is for the wrong answer, and the second for the right one.
    const [, wrongFeedback] = body.split(/#(?!\d+;)/, 2);
    return withWrongFeedback(
      trueFalseKey(/^t/i.test(body), context.t),
      feedbackProse(wrongFeedback, context),
    );
  }
  if (/^\d*:[A-Z_]+:/.test(body)) {
    const gaps: GapKey[] = [];
    takeGaps(`{${context.inOneLanguage(unhide(body))}}`, context.rich, gaps);
    if (!gaps[0]) flaw('malformed');
    return gaps[0] ?? keyAsWritten([unhide(body)]);
  }
  if (body.startsWith('#')) return numberKeyOf(body.slice(1), context);
  const answers = answersIn(body);
  const isChoice = answers.some((answer) => /^\s*~/.test(answer));
  if (!isChoice) doubtEqualsSigns(answers);
  const written = weightedAnswers(answers, context).map((answer) => ({
    ...answer,
    text: toProse(answer.text, context, isChoice ? context.format : undefined),
  }));
  return isChoice ? weightedChoice(written) : weightedText(written);
}
