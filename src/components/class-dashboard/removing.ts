// Removing many pupils at once, as when one of them has joined under a hundred names.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawCheckbox } from '../../authoring/controls.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import { ROOM } from '../../runtime/room/wording.js';
import { drawConfirmButton } from './confirm-button.js';
import type { OrderContext } from './context.js';
import { CONTROLS, OF_CLASS, TABLES } from './wording.js';

export function drawRemoveSeveralButton({ t, screen, focus }: OrderContext) {
  const open = () => {
    screen.change({ toRemove: [], openPupil: undefined, confirming: undefined });
    void focus.moveTo('#removing-hint');
  };
  return html`<button id="remove-several" @click=${open}>${t(TABLES.removeSeveral)}</button>`;
}

/** Lists the pupils in the order that they joined, each with a box to tick. */
export function drawRemoving(
  context: OrderContext,
  { ofClass }: Overview,
  present: PupilOverview[],
) {
  const { t, screen, focus, classroom } = context;
  const ticked = new Set(screen.toRemove);
  const chosen = present.filter(({ id }) => ticked.has(id));
  const choose = (pupils: PupilOverview[]) =>
    screen.change({ toRemove: pupils.map(({ id }) => id), confirming: undefined });
  const close = (selector: string) => {
    screen.change({ toRemove: undefined, confirming: undefined });
    void focus.moveTo(selector);
  };
  const remove = async () => {
    const members = chosen.map(({ id }) => id);
    if (await classroom.send({ type: 'removeMany', members })) close('#tables-title');
  };
  const drawPupil = (pupil: PupilOverview) => {
    const flag = pupil.isAway ? html`<small class="flag">${t(ROOM.away)}</small>` : null;
    const tick = (isOn: boolean) =>
      choose(isOn ? [...chosen, pupil] : chosen.filter((other) => other !== pupil));
    const label = html`<bdi>${pupil.name}</bdi> ${flag}`;
    return html`<li>${drawCheckbox(label, ticked.has(pupil.id), tick)}</li>`;
  };
  const tickAfter = () => {
    const last = chosen.at(-1)?.id ?? -1;
    choose([...chosen, ...present.filter(({ id }) => id > last)]);
  };
  const count = chosen.length;
  const label = t(TABLES.removeCount, { count });
  const question = t((ofClass ? OF_CLASS : TABLES).removeCountSure, { count });
  return html`<div class="removing">
    <p id="removing-hint" class="soft" tabindex="-1">${t(TABLES.removeHint)}</p>
    <div class="buttons">
      <button @click=${() => choose(present.filter(({ isAway }) => isAway))}>
        ${t(TABLES.tickAway)}
      </button>
      <button @click=${tickAfter}>${t(count ? TABLES.tickAfter : TABLES.tickAll)}</button>
      ${count ? drawConfirmButton(context, { label, question, act: remove }) : null}
      ${
        screen.confirming === question
          ? null
          : html`<button @click=${() => close('#remove-several')}>${t(CONTROLS.cancel)}</button>`
      }
    </div>
    <ul>
      ${repeat(present, ({ id }) => id, drawPupil)}
    </ul>
  </div>`;
}
