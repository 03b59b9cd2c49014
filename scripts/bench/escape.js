// Whole games of Escape between computer players, on each map that ships.
import { stepsLeft } from '../../dist/lib/engine/escape/routes.js';
import { escapeGame } from '../../dist/lib/engine/index.js';
import { Random } from '../../dist/lib/engine/random.js';
import { chooseAction } from '../../dist/lib/engine/escape/computer.js';
import { MAPS } from '../../dist/lib/engine/escape/maps.js';
import { ENGLISH } from '../../dist/lib/engine/translator.js';

const GAMES = 2000;

/** Drives the rules directly, as every seat is to be a computer's. */
function play(map, players, seed, randomSeat) {
  const state = escapeGame.setUp({ map, players }, seed, ENGLISH);
  const [random, whim] = ['play', 'whim'].map((purpose) => Random.seeded(seed, purpose));
  const counts = { turn: 1, battle: 0, chance: 0 };
  const first = state.turn;
  while (!state.ending) {
    const actions = escapeGame.actions(state);
    const action =
      actions[0].player === randomSeat ? whim.pick(actions) : chooseAction(state, actions);
    const context = { now: 0, random, t: ENGLISH };
    for (const { type } of escapeGame.apply(state, action, context)) counts[type]++;
    state.log = [];
  }
  const winner = escapeGame.standings(state)[0].player;
  return { ...counts, winner, order: (winner - first + players) % players };
}

const playAll = (map, players, randomSeat) =>
  Array.from({ length: GAMES }, (_, game) => play(map, players, `${game}`, randomSeat));
const share = (games, holds) =>
  `${((100 * games.filter(holds).length) / games.length).toFixed(1)}%`;
const mean = (games, key) =>
  (games.reduce((sum, game) => sum + game[key], 0) / games.length).toFixed(1);

console.log(`Escape, ${GAMES} games a line.\n`);
for (const [name, map] of Object.entries(MAPS)) {
  const ways = [[], ['skis'], ['map'], ['raft']].map(
    (gear) => `${gear[0] ?? 'no gear'} ${stepsLeft(map, -1, gear)}`,
  );
  console.log(`${name}: shortest way with ${ways.join(', ')}`);
  for (const players of [2, 3, 4]) {
    const games = playAll(name, players);
    const turns = games.map(({ turn }) => turn).sort((a, b) => a - b);
    const [low, median, high] = [0.05, 0.5, 0.95].map((part) => turns[part * GAMES]);
    const wins = Array.from({ length: players }, (_, place) =>
      share(games, ({ order }) => order === place),
    );
    console.log(
      `  ${players} players: ${median} turns (${low} to ${high}), ${mean(games, 'battle')} battles, ${mean(games, 'chance')} chances; wins by turn order ${wins.join(', ')}`,
    );
  }
  console.log(
    `  The computer beats a random mover in ${share(playAll(name, 2, 0), ({ winner }) => winner === 1)}`,
  );
}
