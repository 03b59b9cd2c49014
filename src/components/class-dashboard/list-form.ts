// The class list on the dashboard: the box to paste it in, and who each player is.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawLines, drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, Pupil } from '../../protocol/messages.js';
import type { ClassList } from './class-list.js';
import type { Classroom } from './classroom.js';
import { figuresOf } from './leaderboard.js';
import type { Roster } from './roster.js';
import { LIST } from './wording.js';

const MOST_SHOWN = { suggestions: 4, previousNames: 3 };

/** Namesakes are told apart by their ids. */
const labelsOf = ({ pupils }: Roster) =>
  pupils.map(({ name, cells }) =>
    pupils.filter((each) => each.name === name).length > 1 ? cells.join(', ') : name,
  );

/** What helps a teacher to choose between two seats of one pupil. */
const describeSeat = (pupil: Pupil, t: Translator) =>
  [pupil.figures && figuresOf(pupil, t), pupil.hasAbandonedSeat && t(LIST.abandoned)]
    .filter(Boolean)
    .join(' · ');

function drawMatches(classroom: Classroom, overview: Overview, list: ClassList, roster: Roster) {
  const { t } = classroom;
  const matches = list.matchesFor(overview);
  const labels = labelsOf(roster);
  const isOpen = (at: number) => matches[at]!.row === undefined && !matches[at]!.isByHand;
  const unknown = matches.filter((_, at) => isOpen(at)).length;
  const isAllMatched = matches.every(({ row }) => row !== undefined);
  const summary = unknown ? LIST.unmatched : isAllMatched ? LIST.matched : LIST.settled;

  const drawPlayer = (pupil: Pupil, at: number) => {
    const { id, name } = pupil;
    const pick = (row: number | null) => {
      list.pick(id, row);
      classroom.change();
    };
    const drawSuggestion = (row: number) => {
      const confirm = () => {
        pick(row);
        void classroom.bench.focusOn(`#match-${id}`);
      };
      const holder = overview.pupils[matches.findIndex((match) => match.row === row)];
      const label = t(holder ? LIST.suggestionTaken : LIST.suggestion, {
        name: labels[row]!,
        nickname: holder?.name ?? '',
      });
      return html`<button aria-label="${name}: ${label}" @click=${confirm}>${label}</button>`;
    };
    const suggested = isOpen(at) ? matches[at]!.candidates.slice(0, MOST_SHOWN.suggestions) : [];
    return html`<div class="match">
      ${drawSelect({
        id: `match-${id}`,
        label: name,
        hint: describeSeat(pupil, t),
        value: String(matches[at]!.row ?? ''),
        options: [
          ['', t(LIST.nobody)],
          ...labels.map((label, row): [string, string] => [String(row), label]),
        ],
        change: (row) => pick(row ? Number(row) : null),
      })}
      ${suggested.length ? html`<div class="buttons small">${suggested.map(drawSuggestion)}</div>` : null}
    </div>`;
  };

  return html`<p class=${unknown ? 'caution' : 'soft'}>
      ${t(summary, { count: roster.pupils.length, unknown })}
    </p>
    ${roster.skipped.length ? html`<p class="caution">${t(LIST.skipped, { names: roster.skipped.join(', ') })}</p>` : null}
    <div class="fields">${repeat(overview.pupils, ({ id }) => id, drawPlayer)}</div>`;
}

export function drawListForm(classroom: Classroom, overview: Overview, list: ClassList) {
  const { t } = classroom;
  const { text, problem, roster, previous } = list;
  const write = (text: string) => {
    list.write(text);
    classroom.change();
  };
  const drawPrevious = ({ text, roster: { pupils } }: NonNullable<ClassList['previous']>) => {
    const use = () => {
      write(text);
      void classroom.bench.focusOn('#class-list');
    };
    const names = pupils.slice(0, MOST_SHOWN.previousNames).map(({ name }) => name);
    if (pupils.length > names.length) names.push('…');
    return html`<div class="previous">
      <button aria-describedby="previous-list" @click=${use}>${t(LIST.usePrevious)}</button>
      <p id="previous-list" class="soft hint">
        ${t(LIST.previous, { count: pupils.length, names: names.join(', ') })}
      </p>
    </div>`;
  };
  return html`${drawLines({ ...t(LIST.field), id: 'class-list', rows: 4, value: text, problem, change: write })}
  ${previous && !text.trim() ? drawPrevious(previous) : null}
  ${roster && drawMatches(classroom, overview, list, roster)}`;
}
