// What a teacher does in Moodle's course page, and in Chalkplay's frame.
import assert from 'node:assert/strict';
import { clickOn } from '../helpers/pointing.js';
import * as site from '../helpers/site.js';
import { rowsOf, select } from '../helpers/teach-pages.js';
import { launchedFrameIn } from './chalkplay.js';
import { untilContentSelected } from './external-tool.js';
import { click, named, navigating } from './moodle.js';

/** The ways of pressing while adding an activity. Each is one click on the given words. */
export function pressesIn(page, tool) {
  const inMoodle = async (words, selector = 'button, label, input') =>
    click(page, await named(page, selector, words));
  const toNextPage = (...target) => navigating(page, () => inMoodle(...target));
  return {
    inMoodle,
    toNextPage,
    // The site may have another tool of the same name.
    inChooser: (words) => toNextPage(words, `a[href*="typeid=${tool}&"]`),
    async inPicker(words) {
      const frame = await launchedFrameIn(page);
      await clickOn(() => site.find(frame, `:is(label, button) ::-p-text(${words})`));
    },
    async afterPicker(words) {
      await untilContentSelected(page);
      await toNextPage(words);
    },
  };
}

export async function retype(frame, selector, text) {
  const field = await site.find(frame, selector);
  await field.evaluate((input) => (input.focus(), input.select()));
  await field.type(text);
}

export async function setQuestionCount(frame, count) {
  await select(frame, 'homework-measure', 'questions');
  await retype(frame, '#homework-amount', String(count));
}

/** Waits for the report of pupils' work to have a row that matches each pattern, and no other. */
export async function expectWork(frame, ...patterns) {
  const rows = async () => (await rowsOf(frame, '#report-work-table')).join('\n');
  const whole = new RegExp(`^${patterns.map(({ source }) => source).join('\n')}$`);
  await site
    .until(async () => whole.test(await rows()))
    .catch(async () => assert.match(await rows(), whole));
}
