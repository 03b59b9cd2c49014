// The fields that homework shares with a platform's activity.
import { html } from 'lit';
import {
  drawCheckbox,
  drawDateTimeField,
  drawSelect,
  drawTextField,
} from '../../authoring/controls.js';
import { toNumber } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { isSprinting } from '../../packaging/project.js';
import type { WallTime } from '../../protocol/classes/records.js';
import { asksBuiltIn, type GameOutline } from '../library/saved-game.js';
import type { BasicPlan, Measure, Problems, Work } from './plan.js';
import { isWallTime } from './wall-time.js';
import { HOMEWORK_FORM } from './wording.js';

export interface FieldsContext {
  t: Translator;
  now: WallTime;
  plan: BasicPlan;
  work: Work;
  problems: Problems;
  change(change: Partial<BasicPlan>): void;
}

/** It is there even when empty, so that a screen reader tells of a warning as it comes. */
const drawWarning = (text?: string) =>
  html`<div class="warning" role="status">${text && html`<p class="caution">${text}</p>`}</div>`;

export const drawGroup = (legend: string, content: unknown) =>
  html`<fieldset class="panel">
    <legend>${legend}</legend>
    ${content}
  </fieldset>`;

function warningOfSet({ t, work }: FieldsContext, game: GameOutline): string | undefined {
  if (!work || !isSprinting(game) || asksBuiltIn(game)) return undefined;
  const count = game.variety ?? 0;
  if (!count || !(count < toNumber(work.amount))) return undefined;
  return t(work.measure === 'goal' ? HOMEWORK_FORM.tinySet : HOMEWORK_FORM.shortSet, { count });
}

export function drawWork(context: FieldsContext, game: GameOutline) {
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
    ${drawWarning(warningOfSet(context, game))}
    ${drawCheckbox(review, plan.hasReview, (hasReview) => change({ hasReview }))}`;
}

export const drawTitle = ({ t, problems, change }: FieldsContext, title: string) =>
  drawTextField({
    id: 'homework-title',
    label: t(HOMEWORK_FORM.title),
    value: title,
    problem: t(problems.title),
    change: (title) => change({ title }),
  });

/** `before` is any field that comes first in the same row. */
export function drawDue({ t, now, plan, problems, change }: FieldsContext, before?: unknown) {
  const due = drawDateTimeField({
    id: 'homework-due',
    label: t(HOMEWORK_FORM.due),
    value: plan.due,
    problem: t(problems.due),
    change: (due) => change({ due }),
  });
  const late = drawSelect({
    id: 'homework-late',
    label: t(HOMEWORK_FORM.late),
    options: Object.entries(t(HOMEWORK_FORM.lateChoices)),
    value: plan.takesLateWork ? 'taken' : 'refused',
    change: (choice) => change({ takesLateWork: choice === 'taken' }),
  });
  const hasPassed = isWallTime(plan.due) && plan.due <= now && !problems.due;
  const passed = t(HOMEWORK_FORM.duePassed, { isRefused: Number(!plan.takesLateWork) });
  return html`<div class="fields">${before} ${due} ${late}</div>
    ${drawWarning(hasPassed ? passed : undefined)}`;
}

export function drawAttempts({ t, plan, problems, change }: FieldsContext) {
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
    change: (counts) => change({ counts: counts as BasicPlan['counts'] }),
  });
  return html`<div class="fields">${attempts} ${counts}</div>`;
}
