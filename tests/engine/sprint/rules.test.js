// What every game's sprint has in common. Quiz Ladder, on a board with no special squares, stands for them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, quizLadderGame, restoreMatch } from '../../../src/engine/index.ts';
import { typesOf } from '../../helpers/matches.js';
import * as sprints from '../../helpers/sprints.js';

const { actionsOf, answer, answerAll, bankFrom, goOn, ownOf, phaseOf, standingOf, times } = sprints;
const sprint = (options) => sprints.sprint(quizLadderGame, { board: 'mines: 1', ...options });
const waitOf = (match) => match.deadline - match.ms;

const COIN_TOSSES = bankFrom(sprints.typedQuestions(30, () => ({ wrong: 'b' })));

test('every seat opens on a question of its own, and a right answer brings the next at once', () => {
  const match = sprint({ players: 3 });
  assert.deepEqual(
    match.actions(),
    [0, 1, 2].map((player) => ({ type: 'answer', player })),
  );
  const ids = [0, 1, 2].map((seat) => phaseOf(match, seat).question.id);
  assert.equal(new Set(ids).size, 3);
  assert.deepEqual(typesOf(answer(match, true, { seat: 1 })), ['answer', 'roll', 'walk', 'ask']);
  assert.notEqual(phaseOf(match, 1).question.id, ids[1]);
  assert.equal(phaseOf(match, 0).question.id, ids[0]);
  assert.equal(match.actions().length, 3);
});

test('a wrong answer shows the working, and offers nothing until its wait is over', () => {
  const match = sprint();
  assert.deepEqual(typesOf(answer(match, false, { ms: 5000 })), ['answer']);
  assert.equal(standingOf(match).points, 0);
  assert.match(String(ownOf(match).feedback.solution.answer), /^a\d+$/);
  assert.equal(match.deadline, 12_000);
  match.advance(11_999);
  assert.deepEqual(match.actions(), []);
  assert.throws(() => match.play({ type: 'continue' }), { code: 'illegal-action' });
  assert.deepEqual(typesOf(match.advance(12_000)), ['wait-over']);
  assert.deepEqual(match.actions(), [{ type: 'continue', player: 0 }]);
});

test('a slow wrong answer still waits three seconds', () => {
  const match = sprint();
  answer(match, false, { ms: 90_000 });
  assert.equal(waitOf(match), 3000);
});

test('each hasty answer among the five before adds six seconds to a hasty one', () => {
  const match = sprint({ minutes: 60 });
  const miss = (ms) => {
    answer(match, false, { ms });
    const wait = waitOf(match);
    goOn(match);
    return wait / 1000;
  };
  assert.deepEqual(times(7, 1000).map(miss), [11, 17, 23, 29, 35, 41, 41]);
  assert.equal(miss(5000), 7, 'one that is not hasty pays nothing for the others');
  answerAll(match, times(4, true), { ms: 500 });
  assert.equal(miss(1000), 11, 'quick right answers are not hasty, and old misses are forgotten');
});

test('time-scale scales the waits and what counts as hasty, and extra time does not', () => {
  const match = sprint({ timeScale: 0.5, extraTime: [2] });
  const waits = [1000, 1000, 2500].map((ms) => {
    answer(match, false, { ms });
    const wait = waitOf(match);
    goOn(match);
    return wait;
  });
  assert.deepEqual(waits, [5000, 8000, 3500]);
});

test('an answer that cannot be read is no attempt', () => {
  const match = sprint();
  assert.deepEqual(typesOf(match.play({ type: 'answer', response: ' ' })), ['unreadable']);
  assert.equal(ownOf(match).asked, 0);
  assert.equal(phaseOf(match).is, 'answer');
});

test('no question has a clock, and one that is open at the end does not count', () => {
  const match = sprint({ minQuestions: 1 });
  answerAll(match, [true]);
  assert.equal(match.deadline, 600_000);
  assert.deepEqual(typesOf(match.play({ type: 'answer', response: 'late' }, 600_000)), ['time-up']);
  assert.deepEqual([match.ending, ownOf(match).asked, standingOf(match).score], ['time', 1, 1]);

  const ended = sprint({ minQuestions: 1 });
  answerAll(ended, [true]);
  assert.deepEqual([ended.quit(), standingOf(ended).score], [[], 1]);
});

