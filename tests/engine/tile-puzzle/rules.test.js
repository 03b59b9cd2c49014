import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restoreMatch, tilePuzzleGame } from '../../../src/engine/index.ts';
import { typesOf } from '../../helpers/matches.js';
import {
  newPuzzle,
  puzzleStateOf,
  SHORT,
  SHORT_MOVES,
  slideAll,
  solves,
} from '../../helpers/tiles.js';

const short = (options) => newPuzzle({ deal: SHORT, ...options });
const pair = (options) => short({ players: 2, ...options });
const movesOf = (match, seat = 0) => puzzleStateOf(match).attempts[seat].moves;
const ranks = (match) =>
  match
    .standings()
    .sort((a, b) => a.player - b.player)
    .map(({ rank }) => rank);

async function finished(moves, ms = 0, match = short()) {
  slideAll(match, moves, 0, ms);
  await match.settle();
  return match.standings()[0];
}

test('it is solved when the centre shows the target, whatever the ring holds', () => {
  const match = short();
  slideAll(match, 'UU');
  assert.equal(match.over, false);
  assert.deepEqual(typesOf(slideAll(match, 'U')), ['slide', 'solved']);
  assert.deepEqual([match.ending, match.actions()], ['won', []]);
});

test('the gap cannot leave the board', () => {
  const match = short();
  slideAll(match, 'D');
  assert.throws(() => slideAll(match, 'D'), { code: 'illegal-action' });
  assert.throws(() => match.play({ type: 'push', gap: 'L', tiles: 3 }), { code: 'illegal-action' });
});

test('a push counts each tile, and so does taking it back', () => {
  const match = short();
  const dealt = puzzleStateOf(match).attempts[0].tiles;
  match.play({ type: 'push', gap: 'L', tiles: 2 });
  match.play({ type: 'slide', gap: 'U' });
  match.play({ type: 'undo' });
  match.play({ type: 'undo' });
  assert.deepEqual([movesOf(match), puzzleStateOf(match).attempts[0].tiles], ['LLUDRR', dealt]);
  assert.ok(!typesOf(match.actions()).includes('undo'));
});

test('points fall with moves, more weakly with time, and need no solver', async () => {
  const [best, slower, longer] = [
    await finished('UUU'),
    await finished('UUU', 2000),
    await finished('LRUUU'),
  ];
  assert.deepEqual([best.points, slower.points, longer.points], [9434, 9399, 9091]);
  const unsettled = short();
  slideAll(unsettled, 'UUU');
  assert.equal(unsettled.standings()[0].points, 9434);
});

test('the score is 0 while unsolved, waits for par, and is then par over moves', async () => {
  const match = short();
  assert.equal(match.standings()[0].score, 0);
  slideAll(match, 'LRUUU');
  assert.equal(match.standings()[0].score, null);
  assert.deepEqual(await match.settle(), [{ type: 'par', moves: 3, proven: true }]);
  assert.equal(restoreMatch(tilePuzzleGame, match.save()).standings()[0].score, 3 / 5);
});

test('beating a par that was only the best found scores 1', () => {
  const match = short();
  match.receive(match.jobs[0].id, { moves: 'LRUUU', proven: false });
  slideAll(match, 'UUU');
  assert.equal(match.standings()[0].score, 1);
});

test('a view holds no solution until the end', async () => {
  const match = short();
  await match.settle();
  assert.doesNotMatch(JSON.stringify(match.view()), /UUU/);
  match.quit();
  assert.match(JSON.stringify(match.view()), /UUU/);
});

test('a hint costs points and score once, however long it is looked at', async () => {
  const match = short();
  await match.settle();
  assert.deepEqual(match.play({ type: 'hint' }), [{ type: 'hint', player: 0, gap: 'U' }]);
  assert.throws(() => match.play({ type: 'hint' }), { code: 'illegal-action' });
  const { points, score } = await finished(SHORT_MOVES, 0, match);
  assert.deepEqual([points, score], [8929, 0.5]);
});

