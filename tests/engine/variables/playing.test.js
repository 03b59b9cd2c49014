// Questions with variables, and the library, as a match asks them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, quizLadderGame, restoreMatch } from '../../../src/engine/index.ts';
import { CATALOGUE, FAMILIES, familyOf } from '../../../src/engine/questions/catalogue.ts';
import { compactQuestions } from '../../../src/engine/questions/compaction.ts';
import { createDeck } from '../../../src/engine/questions/deck.ts';
import { idInBank } from '../../../src/engine/questions/ids.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { QUESTION_PROVIDER } from '../../../src/engine/questions/provider.ts';
import { isSmallBank } from '../../../src/engine/sprint/settings.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { loadTopics, markQuestion } from '../../../src/questions.ts';
import * as sprints from '../../helpers/sprints.js';

const { answerAll, bankFrom, phaseOf, SPRINT_GAMES, stateOf, times } = sprints;
const sprint = (options, game = quizLadderGame) =>
  sprints.sprint(game, { minutes: 1000, ...options });
const promptsOf = (questions) => questions.map(({ prompt }) => plainText(prompt));
const products = (variables, prompt = '[[a]] × [[b]]') =>
  bankFrom([{ prompt, answer: '[[a*b]]', variables }]);
const TABLES = products('a = 2..12; b = 2..12');

function draws(count, { families = [], bank, t = ENGLISH }) {
  const deck = createDeck(families, 'draws');
  const request = { seat: 0, marks: [], deck, level: 'basic', bank, t };
  return times(count).map(() => QUESTION_PROVIDER.draw(request));
}

test('one row fills a sprint, and every dealing counts toward the mark', () => {
  for (const game of SPRINT_GAMES) {
    const match = sprint({ bank: TABLES, players: 2 }, game);
    const [one, other] = [0, 1].map((seat) =>
      promptsOf(answerAll(match, times(40, true), { seat })),
    );
    assert.equal(new Set(one).size, 40);
    assert.notDeepEqual(one, other);
    assert.equal(stateOf(match).runners[0].tally.firstRight, 40);
    assert.doesNotMatch(JSON.stringify(match.view(0)) + match.save(), /template|a\*b/);
  }
  assert.equal(isSmallBank({ questionBank: TABLES }), false);
});

test('a template that is used up repeats its oldest dealing, which then does not count', () => {
  const bank = products('a = 2..4; b = 5, 6');
  const match = sprint({ bank });
  const asked = promptsOf(answerAll(match, times(14, true)));
  assert.equal(new Set(asked).size, 6);
  assert.deepEqual(asked.slice(6), asked.slice(0, 8));
  assert.equal(stateOf(match).runners[0].tally.firstAsked, 6);
  assert.equal(isSmallBank({ questionBank: bank }), true);
});

test('with adapt, a missed template comes back with new numbers', () => {
  const bank = [...TABLES, ...sprints.BANK];
  const isTables = (question) => idInBank(question) === TABLES[0].id;
  const match = sprint({ bank, adapt: true });
  const asked = answerAll(
    match,
    times(70, (question) => !isTables(question)),
  );
  const first = asked.findIndex(isTables);
  const again = asked.slice(first + 1, first + 7).find(isTables);
  assert.notEqual(plainText(again.prompt), plainText(asked[first].prompt));
});

test('a save holds what was dealt, even once the template has changed', () => {
  const match = sprint({ bank: TABLES });
  answerAll(match, [true, false]);
  const same = restoreMatch(quizLadderGame, match.save(), { bank: TABLES });
  const changed = restoreMatch(quizLadderGame, match.save(), { bank: products('a = 90; b = 90') });
  assert.deepEqual([changed.view(0), changed.review()], [match.view(0), match.review()]);
  const [resumed, unbroken] = [same, match].map((each) =>
    promptsOf(answerAll(each, times(5, true))),
  );
  assert.deepEqual(resumed, unbroken);
  assert.equal(promptsOf(answerAll(changed, [true, true]))[1], '90 × 90');
});

test('the smallest save keeps an open dealing, unless no gradebook has room for it', () => {
  const isKept = (bank) => {
    const runner = stateOf(sprint({ bank })).runners[0];
    compactQuestions(
      [{ pupil: runner, deck: runner.deck, attempt: runner.phase }],
      0,
      bank,
      ENGLISH,
    );
    return runner.phase.question.prompt.length > 0;
  };
  const long = products('a = 2..9; b = 2..9', `${'Read on. '.repeat(500)}[[a]] × [[b]]`);
  assert.deepEqual([TABLES, long].map(isKept), [true, false]);
});

test('a template that was tampered with asks its sample, and never shows a fault', () => {
  const [question] = TABLES;
  for (const variables of ['a = 1/0; b = 1', 'a = (', 'a = 1..9; b = 1..9; where a < 0']) {
    const bank = [{ ...question, template: { ...question.template, variables } }];
    assert.deepEqual(promptsOf(draws(2, { bank })), times(2, plainText(question.prompt)));
  }
});

test('every topic and family has a name of its own', () => {
  const names = [...Object.keys(CATALOGUE), ...FAMILIES.map(({ name }) => name)];
  assert.equal(new Set(names).size, names.length);
  for (const name of names) assert.match(name, /^(?!q-)[a-z]+(-[a-z\d]+)*$/);
});

test('a match takes the library’s topics by name, or as a bank, and by default asks none of them', async () => {
  const bank = await loadTopics(['times-tables']);
  assert.deepEqual(await markQuestion(bank[0], plainText(bank[0].answer)), { verdict: 'correct' });
  for (const options of [{ bank }, { bank: undefined, topics: 'Times tables' }]) {
    const { question } = phaseOf(sprint(options));
    assert.equal(familyOf(question).topic, 'times-tables');
  }
  const { families } = stateOf(createMatch(quizLadderGame)).deck;
  assert.equal(families.length, 38);
});

test('the library follows the game’s language, and repeats nothing', () => {
  const families = ['multiply-facts'];
  const spanish = createTranslator({ tag: 'es-MX', translations: [] });
  const [inEnglish, inSpanish] = [ENGLISH, spanish].map((t) =>
    promptsOf(draws(40, { families, t })),
  );
  assert.equal(new Set(inEnglish).size, 40);
  assert.ok(inSpanish.every((prompt) => prompt.startsWith('¿')));
});
