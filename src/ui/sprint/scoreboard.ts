// What stands around the board: the pupil's streak, place and goal, and who leads the race.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { placeOf, rankRunners, type OwnView, type SprintView } from '../../engine/sprint/view.js';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import { ordinalText } from '../../i18n/ordinal.js';
import { seatMark } from '../icons.js';
import { SPRINT } from './wording.js';

const HOT_STREAK = 3;
/** The list has the leaders and the pupil, so that a class is not shown who is last. */
const MOST_LISTED = 4;

const FLAME = html`<svg class="flame" viewBox="0 0 24 24" aria-hidden="true">
  <path
    d="M12 1.5c1 4.5 7.5 7 7.5 13.5a7.5 7.5 0 0 1-15 0c0-3 1.5-4.5 3-6 .3 1.8 1 2.7 2 3C9 8 9.5 4.5 12 1.5z"
  />
  <path d="M12 13c.5 2 3.2 2.8 3.2 5.3a3.2 3.2 0 0 1-6.4 0C8.8 16 11.5 15 12 13z" />
</svg>`;

/** A goal rewards effort, so accuracy always stands beside it. */
function drawProgress({ goal, progress, accuracy, right, asked }: OwnView, t: Translator) {
  if (!goal) return html`<li class="tally">${t(SPRINT.tally, { right, asked })}</li>`;
  return html`<li class="goal ${progress >= goal ? 'reached' : ''}">
    <span>${t(SPRINT.goal)} <b>${t(SPRINT.outOf, { count: progress, of: goal })}</b></span>
    ${accuracy === null ? null : html`<small>${t(SPRINT.accuracy, { accuracy: percentText(accuracy, t) })}</small>`}
    <i class="meter" .style=${`--share: ${Math.min(1, progress / goal)}`}></i>
  </li>`;
}

export function drawScoreboard({ runners }: SprintView, own: OwnView, t: Translator) {
  const { streak, player } = own;
  const count = runners.filter(({ isOut }) => !isOut).length;
  const place = ordinalText(placeOf(runners, player), t);
  const drawnPlace = html`<li class="place">
    <span class="unseen">${t(SPRINT.place)}</span>
    ${keyed(place, html`<b>${t(SPRINT.placeOf, { place, count })}</b>`)}
  </li>`;
  return html`<ul class="scoreboard">
    <li class="streak ${streak >= HOT_STREAK ? 'hot' : ''}">
      ${keyed(streak, html`${FLAME}<span class="unseen">${t(SPRINT.streak)}</span><b>${streak}</b>`)}
    </li>
    ${count > 1 ? drawnPlace : null} ${drawProgress(own, t)}
  </ul>`;
}

export function drawRace({ runners }: SprintView, own: OwnView, t: Translator) {
  const all = rankRunners(runners, () => null).filter(({ player }) => !runners[player]!.isOut);
  const isAmongLeaders = all.slice(0, MOST_LISTED).some(({ player }) => player === own.player);
  const leaders = isAmongLeaders ? MOST_LISTED : MOST_LISTED - 1;
  const listed = all.filter(({ player }, at) => at < leaders || player === own.player);
  return html`<ol class="runners" part="players" aria-label=${t(SPRINT.race)}>
    ${repeat(
      listed,
      ({ player }) => player,
      ({ player, name, rank, points }) =>
        html`<li aria-current=${player === own.player || nothing}>
          ${runners.length > MOST_LISTED ? html`<span class="rank">${rank}</span>` : seatMark(player)}
          <bdi>${name}</bdi>
          <b aria-hidden="true">${t.number(points)}</b>
          <span class="unseen">${t(SPRINT.points, { points })}</span>
        </li>`,
    )}
  </ol>`;
}
