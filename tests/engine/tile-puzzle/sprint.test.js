import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tilePuzzleGame } from '../../../src/engine/index.ts';
import { countInPlace } from '../../../src/engine/tile-puzzle/board.ts';
import { solveRowByRow } from '../../../src/engine/tile-puzzle/row-by-row.ts';
import { typesOf } from '../../helpers/matches.js';
import * as sprints from '../../helpers/sprints.js';

const { actionsOf, answer, answerAll, ownOf, standingOf, times } = sprints;

const deal = { board: 'ABCDEFAECDEFBABCD.EFABCDF', target: 'ACCFEADBE' };
const sprint = (options) => sprints.sprint(tilePuzzleGame, { deal, minutes: 100, ...options });
const puzzleOf = (match, seat) => ownOf(match, seat).track;

/** Earns each move only when it is needed. */
function solve(match, seat = 0) {
  for (const gap of solveRowByRow(puzzleOf(match, seat).deal)) {
    if (!puzzleOf(match, seat).spareMoves) answer(match, true, { seat });
    match.play({ type: 'slide', gap, player: seat });
  }
}

test('a right answer earns three moves, which can be saved up while questions go on', () => {
  const match = sprint();
  assert.deepEqual(typesOf(match.actions()), ['answer']);
  answerAll(match, [true, false, true]);
  const { question } = ownOf(match);
  match.play({ type: 'push', gap: 'L', tiles: 2 });
  assert.deepEqual([puzzleOf(match).spareMoves, ownOf(match).question], [4, question]);
  assert.deepEqual([...new Set(typesOf(match.actions()))], ['answer', 'slide', 'push', 'undo']);
});

test('an undo is a move, and nothing can be spent that has not been earned', () => {
  const match = sprint();
  answer(match, true);
  const { tiles } = puzzleOf(match);
  match.play({ type: 'slide', gap: 'U' });
  match.play({ type: 'undo' });
  assert.deepEqual([puzzleOf(match).tiles, puzzleOf(match).spareMoves], [tiles, 1]);
  assert.deepEqual([...new Set(typesOf(match.actions()))], ['answer', 'slide']);
  answer(match, false);
  assert.deepEqual(match.actions(), [], 'a wait is for reading the working');
});

test('solving one brings the next, the same for everyone, and spare moves carry over', () => {
  const match = sprint({ players: 2 });
  assert.equal(standingOf(match).points, Math.round((100 * countInPlace(deal)) / 9));
  answerAll(match, times(40, true));
  solve(match);
  solve(match, 1);
  const next = puzzleOf(match).deal;
  assert.notDeepEqual(next, deal);
  assert.deepEqual(puzzleOf(match, 1).deal, next);
  assert.equal(puzzleOf(match).spareMoves, 120 - solveRowByRow(deal).length);
  assert.equal(standingOf(match).points, 100 + Math.round((100 * countInPlace(next)) / 9));
  assert.ok(!typesOf(match.actions()).includes('undo'));
});

test('the day’s deal is only the first', () => {
  const matches = ['one', 'two'].map((seed) =>
    sprint({ seed, deal: undefined, daily: '2030-01-31' }),
  );
  assert.deepEqual(...matches.map((match) => puzzleOf(match).deal));
  matches.forEach((match) => solve(match));
  assert.notDeepEqual(...matches.map((match) => puzzleOf(match).deal));
});

test('on a shared screen, moves are spent or saved before the turn passes', () => {
  const match = sprint({ players: 2, sharedScreen: true });
  answer(match, true);
  match.play({ type: 'slide', gap: 'U' });
  assert.deepEqual(actionsOf(match, 1), []);
  match.play({ type: 'continue' });
  answer(match, true, { seat: 1 });
  match.play({ type: 'push', gap: 'L', tiles: 2 });
  assert.equal(match.view().turn, 1);
  match.play({ type: 'slide', gap: 'R' });
  assert.deepEqual([match.view().turn, puzzleOf(match).spareMoves], [0, 2]);
});

test('a computer solves puzzles, and no solver is asked for', () => {
  const match = sprint({ computers: 1, minutes: 10 });
  assert.deepEqual(match.jobs, []);
  match.advance(600_000);
  assert.ok(standingOf(match, 1).points >= 100);
});
