import { html } from 'lit';
import type { Phrase } from '../../engine/phrase.js';
import type { Review } from '../../engine/questions/record.js';
import type { Standing } from '../../engine/standings.js';
import type { Translator } from '../../engine/translator.js';
import { percentText } from '../../i18n/formats.js';
import { seatMark } from '../icons.js';
import { minutesAndSeconds } from '../time-text.js';
import { FIGURES, RESULTS } from './wording.js';

/** What the results need from a game's definition. */
export interface RankedGame {
  words: { points: Phrase };
  features: { raceFigures?: string[] };
}

export interface Ranking {
  /** It is absent for a stored result of a game that only a later version has. */
  game?: RankedGame;
  standings: Standing[];
  /** Each seat's review. A match that is still under way has none. */
  review?: Review[];
  /** The one seat that this device plays, where the others play elsewhere. */
  seat?: number;
}

export function figureText(name: string, value: number, t: Translator): string {
  if (name === 'accuracy') return percentText(value / 100, t);
  return name === 'seconds' ? minutesAndSeconds(value * 1000) : t.number(value);
}

/** Of a class's sprint only the leaders and the pupil are listed, so nobody is shown who is last. */
const LISTED = { all: 4, leaders: 3 };

const listedIn = ({ standings, seat }: Ranking) =>
  standings.filter(
    ({ player }, at) => standings.length <= LISTED.all || at < LISTED.leaders || player === seat,
  );

/** A screen reader says the meaning in place of the dash. */
const drawDash = (meaning: string) =>
  html`<span aria-hidden="true">–</span><span class="unseen">${meaning}</span>`;

const raceFigures = ({ game, standings }: Ranking) =>
  standings.length > 1 ? game?.features.raceFigures : undefined;

/** The headings and cells that stand between a player's name and score. */
function middleColumnsOf(ranking: Ranking, t: Translator) {
  const { game, standings, review } = ranking;
  const names = raceFigures(ranking);
  // A result that a page passed on from a frame comes without figures.
  if (!names || !standings.every(({ player }) => review?.[player]?.figures)) {
    return {
      headings: [t(game?.words.points ?? RESULTS.points)],
      drawCells: ({ points }: Standing) => html`<td>${t.number(points)}</td>`,
    };
  }
  const drawCells = ({ player, points }: Standing) => {
    // In a race, only those who finished have points.
    if (!points)
      return html`<td class="soft" colspan=${names.length}>${t(RESULTS.notFinished)}</td>`;
    const figures = review![player]!.figures!;
    return names.map((name) => html`<td>${figureText(name, figures[name]!, t)}</td>`);
  };
  return { headings: names.map((name) => t(FIGURES[name])), drawCells };
}

/** Says how a race is decided, and explains a win that is too narrow for the table to show. */
function drawCaption(ranking: Ranking, t: Translator) {
  const names = raceFigures(ranking);
  if (!names) return null;
  const [first, second] = ranking.standings as [Standing, Standing];
  const [won, lost] = [first, second].map(({ player }) => ranking.review?.[player]?.figures);
  const looksLevel =
    won && lost && second.points && names.every((name) => won[name] === lost[name]);
  return html`<caption class="soft">
    ${t(RESULTS.raceRule)} ${looksLevel && first.rank !== second.rank ? t(RESULTS.narrowWin) : null}
  </caption>`;
}

/** With `hasMedals` off, the ranks are plain numbers. */
export function drawStandings(ranking: Ranking, hasMedals: boolean, t: Translator) {
  const { headings, drawCells } = middleColumnsOf(ranking, t);
  const drawRow = (standing: Standing) => {
    const { player, name, rank, points, score } = standing;
    return html`<tr>
      <td><span class="medal ${hasMedals && points ? `rank-${rank}` : ''}">${rank}</span></td>
      <th scope="row">
        <span class="who"
          >${ranking.standings.length > LISTED.all ? null : seatMark(player)}<bdi
            >${name}</bdi
          ></span
        >
      </th>
      ${drawCells(standing)}
      <td>${score === null ? drawDash(t(RESULTS.noScore)) : percentText(score, t)}</td>
    </tr>`;
  };
  return html`<table part="standings" class=${headings.length > 1 ? 'crowded' : ''}>
    ${drawCaption(ranking, t)}
    <thead>
      <tr>
        ${[t(RESULTS.rank), t(RESULTS.player), ...headings, t(RESULTS.score)].map(
          (heading) => html`<th scope="col">${heading}</th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${listedIn(ranking).map(drawRow)}
    </tbody>
  </table>`;
}
