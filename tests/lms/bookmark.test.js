import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bankFrom } from '../helpers/banks.js';
import { compaction as escapeCompaction } from '../../src/engine/escape/compaction.ts';
import { createMatch, escapeGame, quizLadderGame, tilePuzzleGame } from '../../src/engine/index.ts';
import { Match } from '../../src/engine/match.ts';
import { compaction as quizCompaction } from '../../src/engine/quiz-ladder/compaction.ts';
import { Random } from '../../src/engine/random.ts';
import { unseal } from '../../src/engine/save.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { compaction as tileCompaction } from '../../src/engine/tile-puzzle/compaction.ts';
import { readBookmark, writeBookmark } from '../../src/lms/bookmark.ts';

const COMPACTIONS = new Map([
  [quizLadderGame, quizCompaction],
  [escapeGame, escapeCompaction],
  [tilePuzzleGame, tileCompaction],
]);
const attempts = { latest: { matchId: 'm'.repeat(28), score: 1 / 3 }, isFinished: false };

const random = Random.seeded('bookmark', 'words');
const noise = (length) =>
  Array.from({ length }, () => String.fromCharCode(random.int(0x4e00, 0x9000))).join('');
const bankOf = (count, length) =>
  bankFrom(
    Array.from({ length: count }, (_, at) => ({
      prompt: noise(length),
      topic: `Topic ${at % 7}`,
      answer: noise(9),
      wrong: [noise(9), noise(9)],
    })),
  );

function playOn(match, steps, luck) {
  for (let step = 0; step < steps && !match.over; step++) {
    const action = luck.pick(match.actions().filter(({ type }) => !/give-up|hint/.test(type)));
    const { question } = match.view();
    const typed = { number: '1', point: '(1, 1)', line: 'y = x' }[question?.kind];
    const response = typed ?? question?.handles?.map(({ start }) => start) ?? [luck.int(0, 2)];
    match.play({ ...action, response });
  }
}

function resumed(game, match, options, optionsThen = options) {
  const played = { tag: game.tag, compaction: COMPACTIONS.get(game), options, t: ENGLISH };
  const { data, holdsGame } = writeBookmark({ attempts, save: match.save() }, played);
  assert.match(data, /^[\w-]{1,4096}$/);
  assert.ok(holdsGame);
  const read = readBookmark(data, { ...played, options: optionsThen });
  assert.deepEqual(read.attempts, attempts);
  return new Match(game, unseal(game.tag, read.save), {
    bank: optionsThen.questionBank,
    t: ENGLISH,
  });
}

function positionOf(match) {
  const { log: _, question, feedback, ...view } = match.view();
  const marks = match
    .review()
    .map(({ topics }) => topics.reduce((sum, { right, asked }) => sum + right * 1000 + asked, 0));
  const actions = match.actions().filter(({ type }) => type !== 'undo');
  return [view, question?.prompt, feedback?.correct, marks, match.standings(), actions, match.ms];
}

const LONG = { minQuestions: 100, minutes: 1440 };
for (const [name, game, options] of [
  ['built-in questions', quizLadderGame, { ...LONG, players: [100, 100, 100, 100].map(noise) }],
  ['a large bank', quizLadderGame, { ...LONG, players: 1, questionBank: bankOf(500, 60) }],
  ['very long questions', quizLadderGame, { ...LONG, players: 1, questionBank: bankOf(5, 5000) }],
  ['a random map', escapeGame, { players: 4, map: 'random' }],
  ['Escape’s questions', escapeGame, { ...LONG, questionBank: bankOf(200, 400) }],
  ['two at a hard puzzle', tilePuzzleGame, { players: 2, difficulty: 'hard' }],
]) {
  test(`with ${name}, a bookmark fits, keeps the position and the marks, and plays on`, () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 0, max: game === escapeGame ? 400 : 1200 }),
        (seed, steps) => {
          const [match, luck] = [
            createMatch(game, { ...options, seed }),
            Random.seeded(seed, 'luck'),
          ];
          playOn(match, steps, luck);
          const again = resumed(game, match, options);
          assert.deepEqual(positionOf(again), positionOf(match));
          playOn(again, 30, luck);
          assert.deepEqual(positionOf(resumed(game, again, options)), positionOf(again));
        },
      ),
      { seed: 7, numRuns: 10 },
    );
  });
}

function asked(options, count) {
  const [match, luck] = [
    createMatch(quizLadderGame, { ...options, seed: 1 }),
    Random.seeded(1, ''),
  ];
  while (match.view().racers[0].asked < count || match.view().phase !== 'answer')
    playOn(match, 1, luck);
  return match;
}

test('a short game keeps its missed questions to review', () => {
  for (const options of [{ players: 1 }, { players: 1, questionBank: bankOf(30, 300) }]) {
    const match = asked(options, 5);
    const missed = (each) =>
      each
        .review()[0]
        .missed.map(({ question, said, solution }) => [question.prompt, said, solution.answer]);
    assert.ok(missed(match).length > 1);
    assert.deepEqual(missed(resumed(quizLadderGame, match, options)), missed(match));
  }
});

test('when the bank has changed, the marks stay and another question is asked', () => {
  const options = { players: 1, minQuestions: 10, questionBank: bankOf(5, 5000) };
  const match = asked(options, 3);
  const again = resumed(quizLadderGame, match, options, { questionBank: bankOf(2, 10) });
  assert.deepEqual(
    [again.standings(), again.actions()],
    [match.standings(), [{ type: 'ask', player: 0 }]],
  );
});

test('the largest map is left to the page, and a changed one is refused', () => {
  const row = () => Array.from({ length: 99 }, () => random.pick([...'.?MFLR'])).join('');
  const map = Array.from(
    { length: 100 },
    (_, at) => (at ? (at < 99 ? '.' : 'V') : 'S') + row(),
  ).join('\n');
  const match = createMatch(escapeGame, { map });
  assert.deepEqual(positionOf(resumed(escapeGame, match, { map })), positionOf(match));
  assert.throws(() => resumed(escapeGame, match, { map }, { map: 'short' }), /map has changed/);
});

test('a puzzle of 20,000 moves keeps its tiles and its count', () => {
  const match = createMatch(tilePuzzleGame, { seed: 1, difficulty: 'hard' });
  const slides = () => match.actions().filter(({ type }) => type === 'slide');
  for (let move = 0; move < 20_000; move++) match.play(random.pick(slides()));
  assert.deepEqual(positionOf(resumed(tilePuzzleGame, match, {})), positionOf(match));
});
