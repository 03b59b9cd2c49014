import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quizLadderGame } from '../../../src/engine/index.ts';
import { typesOf } from '../../helpers/matches.js';
import { answer, answerAll, goOn, sprint, standingOf, times } from '../../helpers/sprints.js';

const board = 'ladders: 20-45, 90-100; snakes: 50-30; mines: 4, 60';

function landedOn(square) {
  const match = sprint(quizLadderGame, { board });
  match.amend(({ track }) => Object.assign(track.tokens[0], { square, hasLanded: true }));
  return match;
}

test('a special square’s question throws no dice: it climbs, stays or slides', () => {
  const ends = (square) =>
    [true, false].map((correct) => {
      const match = landedOn(square);
      assert.ok(!typesOf(answer(match, correct)).includes('roll'));
      return standingOf(match).points;
    });
  assert.deepEqual([20, 50, 60, 4].map(ends), [
    [45, 20],
    [50, 30],
    [60, 50],
    [4, 0],
  ]);
});

test('a special square asks once, and one that a mine sends a token to asks nothing', () => {
  for (const square of [20, 60]) {
    const match = landedOn(square);
    answer(match, false);
    goOn(match);
    assert.ok(typesOf(answer(match, true)).includes('roll'));
  }
});

test('passing 100 counts a lap, and the surplus carries on from the start', () => {
  const match = landedOn(99);
  const [, { dice }, { path }, lap] = answer(match, true);
  const total = dice[0] + dice[1];
  assert.deepEqual([path[0], path.at(-1)], [100, total - 1]);
  assert.deepEqual(lap, { type: 'lap', player: 0, laps: 1 });
  assert.equal(standingOf(match).points, 99 + total);

  const climber = landedOn(90);
  assert.deepEqual(typesOf(answer(climber, true)), ['answer', 'jump', 'lap', 'ask']);
  assert.deepEqual([standingOf(climber).points, climber.over], [100, false]);
});

test('sixty share a board, and nobody’s play changes another’s', () => {
  const [alone, crowded] = [0, 1].map(() => sprint(quizLadderGame, { players: 60 }));
  const verdicts = [...times(8, true), false, true, true];
  for (const correct of verdicts) {
    answerAll(crowded, [true], { seat: 59, ms: 0 });
    answerAll(crowded, [correct]);
  }
  answerAll(alone, verdicts);
  assert.deepEqual(crowded.view(0).own, alone.view(0).own);
  assert.throws(() => sprint(quizLadderGame, { players: 61 }), { setting: 'players' });
});
