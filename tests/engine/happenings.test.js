import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, escapeGame, quizLadderGame, tilePuzzleGame } from '../../src/engine/index.ts';
import { Random } from '../../src/engine/random.ts';
import { asking } from '../helpers/matches.js';

test('why an answer could not be read is told to its own seat, and to a shared screen', () => {
  const match = asking('mine');
  const happenings = match.play({ type: 'answer', response: '' });
  assert.equal(happenings[0].type, 'unreadable');
  assert.deepEqual(match.happeningsFor(happenings, 0), happenings);
  assert.deepEqual(match.happeningsFor(happenings), happenings);
  assert.deepEqual(match.happeningsFor(happenings, 1), []);
});

for (const game of [quizLadderGame, escapeGame, tilePuzzleGame]) {
  test(`${game.tag}: every seat is told of ordinary play, and none of a kind that is not listed`, () => {
    const match = createMatch(game, { players: 1, computers: 1, seed: 'told', minutes: 2 });
    const luck = Random.seeded('told', 'luck');
    while (!match.over) {
      const moves = match.actions().filter(({ type }) => type !== 'answer');
      const now = match.ms + 1000;
      const happenings = moves.length ? match.play(luck.pick(moves), now) : match.advance(now);
      for (const seat of [0, 1])
        assert.deepEqual(match.happeningsFor(happenings, seat), happenings);
    }
    for (const viewer of [0, undefined]) {
      assert.deepEqual(match.happeningsFor([{ type: 'secret', player: 0 }], viewer), []);
    }
  });
}
