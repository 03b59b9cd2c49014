// A long sprint in the 4,096 characters that SCORM 1.2 keeps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { restoreMatch } from '../../src/engine/index.ts';
import { LEVELS } from '../../src/engine/questions/levels.ts';
import { Random } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { compaction as escape } from '../../src/engine/escape/compaction.ts';
import { compaction as ladder } from '../../src/engine/quiz-ladder/compaction.ts';
import { compaction as puzzle } from '../../src/engine/tile-puzzle/compaction.ts';
import { readBookmark, writeBookmark } from '../../src/lms/bookmark.ts';
import * as sprints from '../helpers/sprints.js';

const { answerAll, ownOf, phaseOf, stateOf, times } = sprints;
const COMPACTIONS = [ladder, escape, puzzle];
const attempts = { latest: { matchId: 'm'.repeat(28), score: 1 / 3 }, isFinished: false };

const words = Random.seeded('bookmark', 'words');
const noise = (length) =>
  times(length)
    .map(() => String.fromCharCode(words.int(0x4e00, 0x9000)))
    .join('');
const BANK = sprints.bankFrom(
  sprints.typedQuestions(2000, (at) => ({
    prompt: noise(40),
    topic: `Topic ${at % 7}`,
    level: LEVELS[at % 3],
  })),
);

function resumed(game, match, bank, bankThen = bank) {
  const compaction = COMPACTIONS[sprints.SPRINT_GAMES.indexOf(game)];
  const played = { tag: game.tag, compaction, options: { questionBank: bank }, t: ENGLISH };
  const { data, holdsGame } = writeBookmark({ attempts, save: match.save() }, played);
  assert.ok(holdsGame && data.length <= 4096);
  const { save } = readBookmark(data, { ...played, options: { questionBank: bankThen } });
  return restoreMatch(game, save, { bank: bankThen });
}

function after300(game, options) {
  const luck = Random.seeded(game.tag, 'luck');
  const match = sprints.sprint(game, { minutes: 1000, computers: 1, ...options });
  answerAll(match, [...times(297).map(() => luck.percent(70)), false, true, false]);
  return match;
}

function marksOf(match) {
  const { tally, comebacks, ability, marks } = stateOf(match).runners[0];
  const verdicts = marks.map(({ correct }) => correct);
  return { standings: match.standings(), tally, comebacks, ability, verdicts };
}

for (const game of sprints.SPRINT_GAMES) {
  for (const [source, bank] of Object.entries({ 'a bank': BANK, 'built-in topics': undefined })) {
    test(`${game.tag}, on ${source}: 300 answers resume with their marks and what is due back`, () => {
      const match = after300(game, { bank, adapt: true });
      const again = resumed(game, match, bank);
      assert.deepEqual(marksOf(again), marksOf(match));
      assert.deepEqual(ownOf(again), ownOf(match));
      assert.deepEqual(again.review()[0].topics, match.review()[0].topics);
      const due = marksOf(match).comebacks.map(({ wanted }) => wanted);
      assert.ok(due.length > 0);
      const asked = times(6).map(() => {
        const { wanted } = phaseOf(again);
        answerAll(again, [true]);
        return JSON.stringify(wanted);
      });
      for (const wanted of due) assert.ok(asked.includes(JSON.stringify(wanted)));
    });
  }
}

const [LADDER] = sprints.SPRINT_GAMES;

test('a resume repeats no question of the bank, however often it is done', () => {
  const bank = BANK.slice(0, 400);
  let match = after300(LADDER, { bank });
  const asked = match.marksOf(0).map(({ question }) => question.id);
  for (let visit = 0; visit < 4; visit++) {
    match = resumed(LADDER, match, bank);
    asked.push(...answerAll(match, times(25, true)).map(({ id }) => id));
  }
  assert.equal(new Set(asked).size, 400);
  assert.equal(ownOf(match).isRepeat, true);
});

test('a resume in the middle of a wait has the rest of the wait, and the working', () => {
  const match = after300(LADDER, { bank: BANK });
  sprints.answer(match, false, { ms: 1000 });
  const again = resumed(LADDER, match, BANK);
  assert.deepEqual(ownOf(again).wait, ownOf(match).wait);
  assert.deepEqual(ownOf(again).feedback.solution, ownOf(match).feedback.solution);
  assert.deepEqual(again.actions(), []);
});

test('a bulky open question that the bank has lost gives way to another, and the marks stand', () => {
  const bank = sprints.bankFrom(sprints.typedQuestions(20, () => ({ prompt: noise(3000) })));
  const match = sprints.sprint(LADDER, { bank });
  answerAll(match, [true, false, true]);
  const lost = phaseOf(match).question.id;
  const again = resumed(
    LADDER,
    match,
    bank,
    bank.filter(({ id }) => id !== lost),
  );
  again.advance(again.ms);
  assert.deepEqual(again.standings(), match.standings());
  assert.notEqual(ownOf(again).question.id, lost);
  assert.ok(ownOf(again).question.prompt.length);
});
