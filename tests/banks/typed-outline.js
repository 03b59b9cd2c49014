import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { report } from '../helpers/banks.js';

const firstSentence = ({ reason }) => reason.replace(/\.( [A-Z].*)?$/, '');

function lineFor({ prompt, choices, answers, explanation }) {
  const isRight = (choice) =>
    answers.some((answer) => answer.toLowerCase() === choice.toLowerCase());
  const key = choices
    ? choices.map((choice) => (isRight(choice) ? `*${choice}` : choice)).join(', ')
    : `= ${answers.join(' | ')}`;
  return `${prompt} ${key}${explanation ? ` // ${explanation}` : ''}`;
}

/** A line for each question, with a star on its right choices; then each skip, and each warning. */
export async function outline(source) {
  const { questions, skipped, warnings } = await report(source);
  return [
    ...questions.map(lineFor),
    ...skipped.map((remark) => `! ${firstSentence(remark)}`),
    ...warnings.map((remark) => `? ${firstSentence(remark)}`),
  ];
}

/** Each case is a file and its outline. */
export function testEach(title, cases) {
  describe(title, () => {
    for (const [name, [source, expected]] of Object.entries(cases))
      test(name, async () => assert.deepEqual(await outline(source), expected));
  });
}
