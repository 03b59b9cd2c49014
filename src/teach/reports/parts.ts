// The small parts that the three reports are drawn with.
import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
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
  pupils.map(({ name }, at) => {
    const comma = at < pupils.length - 1 ? ',' : '';
    return html`<span class="report-name"><bdi>${name}</bdi>${comma}</span> `;
  });

export const drawGoodNews = (text: string) =>
  html`<p class="report-good-news">${icon('tick')}${text}</p>`;

/** A bar always stands beside its figure, so a screen reader skips it. `share` is from 0 to 1. */
export const drawBar = (share: number) =>
  html`<svg class="report-bar" aria-hidden="true">
    <rect width="100%" height="100%" />
    <rect width="${Math.round(share * 100)}%" height="100%" />
  </svg>`;
