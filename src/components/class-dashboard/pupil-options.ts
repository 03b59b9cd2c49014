// What a teacher can do for one pupil: rename, move or remove them, give them extra time, or hand
// their seat to a new device.
import { html } from 'lit';
import { drawSelect, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import { LONGEST_NICKNAME, type Overview, type PupilOverview } from '../../protocol/messages.js';
import { SETUP } from '../../ui/setup/wording.js';
import { drawConfirmButton } from './confirm-button.js';
import type { OrderContext } from './context.js';
import { drawHandOver } from './hand-over.js';
import { drawTeamPicker } from './teams.js';
import { OF_CLASS, TABLES } from './wording.js';

const EXTRA_TIMES = ['1', '1.5', '2', 'unlimited'] as const;

/** Lists the pupil's own table, those with a free seat, and one new one. */
function tableOptions(
  { pupils, mostAtTable }: Overview,
  { group }: PupilOverview,
  t: Translator,
): SelectOption[] {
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

function drawRenaming({ t, classroom }: OrderContext, { id: member, name }: PupilOverview) {
  const rename = ({ currentTarget }: Event) => {
    const typed = (currentTarget as Element).parentElement!.querySelector('input')!.value;
    if (typed.trim()) void classroom.send({ type: 'rename', member, name: typed });
  };
  const renameOnEnter = (event: KeyboardEvent) => {
    if (event.key === 'Enter') rename(event);
  };
  return html`<div class="renaming">
    <input
      dir="auto"
      aria-label=${t(TABLES.name)}
      maxlength=${LONGEST_NICKNAME}
      .value=${name}
      @keydown=${renameOnEnter}
    />
    <button @click=${rename}>${t(TABLES.rename)}</button>
  </div>`;
}

/** Extra time shows only here, so that a dashboard on a projector does not give it away. */
export function drawPupilOptions(context: OrderContext, overview: Overview, pupil: PupilOverview) {
  const { t, screen, focus, classroom } = context;
  const { id: member, name, group, table, extraTime } = pupil;
  const move = async (to: string) => {
    screen.change({ openPupil: undefined });
    await classroom.send({ type: 'seat', member, group: Number(to) });
    void focus.moveTo(`#pupil-${member}`);
  };
  const allowTime = (time: string) =>
    classroom.send({
      type: 'time',
      member,
      extraTime: time === 'unlimited' ? time : Number(time),
    });
  const remove = () => {
    void focus.moveTo('#tables-title');
    return classroom.send({ type: 'remove', member });
  };
  return html`<div class="options small">
    ${overview.ofClass ? html`<p class="soft">${t(OF_CLASS.onPupilsTab)}</p>` : drawRenaming(context, pupil)}
    ${
      overview.size > 1 &&
      !overview.sprint?.isOnOneTrack &&
      !(overview.isUnderWay && table !== undefined)
        ? drawSelect({
            id: 'move',
            label: t(TABLES.moveTo),
            value: String(group),
            options: tableOptions(overview, pupil, t),
            change: move,
          })
        : null
    }
    ${drawTeamPicker(context, overview, pupil)}
    ${
      overview.hasExtraTime && !overview.ofClass
        ? drawSelect({
            id: 'extra-time',
            label: t(SETUP.extraTime),
            value: String(extraTime),
            change: allowTime,
            options: EXTRA_TIMES.map((time) => [time, t(SETUP.times[time])]),
          })
        : null
    }
    ${overview.ofClass ? null : drawHandOver(context, overview, pupil)}
    ${drawConfirmButton(context, {
      label: t(TABLES.remove),
      question: t((overview.ofClass ? OF_CLASS : TABLES).removeSure, { name }),
      act: remove,
    })}
  </div>`;
}
