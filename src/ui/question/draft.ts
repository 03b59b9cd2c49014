// What a pupil has entered but not yet checked. It is kept in the tab, so that a reload leaves it.
import type { Point } from '../../engine/questions/question.js';
import { keepInTab, keptInTab } from '../browser/storage.js';

export interface Draft {
  text?: string;
  placing?: Point[];
  picks?: number[];
  entries?: string[];
}

/** One asking of one question. A match has one draft at most, as it has one open question. */
export interface DraftKey {
  matchId: string;
  asking: string;
}

export function readDraft({ matchId, asking }: DraftKey): Draft {
  const kept = keptInTab<{ asking: string; draft: Draft }>(`draft:${matchId}`);
  return kept?.asking === asking ? kept.draft : {};
}

export const keepDraft = ({ matchId, asking }: DraftKey, draft?: Draft) =>
  keepInTab(`draft:${matchId}`, draft && { asking, draft });
