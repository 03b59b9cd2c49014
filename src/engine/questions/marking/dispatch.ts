// Hands a response to the marker for its kind of question.
import type { Translator } from '../../translator.js';
import { isPlacing, meets, pointText, samePoint } from '../placing.js';
import { plainText, type Prose } from '../prose.js';
import type {
  ChoiceKey,
  DraggedKey,
  GapKey,
  GapsKey,
  Point,
  Question,
  Response,
  TypedKey,
} from '../question.js';
import { hasOwnMarking } from '../ids.js';
import { MARKING } from '../wording/marking.js';
import { markTyped } from './mark.js';
import type { Judged, markOwn } from './own/index.js';

export type OwnMarker = typeof markOwn;

export type Markable = Pick<Question, 'id' | 'prompt' | 'key'>;

/**
 * A response in the form that events give it, and as feedback shows it; or why it is no attempt.
 */
export type Marked =
  { correct: boolean; response: Response; said: Prose; advice?: Prose } | { reason: string };

export const listed = (items: Prose[], between = ', '): Prose =>
  items.flatMap((item, at) => (at ? [between, ...item] : item));

function markPlacing({ handles, condition }: DraggedKey, given: unknown, t: Translator): Marked {
  if (!isPlacing(given, handles.length)) return { reason: t(MARKING.notPlaced) };
  if (given[1] && samePoint(given[0]!, given[1])) return { reason: t(MARKING.samePlace) };
  const response = given.map(([x, y]): Point => [x, y]);
  return {
    correct: meets(condition, response),
    response,
    said: [{ maths: response.map(pointText).join(', ') }],
  };
}

function adviceFrom(all: (Prose | undefined)[]): { advice?: Prose } {
  const given = all.filter((each): each is Prose => !!each?.length);
  return given.length ? { advice: listed(given, ' ') } : {};
}

function markChoice(key: ChoiceKey, given: unknown, t: Translator): Marked {
  const { choices, right, several, feedback } = key;
  const texts = choices.map(plainText);
  const picks = [
    ...new Set(
      [given]
        .flat()
        .map((pick) => (typeof pick === 'number' ? pick : texts.indexOf(pick as string))),
    ),
  ];
  if (!picks.length || (picks.length > 1 && !several) || picks.some((pick) => !choices[pick])) {
    return { reason: t(MARKING.notChosen) };
  }
  const correct =
    picks.every((pick) => right.includes(pick)) && (!several || picks.length === right.length);
  const response = picks.map((pick) => texts[pick]!);
  return {
    correct,
    response: several ? response : response[0]!,
    said: listed(picks.map((pick) => choices[pick]!)),
    ...adviceFrom(picks.map((pick) => feedback?.[pick])),
  };
}

function markGaps(
  { gaps }: GapsKey,
  given: unknown,
  t: Translator,
  markGap: (gap: GapKey, entry: unknown) => Marked,
): Marked {
  const marks = [];
  for (const [at, gap] of gaps.entries()) {
    const marked = markGap(gap, Array.isArray(given) ? given[at] : undefined);
    if ('reason' in marked)
      return { reason: t(MARKING.inGap, { number: at + 1, reason: marked.reason }) };
    marks.push(marked);
  }
  return {
    correct: marks.every(({ correct }) => correct),
    response: marks.map(({ response }) => String(response)),
    said: listed(
      marks.map(({ said }) => said),
      '; ',
    ),
    ...adviceFrom(marks.map(({ advice }) => advice)),
  };
}

function markBuiltIn(key: TypedKey, text: string, t: Translator): Judged {
  const marked = markTyped(key, text, t);
  if (marked.verdict === 'unreadable') return { reason: marked.reason };
  return { correct: marked.verdict === 'correct', said: [{ maths: marked.readAs }] };
}

/** The marker of a teacher's typed answers is given, so that a page can do without it. */
export function dispatch(
  question: Markable,
  given: unknown,
  t: Translator,
  markOwn: OwnMarker,
): Marked {
  const { key, prompt } = question;
  const context = { prompt, t, effort: { products: 0 } };
  function markOne(each: GapKey, entry: unknown): Marked {
    if (each.kind === 'choice') return markChoice(each, entry, t);
    const response = ['string', 'number'].includes(typeof entry) ? String(entry) : '';
    const isBuiltIn = /^(number|point|line)$/.test(each.kind) && !hasOwnMarking(question);
    const marked = isBuiltIn
      ? markBuiltIn(each as TypedKey, response, t)
      : markOwn(each, response, context);
    return 'reason' in marked ? marked : { ...marked, response };
  }
  if (key.kind === 'drag') return markPlacing(key, given, t);
  return key.kind === 'gaps' ? markGaps(key, given, t, markOne) : markOne(key, given);
}
