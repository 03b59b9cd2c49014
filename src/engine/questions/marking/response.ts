import type { Translator } from '../../translator.js';
import { isPlacing, meets, pointText, samePoint } from '../placing.js';
import { plainText, type Prose } from '../prose.js';
import type { ChoiceKey, DraggedKey, GapsKey, Key, Point, Response, TextKey } from '../question.js';
import { MARKING } from '../wording/marking.js';
import { markTyped } from './mark.js';
import { isAccepted } from './text.js';

export const LONGEST_TEXT = 500;

/**
 * A response in the form that events give it, and as feedback shows it; or why it is no attempt.
 */
export type Marked = { correct: boolean; response: Response; said: Prose } | { reason: string };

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

function markWords(key: TextKey, given: unknown, t: Translator): Marked {
  const response = ['string', 'number'].includes(typeof given) ? String(given) : '';
  if (response.length > LONGEST_TEXT) return { reason: t(MARKING.tooLong, { max: LONGEST_TEXT }) };
  return response.trim()
    ? { correct: isAccepted(key, response), response, said: [response] }
    : { reason: t(MARKING.empty) };
}

function markChoice({ choices, right, several }: ChoiceKey, given: unknown, t: Translator): Marked {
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
  };
}

function markGaps({ gaps }: GapsKey, given: unknown, t: Translator): Marked {
  const marks = [];
  for (const [at, gap] of gaps.entries()) {
    const marked = markResponse(gap, Array.isArray(given) ? given[at] : undefined, t);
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
  };
}

export function markResponse(key: Key, given: unknown, t: Translator): Marked {
  switch (key.kind) {
    case 'drag':
      return markPlacing(key, given, t);
    case 'text':
      return markWords(key, given, t);
    case 'choice':
      return markChoice(key, given, t);
    case 'gaps':
      return markGaps(key, given, t);
  }
  const marked = markTyped(key, given as string, t);
  if (marked.verdict === 'unreadable') return { reason: marked.reason };
  return {
    correct: marked.verdict === 'correct',
    response: String(given),
    said: [{ maths: marked.readAs }],
  };
}
