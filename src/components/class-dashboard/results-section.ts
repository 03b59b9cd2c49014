// What is for the teacher's eyes alone, folded away: the exports, the class list and the secret link.
import { html } from 'lit';
import type { Messages } from '../../authoring/messages.js';
import { titleOfGame } from '../../games/names.js';
import { whenText } from '../../i18n/formats.js';
import type { Overview } from '../../protocol/messages.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
import '../../ui/copy-box.js';
import { localTime } from '../../ui/time-text.js';
import type { ClassList } from './class-list.js';
import type { Classroom } from './classroom.js';
import { drawConfirmButton } from './confirm-button.js';
import type { ScreenContext } from './context.js';
import { gradebookCsv, gradesOf, resultsCsv, type MatchedRoster } from './exports.js';
import { drawListForm } from './list-form.js';
import { DASHBOARD, LIST, OF_CLASS } from './wording.js';

interface Context extends ScreenContext {
  messages: Messages;
  classroom: Pick<Classroom, 'teachersLink' | 'leave' | 'delete'>;
}

const namesOf = (pupils: { name: string }[]) => ({
  names: pupils.map(({ name }) => name).join(', '),
});

const dayOf = (ms: number) => localTime(ms).slice(0, 'YYYY-MM-DD'.length);

const downloadCsv = (kind: string, { code }: Overview, csv: string) =>
  download(`${kind}-${dayOf(Date.now())}-${code}.csv`, csv, CSV_TYPE);

function exportGrades({ t, messages }: Context, overview: Overview, matched: MatchedRoster): void {
  const { games, openedAt = Date.now(), pupils, isUnderWay } = overview;
  const { graded, ungraded, withBlanks } = gradesOf(overview, matched);
  if (!graded.length) return messages.warn(t(LIST.noGrades));
  const titleOf = (round: number) =>
    games[round]!.title || `${titleOfGame(games[round]!.game, t)} ${dayOf(openedAt)}`;
  downloadCsv(t(LIST.gradesFile), overview, gradebookCsv(overview, matched, titleOf, t));

  const unmatched = pupils.filter((_, at) => matched.rows[at] === undefined);
  const sentences: string[] = [];
  if (unmatched.length) sentences.push(t(LIST.leftOut, namesOf(unmatched)));
  if (withBlanks.length) sentences.push(t(LIST.blanks, namesOf(withBlanks)));
  if (isUnderWay) sentences.push(t(LIST.notFinal));
  // Pupils who did not play lose nothing by the import, so they alone are no cause for a warning.
  const isWarning = sentences.length > 0;
  if (ungraded.length) sentences.push(t(LIST.ungraded, { count: ungraded.length }));
  messages.show({ text: sentences.join(' '), isWarning });
}

function drawExports(context: Context, overview: Overview, list: ClassList) {
  const { t } = context;
  const matched = list.roster && { roster: list.roster, rows: list.rowsFor(overview) };
  const withBlanks = matched ? gradesOf(overview, matched).withBlanks : [];
  const exportResults = () =>
    downloadCsv(t(LIST.resultsFile), overview, resultsCsv(overview, t, matched));
  return html`<div class="buttons">
      <button @click=${exportResults}>${t(LIST.export)}</button>
      ${matched && html`<button @click=${() => exportGrades(context, overview, matched)}>${t(LIST.exportGrades)}</button>`}
    </div>
    ${withBlanks.length ? html`<p class="caution blanks">${t(LIST.blanks, namesOf(withBlanks))}</p>` : null}`;
}

function drawSecretLink(context: Context, link: string) {
  const { t, classroom } = context;
  return html`<details>
    <summary>${t(DASHBOARD.yours)}</summary>
    <p>${t(DASHBOARD.secret)}</p>
    <div class="buttons">
      <chalk-copy
        class="secret"
        .text=${link}
        .name=${t(DASHBOARD.link)}
        .label=${t(DASHBOARD.copyLink)}
      ></chalk-copy>
      ${drawConfirmButton(context, {
        label: t(DASHBOARD.another),
        question: t(DASHBOARD.anotherSure),
        act: () => classroom.leave(),
      })}
      ${drawConfirmButton(context, {
        label: t(DASHBOARD.delete),
        question: t(DASHBOARD.deleteSure),
        act: () => classroom.delete(),
      })}
    </div>
  </details>`;
}

/** A lasting class has its own list, reports and link, on the page around the dashboard. */
function drawResultsOfClass(context: Context) {
  const { t, classroom } = context;
  return html`<p class="soft hint">${t(OF_CLASS.inReports)}</p>
    <div class="closing">
      ${drawConfirmButton(context, {
        label: t(OF_CLASS.close),
        question: t(OF_CLASS.closeSure),
        act: () => classroom.delete(),
      })}
    </div>`;
}

function drawResultsOfQuickGame(context: Context, overview: Overview, list: ClassList) {
  const { t, classroom } = context;
  const when = whenText(overview.deletedAt, t);
  return html`<p class="soft hint">${t(DASHBOARD.deletedAt, { when })}</p>
    ${overview.round ? drawExports(context, overview, list) : null}
    <details>
      <summary>${t(LIST.title)}</summary>
      ${drawListForm(context, overview, list)}
    </details>
    ${classroom.teachersLink && drawSecretLink(context, classroom.teachersLink)}`;
}

export const drawResultsSection = (context: Context, overview: Overview, list: ClassList) =>
  html`<section class="results-section" aria-labelledby="results-title">
    <h3 id="results-title" tabindex="-1">${context.t(LIST.results)}</h3>
    ${overview.ofClass ? drawResultsOfClass(context) : drawResultsOfQuickGame(context, overview, list)}
  </section>`;
