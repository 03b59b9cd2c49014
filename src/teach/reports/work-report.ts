// Who has not done it?
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LIST } from '../../components/class-dashboard/wording.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Assignment, ClassPupil } from '../../protocol/classes/records.js';
import { describeMoment } from '../../runtime/classes/times.js';
import { IN_COURSE } from '../course/wording.js';
import { gradesOf } from './grades.js';
import { drawBar, drawGoodNews, drawNames, drawSection } from './parts.js';
import { ASSIGNMENTS_AT_ONCE, type ReportView } from './view.js';
import { GRADEBOOK, WORK } from './wording.js';
import {
  currentAssignments,
  isDone,
  isExpected,
  isPastDue,
  workGridOf,
  type WorkGrid,
  type WorkStatus,
} from './work-status.js';
import { drawWorkTable, WORK_TABLE } from './work-table.js';

/** The statuses whose pupils are named, each with the class of its badge. */
const NAMED: [WorkStatus, string][] = [
  ['missing', 'bad'],
  ['notStarted', ''],
  ['absent', ''],
  ['unfinished', 'notable'],
  ['late', ''],
];

function describeTiming({ t, details, report }: ReportView, assignment: Assignment): string {
  const { opensAt, dueAt, homework } = assignment;
  const when = describeMoment(dueAt ?? opensAt, details, t);
  if (!homework) return t(WORK.played, { when });
  if (!dueAt) return t(IN_COURSE.noDueTime);
  return t(isPastDue(assignment, report.now) ? WORK.wasDue : WORK.due, { when });
}

function drawCurrent(view: ReportView, grid: WorkGrid, assignment: Assignment) {
  const { t } = view;
  const cells = grid.columnOf(assignment).filter(isExpected);
  const done = cells.filter(isDone).length;
  const drawNamed = ([status, badge]: (typeof NAMED)[number]) => {
    const pupils = cells.filter((cell) => cell.status === status).map(({ pupil }) => pupil);
    if (!pupils.length) return null;
    return html`<p>
      <span class="badge ${badge}">${t(WORK.statuses[status])}</span> ${drawNames(pupils)}
    </p>`;
  };
  return html`<div class="panel report-current">
    <div>
      <h4><bdi>${assignment.title}</bdi></h4>
      <p class="spread soft hint">
        <span>${describeTiming(view, assignment)}</span>
        <span>${t(WORK.doneOf, { done, of: cells.length })}</span>
      </p>
      ${drawBar(done / (cells.length || 1))}
    </div>
    ${done === cells.length ? drawGoodNews(t(WORK.allDone)) : null} ${NAMED.map(drawNamed)}
  </div>`;
}

function drawEarlierButton(view: ReportView) {
  const { assignmentCount } = view.choices;
  if (view.report.assignments.length <= assignmentCount) return null;
  const showEarlier = () => {
    view.choose({ assignmentCount: assignmentCount + ASSIGNMENTS_AT_ONCE });
    view.focusOn(WORK_TABLE);
  };
  return html`<button @click=${showEarlier}>${view.t(WORK.earlier)}</button>`;
}

/** Says who will be left out, and whose grades could be erased, before the file is made. */
function drawGradebook(view: ReportView) {
  const { t, details } = view;
  const { graded, noId, ungraded, withBlanks, isFinal } = gradesOf(view);
  const layout = details.list ? (details.list.platform ?? 'plain') : 'names';
  const drawNote = (note: Phrase, pupils: ClassPupil[], look: string) =>
    pupils.length ? html`<p class=${look}>${t(note)} ${drawNames(pupils)}</p>` : null;
  const button = html`<button @click=${() => view.exportFile('grades')}>
    ${t(LIST.exportGrades)}
  </button>`;
  return html`<details class="more report-gradebook">
    <summary>${t(GRADEBOOK.title)}</summary>
    <div class="stack">
      <p>${t(view.isInCourse ? IN_COURSE.gradebook : GRADEBOOK.layouts[layout])}</p>
      ${drawNote(GRADEBOOK.noId, noId, 'caution')}
      ${drawNote(GRADEBOOK.blanks, withBlanks, 'caution')}
      ${drawNote(GRADEBOOK.ungraded, ungraded, 'soft')}
      ${isFinal ? null : html`<p class="soft">${t(GRADEBOOK.notFinal)}</p>`}
      ${graded.length ? button : html`<p>${t(GRADEBOOK.noGrades)}</p>`}
    </div>
  </details>`;
}

function drawBody(view: ReportView) {
  const { t } = view;
  const grid = workGridOf(view);
  return html`<div class="report-cards">
      ${currentAssignments(view).map((assignment) => drawCurrent(view, grid, assignment))}
    </div>
    <div>
      <h4 id="${WORK_TABLE}-title">${t(WORK.table)}</h4>
      <p class="soft hint">${t(WORK.hint)}</p>
    </div>
    ${drawWorkTable(view, grid)} ${drawEarlierButton(view)} ${drawGradebook(view)}`;
}

export function drawWorkReport(view: ReportView) {
  const { report, details, choices } = view;
  const body = guard([report, details, choices.assignmentCount], () => drawBody(view));
  return drawSection(view, 'work', WORK.title, body);
}