test('a hint that comes after the player has moved on is dropped, and is free', async () => {
  const match = short();
  slideAll(match, 'L');
  match.play({ type: 'hint' });
  const { id, run } = match.jobs.at(-1);
  slideAll(match, 'R');
  assert.deepEqual(match.receive(id, await run()), []);
  assert.equal(puzzleStateOf(match).attempts[0].hints, 0);
});

test('hints lead to a solution from wherever the player has wandered', async () => {
  const match = newPuzzle({ difficulty: 'normal' });
  for (let moves = 0; moves < 5; moves++) match.play(match.actions()[0]);
  while (!match.over) {
    const happenings = [...match.play({ type: 'hint' }), ...(await match.settle())];
    slideAll(match, happenings.find(({ type }) => type === 'hint').gap);
  }
  assert.equal(match.ending, 'won');
});

test('there are no hints when they are off, or for two players', () => {
  for (const match of [short({ hints: 'off' }), short({ hints: false }), pair()]) {
    assert.ok(!typesOf(match.actions()).includes('hint'));
  }
});

test('of two, fewer moves wins; then less time; then it is a draw', () => {
  const race = (...runs) => {
    const match = pair();
    runs.forEach(([moves, ms], player) => slideAll(match, moves, player, ms));
    return ranks(match);
  };
  assert.deepEqual(race(['LRUUU', 1], ['UUU', 900_000]), [2, 1]);
  assert.deepEqual(race(['UUU', 1], ['UUU', 2]), [1, 2]);
  assert.deepEqual(race(['UUU', 5], ['UUU', 5]), [1, 1]);
});

test('giving up loses to any solution, and the match waits for both', () => {
  const match = pair();
  assert.throws(() => match.play({ type: 'give-up' }), /needs a player/);
  match.play({ type: 'give-up', player: 0 });
  assert.equal(match.over, false);
  slideAll(match, `${'LR'.repeat(50)}UUU`);
  assert.deepEqual([ranks(match), match.ending], [[2, 1], 'won']);
});

test('in turn, the second waits, sees nothing of the first solution, and has their own clock', () => {
  const match = pair({ mode: 'turns' });
  assert.throws(() => slideAll(match, 'U', 1), { code: 'illegal-action' });
  slideAll(match, 'UUU', 0, 9000);
  assert.equal(match.view().attempts[1].tiles, null);
  match.play({ type: 'start' }, 60_000);
  const { tiles, moves, moveCount } = match.view().attempts[0];
  assert.deepEqual([tiles, moves, moveCount], [null, undefined, null]);
  slideAll(match, 'UUU', 1, 68_000);
  assert.deepEqual(ranks(match), [2, 1]);
});

test('minutes limits each player’s own time', () => {
  const match = pair({ mode: 'turns', minutes: 1 });
  assert.deepEqual(typesOf(match.advance(500_000)), ['timed-out', 'turn']);
  match.play({ type: 'start' });
  assert.deepEqual([match.advance(559_999), typesOf(match.advance(560_000))], [[], ['timed-out']]);
  assert.equal(match.ending, 'time');
});

test('a computer races, solves it, and is not graded', () => {
  const match = newPuzzle({ computers: 1, mode: 'turns' });
  for (let action; (action = match.computerAction());) match.play(action);
  assert.ok(solves(puzzleStateOf(match).deal, movesOf(match, 1)));
  assert.deepEqual([match.over, match.standings()[0].score], [false, null]);
});

test('any offered action can be played, and a restored save is the same game', () => {
  const options = fc.record({
    seed: fc.nat(),
    players: fc.constantFrom(1, 2),
    mode: fc.constantFrom('turns', 'race'),
    difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  });
  fc.assert(
    fc.property(options, fc.array(fc.nat(), { size: 'medium' }), (options, picks) => {
      const match = newPuzzle(options);
      for (const [turn, pick] of picks.entries()) {
        const [copy, actions] = [restoreMatch(tilePuzzleGame, match.save()), match.actions()];
        if (match.over) return;
        const action = actions[pick % actions.length];
        assert.deepEqual(copy.play(action, turn * 700), match.play(action, turn * 700));
        assert.equal(copy.save(), match.save());
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});
