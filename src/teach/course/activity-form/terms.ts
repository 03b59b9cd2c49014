// The fields for what each attempt asks, how many there are, when they are due, and their grades.
import { html } from 'lit';
import { drawCheckbox } from '../../../authoring/controls.js';
import type { Translator } from '../../../engine/translator.js';
import { isSprinting } from '../../../packaging/project.js';
import type { HomeworkTask } from '../../../protocol/classes/records.js';
import { describeMoment } from '../../../runtime/classes/times.js';
import { describeAttempts, describeLateWork, describeTask } from '../../homework/describe.js';
import { drawAttempts, drawDue, drawGroup, drawWork } from '../../homework/fields.js';
import { isWallTime, nameOfZone } from '../../homework/wall-time.js';
import { HOMEWORK, HOMEWORK_FORM } from '../../homework/wording.js';
import { asksBuiltIn } from '../../library/saved-game.js';
import type { ActivityPlan } from './plan.js';
import type { Reading } from './planner.js';
import { ACTIVITY_FORM } from './wording.js';

export interface TermsContext extends Reading {
  t: Translator;
  timeZone: string;
  change(change: Partial<ActivityPlan>): void;
}

function describeDue({ t, now, terms }: TermsContext): string[] {
  if (terms.due === undefined) return [t(ACTIVITY_FORM.noDue)];
  if (!isWallTime(terms.due)) return [];
  // These are times on the course's clocks, so they are read and written in one zone, unchanged.
  const calendar = { timeZone: 'UTC', now: Date.parse(`${now}Z`) };
  const when = describeMoment(Date.parse(`${terms.due}Z`), calendar, t);
  return [t(HOMEWORK.due, { when }), describeLateWork(terms, t)];
}

/** A sprint asks no more questions than its set can make. */
function taskAsPlayed({ task, game }: TermsContext): HomeworkTask {
  const most = game && isSprinting(game) && !asksBuiltIn(game) && game.variety;
  return most && task.questions ? { ...task, questions: Math.min(task.questions, most) } : task;
}

function describeChoices(context: TermsContext): string[] {
  const { t, terms } = context;
  return [
    ...describeTask(taskAsPlayed(context), t),
    ...(terms.attempts ? [describeAttempts(terms, t)] : []),
    ...describeDue(context),
    t(terms.isGraded ? ACTIVITY_FORM.graded : ACTIVITY_FORM.ungraded),
  ];
}

function drawWhen(context: TermsContext) {
  const { t, plan, timeZone, change } = context;
  const zone = t(ACTIVITY_FORM.zone, { zone: nameOfZone(timeZone) });
  return html`${drawCheckbox(t(ACTIVITY_FORM.hasDue), plan.hasDue, (hasDue) => change({ hasDue }))}
  ${
    plan.hasDue
      ? html`<p class="soft hint">${zone}</p>
          ${drawDue(context)}`
      : null
  }`;
}

export function drawTerms(context: TermsContext) {
  const { t, plan, game, change } = context;
  const grades = drawCheckbox(t(ACTIVITY_FORM.sendGrades), plan.isGraded, (isGraded) =>
    change({ isGraded }),
  );
  const live = html`<p class="soft hint">${t(ACTIVITY_FORM.liveCounts)}</p>`;
  return html`${game && drawGroup(t(HOMEWORK_FORM.what), drawWork(context, game))}
  ${drawGroup(t(ACTIVITY_FORM.grades), [drawAttempts(context), live, grades])}
  ${drawGroup(t(HOMEWORK_FORM.when), drawWhen(context))}`;
}

/** Most teachers change none of the terms, so they are folded under a summary of them. */
export const drawFoldedTerms = (context: TermsContext) =>
  html`<details class="folded-terms">
    <summary>
      <b>${context.t(ACTIVITY_FORM.options)}</b>
      ${describeChoices(context).map((choice) => html`<span class="choice soft">${choice}</span> `)}
    </summary>
    ${drawTerms(context)}
  </details>`;
