import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawSelect } from '../../authoring/controls.js';
import { topicName } from '../../engine/questions/wording/topics.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview, PupilOverview } from '../../protocol/messages.js';
import type { ScreenContext } from './context.js';
import { describeFigures, deservesMedal } from './figures.js';
import { drawProgressBar } from './progress-bar.js';
import { inRound, ranked, TOP_FEW, topicsOf, type Ranked } from './ranking.js';
import { drawTeamStandings } from './teams.js';
import { LEADERS } from './wording.js';

/** The projector shows only the leaders, so that the class is not shown who is last. */
const MOST_ON_PROJECTOR = 10;
const MOST_TOPICS = 5;

/** A sprint is ranked by its points, so they come first. */
function describeResult(pupil: Ranked, isSprint: boolean, t: Translator): string {
  const figures = describeFigures(pupil, t);
  return isSprint ? t(LEADERS.raced, { points: pupil.points ?? 0, figures }) : figures;
}

const drawLeader = (pupil: Ranked, hasMedals: boolean, result: string) =>
  html`<tr>
    <td>
      <span class="medal rank-${hasMedals && deservesMedal(pupil) && pupil.rank}"
        >${pupil.rank}</span
      >
    </td>
    <th scope="row"><bdi>${pupil.name}</bdi></th>
    <td>${result}</td>
  </tr>`;

function drawLeaderboard(
  pupils: PupilOverview[],
  { most, isSprint }: { most?: number; isSprint: boolean },
  t: Translator,
) {
  const leaders = ranked(pupils).slice(0, most);
  // While all are level, nobody has a medal.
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
            (pupil) => drawLeader(pupil, hasMedals, describeResult(pupil, isSprint, t)),
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}

function drawTopics(pupils: PupilOverview[], t: Translator) {
  const missed = topicsOf(pupils, t).filter(({ right, asked }) => right < asked);
  if (!missed.length) return null;
  return html`<section>
    <h3>${t(LEADERS.missed)}</h3>
    <ul class="topics">
      ${missed.slice(0, MOST_TOPICS).map(({ topic, right, asked }) => {
        const name = topicName(topic, t);
        return html`<li>
          <bdi>${name}</bdi>
          <small class="soft">${t(LEADERS.missedOf, { missed: asked - right, asked })}</small>
          ${drawProgressBar(1 - right / asked, name)}
        </li>`;
      })}
    </ul>
  </section>`;
}

/**
 * Draws the leaderboard and the topics, of the present round or of an earlier one that the teacher
 * picks.
 */
export function drawLeaders(
  context: ScreenContext,
  overview: Overview,
  isProjecting: boolean,
  missed: unknown,
) {
  const { t, screen } = context;
  const shown = screen.shownRound ?? overview.round - 1;
  const pupils = inRound(overview.pupils, shown);
  const isSprint = !!overview.games[shown]?.isSprint;
  // An earlier round's missed questions are not kept at hand.
  const isLatest = shown === overview.round - 1;
  const mostProjected = overview.hidesNames ? TOP_FEW : MOST_ON_PROJECTOR;
  const most = isProjecting ? mostProjected : undefined;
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
        change: (round) => screen.change({ shownRound: Number(round) }),
      });
  // Under the next game's title, even a first game's results must say which game they are of.
  const hasSeveralGames = overview.round > 1 || overview.isNextGameReady;
  return html`<div class="leaders">
    ${hasSeveralGames ? picker : null} ${drawLeaderboard(pupils, { most, isSprint }, t)}
    ${drawTeamStandings(pupils, t)} ${isSprint && isLatest ? missed : null}
    ${isProjecting ? null : drawTopics(pupils, t)}
  </div>`;
}
