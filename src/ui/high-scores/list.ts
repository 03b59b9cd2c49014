import { css, html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { minutesAndSeconds } from '../time-text.js';
import { movesText, scoreText } from './best.js';
import { highScores, type HighScore, type League } from './store.js';
import { DIFFICULTY_NAMES, HIGH_SCORES } from './wording.js';

export const LEAGUES: League[] = [1, 2].flatMap((people) =>
  Object.keys(DIFFICULTY_NAMES).map((difficulty) => ({ difficulty, people })),
);

function drawScore(score: HighScore, place: number, isNew: boolean, t: Translator) {
  const time = minutesAndSeconds(score.ms);
  return html`<li>
    <span class="soft">${place + 1}</span>
    <bdi>${score.name}</bdi>
    ${isNew ? html`<mark>${t(HIGH_SCORES.isNew)}</mark>` : null}
    <span class="soft detail"
      >${score.people > 1 ? time : `${movesText(score.moves, t)}, ${time}`}</span
    >
    <b>${scoreText(score, t)}</b>
  </li>`;
}

/** Scores set in the match with that id are marked as new. */
export function drawHighScores(league: League, t: Translator, matchId?: string) {
  const scores = highScores(league);
  if (!scores.length) return null;
  const difficulty = t(DIFFICULTY_NAMES[league.difficulty]!);
  return html`<div class="high-scores" part="high-scores">
    <h3>${t(HIGH_SCORES.title, { difficulty, pair: league.people - 1 })}</h3>
    <ul>
      ${scores.map((score, place) => drawScore(score, place, score.id.startsWith(`${matchId}:`), t))}
    </ul>
  </div>`;
}

export const highScoreStyles = css`
  .high-scores {
    font-size: 0.9em;
  }
  .high-scores h3 {
    font-size: 1em;
  }
  .high-scores li {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    padding-block: 0.15em;
    white-space: nowrap;
  }
  .high-scores bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .high-scores .detail {
    flex: 1;
    font-size: 0.9em;
    text-align: end;
  }
  .high-scores b {
    margin-inline-start: auto;
  }
  @container chalk (max-width: 699.9px) {
    .high-scores .detail {
      display: none;
    }
  }
  .high-scores mark {
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--gold);
    color: #2a2100;
    forced-color-adjust: none;
    font-size: 0.8em;
    font-weight: 700;
  }
`;
