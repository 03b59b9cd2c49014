// The head of a class's screen: how the class is doing, and the buttons that start, pause and end it.
import { html } from 'lit';
import { drawCheckbox } from '../../authoring/controls.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import { icon } from '../../ui/icons.js';
import { drawConfirmButton } from './confirm-button.js';
import type { OrderContext } from './context.js';
import { CONTROLS, TABLES } from './wording.js';

interface ControlsContext extends OrderContext {
  /** Is called when a game that was started from this screen has begun. */
  onStart(): void;
}

/** Counts the pupils who joined after the round began, and so have no table yet. */
const countLate = ({ pupils }: Overview) =>
  pupils.filter(({ table, hasLeft }) => table === undefined && !hasLeft).length;

function statusOf(overview: Overview, t: Translator): string {
  const { pupils, isUnderWay, isPaused, round, areOver } = overview;
  const count = pupils.length;
  const done = areOver.filter(Boolean).length;
  const late = countLate(overview);
  if (!round) return count ? t(CONTROLS.joined, { count }) : t(CONTROLS.nobody);
  if (overview.isNextGameReady)
    return t(CONTROLS.ready, { count: pupils.filter(({ hasLeft }) => !hasLeft).length });
  if (!isUnderWay) return late ? t(CONTROLS.overButLate, { late }) : t(CONTROLS.over);
  if (isPaused) return t(CONTROLS.paused);
  return overview.sprint
    ? t(CONTROLS.sprinting)
    : t(CONTROLS.playing, { done, of: areOver.length });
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

/** It changes too often to be read aloud, so it is no live region. */
function drawConcerns({ pupils }: Overview, t: Translator) {
  const names = pupils.flatMap(({ name, concern }) =>
    concern ? `${name} (${t(TABLES.concerns[concern])})` : [],
  );
  if (!names.length) return null;
  return html`<p class="caution concerns">${t(CONTROLS.concerns, { names: names.join(', ') })}</p>`;
}

/** Whether a pupil is idle while others at their table wait for them. */
export const isHoldingUp = (pupil: PupilOverview, pupils: PupilOverview[]) =>
  pupil.isIdle &&
  pupils.some((other) => other !== pupil && other.table === pupil.table && !other.hasLeft);

/** Ending early leaves the scores as they are, which for some is out of more than they were asked. */
function drawEnd(context: OrderContext, { pupils, minQuestions }: Overview) {
  const { t, classroom } = context;
  const count = pupils.filter(
    ({ isDone, figures }) =>
      !isDone && figures?.asked !== undefined && figures.asked < minQuestions,
  ).length;
  const note = count ? t(CONTROLS.endShort, { count, least: minQuestions }) : undefined;
  return drawConfirmButton(context, {
    label: t(CONTROLS.end),
    question: t(CONTROLS.endSure),
    note,
    act: () => classroom.send({ type: 'end' }),
  });
}

const drawMain = (label: unknown, press: () => unknown) =>
  html`<button class="primary" part="button" data-focus @click=${press}>${label}</button>`;

async function start(
  { classroom, onStart }: ControlsContext,
  { starts }: Overview,
  isLate = false,
) {
  if (classroom.isBusy) return;
  const hasStarted = await classroom.send({ type: 'start', starts, isLate });
  if (hasStarted && !isLate) onStart();
}

function drawStart(context: ControlsContext, overview: Overview) {
  const { t, classroom } = context;
  const label = t(classroom.isBusy ? CONTROLS.dealing : CONTROLS.start);
  return drawMain(label, () => start(context, overview));
}

function drawButtons(context: ControlsContext, overview: Overview) {
  const { t, focus, screen, classroom } = context;
  const { isUnderWay, isPaused, round } = overview;
  const late = countLate(overview);
  const plan = () => {
    screen.change({ planning: 'form', confirming: undefined });
    void focus.moveTo('[name=game]:checked');
  };
  const pickTopic = () => {
    screen.change({ planning: 'topic', confirming: undefined });
    void focus.moveTo('#next-topic-title');
  };
  // Whatever is played in an activity's room counts toward that activity, so it keeps to its game.
  const nextGame = overview.ofClass?.isActivity
    ? null
    : html`<button id="next-topic" @click=${pickTopic}>${t(CONTROLS.nextTopic)}</button>
        <button @click=${plan}>${t(CONTROLS.nextGame)}</button>`;
  if (!round || overview.isNextGameReady) return html`${drawStart(context, overview)} ${nextGame}`;

  const startLate = late
    ? html`<button @click=${() => start(context, overview, true)}>
        ${t(CONTROLS.startLate, { late })}
      </button>`
    : null;
  if (isUnderWay) {
    const label = [
      icon(isPaused ? 'play' : 'pause'),
      t(isPaused ? CONTROLS.resume : CONTROLS.pause),
    ];
    const pause = drawMain(label, () => classroom.send({ type: isPaused ? 'resume' : 'pause' }));
    return html`${pause} ${startLate} ${drawEnd(context, overview)}`;
  }
  // The last table can finish just as Pause all is pressed, so what takes its place changes nothing.
  const results = drawMain(t(CONTROLS.results), () => focus.moveTo('#results-title'));
  const note = late ? t(CONTROLS.againLate, { late }) : undefined;
  const again = classroom.isBusy
    ? html`<button aria-disabled="true">${t(CONTROLS.dealing)}</button>`
    : drawConfirmButton(context, {
        label: t(CONTROLS.again),
        question: t(CONTROLS.againSure),
        note,
        act: () => start(context, overview),
      });
  return html`${results} ${startLate} ${again} ${nextGame}`;
}

/** On the projector's lobby, the teacher can start the game without taking the code off the board. */
export const drawProjectedStart = (context: ControlsContext, overview: Overview) =>
  html`<div class="projected-start">
    <p class="status" role="status">${statusOf(overview, context.t)}</p>
    ${drawStart(context, overview)}
  </div>`;

export function drawControls(context: ControlsContext, overview: Overview, clock: unknown) {
  const { t, classroom } = context;
  const lock = (isLocked: boolean) => classroom.send({ type: 'lock', isLocked });
  const hide = (hidesNames: boolean) => classroom.send({ type: 'hideNames', hidesNames });
  return html`<div class="controls">
    <p class="status"><span role="status">${statusOf(overview, t)}</span>${clock}</p>
    <div class="buttons">${drawButtons(context, overview)}</div>
    ${drawCheckbox(t(CONTROLS.lock), overview.isLocked, lock)}
    ${drawCheckbox(t(CONTROLS.hideNames), overview.hidesNames, hide)} ${drawHoldUps(overview, t)}
    ${drawConcerns(overview, t)}
  </div>`;
}
