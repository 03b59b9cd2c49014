// `chalkplay/questions`, as a program would use it with the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createMatch,
  escapeGame,
  quizLadderGame,
  restoreMatch,
} from '../../../src/engine/index.ts';
import { loadTopics, markQuestion, readQuestions } from '../../../src/questions.ts';

const SHEET = 'Question,Answer,Wrong 1\nThe longest river?,Nile,Amazon\n7 × 8?,56\nNo answer?,\n';

test('it reads text, bytes and data alike, and says what it skipped', async () => {
  const read = await readQuestions(SHEET);
  assert.deepEqual(Object.keys(read), ['format', 'questions', 'skipped', 'warnings']);
  assert.equal(read.questions.length, 2);
  assert.deepEqual(
    read.skipped.map(({ where }) => where),
    ['row 4'],
  );
  assert.deepEqual(await readQuestions(Buffer.from(SHEET)), read);
  const data = await readQuestions({ questions: [{ prompt: '7 × 8?', answer: 56 }] });
  assert.deepEqual([data.format, data.questions.length], ['json', 1]);
  await assert.rejects(readQuestions(''), { code: 'bad-questions' });
});

test('it marks a choice by its text, and says why an answer cannot be read', async () => {
  const [river, product] = (await readQuestions(SHEET)).questions;
  assert.deepEqual(await markQuestion(river, 'Nile'), { verdict: 'correct' });
  assert.deepEqual(await markQuestion(river, 'Amazon'), { verdict: 'wrong' });
  assert.deepEqual(await markQuestion(product, '56.0'), { verdict: 'correct' });
  const { verdict, reason } = await markQuestion(product, '');
  assert.equal(verdict, 'unreadable');
  assert.match(reason, /\w+ \w+/);
});

test('its questions are asked at either pace, and again after a restore', async () => {
  const bank = (await readQuestions(SHEET)).questions.slice(1);
  const promptsIn = (match) =>
    Array.from({ length: 300 }, () => {
      const [action] = match.actions();
      return action ? match.play({ ...action, response: '56' }) : [];
    }).flatMap((happenings) => happenings.flatMap(({ question }) => question?.prompt ?? []));
  const games = [
    [quizLadderGame, 'classic'],
    [quizLadderGame, 'sprint'],
    [escapeGame, 'sprint'],
  ];
  for (const [game, pace] of games) {
    const match = createMatch(game, { pace, bank, players: 2, seed: 'own' });
    for (const each of [restoreMatch(game, match.save(), { bank }), match])
      assert.deepEqual([...new Set(promptsIn(each))], ['7 × 8?']);
  }
});

test('a whole reading given as the bank is refused, by name', async () => {
  const bank = await readQuestions(SHEET);
  assert.throws(() => createMatch(quizLadderGame, { bank }), /“bank”.*from readQuestions/);
});

test('built-in topics can be had as a bank, the same each time', async () => {
  const bank = await loadTopics(['coordinates']);
  assert.ok(bank.length > 300 && bank.every(({ topic }) => topic === 'coordinates'));
  assert.deepEqual(await loadTopics(['coordinates']), bank);
  const match = createMatch(quizLadderGame, { pace: 'sprint', bank });
  assert.equal(match.view().own[0].question.topic, 'coordinates');
  await assert.rejects(loadTopics(['rivers']), { code: 'bad-setting', setting: 'topics' });
});

test('a question carries its picture for an element to show, and a save leaves it out', async () => {
  const picture = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
  const prompt = { html: `How many dots? <img src="${picture}" alt="Dots">` };
  const { questions } = await readQuestions([{ prompt, answer: '1' }]);
  assert.ok(JSON.stringify(questions).includes(picture));
  const saved = createMatch(quizLadderGame, { pace: 'sprint', bank: questions }).save();
  assert.match(saved, /How many dots/);
  assert.ok(!saved.includes(picture));
});
