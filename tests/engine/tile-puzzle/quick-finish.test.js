import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, tilePuzzleGame } from '../../../src/engine/index.ts';
import { withQuickFinish } from '../../../src/engine/tile-puzzle/quick-finish.ts';
import { newPuzzle, puzzleStateOf, SHORT } from '../../helpers/tiles.js';

const race = (game, options) => createMatch(game, { seed: 'rival', computers: 1, ...options });
const quickGame = withQuickFinish(tilePuzzleGame);

for (const minutes of [undefined, 0.1]) {
  test(`with minutes=${minutes}, a computer that finishes at once ends as it would have`, () => {
    const [quick, slow] = [race(quickGame, { minutes }), race(tilePuzzleGame, { minutes })];
    const happenings = quick.play({ type: 'give-up', player: 0 }, 2000);
    slow.play({ type: 'give-up', player: 0 }, 2000);
    assert.deepEqual([quick.over, slow.over], [true, false]);
    while (!slow.over) slow.play(slow.computerAction(), slow.ms + 900);
    assert.deepEqual(puzzleStateOf(quick), puzzleStateOf(slow));
    assert.deepEqual(happenings, [
      { type: 'gave-up', player: 0 },
      { type: minutes ? 'timed-out' : 'solved', player: 1 },
    ]);
  });
}

test('a computer keeps its pace while its rival plays, or where the rule does not apply', () => {
  const playing = race(quickGame);
  playing.play(playing.computerAction());
  assert.equal(playing.view().attempts[1].moveCount, 1);
  const older = race(withQuickFinish(tilePuzzleGame, () => false));
  older.play({ type: 'give-up', player: 0 });
  assert.equal(older.over, false);
});

test('earlier hints count only on the deal that they were taken for', () => {
  const earlierHints = { deal: newPuzzle({ deal: SHORT }).view().deal, count: 2 };
  const hintsOn = (deal) => newPuzzle({ deal, earlierHints }).view().attempts[0].hints;
  assert.deepEqual([hintsOn(SHORT), hintsOn(undefined)], [2, 0]);
});
