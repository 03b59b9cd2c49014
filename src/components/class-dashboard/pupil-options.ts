import { html } from 'lit';
import { drawSelect } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import { LONGEST_NICKNAME, type Overview, type Pupil } from '../../protocol/messages.js';
import { SETUP } from '../../ui/setup/wording.js';
import type { Classroom } from './classroom.js';
import { drawCareful } from './controls.js';
import { TABLES } from './wording.js';

const TIMES = ['1', '1.5', '2', 'unlimited'] as const;

/** The tables with a free seat, and one new one. */
function tableOptions(
  { pupils, mostAtTable }: Overview,
  { group }: Pupil,
  t: Translator,
): [string, string][] {
  const groups = pupils.filter(({ hasLeft }) => !hasLeft).map((each) => each.group);
  const last = Math.max(...groups);
  return Array.from({ length: last + 2 }, (_, number) => number)
    .filter(
      (number) => number === group || groups.filter((each) => each === number).length < mostAtTable,
    )
    .map((number) => [
      String(number),
      t(number > last ? TABLES.newTable : TABLES.table, { number: number + 1 }),
    ]);
}

/** Extra time shows only here, so that a dashboard on a projector does not give it away. */
export function drawOptions(classroom: Classroom, overview: Overview, pupil: Pupil) {
  const { t } = classroom;
  const { id: member, name, group, table, extraTime } = pupil;
  const rename = ({ currentTarget }: Event) => {
    const typed = (currentTarget as Element).parentElement!.querySelector('input')!.value;
    if (typed.trim()) void classroom.order({ type: 'rename', member, name: typed });
  };
  const move = async (to: string) => {
    classroom.change({ chosen: undefined });
    await classroom.order({ type: 'seat', member, group: Number(to) });
    void classroom.bench.focusOn(`#pupil-${member}`);
  };
  const allow = (time: string) =>
    classroom.order({
      type: 'time',
      member,
      extraTime: time === 'unlimited' ? time : Number(time),
    });
  const remove = () => {
    void classroom.bench.focusOn('#tables-title');
    return classroom.order({ type: 'remove', member });
  };
  return html`<div class="options small">
    <div class="renaming">
      <input
        dir="auto"
        aria-label=${t(TABLES.name)}
        maxlength=${LONGEST_NICKNAME}
        .value=${name}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && rename(event)}
      />
      <button @click=${rename}>${t(TABLES.rename)}</button>
    </div>
    ${
      overview.size > 1 && !(overview.isUnderWay && table !== undefined)
        ? drawSelect({
            id: 'move',
            label: t(TABLES.moveTo),
            value: String(group),
            options: tableOptions(overview, pupil, t),
            change: move,
          })
        : null
    }
    ${
      overview.hasExtraTime
        ? drawSelect({
            ...{
              id: 'extra-time',
              label: t(SETUP.extraTime),
              value: String(extraTime),
              change: allow,
            },
            options: TIMES.map((time) => [time, t(SETUP.times[time])]),
          })
        : null
    }
    ${drawCareful(classroom, t(TABLES.remove), t(TABLES.removeSure, { name }), remove)}
  </div>`;
}
