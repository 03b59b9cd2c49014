// What a pupil has entered but not yet checked. It is kept in the tab, so that a reload leaves it.
import type { Point } from '../../engine/questions/question.js';
import { keepInTab, keptInTab } from '../browser/storage.js';

export interface UncheckedAnswer {
  text?: string;
  placing?: Point[];
  picks?: number[];
  entries?: string[];
}

/**
 * Names one attempt at one question. A tab keeps one answer for each match, for its open question.
 */
export interface AttemptKey {
  matchId: string;
  attemptId: string;
}

/** The form in which it is stored. `asking` is the attempt's id. */
interface Stored {
  asking: string;
  draft: UncheckedAnswer;
}

const storageKey = (matchId: string) => `draft:${matchId}`;

export function readUncheckedAnswer({ matchId, attemptId }: AttemptKey): UncheckedAnswer {
  const stored = keptInTab<Stored>(storageKey(matchId));
  return stored?.asking === attemptId ? stored.draft : {};
}

/** With no answer, this forgets the one that was kept. */
export function keepUncheckedAnswer({ matchId, attemptId }: AttemptKey, answer?: UncheckedAnswer) {
  const stored: Stored | undefined = answer && { asking: attemptId, draft: answer };
  keepInTab(storageKey(matchId), stored);
}
