// The form that sets homework, or changes it.
import { html, nothing } from 'lit';
import {
  drawCheckbox,
  drawDateTimeField,
  drawSelect,
  drawTextField,
} from '../../authoring/controls.js';
import { toNumber } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { isSprinting } from '../../packaging/project.js';
import type { Desk, WallTime } from '../../protocol/classes/records.js';
import { drawGamePicker } from '../library/game-picker.js';
import { asksBuiltIn, setOf, type PickedGame } from '../library/saved-game.js';
import { TEACH } from '../wording.js';
import { titleIn, type Measure, type Plan, type Problems, type Work } from './plan.js';
import { isWallTime, nameOfZone } from './wall-time.js';
import { HOMEWORK, HOMEWORK_FORM } from './wording.js';

export interface FormContext {
  t: Translator;
  desk: Desk;
  timeZone: string;
  now: WallTime;
  plan: Plan;
  game: PickedGame | undefined;
  work: Work;
  problems: Problems;
  isBusy: boolean;
  change(change: Partial<Plan>): void;
  pickGame(id: string): void;
  makeGame(): void;
  submit(): void;
  cancel(): void;
}

/** It is there even when empty, so that a screen reader tells of a warning as it comes. */
const drawWarning = (text?: string) =>
  html`<div class="warning" role="status">${text && html`<p class="caution">${text}</p>`}</div>`;

const drawGroup = (legend: string, content: unknown) =>
  html`<fieldset class="panel">
    <legend>${legend}</legend>
    ${content}
  </fieldset>`;

function warningOfSet({ t, desk, game, work }: FormContext): string | undefined {
  if (!game || !work || !isSprinting(game) || asksBuiltIn(desk, game)) return undefined;
  const count = setOf(desk, game)?.questionCount ?? 0;
  if (!count || !(count < toNumber(work.amount))) return undefined;
  return t(work.measure === 'goal' ? HOMEWORK_FORM.tinySet : HOMEWORK_FORM.shortSet, { count });
}

function drawWork(context: FormContext, game: PickedGame) {
  const { t, plan, work, problems, change } = context;
  if (!work) return html`<p class="soft">${t(HOMEWORK_FORM.noQuestions)}</p>`;
  const isSprint = isSprinting(game);
  const measure = drawSelect({
    id: 'homework-measure',
    label: t(HOMEWORK_FORM.measure),
    options: Object.entries(t(HOMEWORK_FORM.measures)),
    value: work.measure,
    change: (measure) => change({ measure: measure as Measure }),
  });
  const amount = drawTextField({
    ...t(HOMEWORK_FORM[isSprint ? work.measure : 'fewestQuestions']),
    id: 'homework-amount',
    isNumber: true,
    value: work.amount,
    problem: t(problems.amount),
    change: (amount) => change({ amount }),
  });
  const review = html`<b>${t(HOMEWORK_FORM.review)}</b>
    <small class="soft">${t(HOMEWORK_FORM.reviewHint)}</small>`;
  return html`<div class="fields">${isSprint ? measure : null} ${amount}</div>
    ${isSprint && game.settings.minutes?.trim() ? html`<p class="soft hint">${t(HOMEWORK_FORM.noClock)}</p>` : null}
    ${drawWarning(warningOfSet(context))}
    ${drawCheckbox(review, plan.hasReview, (hasReview) => change({ hasReview }))}`;
}

function drawWhat(context: FormContext) {
  const { t, desk, plan, game, problems, change, pickGame, makeGame } = context;
  const title = drawTextField({
    id: 'homework-title',
    label: t(HOMEWORK_FORM.title),
    value: titleIn(plan, game),
    problem: t(problems.title),
    change: (title) => change({ title }),
  });
  if (plan.assignmentId) return [title, html`<p class="soft hint">${t(HOMEWORK_FORM.fixed)}</p>`];
  const picker = drawGamePicker({ t, desk, picked: game, pick: pickGame, makeGame });
  return [picker, title, game && drawWork(context, game)];
}

function drawWhen({ t, timeZone, now, plan, problems, change }: FormContext) {
  const drawTime = (name: 'opens' | 'due') =>
    drawDateTimeField({
      id: `homework-${name}`,
      label: t(HOMEWORK_FORM[name]),
      value: plan[name],
      problem: t(problems[name]),
      change: (time) => change({ [name]: time }),
    });
  const opensNow = drawCheckbox(t(HOMEWORK_FORM.opensNow), plan.opensNow, (opensNow) =>
    change({ opensNow }),
  );
  const late = drawSelect({
    id: 'homework-late',
    label: t(HOMEWORK_FORM.late),
    options: Object.entries(t(HOMEWORK_FORM.lateChoices)),
    value: plan.takesLateWork ? 'taken' : 'refused',
    change: (choice) => change({ takesLateWork: choice === 'taken' }),
  });
  const hasPassed = isWallTime(plan.due) && plan.due <= now && !problems.due;
  const passed = t(HOMEWORK_FORM.duePassed, { isRefused: Number(!plan.takesLateWork) });
  return html`<p class="soft">${t(HOMEWORK.zone, { zone: nameOfZone(timeZone) })}</p>
    ${plan.assignmentId ? null : opensNow}
    <div class="fields">${plan.opensNow ? null : drawTime('opens')} ${drawTime('due')} ${late}</div>
    ${drawWarning(hasPassed ? passed : undefined)}`;
}

function drawAttempts({ t, plan, problems, change }: FormContext) {
  const attempts = drawTextField({
    id: 'homework-attempts',
    label: t(HOMEWORK_FORM.attempts),
    isNumber: true,
    value: plan.attempts,
    problem: t(problems.attempts),
    change: (attempts) => change({ attempts }),
  });
  const counts = drawSelect({
    id: 'homework-counts',
    label: t(HOMEWORK_FORM.counts),
    options: Object.entries(t(HOMEWORK_FORM.countsChoices)),
    value: plan.counts,
    change: (counts) => change({ counts: counts as Plan['counts'] }),
  });
  return html`<div class="fields">${attempts} ${counts}</div>`;
}

export function drawForm(context: FormContext) {
  const { t, plan, isBusy, submit, cancel } = context;
  const isNew = !plan.assignmentId;
  const onSubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  return html`<form class="homework-form stack" novalidate @submit=${onSubmit}>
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
