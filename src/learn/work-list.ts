// A pupil's list, under their class's name: the live game, the homework that is due, and how they did.
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Translator } from '../engine/translator.js';
import { titleOfGame } from '../games/names.js';
import type { PupilAssignment, PupilWork, RoomDoor } from '../protocol/classes/records.js';
import { icon } from '../ui/icons.js';
import { drawAssignment, isToDo, type AssignmentContext } from './assignment.js';
import { WORK } from './wording.js';

export interface ListContext extends AssignmentContext {
  work: PupilWork;
  join(live: RoomDoor): void;
}

/** When they last played it, or else when it closed. */
const lastDayOf = ({ attempts, dueAt, opensAt }: PupilAssignment) =>
  attempts.at(-1)?.playedAt ?? dueAt ?? opensAt;

export function drawLive(live: RoomDoor | undefined, join: ListContext['join'], t: Translator) {
  if (!live) return null;
  return html`<div class="live">
    <div>
      <h2>${t(WORK.live)}</h2>
      <p>${titleOfGame(live.game, t)}</p>
    </div>
    <button class="primary" @click=${() => join(live)}>${icon('play')}${t(WORK.join)}</button>
  </div>`;
}

const drawAssignments = (context: ListContext, assignments: PupilAssignment[]) =>
  html`<ul class="assignments">
    ${repeat(
      assignments,
      ({ id }) => id,
      (assignment) => drawAssignment(context, assignment),
    )}
  </ul>`;

export function drawWorkList(context: ListContext) {
  const { t, work, join } = context;
  const toDo = work.assignments.filter(isToDo).sort((a, b) => (a.dueAt ?? 0) - (b.dueAt ?? 0));
  const past = work.assignments
    .filter((assignment) => !isToDo(assignment))
    .sort((a, b) => lastDayOf(b) - lastDayOf(a));
  const nothingToDo = html`<div class="empty">
    ${icon('tick')}
    <p>${t(WORK.nothingToDo)}</p>
  </div>`;
  return html`<div class="announced" role="status">${drawLive(work.live, join, t)}</div>
    <section id="to-do" aria-labelledby="to-do-title">
      <h2 id="to-do-title">${t(WORK.toDo)}</h2>
      ${toDo.length ? drawAssignments(context, toDo) : nothingToDo}
    </section>
    ${
      past.length
        ? html`<section id="past" aria-labelledby="past-title">
            <h2 id="past-title">${t(WORK.past)}</h2>
            ${drawAssignments(context, past)}
          </section>`
        : null
    }`;
}
