// What every family of the library is held to. A topic's test gives each family a solver, which sees
// only what a pupil sees, and must find the answer by another route than the family's formula.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { FAMILIES } from '../../src/engine/questions/catalogue.ts';
import { LEVELS } from '../../src/engine/questions/levels.ts';
import { ALL_TOPICS } from '../../src/engine/questions/library/all.ts';
import { writtenQuestionOf } from '../../src/engine/questions/library/topic.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { DEALER } from '../../src/engine/questions/provider.ts';
import { firstAnswerOf } from '../../src/engine/questions/variables/deal-typed.ts';
import { findDealing } from '../../src/engine/questions/variables/deal.ts';
import { listsOf } from '../../src/engine/questions/lists.ts';
import { Random } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { checkEqualities } from './equalities.js';

const DEALINGS = { solved: 200, compared: 15 };
const FEWEST_DIFFERENT = 20;

const UGLY =
  /\[\[|\]\]|`|[-+×÷] *-\d|(?<![\d./^])[01][a-df-knqrt-z]\b|\d\.\d{7}|NaN|undefined|\^1\b|\b(true|false)\b| [,.?]/;

/** The numbers in a text, in order. A minus counts only where it touches its number. */
export const numbersIn = (text) =>
  (text.replace(/(\d) (?=\d{3}\b)/g, '$1').match(/(?<![\w)])-\d+(\.\d+)?|\d+(\.\d+)?/g) ?? []).map(
    Number,
  );

function seenOf({ prompt }) {
  const diagram = prompt.find((part) => part.tag === 'diagram');
  const text = plainText(prompt.filter((part) => part !== diagram));
  return {
    text,
    numbers: numbersIn(text),
    alt: diagram && plainText(diagram.children),
    shapes: diagram?.attributes.shapes,
  };
}

function dealingsOf({ template, id }, count) {
  const random = Random.seeded(id, 'test');
  return Array.from({ length: count }, () => {
    const dealt = findDealing({ id }, template, random);
    assert.ok(dealt, 'No dealing was found.');
    return dealt;
  });
}

const feedbackIn = (key) =>
  listsOf(key).flatMap((each) => each.feedback ?? each.mistakes?.map((one) => one.feedback) ?? []);

const textsOf = ({ prompt, answer, working, key }) =>
  [prompt, answer, ...working, ...feedbackIn(key), ...(key.choices ?? [])].map(plainText);

const checkArithmetic = ({ working, key }) =>
  [...working, ...feedbackIn(key)].forEach(checkEqualities);

/** A solver gives what a pupil would type, or for choices a test that only the right ones pass. */
function responseOf(solved, key) {
  if (key.kind === 'gaps') return key.gaps.map((gap, at) => responseOf(solved[at], gap));
  if (key.kind !== 'choice') return String(solved);
  const isRight = typeof solved === 'function' ? solved : (text) => text === String(solved);
  const picks = key.choices.flatMap((choice, at) => (isRight(plainText(choice)) ? at : []));
  assert.deepEqual(picks, [...key.right].sort(), `Among ${key.choices.map(plainText).join(' | ')}`);
  return picks;
}

function checkDealing(question, solve) {
  const { key } = question;
  const seen = seenOf(question);
  const response = responseOf(solve(seen), key);
  const marked = markResponse(question, response, ENGLISH);
  assert.ok(marked.correct, `${seen.text} Solved: ${response}. Key: ${plainText(question.answer)}`);
  for (const text of textsOf(question)) assert.doesNotMatch(text, UGLY);
  checkArithmetic(question);
  for (const { key: wrong, feedback } of key.mistakes ?? []) {
    const { correct, advice } = markResponse(question, firstAnswerOf(wrong), ENGLISH);
    assert.ok(
      !correct && advice?.length && feedback.length,
      `${seen.text} ${firstAnswerOf(wrong)}`,
    );
  }
}

/** A teacher's copy of a family must deal just what the family does. */
async function checkCopy(family, language) {
  const written = writtenQuestionOf(ALL_TOPICS, family, language);
  const { questions, skipped, warnings } = await readBank([written]);
  assert.deepEqual([...skipped, ...warnings], []);
  assert.equal(questions[0].template.rarePicks, undefined, 'Its conditions are too seldom met.');
  const [copied, own] = [questions[0], DEALER.questionOf(family, { tag: language })].map((each) =>
    dealingsOf({ ...each, id: family.name }, DEALINGS.compared).map(textsOf),
  );
  assert.deepEqual(copied, own);
  return own;
}

function checkSpanish(english, spanish) {
  const sortedNumbers = (text) => numbersIn(text).sort((a, b) => a - b);
  for (const [at, texts] of spanish.entries()) {
    for (const text of texts) assert.doesNotMatch(text.replace(/\b[01][aeo]\b/g, ''), UGLY);
    assert.deepEqual(sortedNumbers(texts[0]), sortedNumbers(english[at][0]), texts[0]);
    assert.deepEqual(sortedNumbers(texts[1]), sortedNumbers(english[at][1]), texts[1]);
    assert.notEqual(texts.join(), english[at].join());
  }
}

export function checkTopic(topic, solvers) {
  const families = FAMILIES.filter((family) => family.topic === topic);

  test(`${topic} has every level, and a solver for each family`, () => {
    assert.deepEqual([...new Set(families.map(({ level }) => level))], LEVELS);
    assert.deepEqual(Object.keys(solvers).sort(), families.map(({ name }) => name).sort());
  });

  for (const family of families)
    test(`${topic}: ${family.name}`, async () => {
      const dealings = dealingsOf(DEALER.questionOf(family, ENGLISH), DEALINGS.solved);
      const different = [...new Map(dealings.map((each) => [each.id, each])).values()];
      for (const question of different) checkDealing(question, solvers[family.name]);
      assert.ok(different.length >= FEWEST_DIFFERENT, `It makes ${different.length} questions.`);
      assert.ok(dealings.every(({ working }) => plainText(working[0])));
      assert.ok(
        dealings.some(({ key }) => feedbackIn(key).some(({ length }) => length)),
        'It has feedback for no mistake.',
      );
      dealingsOf(DEALER.questionOf(family, { tag: 'es' }), DEALINGS.compared).forEach(
        checkArithmetic,
      );
      checkSpanish(await checkCopy(family, 'en'), await checkCopy(family, 'es'));
    });
}
