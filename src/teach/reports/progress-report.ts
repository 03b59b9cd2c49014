// Who is falling behind, and in what?
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { percentText } from '../../i18n/formats.js';
import type { ClassPupil } from '../../protocol/classes/records.js';
import { JUDGING, type Progress } from '../../protocol/classes/reports.js';
import { shareRight } from '../../protocol/classes/tallies.js';
import { drawGoodNews, drawSection } from './parts.js';
import { drawProgressTable, nameOfTable, PROGRESS_TABLE } from './progress-table.js';
import { concernsOf, nameOfTopic } from './topics.js';
import { drawTrend } from './trend.js';
import type { ProgressTable, ReportView } from './view.js';
import { PROGRESS, REPORTS } from './wording.js';

const TOPICS_A_PUPIL = 3;

/** The topic's button shows, as a table, the weeks that its chart draws. */
function drawTopic(view: ReportView, progress: Progress) {
  const { t } = view;
  const { topic, lately, before, verdict } = progress;
  const progressTable: ProgressTable = { by: 'week', topic };
  const showWeeks = () => {
    view.choose({ progressTable });
    view.focusOn(PROGRESS_TABLE);
  };
  const figures = [t(PROGRESS.lately, { ...lately, share: percentText(shareRight(lately), t) })];
  if (before.asked >= JUDGING.leastAnswers)
    figures.push(t(PROGRESS.before, { share: percentText(shareRight(before), t) }));
  return html`<li data-status=${verdict}>
    <div>
      <span class="badge ${verdict === 'behind' ? 'bad' : 'notable'}">
        ${t(PROGRESS.verdicts[verdict])}
      </span>
      <button aria-label=${nameOfTable(progressTable, t)} @click=${showWeeks}>
        <bdi>${nameOfTopic(topic, t)}</bdi>
      </button>
      ${figures.map((figure) => html`<p class="soft hint">${figure}</p>`)}
    </div>
    ${drawTrend(progress)}
  </li>`;
}

function drawConcern(view: ReportView, pupil: ClassPupil, topics: Progress[]) {
  const count = topics.length - TOPICS_A_PUPIL;
  return html`<li class="panel report-concern">
    <h4><bdi>${pupil.name}</bdi></h4>
    <ul class="stack">
      ${topics.slice(0, TOPICS_A_PUPIL).map((progress) => drawTopic(view, progress))}
    </ul>
    ${count > 0 ? html`<p class="soft hint">${view.t(PROGRESS.moreTopics, { count })}</p>` : null}
  </li>`;
}

function drawConcerns(view: ReportView) {
  const { t, report } = view;
  if (report.progress.every(({ verdict }) => verdict === 'tooFew'))
    return html`<p>${t(PROGRESS.tooSoon, JUDGING)}</p>`;
  const concerns = concernsOf(view);
  if (!concerns.length) return drawGoodNews(t(PROGRESS.nobody));
  return html`<ul class="panels">
      ${concerns.map(({ pupil, topics }) => drawConcern(view, pupil, topics))}
    </ul>
    <p class="soft hint">${t(PROGRESS.charts)}</p>`;
}

function drawBody(view: ReportView) {
  const { t, report } = view;
  if (!report.progress.length) return html`<p class="soft">${t(REPORTS.noAnswers)}</p>`;
  const behind = percentText(JUDGING.behindUnderPercent / 100, t);
  return html`<p class="soft hint">${t(PROGRESS.rule, { ...JUDGING, behind })}</p>
    ${drawConcerns(view)} ${drawProgressTable(view)}`;
}

export function drawProgressReport(view: ReportView) {
  const { report, details, choices } = view;
  const body = guard([report, details, choices.progressTable], () => drawBody(view));
  return drawSection(view, 'progress', PROGRESS.title, body);
}
