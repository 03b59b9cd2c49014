// Settles, from their neighbours, what lines are that could be two things: `1.` may start a question or
// an item in one, and `A:` a choice or an answer.
import { isAsking } from './entry.js';
import { SPACING } from './source.js';
import { slice } from './styled.js';
import {
  isFirstLetter,
  isLandmark,
  link,
  makeText,
  SHAPE,
  startsChoices,
  type Token,
} from './tokens.js';
import { isBreak } from './surroundings.js';
import { KEY_HEADING, SIGNPOST } from './vocabulary.js';

const LONGEST_INNER_LIST = 10;

const isSecondChoice = (token?: Token) => token?.kind === 'choice' && !isFirstLetter(token.name);

/** Reads `A:` after `Q:`, `R:` after `P:`, and the signs of Respondus and text2qti, as labels. */
function findShortLabels(tokens: Token[]): void {
  const isStarred = tokens.some(({ line }) => /^(\*[a-z][.)]|\[\*\])/i.test(line.text));
  const hasR = tokens.some(({ line }) => /^R\d* ?:/.test(line.text));
  let last: Token | undefined;
  for (const token of tokens) {
    const { line, next } = token;
    const become = (kind: Token['kind'], label: RegExp) => {
      const length = label.exec(line.text)?.[0].length;
      if (length) Object.assign(token, { kind, rest: slice(line, length), name: '', sign: '' });
      return !!length;
    };
    const isAfterChoice = last?.kind === 'choice';
    const isLoneA = isFirstLetter(token.name) && !isSecondChoice(next);
    if (isLoneA) become('answer', last?.shape === SHAPE.worded ? /^(- )?A ?[:.)]\s*/ : /^A ?:\s*/);
    if (last?.kind === 'question') become('answer', /^A\d{1,4} ?[:.)]\s*/);
    if (hasR && !(isAfterChoice && last!.name === 'q')) become('answer', /^R\d{0,4} ?:\s*/);
    if (hasR && become('question', /^P\d{0,4} ?:\s*/)) token.shape = SHAPE.worded;
    if (last?.kind === 'question' && next?.kind !== 'choice' && next?.kind !== 'answer')
      become('answer', /^=\s+(?=[-[\d])/);
    if (isStarred) {
      const isFeedback =
        become('explanation', /^(\.{3}|[~@])\s+/) ||
        (startsChoices(next) && become('explanation', /^\+\s+/)) ||
        (last?.shape === SHAPE.loose && startsChoices(next) && become('explanation', /^-\s+/));
      if (isFeedback) token.shape = SHAPE.loose;
      else if (token.kind === 'item' && !isAfterChoice) become('answer', /^\*\s+/);
      else if (become('field', /^(END_)?GROUP$|^%.*/)) token.name = 'title';
    }
    if (isLandmark(token)) last = token;
  }
}

/** Gives the lines numbered 1, 2, 3… that start at `from`, and are all laid out alike. */
function listAt(tokens: Token[], from: number): Token[] {
  const list = [tokens[from]!];
  const isTight = (token: Token) => token.line.spacing < SPACING.blank;
  for (let token = list[0]!.next; token?.kind === 'question'; token = token.next) {
    const [first, second = token] = list as [Token, Token?];
    const isAlike = token.shape === first.shape && token.line.indent === first.line.indent;
    if (!isAlike || Number(token.name) !== list.length + 1) break;
    if (isTight(second) && !isTight(token)) break;
    if (list.push(token) > LONGEST_INNER_LIST) break;
  }
  return list;
}

/** Gives the number of the first question after this token's choices and answer. */
function numberAfter(token: Token): number | undefined {
  let { next } = token;
  for (let steps = 0; next && next.kind !== 'question' && steps < 50; steps++) next = next.next;
  return next?.kind === 'question' ? Number(next.name) : undefined;
}

interface Context {
  /** The last question to have a label, unless a heading has come since. */
  question?: Token;
  /** Nothing has come since that question but its own text. */
  isInPrompt: boolean;
  above?: Token;
}

const isAnswered = ({ next }: Token) =>
  startsChoices(next) || (next?.kind === 'answer' && !KEY_HEADING.test(next.line.text));

