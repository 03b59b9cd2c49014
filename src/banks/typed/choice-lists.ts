// Tells where a list of choices starts and ends, as letters and bullets are used for other lists too.
import { LIMITS } from '../limits.js';
import { isAsking, isOpen, type Entry } from './entry.js';
import { isMarked } from './marks.js';
import { SPACING, type Line } from './source.js';
import { isBreak, isHeading } from './surroundings.js';
import { isFirstLetter, startsChoices, type Token } from './tokens.js';

/** What has been read when a token is reached. */
export interface Position {
  entry?: Entry;
  /** The lines since the last label, whose owner is not known until the next one. */
  loose: Line[];
}

const MOST_UNKEYED_ITEMS = 8;
/** Looking back no further than this keeps reading linear. */
const RECENT_LINES = 30;

const recent = (lines: Line[]) => lines.slice(-RECENT_LINES);
const isAfterBlank = ({ spacing }: Line) => spacing >= SPACING.blank;

/** Whether a list of choices has a mark, or an answer line under it. */
function isKeyed(first: Token): boolean {
  let token: Token | undefined = first;
  for (let steps = 0; token?.kind === 'choice' && steps < LIMITS.choices; steps++) {
    if (steps && isFirstLetter(token.name)) return false;
    if (isMarked(token)) return true;
    token = token.next;
  }
  return token?.kind === 'answer';
}

/** Whether the token is the next of the choices that are being read. */
export function isNextChoice(token: Token, { entry, loose }: Position): boolean {
  const { name, line, shape, next } = token;
  const last = entry?.choices.at(-1)?.token;
  if (!entry || !last || entry.answerLine) return false;
  if (line.isHidden || isFirstLetter(name) || recent(loose).some(isBreak)) return false;
  // Boxes have no letters to show where a list starts, but a labelled question has only one list.
  if (!name) return !loose.length || !!entry.label;
  // A question may itself start with an initial, as in “E. coli is what?”.
  if (isAsking(line.text) && isAfterBlank(line) && startsChoices(next)) return false;
  if (name.charCodeAt(0) === last.name.charCodeAt(0) + 1) return true;
  // A letter may be left out or used twice.
  return shape === last.shape && !recent(loose).some(isAfterBlank);
}

/** Whether a line such as `(b) because…`, under the choices, gives the answer. */
export function namesChoice(
  { name, line, shape, next }: Token,
  { entry, loose }: Position,
): boolean {
  if (!entry?.choices.length || entry.answerLine || loose.length || isHeading(line)) return false;
  const isAlone = next?.kind !== 'choice' || startsChoices(next);
  const isUnlike = shape !== entry.choices[0]!.token.shape && !isAsking(line.text);
  return isAlone && isUnlike && entry.choices.some(({ token }) => token.name === name);
}

/** A question of a stated type, such as a short answer, may have a list of only one. */
export function isFirstChoice(token: Token, { entry, loose }: Position, hasType: boolean): boolean {
  const { next, line } = token;
  const hasMore = next?.kind === 'choice' ? !isFirstLetter(next.name) : next?.kind === 'answer';
  if (!startsChoices(token) || line.isHidden || !(hasMore || hasType)) return false;
  if (!entry || isOpen(entry) || !(entry.answerLine || entry.explanation.length)) return true;
  // An explanation may go through the choices again.
  const above = loose.at(-1);
  const hasPrompt = above && (!entry.label || (isAsking(above.text) && !entry.explanation.length));
  return hasPrompt || isKeyed(token);
}

/** Whether the lettered lines so far were statements, for the choices that start here to speak of. */
export function followsStatements({ shape }: Token, { entry, loose }: Position): boolean {
  if (!entry?.choices.length || entry.answerLine) return false;
  if (entry.choices.some(({ token }) => isMarked(token))) return false;
  return shape !== entry.choices[0]!.token.shape && (!!entry.label || !loose.length);
}

/** Gives the items of the bulleted or numbered list that starts at `from`. */
export function itemsAt(tokens: Token[], from: number): Token[] {
  const { shape, name } = tokens[from]!;
  const isInList = (token?: Token) =>
    token?.kind === 'item' && token.shape === shape && (!name || token.name !== name);
  let end = from + 1;
  while (isInList(tokens[end])) end++;
  return tokens.slice(from, end);
}

/** `after` is the token that comes straight after the items. */
export function areChoices(
  items: Token[],
  after: Token | undefined,
  { entry, loose }: Position,
): boolean {
  const { line, next } = items[0]!;
  const hasKey = after?.kind === 'answer' || items.some(isMarked);
  if (items.length < 2 || line.isHidden || (!hasKey && items.length > MOST_UNKEYED_ITEMS))
    return false;
  const isPromptUnfinished =
    after?.kind === 'text' && next?.kind === 'answer' && isAsking(after.line.text);
  if (isPromptUnfinished) return false;
  if (entry && isOpen(entry)) return !startsChoices(next) && !recent(loose).some(isHeading);
  const above = loose.at(-1);
  return !!above && (hasKey || (isAsking(above.text) && !entry?.label && !startsChoices(next)));
}
