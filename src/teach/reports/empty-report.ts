import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import type { ReportScope } from '../../protocol/classes/reports.js';
import type { ClassTab } from '../context.js';
import { IN_COURSE } from '../course/wording.js';
import { pupilsOf, type ReportData } from './view.js';
import { REPORTS } from './wording.js';

/** Says why there is nothing to report, and where to go. It gives null if there is something. */
export function drawEmptyReport(
  data: ReportData,
  { assignmentId, weeks }: ReportScope,
  goTo: (tab: ClassTab) => void,
) {
  const { t, report, isInCourse } = data;
  const drawButton = (label: Phrase, tab: ClassTab) =>
    html`<button @click=${() => goTo(tab)}>${t(label)}</button>`;
  const draw = (reason: Phrase, button?: unknown) =>
    html`<div class="empty-state">
      <h3>${t(REPORTS.nothingYet)}</h3>
      <p>${t(reason)}</p>
      ${button}
    </div>`;
  const { noPupils, goToPupils } = isInCourse ? IN_COURSE : REPORTS;
  if (!pupilsOf(data).length) return draw(noPupils, drawButton(goToPupils, 'pupils'));
  if (report.assignments.length || report.items.length) return null;
  if (isInCourse) return draw(IN_COURSE.noWork);
  const reason = assignmentId ? REPORTS.notOpen : weeks ? REPORTS.noneRecent : REPORTS.noWork;
  return draw(reason, drawButton(REPORTS.goToHomework, 'homework'));
}
