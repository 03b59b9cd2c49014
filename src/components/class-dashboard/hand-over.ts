// In a quick game a pupil is known only by their device, so the teacher moves their seat to a new one.
import { html } from 'lit';
import { drawSelect, type SelectOption } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import { drawConfirmButton } from './confirm-button.js';
import type { OrderContext } from './context.js';
import { HAND_OVER } from './wording.js';

const hasHadSeat = (pupil: PupilOverview) =>
  [pupil, ...pupil.earlier].some(({ table }) => table !== undefined);

/** A pupil who has changed device leaves a seat that is away. */
export function drawHandOverHint({ ofClass, pupils }: Overview, t: Translator) {
  if (ofClass || !pupils.some(({ isAway, hasLeft }) => isAway && !hasLeft)) return null;
  return html`<p class="soft hint">${t(HAND_OVER.hint)}</p>`;
}

function drawHandOverButton(context: OrderContext, pupil: PupilOverview, newcomer: PupilOverview) {
  const { t, screen, focus, messages, classroom } = context;
  const names = { name: pupil.name, newcomer: newcomer.name };
  const handOver = async () => {
    void focus.moveTo(`#pupil-${pupil.id}`);
    if (!(await classroom.send({ type: 'transferSeat', member: pupil.id, newcomer: newcomer.id })))
      return;
    screen.change({ openPupil: undefined, newcomer: undefined });
    messages.inform(t(HAND_OVER.done, names));
  };
  return drawConfirmButton(context, {
    label: t(HAND_OVER.action),
    question: t(HAND_OVER.sure, names),
    note: hasHadSeat(newcomer) ? t(HAND_OVER.hasPlayed, names) : undefined,
    act: handOver,
  });
}

/** The last to join comes first, as that is likely to be the new device. */
export function drawHandOver(context: OrderContext, { pupils }: Overview, pupil: PupilOverview) {
  const { t, screen } = context;
  const others = pupils.filter((other) => other !== pupil && !other.hasLeft).reverse();
  if (!others.length) return html`<p class="soft">${t(HAND_OVER.nobodyElse)}</p>`;
  const newcomer = others.find(({ id }) => id === screen.newcomer);
  const options = others.map(({ id, name }): SelectOption => [String(id), name]);
  return html`${drawSelect({
    id: 'newcomer',
    label: t(HAND_OVER.label),
    value: String(newcomer?.id ?? ''),
    options: [['', t(HAND_OVER.choose)], ...options],
    change: (id) => screen.change({ newcomer: id ? Number(id) : undefined, confirming: undefined }),
  })}
  ${newcomer && drawHandOverButton(context, pupil, newcomer)}`;
}