test('time away neither shortens a wait nor makes a guess look slow', () => {
  const match = sprint();
  match.away(60_000);
  answer(match, false, { ms: 1000 });
  const again = restoreMatch(quizLadderGame, match.save(), { bank: sprints.BANK });
  again.away(60_000);
  assert.deepEqual([waitOf(again), again.actions()], [11_000, []]);
});

test('with no goal, the score is accuracy at first showings, out of ten at least', () => {
  const match = sprint();
  answerAll(match, [true, true, false, true]);
  assert.equal(standingOf(match).score, 3 / 10);
  answerAll(match, times(16, true));
  assert.equal(standingOf(match).score, 19 / 20);
});

test('a bank of three plays on, and is graded out of its three first showings', () => {
  const match = sprint({ bank: sprints.BANK.slice(0, 3) });
  const asked = answerAll(match, [true, false, ...times(28, true)]).map(({ id }) => id);
  assert.equal(standingOf(match).score, 2 / 3);
  assert.ok(asked.every((id, at) => id !== asked[at - 1]));
  assert.deepEqual([ownOf(match).right, ownOf(match).isRepeat], [29, true]);
});

test('someone alone ends on their goal, with no clock unless one is set', () => {
  const match = sprint({ goal: 3 });
  assert.equal(match.deadline, null);
  answerAll(match, [true, false, true], { ms: 1e6 });
  assert.deepEqual([match.over, standingOf(match).score], [false, 2 / 3]);
  assert.deepEqual(typesOf(answer(match, true)), ['answer', 'roll', 'walk', 'goal']);
  assert.deepEqual([match.ending, standingOf(match).score], ['won', 1]);
  assert.equal(sprint({ goal: 3, minutes: 2 }).deadline, 120_000);
});

test('with others, a pupil plays on past their goal, and the score stays at 1', () => {
  const match = sprint({ goal: 2, players: 2 });
  answerAll(match, times(5, true));
  assert.deepEqual([match.over, standingOf(match).score, match.deadline], [false, 1, 600_000]);
});

test('a miss with only two choices takes one off the goal, but never below nothing', () => {
  const match = sprint({ goal: 10, bank: COIN_TOSSES });
  answerAll(match, [false, false, true, true, true, false]);
  assert.deepEqual([ownOf(match).progress, ownOf(match).accuracy], [2, 0.5]);
  assert.equal(standingOf(match).score, 0.2);
});

test('extra time lengthens a lone sprint, and with others lowers the goal', () => {
  assert.equal(sprint({ extraTime: [1.5] }).deadline, 900_000);
  assert.equal(ownOf(sprint({ extraTime: [2], goal: 20 })).goal, 20);
  const match = sprint({ players: 4, goal: 20, extraTime: [1, 1.5, 2, 'unlimited'] });
  assert.deepEqual(
    match.view().own.map(({ goal }) => goal),
    [20, 14, 10, 7],
  );
  assert.equal(match.deadline, 600_000);
});

test('someone alone with no limit has no clock, and ends after a usual sprint’s answers', () => {
  const match = sprint({ extraTime: ['unlimited'] });
  answerAll(match, times(39, true), { ms: 1e5 });
  assert.deepEqual([match.over, match.deadline], [false, null]);
  answer(match, false);
  assert.equal(match.ending, 'won');
});

test('on a shared screen a question opens on its turn, and a wait runs while others play', () => {
  const match = sprint({ players: 2, sharedScreen: true });
  assert.deepEqual(match.actions(), [{ type: 'answer', player: 0 }]);
  assert.equal(ownOf(match, 1).question, undefined);
  assert.deepEqual(typesOf(answer(match, false, { ms: 5000 })), ['answer', 'turn', 'ask']);
  assert.deepEqual(match.actions(), [{ type: 'answer', player: 1 }]);
  const second = answer(match, true, { seat: 1, ms: 8000 }).find(({ type }) => type === 'answer');
  assert.equal(second.ms, 8000);
  assert.deepEqual(match.actions(), [{ type: 'continue', player: 0 }]);
  match.play({ type: 'continue' });
  assert.deepEqual(match.actions(), [{ type: 'answer', player: 0 }]);
});

test('on a shared screen, the others do not sit through a guesser’s longer waits', () => {
  const match = sprint({ players: 2, sharedScreen: true });
  let idleMs = 0;
  while (!match.over) {
    const [action] = match.actions();
    const from = match.ms;
    if (!action) match.advance(match.deadline);
    else if (action.type !== 'answer') match.play(action);
    else if (match.ms > 580_000) match.quit();
    else answer(match, !action.player, { seat: action.player, ms: action.player ? 1000 : 12_000 });
    if (!action) idleMs += match.ms - from;
  }
  assert.equal(idleMs, 0);
  assert.ok(ownOf(match, 0).asked > 2 * ownOf(match, 1).asked);
});

