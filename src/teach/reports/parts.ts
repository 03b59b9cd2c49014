// The small parts that the three reports are drawn with.
import { html, svg } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import { JUDGING, type WeekTally } from '../../protocol/classes/reports.js';
import { shareRight } from '../../protocol/classes/tallies.js';
import { icon } from '../../ui/icons.js';
import type { ReportName, ReportView } from './view.js';
import { REPORTS } from './wording.js';

export const headingOf = (name: ReportName) => `report-${name}`;

export function drawSection(view: ReportView, name: ReportName, title: Phrase, body: unknown) {
  const { t } = view;
  return html`<section class="report-section stack" aria-labelledby=${headingOf(name)}>
    <div class="spread">
      <h3 id=${headingOf(name)} tabindex="-1">${t(title)}</h3>
      <button
        aria-label=${t(REPORTS.exportOf, { report: title })}
        @click=${() => view.exportFile(name)}
      >
        ${icon('arrow', 90)}${t(REPORTS.export)}
      </button>
    </div>
    ${body}
  </section>`;
}

export const drawNames = (pupils: { name: string }[]) =>
  pupils.map(({ name }, at) => html`${at ? ', ' : ''}<bdi>${name}</bdi>`);

export const drawGoodNews = (text: string) =>
  html`<p class="report-good-news">${icon('tick')}${text}</p>`;

/** A bar always stands beside its figure, so a screen reader skips it. `share` is from 0 to 1. */
export const drawBar = (share: number) =>
  html`<svg class="report-bar" aria-hidden="true">
    <rect width="100%" height="100%" />
    <rect width="${Math.round(share * 100)}%" height="100%" />
  </svg>`;

const TREND = { width: 96, height: 52, margin: 4, weeks: 12 };

/** Draws the share right in a pupil's latest weeks, across the line under which they are behind. */
export function drawTrend(allWeeks: WeekTally[]) {
  const { width, height, margin } = TREND;
  const weeks = allWeeks.slice(-TREND.weeks);
  const step = (width - 2 * margin) / Math.max(1, weeks.length - 1);
  const yOf = (share: number) => margin + (1 - share) * (height - 2 * margin);
  const points = weeks.map((week, at) => ({
    x: width - margin - (weeks.length - 1 - at) * step,
    y: yOf(shareRight(week)),
  }));
  return html`<svg class="report-trend" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path d="M0 ${yOf(JUDGING.behindUnderPercent / 100)}H${width}" />
    <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(' ')} />
    ${points.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="2" />`)}
  </svg>`;
}
