// What a pupil is told of their grade.
import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import type { PupilActivity } from '../../protocol/lti/records.js';
import { icon, type IconName } from '../../ui/icons.js';
import { ACTIVITY } from './wording.js';

export type OwnGrade = NonNullable<PupilActivity['grade']>;

/** A gradebook is sent a rounded score. */
const ROUNDING = 0.0001;

const ICONS: Record<OwnGrade['state'], IconName> = {
  sent: 'tick',
  waiting: 'again',
  refused: 'cross',
};

/** What became of an earlier score says nothing of the one that now counts. */
export function gradeOf({ assignment, grade }: PupilActivity): OwnGrade | undefined {
  const score = assignment?.attempts.find(({ id }) => id === assignment.counting)?.score ?? null;
  if (!grade || score === null) return grade;
  return Math.abs(score - grade.score) < ROUNDING ? grade : { score, state: 'waiting' };
}

/** The pupil has finished a game since the one that counts. */
export function isFromEarlierGame({ assignment }: PupilActivity): boolean {
  const counting = assignment?.attempts.find(({ id }) => id === assignment.counting);
  if (!assignment || !counting) return false;
  return assignment.attempts.some((each) => each.isFinished && each.playedAt > counting.playedAt);
}

export const drawGrade = ({ score, state }: OwnGrade, t: Translator, note?: string) =>
  html`<p class="grade ${state}">
    ${icon(ICONS[state])}${t(ACTIVITY.grade[state], { score: percentText(score, t) })} ${note}
  </p>`;
