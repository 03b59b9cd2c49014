// What a pupil sees of their activity when they are not in a game.
import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { PupilAssignment } from '../../protocol/classes/records.js';
import type { PupilActivity } from '../../protocol/lti/records.js';
import { drawAttempts, drawButton, drawScore, drawTerms, drawWhen } from '../assignment.js';
import { drawLive } from '../work-list.js';
import type { ActivitySession } from './activity-session.js';
import { drawCover } from './cover.js';
import { drawGrade } from './grade.js';
import { ACTIVITY } from './wording.js';

const drawNotReady = (t: Translator) =>
  html`<section class="empty">
    <h2>${t(ACTIVITY.notReady)}</h2>
    <p class="soft">${t(ACTIVITY.notReadyHint)}</p>
  </section>`;

function drawWhyClosed(
  { next, homework, dueAt = Infinity }: PupilAssignment,
  now: number,
  t: Translator,
) {
  if (next) return null;
  const isPastDue = dueAt < now && !homework?.takesLateWork;
  return html`<p>${t(isPastDue ? ACTIVITY.pastDue : ACTIVITY.noAttemptsLeft)}</p>`;
}

/** The button comes before the attempts, so that many of those cannot push it out of a frame. */
function drawWork(session: ActivitySession, work: PupilActivity, t: Translator) {
  const { assignment, live, now } = work;
  if (!assignment) return drawNotReady(t);
  const { grade, opening } = session;
  const start = (id: string) => void session.startHomework(id);
  const context = { t, work, opening, start };
  const hasFinished = assignment.attempts.some(({ isFinished }) => isFinished);
  return html`<div class="card activity">
    <div class="assignment">
      <div class="about">
        ${drawWhen(context, assignment)} ${drawWhyClosed(assignment, now, t)}
        ${drawTerms(context, assignment)}
      </div>
      ${hasFinished ? drawScore(assignment, t) : null} ${drawButton(context, assignment, !live)}
    </div>
    <div class=${grade ? '' : 'unseen'} role="status">${grade && drawGrade(grade, t)}</div>
    ${drawAttempts(assignment, t)}
  </div>`;
}

export function drawOverview(session: ActivitySession, work: PupilActivity, t: Translator) {
  const { className, title, assignment, live } = work;
  const liveGame = drawLive(live, (door) => session.openGame(door), t);
  return html`<div class="overview">
    ${assignment && drawCover(assignment.game, t)}
    <div class="titles">
      <p class="soft course"><bdi>${className}</bdi></p>
      <h1 id="title-${assignment?.id ?? ''}" tabindex="-1" data-focus><bdi>${title}</bdi></h1>
    </div>
    <div class="work">
      <div class="announced" role="status">${liveGame}</div>
      ${drawWork(session, work, t)}
    </div>
  </div>`;
}
