// The table of pupils by assignments.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { percentText } from '../../i18n/formats.js';
import type { Assignment, ClassPupil } from '../../protocol/classes/records.js';
import { describeDay, describeDuration } from '../../runtime/classes/times.js';
import { IN_COURSE } from '../course/wording.js';
import { moveByArrowKey } from './arrow-keys.js';
import { openerOf, type ReportView } from './view.js';
import { REPORTS, WORK } from './wording.js';
import {
  isDone,
  isExpected,
  isOwed,
  isPastDue,
  scoreOf,
  type WorkCell,
  type WorkGrid,
} from './work-status.js';

export const WORK_TABLE = 'report-work-table';

const idOf = ({ id }: { id: string }) => id;
const headerOf = ({ id }: { id: string }) => `report-header-${id}`;

function drawColumnHeader({ t, details }: ReportView, grid: WorkGrid, assignment: Assignment) {
  const { title, opensAt, dueAt, homework } = assignment;
  const day = describeDay(dueAt ?? opensAt, details, t);
  const due = dueAt ? WORK.dueDay : IN_COURSE.noDueTime;
  const cells = grid.columnOf(assignment).filter(isExpected);
  const done = cells.filter(isDone).length;
  return html`<th scope="col">
    <bdi id=${headerOf(assignment)} class="report-column" title=${title}>${title}</bdi>
    <small>${t(homework ? due : WORK.live, { day })}</small>
    <small>${t(WORK.doneOf, { done, of: cells.length })}</small>
  </th>`;
}

function drawRowHeader({ t, report }: ReportView, grid: WorkGrid, pupil: ClassPupil) {
  const isOverdue = (cell: WorkCell) => isOwed(cell) && isPastDue(cell.assignment, report.now);
  const count = grid.rowOf(pupil).filter(isOverdue).length;
  return html`<th scope="row">
    <bdi id=${headerOf(pupil)}>${pupil.name}</bdi>
    ${pupil.hasLeft ? html`<small>${t(IN_COURSE.left)}</small>` : null}
    ${count ? html`<small class="report-owed">${t(WORK.owed, { count })}</small>` : null}
  </th>`;
}

function drawCell(view: ReportView, cell: WorkCell, isTabStop: boolean) {
  const { t } = view;
  const { pupil, assignment, work, status } = cell;
  const statusText = t(WORK.statuses[status]);
  if (!work) return html`<td data-status=${status}>${statusText}</td>`;
  const score = scoreOf(cell);
  const opened = { pupilId: pupil.id, assignmentId: assignment.id };
  return html`<td data-status=${status} class="report-pressable">
    <button
      id=${openerOf(opened)}
      tabindex=${isTabStop ? 0 : -1}
      aria-describedby="${headerOf(pupil)} ${headerOf(assignment)}"
      @click=${() => view.open(opened)}
    >
      <span>
        ${score === null ? null : html`<b>${percentText(score, t)}</b>`}
        <small>${describeDuration(work.counting.workedMs, t)}</small>
      </span>
      ${status === 'done' && score !== null ? null : html`<small>${statusText}</small>`}
      ${work.counting.isLive ? html`<small>${t(IN_COURSE.live)}</small>` : null}
    </button>
  </td>`;
}

export function drawWorkTable(view: ReportView, grid: WorkGrid) {
  const { t, report, choices } = view;
  const assignments = report.assignments.slice(-choices.assignmentCount).reverse();
  const rows = grid.pupils.map((pupil) => ({
    pupil,
    cells: assignments.map((assignment) => grid.cellOf(pupil, assignment)),
  }));
  const tabStop = rows.flatMap(({ cells }) => cells).find(({ work }) => work);
  // The keys keep the focus on the same pupil's work when new results add a row or a column.
  const drawRow = ({ pupil, cells }: (typeof rows)[number]) =>
    html`<tr>
      ${drawRowHeader(view, grid, pupil)}
      ${repeat(
        cells,
        ({ assignment }) => assignment.id,
        (cell) => drawCell(view, cell, cell === tabStop),
      )}
    </tr>`;
  return html`<div
    id=${WORK_TABLE}
    class="table-scroller report-grid"
    tabindex="0"
    role="region"
    aria-labelledby="${WORK_TABLE}-title"
  >
    <table aria-labelledby="${WORK_TABLE}-title" @keydown=${moveByArrowKey}>
      <thead>
        <tr>
          <th scope="col">${t(REPORTS.pupil)}</th>
          ${repeat(assignments, idOf, (each) => drawColumnHeader(view, grid, each))}
        </tr>
      </thead>
      <tbody>
        ${repeat(rows, ({ pupil }) => pupil.id, drawRow)}
      </tbody>
    </table>
  </div>`;
}
