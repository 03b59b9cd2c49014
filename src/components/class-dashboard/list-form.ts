// The class list on the dashboard: the box to paste it in, and who each player is.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawSelect, drawTextArea, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import type { ClassList } from './class-list.js';
import type { ScreenContext } from './context.js';
import { describeFigures } from './figures.js';
import type { Roster } from './roster.js';
import { LIST } from './wording.js';

const MOST_SHOWN = { suggestions: 4, previousNames: 3 };

/** Namesakes are told apart by their ids. */
const labelsOf = ({ pupils }: Roster) =>
  pupils.map(({ name, cells }) =>
    pupils.filter((each) => each.name === name).length > 1 ? cells.join(', ') : name,
  );

/** Gives what helps a teacher to choose between two seats of one pupil. */
const describeSeat = (pupil: PupilOverview, t: Translator) =>
  [pupil.figures && describeFigures(pupil, t), pupil.hasAbandonedSeat && t(LIST.abandoned)]
    .filter(Boolean)
    .join(' · ');

function drawLinks(context: ScreenContext, overview: Overview, list: ClassList, roster: Roster) {
  const { t, screen, focus } = context;
  const links = list.linksFor(overview);
  const labels = labelsOf(roster);
  const isUndecided = (at: number) => links[at]!.row === undefined && !links[at]!.isManual;
  const unknown = links.filter((_, at) => isUndecided(at)).length;
  const isAllMatched = links.every(({ row }) => row !== undefined);
  const whenDecided = isAllMatched ? LIST.matched : LIST.settled;
  const summary = unknown ? LIST.unmatched : whenDecided;

  const drawPlayer = (pupil: PupilOverview, at: number) => {
    const { id, name } = pupil;
    const pick = (row: number | null) => {
      list.pick(id, row);
      screen.redraw();
    };
    const drawSuggestion = (row: number) => {
      const confirm = () => {
        pick(row);
        void focus.moveTo(`#match-${id}`);
      };
      const holder = overview.pupils[links.findIndex((link) => link.row === row)];
      const label = t(holder ? LIST.suggestionTaken : LIST.suggestion, {
        name: labels[row]!,
        nickname: holder?.name ?? '',
      });
      return html`<button aria-label="${name}: ${label}" @click=${confirm}>${label}</button>`;
    };
    const suggested = isUndecided(at) ? links[at]!.candidates.slice(0, MOST_SHOWN.suggestions) : [];
    return html`<div class="match">
      ${drawSelect({
        id: `match-${id}`,
        label: name,
        hint: describeSeat(pupil, t),
        value: String(links[at]!.row ?? ''),
        options: [
          ['', t(LIST.nobody)],
          ...labels.map((label, row): SelectOption => [String(row), label]),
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

export function drawListForm(context: ScreenContext, overview: Overview, list: ClassList) {
  const { t, screen, focus } = context;
  const { text, problem, roster, previous } = list;
  const write = (text: string) => {
    list.write(text);
    screen.redraw();
  };
  const drawPrevious = ({ text, roster: { pupils } }: NonNullable<ClassList['previous']>) => {
    const use = () => {
      write(text);
      void focus.moveTo('#class-list');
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
  return html`${drawTextArea({ ...t(LIST.field), id: 'class-list', rows: 4, value: text, problem, change: write })}
  ${previous && !text.trim() ? drawPrevious(previous) : null}
  ${roster && drawLinks(context, overview, list, roster)}`;
}
