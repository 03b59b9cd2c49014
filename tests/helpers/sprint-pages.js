// Sprints in pages, played as a pupil plays them: by what the screen shows.
import * as site from './site.js';
import { typedQuestions } from './sprints.js';

export const GAME = 'quiz-ladder-board, escape-board, tile-puzzle';
export const FIELD = '.sprint-card input[part=answer]';
export const READY_TO_GO_ON = '.go-on:not([aria-disabled])';

export const choices = () => typedQuestions(40, () => ({ wrong: ['x', 'y'] }));

export const sheetOf = (count) =>
  [
    'Question,Answer',
    ...typedQuestions(count).map(({ prompt, answer }) => `${prompt},${answer}`),
  ].join('\n');

export const sprintTag = (tag, attributes, questions = typedQuestions(40)) =>
  `<${tag} pace="sprint" seed="page" ${attributes}>
    <script type="application/json">${JSON.stringify({ questions })}</script>
  </${tag}>`;

export const promptIn = (page) => site.textOf(page, '.sprint-card .prompt');
export const keyIn = async (page) => `a${/\d+/.exec(await promptIn(page))[0]}`;

export const expectQuestion = (page, number) =>
  site.expectText(page, '.sprint-card:not(.settled) h2', new RegExp(`Question ${number}\\b`));

/** Types into whatever has the focus, as a pupil who never leaves the keyboard does. */
export async function typeAnswer(page, correct) {
  await page.keyboard.type(`${correct ? await keyIn(page) : 'no idea'}\n`);
}

/** The place of the right choice, from 1. */
export async function rightChoiceIn(page) {
  const key = await keyIn(page);
  const texts = await page.$$eval('>>> .choices .prose', (all) =>
    all.map((each) => each.innerText),
  );
  return texts.indexOf(key) + 1;
}

export const verdictsIn = async (page) =>
  (await site.heard(page, 'game-answer')).map(({ correct }) => correct);
