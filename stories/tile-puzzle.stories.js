import { solveTiles } from '../dist/lib/engine/index.js';
import { metaFor } from './support/game-story.js';

const DEAL = { board: 'CAFBDEBDACFA.ECDBEFAECBDF', target: 'DFEABCEFA' };

export default {
  ...metaFor('tile-puzzle'),
  title: 'Games/Tile Puzzle',
  component: 'tile-puzzle',
  tags: ['autodocs'],
  args: { players: 'Ana', storage: 'off', autostart: true, muted: true },
};

/** Each player wanders a little, then follows par, and stops so many moves short. */
const solving = (movesShort, then) => ({
  args: { deal: `${DEAL.board}/${DEAL.target}` },
  parameters: {
    async reach(game) {
      if (game.deal !== `${DEAL.board}/${DEAL.target}`) return;
      const { moves } = await solveTiles(DEAL);
      for (const player of game.players.keys()) {
        const path = 'LR'.repeat(player + 2) + moves.slice(0, moves.length - movesShort);
        for (const gap of path) game.play({ type: 'slide', gap, player });
      }
      then?.(game);
    },
  },
});

export const SetUp = { args: { autostart: false, muted: false } };
export const Sprint = { args: { pace: 'sprint', players: 'Ana', goal: 20, topics: 'fractions' } };
export const Easy = {};
export const Normal = { args: { difficulty: 'normal' } };
export const Hard = { args: { difficulty: 'hard' } };
export const Daily = { args: { daily: true } };
export const WithinAParRange = { args: { 'par-range': '10-12' } };
export const Hint = solving(6, (game) => game.play({ type: 'hint' }));
export const TwoInTurn = { args: { players: 'Ana, Ben', mode: 'turns' } };
export const TwoSideBySide = { args: { players: 'Ana, Ben', mode: 'race' } };
export const AgainstTheComputer = { args: { computers: 1 } };
export const TheEnd = solving(0);
export const TwoAtTheEnd = { ...solving(0), args: { ...TheEnd.args, players: 'Ana, Ben' } };
export const BadSetting = { args: { deal: `${DEAL.board}/AAAAAAAAA` } };
