// How much a pupil thinks in a sprint, who wins, and where `adapt` brings them.
import { escapeGame, quizLadderGame, tilePuzzleGame } from '../../../dist/lib/engine/index.js';
import { quantile } from '../quantile.js';
import { report } from './report.js';
import { playSprint, pupilWith, rightAt, SPRINT_MS } from './simulation.js';

const GAMES = { ladder: 1000, others: 100, adapting: 300 };
const GUESSER = rightAt(25, 1);

/** Each knows easy, middling and hard questions this often, in per cent. */
const ABILITIES = { Strong: [98, 92, 73], Middling: [94, 78, 44], Weak: [82, 50, 18] };
const NEAR_FOUR_IN_FIVE = { least: 72, most: 88 };

const playAll = (count, game, pupils, options) =>
  Array.from({ length: count }, (_, at) => playSprint(game, pupils, `bench-${at}`, options));
const percentOf = (all, holds) => (100 * all.filter(holds).length) / all.length;
const medianOf = (games, figureOf) => quantile(games.map(figureOf), 0.5);

export function measureRaces() {
  console.log('Ten-minute sprints between modelled pupils, who think for 12 s a question.');
  const pupils = [rightAt(70), rightAt(90), rightAt(80), rightAt(50), GUESSER];
  const [at70, at90, at80, at50, guesser] = pupils.keys();
  const ladder = playAll(GAMES.ladder, quizLadderGame, pupils);
  const table = Array(4).fill(rightAt(70));
  for (const [name, games, least] of [
    ['Quiz Ladder', ladder, 38],
    ['Escape', playAll(GAMES.others, escapeGame, table), 32],
    ['Tile Puzzle', playAll(GAMES.others, tilePuzzleGame, table), 32],
  ]) {
    const answers = medianOf(games, (game) => game[at70].verdicts.length);
    report(`${name}: questions answered`, answers, { least });
    const thinking = medianOf(games, (game) => (100 * game[at70].thinkingMs) / SPRINT_MS);
    report(`${name}: time spent thinking`, thinking, { least: 70, unit: '%' });
  }
  for (const [what, winner, loser, least] of [
    ['90% right beats 50%', at90, at50, 95],
    ['70% right beats 80%', at70, at80, 15],
    ['50% right beats a one-in-four guess each second', at50, guesser, 90],
  ]) {
    const share = percentOf(ladder, (game) => game[winner].rank < game[loser].rank);
    report(what, share, { least, unit: '%' });
  }
}

export function measureAdapting() {
  console.log('Right answers in ten minutes, on a bank with three levels.');
  for (const [name, chances] of Object.entries(ABILITIES)) {
    for (const adapt of [false, true]) {
      const games = playAll(GAMES.adapting, quizLadderGame, [pupilWith(chances)], { adapt });
      const verdicts = games.flatMap(([{ verdicts }]) => verdicts);
      const what = `${name} (${chances.join('/')}), ${adapt ? 'with' : 'without'} adapt`;
      report(what, percentOf(verdicts, Boolean), { ...(adapt && NEAR_FOUR_IN_FIVE), unit: '%' });
    }
  }
}
