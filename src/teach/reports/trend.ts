import { html, svg } from 'lit';
import { JUDGING, type Progress } from '../../protocol/classes/reports.js';
import { shareRight, sumOf } from '../../protocol/classes/tallies.js';

const CHART = { width: 96, height: 48, gap: 1, shortestBar: 2 };
const MOST_WEEKS = 12;

/**
 * Draws a bar for each of a pupil's latest weeks in a topic, across the line under which they are
 * behind. A bar is as wide as its week had answers, so one lucky answer does not look like a recovery.
 */
export function drawTrend(progress: Progress) {
  const { width, height, gap, shortestBar } = CHART;
  const weeks = progress.weeks.slice(-MOST_WEEKS);
  const total = sumOf(weeks).asked;
  const widthOfAnswer = (width - gap * (weeks.length - 1)) / total;
  const bars = weeks.map((week, at) => {
    const earlier = sumOf(weeks.slice(0, at)).asked;
    const barHeight = Math.max(shortestBar, shareRight(week) * height);
    return svg`<rect
      class=${total - earlier <= progress.lately.asked ? 'lately' : 'before'}
      x=${earlier * widthOfAnswer + at * gap}
      y=${height - barHeight}
      width=${week.asked * widthOfAnswer}
      height=${barHeight}
    />`;
  });
  return html`<svg class="report-trend" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${bars}
    <path d="M0 ${height * (1 - JUDGING.behindUnderPercent / 100)}H${width}" />
  </svg>`;
}
