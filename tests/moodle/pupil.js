// A pupil at a sprint in a platform's frame. The server sends no key, so they work each answer out.
import assert from 'node:assert/strict';
import { FAMILIES } from '../../src/engine/questions/catalogue.ts';
import { generate } from '../../src/engine/questions/generate.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { Random } from '../../src/engine/random.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { wrongResponseTo } from '../helpers/responses.js';
import { cluesIn, GRID, SECOND_OPINION } from '../helpers/second-opinion.js';
import * as site from '../helpers/site.js';
import { expectQuestion, FIELD, READY_TO_GO_ON } from '../helpers/sprint-pages.js';

const SAMPLES = 100;

/** What stays the same in a prompt whatever its numbers are. */
const wordsOf = ({ prompt }) => plainText(prompt).replace(/[^a-z]/gi, '');

/** A room does not say which family a question is of, but its words do. */
const FAMILY_BY_WORDS = new Map(
  FAMILIES.filter(({ topic }) => topic === 'coordinates').flatMap((family) => {
    const random = Random.seeded('samples', family.name);
    const sample = () => [wordsOf(generate(family, random, ENGLISH)), family.name];
    return Array.from({ length: SAMPLES }, sample);
  }),
);

/** Answers questions on Cartesian coordinates rightly or wrongly, by a pattern such as `yyn`. */
export const byPattern = (pattern) => (question, at) => {
  const isRight = pattern[at] === 'y';
  const opinion = SECOND_OPINION[FAMILY_BY_WORDS.get(wordsOf(question))](cluesIn(question));
  if (question.kind !== 'drag') return isRight ? opinion : wrongResponseTo(question);
  const start = String(question.handles[0].start);
  return GRID.find((point) => String(point) !== start && opinion([point]) === isRight);
};

/** Answers a teacher's questions, from a list of what to type by prompt. */
export const fromList = (answers) => (question) => answers[plainText(question.prompt)];

async function movePoint(frame, [fromX, fromY], [toX, toY]) {
  const handle = await site.find(frame, '.sprint-card .handle');
  const steps = (count, more, less) => Array(Math.abs(count)).fill(count > 0 ? more : less);
  const across = steps(toX - fromX, 'ArrowRight', 'ArrowLeft');
  const up = steps(toY - fromY, 'ArrowUp', 'ArrowDown');
  await handle.evaluate((each) => each.focus());
  for (const key of [...across, ...up]) await frame.page().keyboard.press(key);
}

/** Answers so many questions. `respond` is given each question, and its place from 0. */
export async function answer(frame, count, respond) {
  for (let at = 0; at < count; at++) {
    await expectQuestion(frame, at + 1);
    const question = await frame.$eval('>>> chalk-sprint-card', (card) => card.question);
    const response = respond(question, at);
    assert.ok(response, `The pupil has no answer to: ${plainText(question.prompt)}`);
    if (question.kind === 'drag') await movePoint(frame, question.handles[0].start, response);
    else await (await site.find(frame, FIELD)).type(response);
    await site.press(frame, 'Check');
    await goOnFrom(frame, at + 1);
  }
}

/** A miss shows its working, and waits for Continue. A right answer goes on by itself. */
const goOnFrom = (frame, number) =>
  site.until(async () => {
    await (await frame.$(`>>> ${READY_TO_GO_ON}`))?.click();
    const headings = await frame.$$eval('>>> .sprint-card h2', (all) =>
      all.map((each) => each.textContent),
    );
    return !new RegExp(`Question ${number}\\b`).test(headings.join());
  }, `the end of question ${number}`);
