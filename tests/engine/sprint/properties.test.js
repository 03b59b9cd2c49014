// Seats act in any order, at any times, and by chance.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { escapeGame, restoreMatch, tilePuzzleGame } from '../../../src/engine/index.ts';
import { START } from '../../../src/engine/escape/map.ts';
import { Random } from '../../../src/engine/random.ts';
import { rightResponseTo, wrongResponseTo } from '../../helpers/responses.js';
import * as sprints from '../../helpers/sprints.js';

const CROWDED_MAP = 'S?.?.\n?.?.?\n.?L?.\n?.?.V';

const settings = fc.record({
  seed: fc.nat(),
  people: fc.integer({ min: 1, max: 4 }),
  computers: fc.nat(3),
  adapt: fc.boolean(),
  sharedScreen: fc.boolean(),
  goal: fc.option(fc.integer({ min: 1, max: 15 }), { nil: undefined }),
  bankSize: fc.constantFrom(0, 1, 3, 40),
});

function optionsOf({ people, computers, bankSize, ...rest }) {
  return {
    ...rest,
    players: people,
    computers: Math.max(2 - people, Math.min(computers, 4 - people)),
    bank: bankSize ? sprints.BANK.slice(0, bankSize) : undefined,
    minutes: 2,
    map: CROWDED_MAP,
  };
}

/** Gives a step that any copy of the match can take. */
function chooseStep(match, luck) {
  const open = match.actions();
  const ms = match.ms + luck.int(0, 2500);
  if (!open.length) return (copy) => copy.advance(copy.deadline);
  const action = luck.pick(
    open.filter(({ player }) => player === luck.pick(open).player).concat(open),
  );
  if (action.type !== 'answer') return (copy) => copy.play(action, ms);
  const { key } = sprints.phaseOf(match, action.player).question;
  const response = luck.percent(70) ? rightResponseTo(key) : wrongResponseTo(key);
  return (copy) => copy.play({ ...action, response }, ms);
}

function assertLegal(game, match) {
  const { runners, seats, turn, track } = sprints.stateOf(match);
  for (const { player, points, score } of match.standings()) {
    assert.ok(Number.isInteger(points) && points >= 0);
    assert.ok(seats[player].computer ? score === null : score >= 0 && score <= 1);
  }
  for (const [seat, { phase, tally, marks }] of runners.entries()) {
    assert.equal(tally.asked, marks.length);
    const isFree = !match.over && !seats[seat].computer && (turn ?? seat) === seat;
    const canAct = sprints.actionsOf(match, seat).length > 0;
    assert.equal(canAct, isFree && phase.is !== 'wait', 'only a wait leaves a pupil nothing to do');
  }
  if (game === tilePuzzleGame) assert.ok(track.puzzles.every(({ spareMoves }) => spareMoves >= 0));
  if (game !== escapeGame) return;
  const squares = track.survivors.map(({ at }) => at).filter((at) => at !== START);
  assert.equal(new Set(squares).size, squares.length);
  assert.ok(track.survivors.every(({ misses }) => misses <= 1));
}

for (const game of sprints.SPRINT_GAMES) {
  test(`${game.tag}: any interleaving is legal, ends, and survives save and restore`, () => {
    const property = fc.property(settings, (given) => {
      const options = optionsOf(given);
      const luck = Random.seeded(String(given.seed), 'interleaving');
      const match = sprints.sprint(game, options);
      let restored = sprints.sprint(game, options);
      for (let steps = 0; !match.over; steps++) {
        assert.ok(steps < 2000, 'it ends');
        if (luck.percent(10)) restored = restoreMatch(game, restored.save(), options);
        const step = chooseStep(match, luck);
        assert.equal(JSON.stringify(step(restored)), JSON.stringify(step(match)));
        assertLegal(game, match);
      }
      assert.equal(restored.save(), match.save());
      assert.deepEqual([match.actions(), match.deadline], [[], null]);
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
}
