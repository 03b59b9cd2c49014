import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawSelect } from '../../authoring/controls.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, Pupil } from '../../protocol/messages.js';
import { minutesAndSeconds } from '../../ui/time-text.js';
import type { Classroom } from './classroom.js';
import { inRound, ranked, topicsOf, type Ranked } from './ranking.js';
import { LEADERS } from './wording.js';

/** The class is not shown who is last. */
const SHOWN = { onProjector: 10, topics: 5 };

export function figuresOf({ figures = {} }: Pupil, t: Translator): string {
  const { asked, seconds, moves } = figures;
  if (asked !== undefined) return t(LEADERS.answers, figures);
  if (moves === undefined) return t(LEADERS.steps, figures);
  return t(seconds === undefined ? LEADERS.sliding : LEADERS.solved, {
    ...figures,
    time: minutesAndSeconds(1000 * (seconds ?? 0)),
  });
}

export const drawBar = (share: number, label: string) =>
  html`<progress aria-label=${label} max="100" .value=${Math.round(share * 100)}></progress>`;

/** No right answer, or no solution, earns no medal, however few are ahead. */
const hasEarned = ({ figures = {} }: Pupil) => figures.right !== 0 && !('inPlace' in figures);

const drawLeader = (pupil: Ranked, hasMedals: boolean, t: Translator) =>
  html`<tr>
    <td>
      <span class="medal rank-${hasMedals && hasEarned(pupil) && pupil.rank}">${pupil.rank}</span>
    </td>
    <th scope="row"><bdi>${pupil.name}</bdi></th>
    <td>${figuresOf(pupil, t)}</td>
  </tr>`;

function drawLeaderboard(pupils: Pupil[], isProjecting: boolean, t: Translator) {
  const leaders = ranked(pupils).slice(0, isProjecting ? SHOWN.onProjector : undefined);
  const hasMedals = leaders.some(({ rank }) => rank > 1);
  return html`<section>
    <h3 id="leaders-title">${t(LEADERS.title)}</h3>
    <div class="scroller" role="group" tabindex="0" aria-labelledby="leaders-title">
      <table part="standings">
        <thead class="unseen">
          <tr>
            ${t(LEADERS.columns).map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            leaders,
            ({ id }) => id,
            (pupil) => drawLeader(pupil, hasMedals, t),
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}

function drawTopics(pupils: Pupil[], t: Translator) {
  const missed = topicsOf(pupils).filter(({ right, asked }) => right < asked);
  if (!missed.length) return null;
  return html`<section>
    <h3>${t(LEADERS.missed)}</h3>
    <ul class="topics">
      ${missed.slice(0, SHOWN.topics).map(({ topic, right, asked }) => {
        const name = topicName(topic, t);
        return html`<li>
          <bdi>${name}</bdi>
          <small class="soft">${t(LEADERS.missedOf, { missed: asked - right, asked })}</small>
          ${drawBar(1 - right / asked, name)}
        </li>`;
      })}
    </ul>
  </section>`;
}

/** The leaderboard and the topics, of the present game or of an earlier one that the teacher picks. */
export function drawLeaders(classroom: Classroom, overview: Overview, isProjecting: boolean) {
  const { t } = classroom;
  const shown = classroom.shownRound ?? overview.round - 1;
  const pupils = inRound(overview.pupils, shown);
  const nameOf = (round: number) => t(LEADERS.game, { number: round + 1 });
  const picker = isProjecting
    ? html`<p class="soft">${nameOf(shown)}</p>`
    : drawSelect({
        id: 'round',
        label: t(LEADERS.resultsOf),
        value: String(shown),
        options: Array.from({ length: overview.round }, (_, round) => [
          String(round),
          nameOf(round),
        ]),
        change: (round) => classroom.change({ shownRound: Number(round) }),
      });
  return html`<div class="leaders">
    ${overview.round > 1 ? picker : null} ${drawLeaderboard(pupils, isProjecting, t)}
    ${isProjecting ? null : drawTopics(pupils, t)}
  </div>`;
}
