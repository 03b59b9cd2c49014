// A class with no server around it, and chance things to do in it.
import { solveTiles } from '../../src/engine/index.ts';
import { Refusal } from '../../src/server/refusal.ts';
import { overviewOf } from '../../src/server/room/views.ts';
import { bankOf, ESCAPE, PUZZLE, QUIZ } from './rooms.js';

const deal = { board: 'ABCDEFAECDEFBABCD.EFABCDF', target: 'ACCFEADBE' };
export const prepared = { deal, ...(await solveTiles(deal)) };
export const bank = bankOf([1, 2, 3].map((at) => ({ prompt: `Q${at}`, answer: 'a', wrong: 'b' })));

/** Each game, with settings under which it soon ends. */
export const SHORT_GAMES = [
  [QUIZ, { bank, options: { minutes: 3, minQuestions: 3, finish: 'all' } }],
  [ESCAPE, { bank, options: { minutes: 3, minQuestions: 2, map: 'S??.\n???.\n.???\n...V' } }],
  [PUZZLE, { options: { minutes: 1 } }],
];

export const SHORT_SPRINTS = [QUIZ, ESCAPE, PUZZLE].map((game) => [
  game,
  { bank, options: { pace: 'sprint', adapt: game !== ESCAPE, minutes: 2, timeScale: 0.2 } },
]);

export const overview = (room, at) => overviewOf(room, { isAway: () => false }, at);

export const joining = (at) => ({ type: 'join', key: `k${at}`, name: `P${at}`, process: 'p' });

export const starting = ({ starts }, seed = 's') => ({
  type: 'start',
  starts,
  round: { seed, id: `r${starts}-`, prepared },
});

export function moveAt(table, luck) {
  const open = table.open.filter(
    ({ player }) => table.members[player] && !table.isReplaced(player),
  );
  if (!open.length) return { type: 'tick', matchId: table.matchId };
  const action = luck.pick(open);
  return {
    type: 'move',
    matchId: table.matchId,
    member: table.members[action.player].id,
    number: table.movesOf(action.player),
    action: { ...action, response: [luck.int(0, 1)] },
  };
}

/** Something that interrupts play, in a class that `count` have joined. It may well be refused. */
export function mishapIn(room, count, luck) {
  const member = luck.int(0, count - 1);
  return luck.pick([
    ...['skip', 'skip', 'skip', 'replace'].map((type) => ({ type, member })),
    { type: 'here', member, process: 'p', refund: 0 },
    { type: 'gone', member, process: 'p' },
    { type: 'time', member, extraTime: luck.pick([1, 2]) },
    { type: room.isPaused ? 'resume' : luck.percent(10) ? 'pause' : 'lock', isLocked: true },
    ...(room.sprint ? [{ type: 'teams', count: luck.int(0, 3), seed: 'teams' }] : []),
    ...(luck.percent(5) ? [{ type: 'remove', member }] : []),
  ]);
}

export function ignoreRefusal(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
