import { html, nothing } from 'lit';
import { drawTick } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, Pupil } from '../../protocol/messages.js';
import { icon } from '../../ui/icons.js';
import type { Classroom } from './classroom.js';
import { CONTROLS, TABLES } from './wording.js';

/** What a careful button may have besides its label and its question. */
interface Extras {
  /** More to know before answering, which may change while the question is open. */
  note?: string;
  /** The button's accessible name, where several have the same label. */
  name?: string;
}

/** A button for what cannot be undone, which asks first. */
export function drawCareful(
  classroom: Classroom,
  label: string,
  question: string,
  act: () => unknown,
  { note, name }: Extras = {},
) {
  const { t } = classroom;
  const ask = () => {
    classroom.change({ confirming: question });
    void classroom.bench.focusOn('.confirm button + button');
  };
  const cancel = () => {
    classroom.change({ confirming: undefined });
    void classroom.bench.focusOn(`[data-asks="${CSS.escape(question)}"]`);
  };
  if (classroom.confirming !== question)
    return html`<button data-asks=${question} aria-label=${name ?? nothing} @click=${ask}>
      ${label}
    </button>`;
  return html`<div class="confirm caution" role="group" aria-label=${question}>
    <p>${question} ${note}</p>
    <div class="buttons">
      <button @click=${act}>${label}</button>
      <button @click=${cancel}>${t(CONTROLS.cancel)}</button>
    </div>
  </div>`;
}

const countLate = ({ pupils }: Overview) =>
  pupils.filter(({ table, hasLeft }) => table === undefined && !hasLeft).length;

function statusOf(overview: Overview, t: Translator): string {
  const { pupils, isUnderWay, isPaused, round, areOver } = overview;
  const [count, done, late] = [pupils.length, areOver.filter(Boolean).length, countLate(overview)];
  if (!round) return count ? t(CONTROLS.joined, { count }) : t(CONTROLS.nobody);
  if (!isUnderWay) return late ? t(CONTROLS.overButLate, { late }) : t(CONTROLS.over);
  return isPaused ? t(CONTROLS.paused) : t(CONTROLS.playing, { done, of: areOver.length });
}

/** The tables may be far down the page, so those who keep others waiting are named at the top. */
function drawHoldUps({ pupils, isPaused }: Overview, t: Translator) {
  const names = pupils
    .filter((pupil) => !isPaused && isHoldingUp(pupil, pupils))
    .map(({ name, table }) => `${name} (${t(TABLES.table, { number: table! + 1 })})`);
  return html`<div role="status" class=${names.length ? 'hold-ups' : 'unseen'}>
    ${names.length ? html`<p class="caution">${t(CONTROLS.heldUp, { names: names.join(', ') })}</p>` : null}
  </div>`;
}

export const isHoldingUp = (pupil: Pupil, pupils: Pupil[]) =>
  pupil.isIdle &&
  pupils.some((other) => other !== pupil && other.table === pupil.table && !other.hasLeft);

/** Ending early leaves the scores as they are, which for some is out of more than they were asked. */
function drawEnd(classroom: Classroom, { pupils, minQuestions }: Overview) {
  const { t } = classroom;
  const count = pupils.filter(
    ({ isDone, figures }) =>
      !isDone && figures?.asked !== undefined && figures.asked < minQuestions,
  ).length;
  const note = count ? t(CONTROLS.endShort, { count, least: minQuestions }) : undefined;
  return drawCareful(
    classroom,
    t(CONTROLS.end),
    t(CONTROLS.endSure),
    () => classroom.order({ type: 'end' }),
    { note },
  );
}

function drawButtons(classroom: Classroom, overview: Overview) {
  const { t } = classroom;
  const { isUnderWay, isPaused, round, starts } = overview;
  const late = countLate(overview);
  const start = (isLate = false) =>
    classroom.isBusy || classroom.order({ type: 'start', starts, isLate });
  const drawMain = (label: unknown, press: () => unknown) =>
    html`<button class="primary" part="button" data-focus @click=${press}>${label}</button>`;
  if (!round)
    return drawMain(t(classroom.isBusy ? CONTROLS.dealing : CONTROLS.start), () => start());

  const startLate = late
    ? html`<button @click=${() => start(true)}>${t(CONTROLS.startLate, { late })}</button>`
    : null;
  if (isUnderWay) {
    const label = [
      icon(isPaused ? 'play' : 'pause'),
      t(isPaused ? CONTROLS.resume : CONTROLS.pause),
    ];
    const pause = drawMain(label, () => classroom.order({ type: isPaused ? 'resume' : 'pause' }));
    return html`${pause} ${startLate} ${drawEnd(classroom, overview)}`;
  }
  // The last table can finish just as Pause all is pressed, so what takes its place changes nothing.
  const results = drawMain(t(CONTROLS.results), () => classroom.bench.focusOn('#paperwork-title'));
  const note = late ? t(CONTROLS.againLate, { late }) : undefined;
  const again = classroom.isBusy
    ? html`<button aria-disabled="true">${t(CONTROLS.dealing)}</button>`
    : drawCareful(classroom, t(CONTROLS.again), t(CONTROLS.againSure), () => start(), { note });
  return html`${results} ${startLate} ${again}`;
}

export function drawControls(classroom: Classroom, overview: Overview) {
  const { t } = classroom;
  const lock = (isLocked: boolean) => classroom.order({ type: 'lock', isLocked });
  return html`<div class="controls">
    <p class="status" role="status">${statusOf(overview, t)}</p>
    <div class="buttons">${drawButtons(classroom, overview)}</div>
    ${drawTick(t(CONTROLS.lock), overview.isLocked, lock)} ${drawHoldUps(overview, t)}
  </div>`;
}
