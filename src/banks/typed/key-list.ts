// Finds where a list of answers, apart from its questions, starts and ends.
import { LIMITS } from '../limits.js';
import { append, numberOf, textOfLines, type Entry } from './entry.js';
import {
  itemsAcross,
  numberedItemsIn,
  shortItemsIn,
  unnumberedItemsIn,
  type Item,
} from './key-items.js';
import { hasKey } from './marks.js';
import { SPACING } from './source.js';
import { slice, type Styled } from './styled.js';
import { isBreak, isHeading, isTitleLike } from './surroundings.js';
import { startsChoices, type Token } from './tokens.js';
import { ASKS_FOR_SEVERAL, KEY_HEADING } from './vocabulary.js';

const MOST_CHOICES = 26;
/** A section's name and a table's header may come between a list's heading and its first answer. */
const LINES_TO_FIRST_ANSWER = 3;

/** The questions since the last list of answers, of which only the last two need be looked at. */
export interface Waiting {
  last?: Entry;
  previous?: Entry;
}

const startsLetters = (token?: Token) =>
  startsChoices(token) && token!.next?.kind === 'choice' && !startsChoices(token!.next);

/** Whether a question with its choices starts here, so that a list of answers has ended. */
const startsQuestion = ({ kind, next }: Token) => kind === 'question' && startsLetters(next);

/** Whether the next question has an answer line of its own. */
function isAnsweredBelow({ next }: Token): boolean {
  let token = next?.kind === 'question' ? next.next : next;
  for (let steps = 0; token?.kind === 'choice' && steps < MOST_CHOICES; steps++) token = token.next;
  return token?.kind === 'answer';
}

/** With no heading, only numbered letters under questions with choices are surely answers. */
function unheadedStart({ kind, line, rest }: Token, below: Token | undefined, last: Entry) {
  const first = kind === 'answer' ? rest : line;
  const items =
    /^1\D/.test(first.text) && last.choices.length && !hasKey(last) && shortItemsIn(first);
  return items && (items.length > 1 || (below && shortItemsIn(below.line))) ? first : undefined;
}

/** `Answers: a, c` is a list, unless it may be the answers of the one question above it. */
function isListInLine(token: Token, rest: Styled, last: Entry, previous?: Entry): boolean {
  const isOnlyOneWaiting = !previous || (hasKey(previous) && !hasKey(last));
  if ((numberedItemsIn(rest)?.length ?? 0) > 1) return !isOnlyOneWaiting;
  if (!previous || hasKey(previous) || isAnsweredBelow(token)) return false;
  return (
    unnumberedItemsIn(rest, true).length > 1 && !ASKS_FOR_SEVERAL.test(textOfLines(last.prompt))
  );
}

/** If a list of answers starts at this token, gives the part of it that is in the token's line. */
export function keyListStart(
  tokens: Token[],
  at: number,
  { last, previous }: Waiting,
): Styled | undefined {
  const token = tokens[at]!;
  const { kind, name, line } = token;
  const below = tokens[at + 1];
  if (!last || kind === 'choice' || (kind === 'item' && !name)) return undefined;
  const isPreviousWaiting = !!previous && !hasKey(previous);
  const heading = KEY_HEADING.exec(line.text);
  if (!heading) return isPreviousWaiting ? unheadedStart(token, below, last) : undefined;
  const rest = slice(line, heading[0].length);
  if (rest.text) return isListInLine(token, rest, last, previous) ? rest : undefined;

  // The heading may be over a second copy of the questions, or over one question's choices.
  if (!below || startsQuestion(below) || (startsLetters(below) && !last.choices.length))
    return undefined;
  const isNumbered = tokens
    .slice(at + 1, at + 1 + LINES_TO_FIRST_ANSWER)
    .some((each) => numberedItemsIn(each.line));
  const mayBeOwn = kind === 'answer' && !isPreviousWaiting && !hasKey(last);
  if (mayBeOwn)
    return numberedItemsIn(below.line) && !below.line.text.endsWith('?') ? rest : undefined;
  return isNumbered || isPreviousWaiting ? rest : undefined;
}

/** An item may repeat its question, and give the answer on the next line. */
function addToItem(last: Item, { kind, rest, line }: Token): void {
  if (kind === 'answer' && !last.explanation.length) last.answer = rest;
  else if (!last.answer.text || last.answer.text.endsWith('?')) last.answer = line;
  else last.explanation.push(kind === 'explanation' ? rest : line);
}

const isAfterBlank = (token?: Token) => !token || token.line.spacing >= SPACING.blank;

/** Reads the list that starts at `at`. `end` is the place of the first token after it. */
export function readKeyList(
  tokens: Token[],
  at: number,
  first: Styled,
  entries: Entry[],
): { items: Item[]; end: number } {
  const items = first.text ? (numberedItemsIn(first) ?? unnumberedItemsIn(first, true)) : [];
  const expected =
    entries.filter((entry) => numberOf(entry) !== undefined).length || entries.length;
  const lastNumber = numberOf(entries.at(-1)!) ?? 0;
  let isInItem = false;
  let end = at + 1;
  for (; end < tokens.length && items.length <= LIMITS.questions; end++) {
    const token = tokens[end]!;
    const below = tokens[end + 1];
    const { line } = token;
    const last = items.at(-1);
    const isFull = items.length >= expected;
    const across = itemsAcross(line, below?.line);
    const numbered = across ?? numberedItemsIn(line);
    const isNextRound = numbered
      ? numbered[0]!.number! <= lastNumber || line.text.endsWith('?')
      : isBreak(line);
    if (startsQuestion(token) || (isFull && isNextRound)) break;
    if (numbered) {
      append(items, numbered);
      isInItem = true;
      if (across) end++;
    } else if (last?.number !== undefined) {
      const isTitle = isAfterBlank(token) && token.kind === 'text' && isTitleLike(line);
      isInItem &&= !isBreak(line) && !isTitle;
      if (isInItem) addToItem(last, token);
      else if (isFull) break;
    } else if (last && isAfterBlank(token) && (isFull || first.text)) break;
    else if (!isHeading(line) && !(below && numberedItemsIn(below.line)))
      append(items, unnumberedItemsIn(line, !last && isAfterBlank(below)));
  }
  return { items, end };
}
