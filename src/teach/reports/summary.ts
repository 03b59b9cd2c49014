// Each report's answer in one line, which leads to that report.
import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import { JUDGING } from '../../protocol/classes/reports.js';
import { shareRight } from '../../protocol/classes/tallies.js';
import { headingOf } from './parts.js';
import { concernsOf } from './topics.js';
import type { ReportName, ReportView } from './view.js';
import { PROGRESS, QUESTIONS, REPORTS, WORK } from './wording.js';
import { currentAssignments, isOwed, workGridOf } from './work-status.js';

/** The words follow the count. Where there is nothing to count yet, they stand alone. */
interface Glance {
  count?: number;
  words: string;
}

function glanceAtWork(view: ReportView): Glance {
  const { t } = view;
  const grid = workGridOf(view);
  const current = currentAssignments(view).map((assignment) => ({
    title: assignment.title,
    count: grid.columnOf(assignment).filter(isOwed).length,
  }));
  const told = current.find(({ count }) => count) ?? current[0];
  if (!told) return { words: t(REPORTS.nothingYet) };
  if (!told.count) return { words: t(WORK.glanceAllDone, told) };
  return { count: told.count, words: t(WORK.glance, told) };
}

function glanceAtQuestions({ t, report }: ReportView): Glance {
  const judged = report.items.filter(({ asked }) => asked >= JUDGING.leastAskings);
  if (!judged.length) return { words: t(REPORTS.tooSoon) };
  const count = judged.filter((tally) => shareRight(tally) <= 0.5).length;
  return { count, words: t(QUESTIONS.glance, { count }) };
}

function glanceAtProgress(view: ReportView): Glance {
  const { t, report } = view;
  if (report.progress.every(({ verdict }) => verdict === 'tooFew'))
    return { words: t(REPORTS.tooSoon) };
  const count = concernsOf(view).length;
  return { count, words: t(PROGRESS.glance, { count }) };
}

export function drawSummary(view: ReportView) {
  const { t } = view;
  const drawTile = (name: ReportName, title: Phrase, { count, words }: Glance) =>
    html`<button @click=${() => view.focusOn(headingOf(name))}>
      <b>${t(title)}</b>
      <span>
        ${count === undefined ? null : html`<strong>${t.number(count)}</strong>`}
        <span>${words}</span>
      </span>
    </button>`;
  return html`<div class="report-summary">
    ${drawTile('work', WORK.title, glanceAtWork(view))}
    ${drawTile('questions', QUESTIONS.title, glanceAtQuestions(view))}
    ${drawTile('progress', PROGRESS.title, glanceAtProgress(view))}
  </div>`;
}
