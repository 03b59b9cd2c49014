// The table of pupils by topics, or by weeks.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import { groupsOf } from '../../protocol/groups.js';
import type { Progress, Tally } from '../../protocol/classes/reports.js';
import { shareRight, sumOf } from '../../protocol/classes/tallies.js';
import { describeDay } from '../../runtime/classes/times.js';
import { drawBar } from './parts.js';
import { nameOfTopic, progressByPupil, topicsOf } from './topics.js';
import type { ProgressTable, ReportView } from './view.js';
import { PROGRESS, REPORTS } from './wording.js';

export const PROGRESS_TABLE = 'report-progress-table';

const NO_BREAK_SPACE = '\u00a0';

/** One pupil's answers, under the key of the column that they are counted in. */
interface Entry extends Tally {
  column: string;
  verdict?: Progress['verdict'];
}

function entriesOf({ topic, weeks, lately, verdict }: Progress, table: ProgressTable): Entry[] {
  if (table.by === 'topic') return [{ ...lately, column: topic, verdict }];
  const isShown = table.topic === undefined || table.topic === topic;
  return isShown ? weeks.map((week) => ({ ...week, column: week.monday })) : [];
}

export function nameOfTable(table: ProgressTable, t: Translator): string {
  if (table.by === 'topic') return t(PROGRESS.byTopic);
  if (table.topic === undefined) return t(PROGRESS.allByWeek);
  return t(PROGRESS.weeksOf, { topic: nameOfTopic(table.topic, t) });
}

function describeWeek(monday: string, { t, report }: ReportView): string {
  // A date alone is read as midnight in UTC, so it must be written by the same clocks.
  const day = describeDay(Date.parse(monday), { timeZone: 'UTC', now: report.now }, t);
  return t(PROGRESS.weekOf, { day: day.replaceAll(' ', NO_BREAK_SPACE) });
}

function drawCell(t: Translator, entries: Entry[] | undefined, isJudged: boolean) {
  if (!entries) return html`<td><span class="unseen">${t(PROGRESS.none)}</span></td>`;
  const tally = sumOf(entries);
  const verdict = isJudged ? entries[0]!.verdict : undefined;
  const isSaid = verdict && verdict !== 'steady';
  return html`<td data-status=${verdict ?? nothing}>
    <span>
      <b>${percentText(shareRight(tally), t)}</b> <small>${t(REPORTS.outOf, { ...tally })}</small>
    </span>
    ${drawBar(shareRight(tally))}
    ${isSaid ? html`<small>${t(PROGRESS.verdicts[verdict])}</small>` : null}
  </td>`;
}

function drawTable(view: ReportView, table: ProgressTable) {
  const { t } = view;
  const rows = progressByPupil(view).map(({ pupil, topics }) => ({
    name: pupil.name,
    entries: topics.flatMap((progress) => entriesOf(progress, table)),
  }));
  const everyones = rows.flatMap(({ entries }) => entries);
  const isByTopic = table.by === 'topic';
  const columns = isByTopic
    ? topicsOf(view)
    : [...new Set(everyones.map(({ column }) => column))].sort();
  const drawHeader = (column: string) => {
    const name = isByTopic ? nameOfTopic(column, t) : describeWeek(column, view);
    return html`<th scope="col"><bdi class="report-column" title=${name}>${name}</bdi></th>`;
  };
  const drawRow = (name: string, entries: Entry[], isPupil: boolean) => {
    const byColumn = groupsOf(entries, ({ column }) => column);
    return html`<tr class=${isPupil ? nothing : 'report-whole-class'}>
      <th scope="row"><bdi>${name}</bdi></th>
      ${columns.map((column) => drawCell(t, byColumn.get(column), isPupil))}
    </tr>`;
  };
  return html`<div
    id=${PROGRESS_TABLE}
    class="table-scroller report-grid ${isByTopic ? '' : 'report-from-end'}"
    tabindex="0"
    role="region"
    aria-label=${nameOfTable(table, t)}
  >
    <table aria-label=${nameOfTable(table, t)}>
      <thead>
        <tr>
          <th scope="col">${t(REPORTS.pupil)}</th>
          ${columns.map(drawHeader)}
        </tr>
      </thead>
      <tbody>
        ${drawRow(t(PROGRESS.wholeClass), everyones, false)}
        ${rows.map(({ name, entries }) => drawRow(name, entries, true))}
      </tbody>
    </table>
  </div>`;
}

export function drawProgressTable(view: ReportView) {
  const { t, choices } = view;
  const ofTopics = topicsOf(view).map((topic): ProgressTable => ({ by: 'week', topic }));
  const tables: ProgressTable[] = [{ by: 'topic' }, { by: 'week' }, ...ofTopics];
  const valueOf = (table: ProgressTable) => JSON.stringify(table);
  // The chosen topic may have no answers in the weeks that the report now covers.
  const table =
    tables.find((each) => valueOf(each) === valueOf(choices.progressTable)) ?? tables[0]!;
  const field = drawSelect({
    id: 'report-progress-choice',
    label: t(PROGRESS.show),
    value: valueOf(table),
    options: tables.map((each) => [valueOf(each), nameOfTable(each, t)]),
    change: (value) => view.choose({ progressTable: JSON.parse(value) as ProgressTable }),
  });
  return html`${field} ${keyed(valueOf(table), drawTable(view, table))}`;
}
