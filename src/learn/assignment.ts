// One piece of homework, or one live game, on a pupil's list.
import { html, nothing } from 'lit';
import type { Translator } from '../engine/translator.js';
import { titleOfGame } from '../games/names.js';
import { percentText } from '../i18n/formats.js';
import {
  ownAmong,
  type Attempt,
  type PupilAssignment,
  type PupilWork,
} from '../protocol/classes/records.js';
import { describeDay, describeMoment } from '../runtime/classes/times.js';
import { WORK } from './wording.js';

export interface AssignmentContext {
  t: Translator;
  work: Pick<PupilWork, 'timeZone' | 'now'>;
  /** The id of the homework whose room is being opened. */
  opening?: string;
  /** The id of the homework that is to have the focus. */
  lastPlayed?: string;
  start(assignmentId: string): void;
}

/** Homework that has been finished once is not owed, even if it can be tried again. */
export const isToDo = ({ homework, next, attempts }: PupilAssignment) =>
  !!homework && (next === 'resume' || (next === 'start' && !attempts.length));

const inALine = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' · ');

/** The class's time zone is named wherever the device's clocks would say something else. */
function describeDue(dueAt: number, work: AssignmentContext['work'], t: Translator): string {
  const when = describeMoment(dueAt, work, t);
  if (when === describeMoment(dueAt, { now: work.now }, t)) return t(WORK.due, { when });
  const place = work.timeZone.split('/').at(-1)!.replaceAll('_', ' ');
  return t(WORK.dueThere, { when, place });
}

function describeAttemptsLeft({ homework, attempts, next }: PupilAssignment, t: Translator) {
  if (!homework) return '';
  const of = homework.attempts;
  const used = ownAmong(attempts).length;
  const left =
    next === 'resume'
      ? of > 1 && t(WORK.attemptOf, { number: used, of })
      : t(WORK.attemptsLeft, { count: of - used });
  const canHaveSeveral = attempts.length + (next ? of - used : 0) > 1;
  const rule = t(WORK.counts[homework.counts]);
  const hasPlayedLive = used < attempts.length;
  const counts = hasPlayedLive ? t(WORK.unlessLive, { rule }) : rule;
  return inALine([next && left, canHaveSeveral && counts]);
}

const describeAttempt = ({ right, asked, isFinished, isLate }: Attempt, t: Translator) =>
  inALine([
    asked > 0 && t(WORK.rightOf, { right, asked }),
    !isFinished && t(WORK.unfinished),
    isLate && t(WORK.late),
  ]);

export function drawAttempts({ attempts, counting }: PupilAssignment, t: Translator) {
  if (attempts.length < 2 && !attempts[0]?.isLive)
    return attempts.map((only) => html`<p class="result">${describeAttempt(only, t)}</p>`);
  const drawAttempt = (attempt: Attempt) => {
    const { id, score, isFinished, isLive } = attempt;
    const number = ownAmong(attempts).indexOf(attempt) + 1;
    const result = inALine([
      isFinished && score !== null && percentText(score, t),
      describeAttempt(attempt, t),
    ]);
    return html`<li>
      ${t(isLive ? WORK.liveAttempt : WORK.attempt, { number, result })}
      ${id === counting ? html`<span class="badge">${t(WORK.counting)}</span>` : null}
    </li>`;
  };
  return html`<ul class="attempts">
    ${attempts.map(drawAttempt)}
  </ul>`;
}

/** The ring only repeats the number inside it. */
export function drawScore({ attempts, counting }: PupilAssignment, t: Translator) {
  const score = attempts.find(({ id }) => id === counting)?.score ?? null;
  if (score === null) return null;
  return html`<p class="score">
    <svg viewBox="-20 -20 40 40" aria-hidden="true">
      <circle r="18" />
      <circle r="18" pathLength="1" stroke-dasharray="${score} 1" transform="rotate(-90)" />
    </svg>
    <span class="unseen">${t(WORK.score)}</span> <b>${percentText(score, t)}</b>
  </p>`;
}

export function drawButton(
  { t, opening, start }: AssignmentContext,
  assignment: PupilAssignment,
  isMain: boolean,
) {
  const { id, next, attempts } = assignment;
  if (!next) return null;
  const begin = ownAmong(attempts).length ? WORK.tryAgain : WORK.start;
  const action = next === 'resume' ? WORK.carryOn : begin;
  return html`<button
    class=${isMain ? 'primary' : nothing}
    aria-describedby="title-${id}"
    aria-disabled=${opening === id || nothing}
    @click=${() => start(id)}
  >
    ${t(opening === id ? WORK.opening : action)}
  </button>`;
}

function drawStatus({ t, work }: AssignmentContext, assignment: PupilAssignment) {
  const { dueAt = Infinity, attempts, next } = assignment;
  if (!next && !attempts.length) return html`<span class="badge bad">${t(WORK.notDone)}</span>`;
  const isOverdue = isToDo(assignment) && dueAt < work.now;
  return isOverdue ? html`<span class="badge bad">${t(WORK.overdue)}</span>` : null;
}

/** A live game is dated by when it was played. Homework with no due time has no date. */
function describeWhen({ t, work }: AssignmentContext, assignment: PupilAssignment) {
  const { homework, opensAt, dueAt } = assignment;
  if (!homework) return t(WORK.playedLive, { day: describeDay(opensAt, work, t) });
  return dueAt === undefined ? '' : describeDue(dueAt, work, t);
}

export function drawWhen(context: AssignmentContext, assignment: PupilAssignment) {
  const status = drawStatus(context, assignment);
  const when = describeWhen(context, assignment);
  return status || when ? html`<p class="when">${status} ${when}</p>` : null;
}

export function drawTerms({ t, work }: AssignmentContext, assignment: PupilAssignment) {
  const { title, game, dueAt = Infinity, next } = assignment;
  const gameTitle = titleOfGame(game, t);
  const terms = inALine([
    !!title && title !== gameTitle && gameTitle,
    describeAttemptsLeft(assignment, t),
    !!next && dueAt < work.now && t(WORK.willBeLate),
  ]);
  return terms ? html`<p class="soft hint">${terms}</p>` : null;
}

export function drawAssignment(context: AssignmentContext, assignment: PupilAssignment) {
  const { t, lastPlayed } = context;
  const { id, title, game } = assignment;
  return html`<li class="card assignment">
    <div class="about">
      <h3 id="title-${id}" tabindex="-1" ?data-focus=${id === lastPlayed}>
        <bdi>${title || titleOfGame(game, t)}</bdi>
      </h3>
      ${drawWhen(context, assignment)} ${drawAttempts(assignment, t)}
      ${drawTerms(context, assignment)}
    </div>
    ${isToDo(assignment) ? null : drawScore(assignment, t)}
    ${drawButton(context, assignment, isToDo(assignment))}
  </li>`;
}
