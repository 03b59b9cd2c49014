// Makes a question of an entry, and says why where it cannot.
import type { Prose } from '../../engine/questions/prose.js';
import type { ParsedQuestion } from '../collector.js';
import { matchingQuestion, orderingQuestion } from '../keys.js';
import { LIMITS } from '../limits.js';
import { gapMark } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw, skip } from '../skips.js';
import { WORDS } from '../wording.js';
import { chosenKey } from './chosen-answer.js';
import type { QuizContext } from './context.js';
import { isShapeless, type Entry } from './entry.js';
import type { ProseMaker } from './prose.js';
import type { Line } from './source.js';
import { join, slice, styled, type Styled } from './styled.js';
import { isAikenEntry } from './sureness.js';
import { WORTH } from './vocabulary.js';
import { TYPED } from './wording.js';
import { BLANK, writtenKey } from './written-answer.js';

/** These are Respondus's names for kinds of question, and the words that teachers use. */
const TYPES = {
  essay: /^(e|essay|long answer)$/i,
  written: /^(s|f|fb|fib|sa|short answer|fill in the blank)$/i,
  matching: /^(mt|matching)$/i,
  ordering: /^(ord|ordering)$/i,
  unsupported: /^(fmb|jum|calc)$/i,
};

/** The letters of an exam question may be its parts, each with its own marks or its own answer. */
function hasParts({ choices, answers, explanation }: Entry): boolean {
  const hasMarks = choices.filter(({ token }) => WORTH.test(token.rest.text)).length > 1;
  const answersFirst =
    /^\(?a\) ./.test(answers[0]?.text ?? '') &&
    !answers[0]!.text.includes(choices[0]!.token.rest.text);
  return hasMarks || (answersFirst && /^\(?b\) /.test(explanation[0]?.text ?? ''));
}

function pairOf(text: Styled, prose: ProseMaker): [Prose, string] {
  const at = text.text.indexOf('=');
  if (at < 0) skip('malformed');
  return [prose.text(slice(text, 0, at)), prose.typed(slice(text, at + 1)).trim()];
}

function withGaps(lines: Line[]): Line[] {
  let gap = 0;
  return lines.map((line) => {
    const parts: Styled[] = [];
    let from = 0;
    for (const { index, 0: blank } of line.text.matchAll(BLANK)) {
      parts.push(slice(line, from, index), styled(gapMark(gap++)));
      from = index + blank.length;
    }
    return { ...line, ...join([...parts, slice(line, from)]) };
  });
}

/** Aiken has no numbers of its own, so one that is written there is part of the question. */
function promptOf(entry: Entry, { prose, format }: QuizContext, hasGaps = false): Prose {
  const { label, prompt, passage } = entry;
  const lines =
    label && format === 'aiken' && !hasGaps
      ? [label.line, ...prompt.slice(label.rest.text ? 1 : 0)]
      : prompt;
  const own = prose.lines(hasGaps ? withGaps(lines) : lines);
  return passage.length && lines.length
    ? [{ tag: 'div', children: prose.lines(passage) }, ...own]
    : own;
}

function askedAndAnswered(entry: Entry, context: QuizContext): ParsedQuestion {
  const { prose } = context;
  const { type = '' } = entry.fields;
  const texts = entry.choices.map((choice) => join(choice.lines, ' '));
  if (texts.length && TYPES.matching.test(type)) {
    const pairs = texts.map((text) => pairOf(text, prose));
    return matchingQuestion(promptOf(entry, context), pairs);
  }
  if (texts.length && TYPES.ordering.test(type))
    return orderingQuestion(promptOf(entry, context), texts.map(prose.typed));
  const isWritten = !texts.length || TYPES.written.test(type);
  const { key, remark, unplaced } = isWritten
    ? writtenKey(entry, [...entry.answers, ...texts], context)
    : chosenKey(entry, context);
  const explanation = [styled(remark ?? ''), ...entry.explanation].filter(({ text }) => text);
  // A question that is laid out as Aiken has the same id among questions of other kinds.
  const isAsAiken = context.format !== 'aiken' && isAikenEntry(entry);
  return {
    prompt: promptOf(entry, context, key.kind === 'gaps'),
    promptInId: isAsAiken ? promptOf(entry, { ...context, format: 'aiken' }) : undefined,
    key,
    explanation: prose.aside(explanation),
    unplaced,
  };
}

export function questionOf(entry: Entry, context: QuizContext): ParsedQuestion {
  const { choices, answers, fault, doubts } = entry;
  const { type = '', topic, level } = entry.fields;
  checkChoiceCount(Math.max(choices.length, answers.length));
  const lines = [entry.prompt, entry.explanation, ...choices.map((choice) => choice.lines)].flat();
  if (lines.reduce((sum, { text }) => sum + text.length + 1, 0) > LIMITS.characters)
    skip('tooLong', { max: LIMITS.characters });
  if (TYPES.essay.test(type)) skip('unsupported', { kind: WORDS.kinds.essay });
  if (TYPES.unsupported.test(type)) skip('unsupported', { kind: type });
  if (choices.length && hasParts(entry)) skip('unsupported', { kind: WORDS.kinds.manyQuestions });
  if (isShapeless(entry)) flaw(TYPED.shapeless);
  if (fault) flaw(fault, fault.values);
  for (const reason of doubts) doubt(reason);
  return { ...askedAndAnswered(entry, context), topic, level };
}
