import { Random } from '../../../dist/lib/engine/random.js';
import { PlayViews } from '../../../dist/lib/server/room/play-views.js';
import { Room, setupOf } from '../../../dist/lib/server/room/room.js';
import { apply } from '../../../dist/lib/server/room/rules.js';

const STRETCHES = [0, 1000, 5000];
const [LENGTH, RUNS] = [200, 5];

/** Nobody wins these: every answer is wrong on a board of mines, and Escape's walkers stay near the start. */
const GAMES = {
  'quiz-ladder-board': {
    board: `mines: ${Array.from({ length: 12 }, (_, at) => at + 8)}`,
    minutes: 1440,
  },
  'escape-board': { map: 'standard' },
  'tile-puzzle': {},
};
const deal = { board: 'ABCDEFAECDEFBABCD.EFABCDF', target: 'FFFFAAAAB' };

function nextAction(table, luck) {
  const open = table.open.filter(({ type, to }) => type !== 'give-up' && !(to?.[1] > 3));
  const action = luck.pick(open.length ? open : table.open);
  const { kind, handles } = action.type === 'answer' ? table.match.view().question : {};
  const typed = { number: '777', point: '(77, 77)', line: 'y = 77x' }[kind];
  return { ...action, response: typed ?? handles?.map(({ start }) => start) };
}

async function run(game, options) {
  const [room, luck] = [
    new Room(await setupOf('', { game, kind: 'table', key: 'a', options })),
    Random.seeded('bench', ''),
  ];
  for (const key of ['a', 'b']) apply(room, { type: 'join', key, name: key, at: 0 });
  const round = { seed: 'bench', id: 'bench', prepared: { deal, moves: 'U', proven: false } };
  const [{ table }] = apply(room, { type: 'start', starts: 0, round, at: 0 });
  const costs = STRETCHES.map(() => ({ ms: 0, bytes: 0 }));
  for (let move = 0; move < STRETCHES.at(-1) + LENGTH; move++) {
    const action = nextAction(table, luck);
    const entry = { type: 'move', matchId: table.matchId, member: action.player, action, at: move };
    const began = performance.now();
    const [change] = apply(room, { ...entry, number: table.movesOf(action.player) });
    const views = new PlayViews(room, change, move);
    const [sent] = [0, 1].map((seat) => JSON.stringify(views.playFor(seat, false)));
    const cost = costs[STRETCHES.findIndex((from) => move >= from && move < from + LENGTH)];
    if (cost)
      Object.assign(cost, {
        ms: cost.ms + performance.now() - began,
        bytes: cost.bytes + sent.length,
      });
  }
  return costs;
}

export async function costByLength() {
  for (const [game, options] of Object.entries(GAMES)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await run(game, options));
    const told = STRETCHES.map((from, at) => {
      const { ms, bytes } = runs.map((costs) => costs[at]).sort((a, b) => a.ms - b.ms)[RUNS >> 1];
      return `after ${from}, ${(ms / LENGTH).toFixed(3)} ms and ${Math.round(bytes / LENGTH)} bytes`;
    });
    console.log(`<${game}>: ${told.join('; ')}`);
  }
}