function isInnerList(list: Token[], { question, isInPrompt, above }: Context): boolean {
  const last = list.at(-1)!;
  if (list.length < 2 || list.length > LONGEST_INNER_LIST || !above) return false;
  if (question && isInPrompt) return true;
  if (question) return last.next?.kind === 'question' && numberAfter(last) === +question.name + 1;
  // With no numbered question above, only what follows can show that these are not the questions.

  const isIntroduced = above.kind === 'text' && /[?:.]$/.test(above.line.text);
  const areQuestions = list.every(({ line }) => line.text.endsWith('?'));
  if (!isIntroduced || areQuestions || isBreak(above.line)) return false;
  return isAnswered(last) ? numberAfter(last) !== list.length + 1 : above.line.text.endsWith('?');
}

/** Where questions are labelled as `Q1` or by headings, a bare number is never one. */
function strongShapeIn(tokens: Token[]): string | undefined {
  const count = (test: (token: Token) => boolean) => tokens.filter(test).length;
  const asked = Math.max(
    count(({ kind, name }) => kind === 'choice' && isFirstLetter(name)),
    count(
      ({ kind, shape, next }) => shape === SHAPE.box && kind === 'choice' && next?.kind !== kind,
    ),
    count(({ kind, rest }) => kind === 'answer' && !!rest.text),
  );
  return [SHAPE.worded, SHAPE.heading].find(
    (shape) =>
      asked &&
      count((token) => token.shape === shape && token.next?.shape !== shape) > 0.75 * asked,
  );
}

function findInnerLists(tokens: Token[]): void {
  const strongShape = strongShapeIn(tokens);
  const context: Context = { isInPrompt: false };
  for (const [at, token] of tokens.entries()) {
    const { line, shape } = token;
    if (token.kind === 'question') {
      const isBare = shape !== SHAPE.worded && shape !== SHAPE.heading;
      if (line.isHidden || (isBare && strongShape)) token.kind = 'item';
      else if (isBare && token.name === '1') {
        const list = listAt(tokens, at);
        if (isInnerList(list, context)) for (const item of list) item.kind = 'item';
      } else if (shape === SHAPE.heading && token.next?.kind === 'question') {
        // A numbered heading over numbered questions is a section's.
        if (strongShape !== shape && token.next.shape !== shape) makeText(token);
      }
    }
    if (token.kind === 'question') Object.assign(context, { question: token, isInPrompt: true });
    else if (token.kind === 'choice' || token.kind === 'answer') context.isInPrompt = false;
    else if (token.kind === 'text' && (isBreak(line) || KEY_HEADING.test(line.text)))
      context.question = undefined;
    context.above = token;
  }
}

/** Whether a label such as `Solution:` is only the start of a line in a question's own text. */
function isFalseLabel(tokens: Token[], at: number, lastKind?: Token['kind']): boolean {
  const { kind, shape, next, rest, line } = tokens[at]!;
  const above = tokens[at - 1];
  const below = tokens[at + 1];
  const isAboveChoices = lastKind !== 'choice' && startsChoices(below);
  const isOnlyPrompt = isAboveChoices && (!above || above.kind === 'answer');
  const isInPrompt = lastKind === 'question' && (startsChoices(next) || next?.kind === 'answer');
  if (kind === 'field') return isOnlyPrompt;
  if (kind === 'explanation') {
    if (shape === SHAPE.loose) return false;
    return (isOnlyPrompt && isAsking(rest.text)) || (isInPrompt && startsChoices(next));
  }
  if (kind !== 'answer' || line.isHidden || (!rest.text && KEY_HEADING.test(line.text)))
    return false;
  if (isAboveChoices && isSecondChoice(below!.next)) return true;
  if (rest.text) return shape === SHAPE.loose && isInPrompt;
  // The word alone, with no colon, is a label only under something that is asked.
  const isAsked =
    lastKind === 'choice' || lastKind === 'question' || isAsking(above?.line.text ?? '');
  return !isAsked && !/[:：]/.test(line.text);
}

function findFalseLabels(tokens: Token[]): void {
  let lastKind: Token['kind'] | undefined;
  for (const [at, token] of tokens.entries()) {
    const isChoicesHeading =
      lastKind !== 'choice' && SIGNPOST.test(token.line.text) && startsChoices(tokens[at + 1]);
    if (isChoicesHeading || isFalseLabel(tokens, at, lastKind)) makeText(token);
    if (isLandmark(token)) lastKind = token.kind;
  }
}

export function settleRoles(tokens: Token[]): void {
  for (const pass of [findShortLabels, findFalseLabels, findInnerLists]) {
    link(tokens);
    pass(tokens);
  }
  link(tokens);
}
