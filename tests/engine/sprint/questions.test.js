// Which questions a sprint asks, with `adapt` and without.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { quizLadderGame, restoreMatch } from '../../../src/engine/index.ts';
import { familyOf } from '../../../src/engine/questions/catalogue.ts';
import { LEVELS } from '../../../src/engine/questions/levels.ts';
import { Random } from '../../../src/engine/random.ts';
import * as sprints from '../../helpers/sprints.js';

const { answerAll, bankFrom, phaseOf, standingOf, times, typedQuestions } = sprints;
const sprint = (options) =>
  sprints.sprint(quizLadderGame, { board: 'mines: 1', minutes: 1000, ...options });
const idsOf = (questions) => questions.map(({ id }) => id);
const shareOf = (items, isIn) => items.filter(isIn).length / items.length;

const TOPICS = ['Rivers', 'Rivers', 'Rivers', 'Seas'];
const graded = (count) =>
  bankFrom(typedQuestions(count, (at) => ({ level: LEVELS[at % 3], topic: TOPICS[at % 4] })));

for (const [source, bank] of Object.entries({ bank: graded(60), 'built-in': undefined })) {
  test(`${source}: without adapt all get one mix, however they do and wherever they land`, () => {
    const match = sprint({ bank, players: 2, board: undefined });
    const [strong, weak] = [true, false].map((correct, seat) =>
      answerAll(match, times(40, correct), { seat }),
    );
    const mixOf = (questions) => questions.map(({ topic, level }) => `${topic} ${level}`);
    assert.deepEqual(mixOf(strong), mixOf(weak));
    assert.equal(new Set(strong.slice(0, 12).map(({ level }) => level)).size, 3);
    assert.ok(shareOf(strong, ({ id }, at) => id === weak[at].id) < 0.3, 'nothing to copy');
    assert.equal(new Set(idsOf(weak)).size, 40);
  });
}

test('without adapt nothing repeats until the bank is used up, whatever its shape', () => {
  const shapes = fc.array(fc.tuple(fc.nat(5), fc.nat(3)), { minLength: 1, maxLength: 25 });
  const property = fc.property(shapes, fc.nat(), (shape, seed) => {
    const more = (at) => ({ topic: `T${shape[at][0]}`, level: LEVELS[shape[at][1]] });
    const bank = bankFrom(typedQuestions(shape.length, more));
    const asked = idsOf(answerAll(sprint({ bank, seed }), times(2 * bank.length, false)));
    for (const pass of [asked.slice(0, bank.length), asked.slice(bank.length)])
      assert.deepEqual(pass.sort(), idsOf(bank).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a bank in which each question has a topic of its own still differs between neighbours', () => {
  const bank = bankFrom(typedQuestions(30, (at) => ({ topic: `T${at}` })));
  const match = sprint({ bank, players: 2 });
  const [one, other] = [0, 1].map((seat) => idsOf(answerAll(match, times(30, true), { seat })));
  assert.ok(shareOf(one, (id, at) => id === other[at]) < 0.2);
});

test('a bank and built-in topics take turns', () => {
  const asked = answerAll(sprint({ topics: 'midpoint' }), times(10, true));
  assert.equal(shareOf(asked, familyOf), 0.5);
});

test('with adapt a miss comes back after two to five others, until it has been right', () => {
  const verdicts = fc.array(fc.boolean(), { minLength: 30, maxLength: 60 });
  const property = fc.property(verdicts, fc.nat(), (given, seed) => {
    const all = [...given, ...times(6, true)];
    const asked = idsOf(answerAll(sprint({ adapt: true, seed, bank: graded(200) }), all));
    given.forEach((correct, at) => {
      const next = asked.indexOf(asked[at], at + 1);
      if (correct) assert.equal(next, -1);
      else assert.ok(next - at - 1 >= 2 && next - at - 1 <= 5, `${at} came back at ${next}`);
    });
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test('a generated question comes back with new numbers, and is no first showing', () => {
  const match = sprint({ adapt: true, bank: undefined, minQuestions: 0 });
  const [missed] = answerAll(match, [false]);
  while (!phaseOf(match).isRepeat) answerAll(match, [true]);
  const { question } = phaseOf(match);
  assert.equal(familyOf(question), familyOf(missed));
  assert.notEqual(question.id, missed.id);
  const { score } = standingOf(match);
  answerAll(match, [true]);
  assert.equal(standingOf(match).score, score);
});

for (const count of [1, 2, 3])
  test(`with adapt a bank of ${count} plays, right or wrong`, () => {
    const match = sprint({ adapt: true, bank: graded(count) });
    const asked = answerAll(match, [...times(12, false), ...times(12, true)]);
    assert.equal(new Set(idsOf(asked)).size, count);
    assert.equal(standingOf(match).score, 0);
  });

test('the level rises after a run of right answers, and falls after misses', () => {
  const match = sprint({ adapt: true, bank: graded(200) });
  const levels = answerAll(match, times(14, true)).map(({ level }) => level);
  assert.deepEqual(levels, [...times(3, 'basic'), ...times(6, 'middling'), ...times(5, 'hardest')]);
  const missed = answerAll(match, times(3, false));
  const fresh = answerAll(match, times(6, true)).find(({ id }) => !idsOf(missed).includes(id));
  assert.notEqual(fresh.level, 'hardest');
});

test('a ladder asks a step above the pupil’s level, and a mine a step below', () => {
  for (const [square, level] of [
    [3, 'hardest'],
    [28, 'middling'],
    [5, 'basic'],
    [4, 'middling'],
  ]) {
    const match = sprint({ adapt: true, bank: graded(200), board: undefined });
    match.amend(({ runners: [runner], track }) => {
      Object.assign(runner, { ability: 8, phase: { is: 'feedback' } });
      Object.assign(track.tokens[0], { square, hasLanded: true });
    });
    match.play({ type: 'continue' });
    assert.equal(phaseOf(match).question.level, level);
  }
});

test('weak topics come up more, even leaving aside what comes back', () => {
  const bank = bankFrom(typedQuestions(2000, (at) => ({ topic: at % 2 ? 'Weak' : 'Strong' })));
  const luck = Random.seeded('weak', 'luck');
  const knows = ({ topic }) => topic === 'Strong' || luck.percent(45);
  const asked = answerAll(sprint({ adapt: true, bank }), times(400, knows));
  const fresh = [...new Map(asked.map((each) => [each.id, each])).values()];
  assert.ok(shareOf(fresh, ({ topic }) => topic === 'Weak') > 0.65);
});

test('strong and weak pupils are both brought near four right in five', () => {
  const chances = { strong: [99, 93, 70], weak: [82, 55, 30] };
  for (const [name, byLevel] of Object.entries(chances)) {
    const luck = Random.seeded(name, 'luck');
    const knows = ({ level }) => luck.percent(byLevel[LEVELS.indexOf(level)]);
    const match = sprint({ adapt: true, bank: graded(300) });
    answerAll(match, times(400, knows));
    const share = sprints.ownOf(match).right / 400;
    assert.ok(share > 0.7 && share < 0.88, `${name}: ${share}`);
  }
});

test('a save opened with a changed bank drops what can no longer come back', () => {
  const match = sprint({ adapt: true });
  const [missed] = answerAll(match, [false]);
  const bank = sprints.BANK.filter(({ id }) => id !== missed.id);
  const again = restoreMatch(quizLadderGame, match.save(), { bank });
  assert.ok(!idsOf(answerAll(again, times(10, true))).includes(missed.id));
});
