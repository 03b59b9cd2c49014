// Tells what a correction would do, or has done.
import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { CorrectionEffect } from '../../protocol/classes/corrections.js';
import type { ClassDetails } from '../../protocol/classes/records.js';
import { describeScore } from './parts.js';
import { CORRECTING } from './wording.js';

const TENSES = {
  would: {
    gain: CORRECTING.wouldGain,
    lose: CORRECTING.wouldLose,
    keep: CORRECTING.wouldKeepMarks,
  },
  did: { gain: CORRECTING.gained, lose: CORRECTING.lost, keep: CORRECTING.keptMarks },
};

export function describeMarks(
  { gained, lost }: CorrectionEffect,
  tense: keyof typeof TENSES,
  t: Translator,
): string {
  const { gain, lose, keep } = TENSES[tense];
  const sentences = [gained && t(gain, { count: gained }), lost && t(lose, { count: lost })];
  return sentences.filter(Boolean).join(' ') || t(keep);
}

/** `label` names the table, and must differ from any other's on the page. */
export function drawScoreChanges(
  { scores }: CorrectionEffect,
  { pupils, assignments }: ClassDetails,
  label: string,
  t: Translator,
) {
  const columns = t(CORRECTING.columns);
  const placeOf = (pupilId: string) => pupils.findIndex(({ id }) => id === pupilId);
  const byName = [...scores].sort((a, b) => placeOf(a.pupilId) - placeOf(b.pupilId));
  const drawRow = ({ pupilId, assignmentId, before, after }: (typeof scores)[number]) =>
    html`<tr>
      <th scope="row">
        <bdi>${pupils[placeOf(pupilId)]?.name}</bdi>
        <bdi class="soft">${assignments.find(({ id }) => id === assignmentId)?.title}</bdi>
      </th>
      <td>${describeScore(before, t)}</td>
      <td><b>${describeScore(after, t)}</b></td>
    </tr>`;
  return html`<div
    class="score-changes table-scroller"
    tabindex="0"
    role="region"
    aria-label=${label}
  >
    <table>
      <thead>
        <tr>
          ${Object.values(columns).map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${byName.map(drawRow)}
      </tbody>
    </table>
  </div>`;
}
