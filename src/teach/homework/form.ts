// The form that sets homework, or changes it.
import { html, nothing } from 'lit';
import { drawCheckbox, drawDateTimeField } from '../../authoring/controls.js';
import type { Desk } from '../../protocol/classes/records.js';
import { drawGamePicker } from '../library/game-picker.js';
import { outlineOf, type PickedGame } from '../library/saved-game.js';
import { TEACH } from '../wording.js';
import {
  drawAttempts,
  drawDue,
  drawGroup,
  drawTitle,
  drawWork,
  type FieldsContext,
} from './fields.js';
import { titleIn, type Plan } from './plan.js';
import { nameOfZone } from './wall-time.js';
import { HOMEWORK, HOMEWORK_FORM } from './wording.js';

export interface FormContext extends FieldsContext {
  desk: Desk;
  timeZone: string;
  plan: Plan;
  game: PickedGame | undefined;
  isBusy: boolean;
  change(change: Partial<Plan>): void;
  pickGame(id: string): void;
  makeGame(): void;
  submit(): void;
  cancel(): void;
}

function drawWhat(context: FormContext) {
  const { t, desk, plan, game, pickGame, makeGame } = context;
  const title = drawTitle(context, titleIn(plan, game));
  if (plan.assignmentId) return [title, html`<p class="soft hint">${t(HOMEWORK_FORM.fixed)}</p>`];
  const picker = drawGamePicker({ t, desk, picked: game, pick: pickGame, makeGame });
  return [picker, title, game && drawWork(context, outlineOf(desk, game))];
}

function drawWhen(context: FormContext) {
  const { t, timeZone, plan, problems, change } = context;
  const opens = drawDateTimeField({
    id: 'homework-opens',
    label: t(HOMEWORK_FORM.opens),
    value: plan.opens,
    problem: t(problems.opens),
    change: (opens) => change({ opens }),
  });
  const opensNow = drawCheckbox(t(HOMEWORK_FORM.opensNow), plan.opensNow, (opensNow) =>
    change({ opensNow }),
  );
  return html`<p class="soft">${t(HOMEWORK.zone, { zone: nameOfZone(timeZone) })}</p>
    ${plan.assignmentId ? null : opensNow} ${drawDue(context, plan.opensNow ? null : opens)}`;
}

export function drawForm(context: FormContext) {
  const { t, plan, isBusy, submit, cancel } = context;
  const isNew = !plan.assignmentId;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return html`<form class="homework-form homework-fields stack" novalidate @submit=${onSubmit}>
    <h3 id="homework-heading" tabindex="-1">
      ${t(isNew ? HOMEWORK.set : HOMEWORK_FORM.changeHeading)}
    </h3>
    ${drawGroup(t(HOMEWORK_FORM.what), drawWhat(context))}
    ${drawGroup(t(HOMEWORK_FORM.when), drawWhen(context))}
    ${drawGroup(t(HOMEWORK_FORM.marking), drawAttempts(context))}
    ${isNew ? html`<p class="soft hint">${t(HOMEWORK_FORM.ownCopy)}</p>` : null}
    <div class="buttons">
      <button class="primary" aria-disabled=${isBusy || nothing}>
        ${t(isNew ? HOMEWORK.set : HOMEWORK_FORM.save)}
      </button>
      <button type="button" @click=${cancel}>${t(TEACH.cancel)}</button>
    </div>
  </form>`;
}