test('nobody is marked down for want of questions, where there are fewer than the minimum', () => {
  const twice = [...COIN_TOSSES.slice(0, 4), ...COIN_TOSSES.slice(0, 4)];
  for (const options of [{ bank: undefined, topics: 'quadrant' }, { bank: twice }]) {
    const match = sprint(options);
    answerAll(match, times(2, true));
    assert.ok(standingOf(match).score <= 0.25);
    answerAll(match, times(12, true));
    assert.equal(standingOf(match).score, 1);
  }
});

test('with adapt, a bank of three never asks one question twice running', () => {
  for (let seed = 0; seed < 30; seed++) {
    const match = sprint({ adapt: true, seed, bank: COIN_TOSSES.slice(0, 3), minutes: 30 });
    const verdicts = Array.from({ length: 30 }, (_, at) => (at * seed) % 5 > 2);
    const ids = answerAll(match, verdicts).map(({ id }) => id);
    assert.ok(
      ids.every((id, at) => id !== ids[at - 1]),
      `seed ${seed}`,
    );
  }
});

test('a computer keeps a pupil’s pace and accuracy, has no grade, and never ends a sprint', () => {
  const match = sprint({ computers: 3, goal: 5, minutes: 30 });
  const answers = match.advance(1_799_999).filter(({ type }) => type === 'computer-answer');
  const perTenMinutes = answers.length / 9;
  const accuracy = answers.filter(({ correct }) => correct).length / answers.length;
  assert.ok(perTenMinutes > 40 && perTenMinutes < 52, `${perTenMinutes}`);
  assert.ok(accuracy > 0.6 && accuracy < 0.8, `${accuracy}`);
  assert.deepEqual(
    [match.over, actionsOf(match, 1), standingOf(match, 1).score],
    [false, [], null],
  );
  assert.ok(standingOf(match, 1).points > 100);
});

test('with no clock, computers wait for a pupil who has walked away', () => {
  const match = sprint({ computers: 1, goal: 5 });
  assert.ok(match.advance(86_400_000).length < 60);
  assert.equal(match.deadline, null);
  answer(match, true);
  assert.notEqual(match.deadline, null);
});

test('a seat is shown and told nothing of another’s question, answer or verdict', () => {
  const match = sprint({ players: 2 });
  const { prompt } = phaseOf(match, 0).question;
  const happenings = answer(match, false);
  assert.deepEqual(match.happeningsFor(happenings, 1), []);
  const view = match.view(1);
  assert.deepEqual(
    view.own.map(({ player }) => player),
    [1],
  );
  assert.deepEqual(view.runners[0], { name: 'Player 1', computer: false, points: 0 });
  assert.ok(!JSON.stringify(view).includes(prompt[0]));
  assert.ok(!JSON.stringify(view).includes('accepted'), 'nor its own key');
});

test('passing a rival is told to whoever did it', () => {
  const match = sprint({ players: 2 });
  answerAll(match, [true], { seat: 1 });
  const happenings = times(6).flatMap(() => answer(match, true));
  assert.deepEqual(
    happenings.filter(({ type }) => type === 'overtake'),
    [{ type: 'overtake', player: 0, place: 1 }],
  );
});

for (const game of sprints.SPRINT_GAMES) {
  test(`${game.tag}: with no bank it asks built-in questions, and with no pace it is classic`, () => {
    const match = createMatch(game, { pace: 'sprint', topics: 'midpoint' });
    assert.match(ownOf(match).question.id, /^midpoint-/);
    assert.deepEqual(
      match.seats.map(({ computer }) => computer),
      [false, true],
    );
    assert.ok(ownOf(createMatch(game, { pace: ' Sprint ' })).question);
    assert.ok(!typesOf(createMatch(game, { goal: 5, adapt: true }).actions()).includes('answer'));
  });

  test(`${game.tag}: a setting that a sprint cannot use is named`, () => {
    const bad = { pace: 'fast', goal: 2.5, adapt: 'maybe', topics: 'rivers', minutes: 0, bank: [] };
    for (const [setting, value] of Object.entries(bad))
      assert.throws(() => createMatch(game, { pace: 'sprint', [setting]: value }), {
        code: 'bad-setting',
        setting,
      });
  });
}
