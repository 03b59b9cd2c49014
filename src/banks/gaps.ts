// Keeps each gap's answers with that gap while the text around it is edited.
import { GAP, isFilled, type Form, type GapAnswers } from './editing.js';
import { LIMITS } from './limits.js';

/** How many characters on each side of a gap are compared, to know it again. */
const CONTEXT = 40;
/** The likeness of a gap that the caret identifies, which is more than any context can give. */
const CERTAIN = 3 * CONTEXT;

const gapStarts = (prompt: string) =>
  [...prompt.matchAll(GAP)].slice(0, LIMITS.choices).map(({ index }) => index);

/**
 * Where a place in the new text was in the old one, if the edit only inserted or only deleted at the
 * caret. In `___, ___, ___` nothing but the caret can tell which gap went.
 */
function placeBefore(place: number, old: string, next: string, caret: number): number | undefined {
  const growth = next.length - old.length;
  const start = caret - Math.max(0, growth);
  const isPlainEdit =
    start >= 0 &&
    old.slice(0, start) === next.slice(0, start) &&
    old.slice(caret - growth) === next.slice(caret);
  if (!isPlainEdit) return undefined;
  if (place < start) return place;
  return place >= caret ? place - growth : undefined;
}

/** The characters on each side of a gap, the nearest first. */
function contextOf(prompt: string, start: number): string[][] {
  const before = prompt.slice(Math.max(0, start - CONTEXT), start);
  const after = prompt.slice(start).replace(/^_+/, '').slice(0, CONTEXT);
  return [[...before].reverse(), [...after]];
}

/** The number of characters that are the same, going outward from two gaps. */
function sharedLength(old: string[][], next: string[][]): number {
  return old.reduce((sum, side, which) => {
    const differsAt = side.findIndex((sign, at) => sign !== next[which]![at]);
    return sum + (differsAt < 0 ? side.length : differsAt);
  }, 0);
}

/** For each gap in the new text, its number in the old one, if it was there. */
function traceGaps(old: string, next: string, caret: number): (number | undefined)[] {
  const oldStarts = gapStarts(old);
  const nextStarts = gapStarts(next);
  const oldContexts = oldStarts.map((start) => contextOf(old, start));
  const pairs = nextStarts.flatMap((nextStart, to) => {
    const expected = placeBefore(nextStart, old, next, caret);
    const context = contextOf(next, nextStart);
    return oldStarts.map((oldStart, from) => ({
      from,
      to,
      likeness: oldStart === expected ? CERTAIN : sharedLength(oldContexts[from]!, context),
    }));
  });
  const traced: (number | undefined)[] = nextStarts.map(() => undefined);
  for (const { from, to } of pairs.sort((a, b) => b.likeness - a.likeness))
    if (traced[to] === undefined && !traced.includes(from)) traced[to] = from;
  return traced;
}

const withLists = (form: Form, lists: GapAnswers[], deleted: GapAnswers[]): Form => ({
  ...form,
  answers: lists.map(({ options }) => options),
  places: lists.map(({ place }) => place),
  ...(form.markings && { markings: lists.map(({ marking = {} }) => marking) }),
  deleted: deleted.filter(({ options }) => isFilled(options)),
});

const listsIn = ({ answers, places, markings }: Form): GapAnswers[] =>
  answers.map((options, at) => ({ options, place: places?.[at] ?? at, marking: markings?.[at] }));

/**
 * The form with a new text, and a list of answers for each of its gaps. `caret` is where the edit
 * ended. A gap that is typed or pasted takes the answers of the last to be deleted.
 */
export function withPrompt(form: Form, prompt: string, caret = prompt.length): Form {
  const oldCount = gapStarts(form.prompt).length;
  const count = gapStarts(prompt).length;
  const lists = listsIn(form);
  // A question from a file may have several blanks and one answer.
  const hasOneAnswer = lists.length === 1 && (count < oldCount || count < 2);
  if (count === oldCount || hasOneAnswer) return { ...form, prompt };

  const traced = count ? traceGaps(form.prompt, prompt, caret) : [undefined];
  const kept = traced.map((from) => (from === undefined ? undefined : lists[from]));
  const loose = lists.filter((list) => !kept.includes(list));
  const deleted = [...(form.deleted ?? [])];
  const wanted = Math.max(0, kept.filter((list) => !list).length - loose.length);
  const spare = [...loose, ...deleted.splice(Math.max(0, deleted.length - wanted))];
  const next = kept.map(
    (list) => list ?? spare.shift() ?? { options: [{ text: '', isRight: true }], place: -1 },
  );
  return withLists({ ...form, prompt }, next, [...deleted, ...spare]);
}

/** Removes a list whose gap is not in the text, as a skipped question may have. */
export function withoutList(form: Form, at: number): Form {
  const lists = listsIn(form);
  const removed = lists.splice(at, 1);
  return withLists(form, lists, [...(form.deleted ?? []), ...removed]);
}
