import assert from 'node:assert/strict';
import { test } from 'node:test';
import { escapeGame } from '../../../src/engine/index.ts';
import { START } from '../../../src/engine/escape/map.ts';
import { typesOf } from '../../helpers/matches.js';
import * as sprints from '../../helpers/sprints.js';

const { actionsOf, answer, ownOf, phaseOf, standingOf } = sprints;

const WIDTH = 21;
const map = [`S${'.'.repeat(19)}V`, '.'.repeat(WIDTH), `.....?${'.'.repeat(15)}`].join('\n');
const square = (row, column) => row * WIDTH + column;
const survivorOf = (match, seat) => sprints.stateOf(match).track.survivors[seat];

function withSurvivors(survivors, seed = 'escape') {
  const match = sprints.sprint(escapeGame, { map, seed, players: survivors.length });
  survivors.forEach((fields, seat) => Object.assign(survivorOf(match, seat), fields));
  return match;
}

const moveTo = (match, to, player = 0) => match.play({ type: 'move', to, player });

/** Seat 0 steps up beside seat 1 and attacks. Seeds are tried until `isWanted` has its battle. */
function battleWhere(isWanted, prepare = () => {}) {
  for (let seed = 0; ; seed++) {
    const match = withSurvivors([{ at: square(0, 8) }, { at: square(0, 10) }], seed);
    prepare(match);
    answer(match, true);
    moveTo(match, [0, 9]);
    const happenings = match.play({ type: 'battle', rival: 1, player: 0 });
    if (isWanted(happenings[0])) return { match, happenings };
  }
}

test('a right answer earns a roll, and the next question comes once a square is picked', () => {
  const match = withSurvivors([{}, {}]);
  assert.deepEqual(typesOf(answer(match, true)), ['answer', 'roll']);
  assert.deepEqual([...new Set(typesOf(actionsOf(match)))], ['move']);
  assert.deepEqual(typesOf(moveTo(match, [0, 1])), ['move', 'ask']);
  assert.equal(standingOf(match).points, 5);
});

test('a chance spot asks nothing more, and draws from all twelve outcomes', () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const match = withSurvivors([{ at: square(2, 4) }, {}], seed);
    answer(match, true);
    const happenings = moveTo(match, [2, 5]);
    assert.deepEqual(typesOf(happenings), ['move', 'chance', 'ask']);
    outcomes.add(happenings[1].outcome);
  }
  assert.equal(outcomes.size, 12);
});

test('a missed turn costs the next right answer its roll, and a wrong one does not pay it', () => {
  const match = withSurvivors([{ misses: 1 }, {}]);
  sprints.answerAll(match, [false]);
  assert.deepEqual(typesOf(answer(match, true)), ['answer', 'miss', 'ask']);
  assert.deepEqual(typesOf(answer(match, true)), ['answer', 'roll']);
});

test('only the mover is offered a battle, and may decline', () => {
  const match = withSurvivors([{ at: square(0, 8) }, { at: square(0, 10) }]);
  answer(match, true);
  moveTo(match, [0, 9]);
  assert.deepEqual(typesOf(actionsOf(match)), ['battle', 'decline']);
  assert.deepEqual(typesOf(actionsOf(match, 1)), ['answer']);
  assert.deepEqual(typesOf(match.play({ type: 'decline' })), ['decline', 'ask']);
});

test('a battle is settled at once, and the rival is told and keeps their question', () => {
  let question;
  const { match, happenings } = battleWhere(
    ({ winner, margin }) => winner === 0 && margin === 'narrow',
    (each) => ({ question } = phaseOf(each, 1)),
  );
  assert.deepEqual(typesOf(match.happeningsFor(happenings, 1)), ['battle']);
  assert.equal(phaseOf(match, 1).question, question);
  assert.equal(survivorOf(match, 1).misses, 1, 'at most one is ever owed');
  const [, { steps }] = answer(match, true);
  assert.equal(ownOf(match).track.steps, steps + 4);
  moveTo(match, [1, 9]);
  assert.equal(ownOf(match).track.spoils, 0);
});

test('nobody is attacked twice without having moved', () => {
  const { match } = battleWhere(({ winner, margin }) => winner === 1 && margin === 'narrow');
  const stepTo = (to, seat = 0) => {
    while (phaseOf(match, seat).is !== 'move') answer(match, true, { seat });
    moveTo(match, to, seat);
    return typesOf(actionsOf(match, seat));
  };
  assert.deepEqual(stepTo([1, 9]), ['answer']);
  stepTo([0, 11], 1);
  assert.deepEqual(stepTo([1, 10]), ['battle', 'decline']);
});

test('an ambush passes over someone who has just been attacked', () => {
  const ambushesWith = (isShielded) =>
    sprints.times(60).flatMap((_, seed) => {
      const match = withSurvivors([{ at: square(2, 4) }, { at: square(0, 15), isShielded }], seed);
      answer(match, true);
      return moveTo(match, [2, 5]).filter(({ type }) => type === 'battle');
    }).length;
  assert.ok(ambushesWith(false) > 0);
  assert.equal(ambushesWith(true), 0);
});

test('someone who is sent back keeps the roll that they had earned', () => {
  const { match } = battleWhere(
    ({ winner, margin }) => winner === 0 && margin === 'decisive',
    (each) => answer(each, true, { seat: 1 }),
  );
  assert.equal(survivorOf(match, 1).at, START);
  assert.equal(moveTo(match, [0, 1], 1)[0].from, START);
});

test('the first move to arrive has the square, and the other picks again', () => {
  const match = withSurvivors([{}, {}]);
  for (const seat of [0, 1]) answer(match, true, { seat });
  moveTo(match, [0, 1], 1);
  assert.throws(() => moveTo(match, [0, 1]), { code: 'illegal-action' });
  assert.equal(moveTo(match, [1, 0])[0].type, 'move');
});

test('a victory spot counts an escape, and the survivor starts again with no gear', () => {
  const match = withSurvivors([{ at: square(0, 19), gear: ['raft'], weapon: true, food: 3 }, {}]);
  answer(match, true);
  assert.deepEqual(typesOf(moveTo(match, [0, 20])), ['move', 'escape', 'ask']);
  const { at, gear, weapon, food } = survivorOf(match, 0);
  assert.deepEqual([at, gear, weapon, food], [START, [], false, 0]);
  assert.deepEqual([standingOf(match).points, match.over], [100, false]);
});

test('a computer finds its way out', () => {
  const match = sprints.sprint(escapeGame, { map: 'short', computers: 1 });
  match.advance(600_000);
  assert.ok(standingOf(match, 1).points >= 100);
});
