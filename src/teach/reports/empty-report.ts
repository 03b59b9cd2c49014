import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import type { ReportScope } from '../../protocol/classes/reports.js';
import type { ClassTab } from '../context.js';
import { pupilsOf, type ReportData } from './view.js';
import { REPORTS } from './wording.js';

/** Says why there is nothing to report, and where to go. It gives null if there is something. */
export function drawEmptyReport(
  data: ReportData,
  { assignmentId, weeks }: ReportScope,
  goTo: (tab: ClassTab) => void,
) {
  const { t, report } = data;
  const draw = (reason: Phrase, label: Phrase, tab: ClassTab) =>
    html`<div class="empty-state">
      <h3>${t(REPORTS.nothingYet)}</h3>
      <p>${t(reason)}</p>
      <button @click=${() => goTo(tab)}>${t(label)}</button>
    </div>`;
  if (!pupilsOf(data).length) return draw(REPORTS.noPupils, REPORTS.goToPupils, 'pupils');
  if (report.assignments.length || report.items.length) return null;
  const reason = assignmentId ? REPORTS.notOpen : weeks ? REPORTS.noneRecent : REPORTS.noWork;
  return draw(reason, REPORTS.goToHomework, 'homework');
}
