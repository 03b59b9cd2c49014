// Does what the builder's printed steps say, and nothing else. Every name comes from the steps, and
// must be on the screen when it is needed. A sentence that cannot be followed is an error.
import assert from 'node:assert/strict';
import { choose, click, named, navigating, parameterOf, press, settled } from './moodle.js';

async function fieldNamed({ page, section }, name) {
  const label = await named(page, 'label, [id$=_label]', name, section);
  return label.evaluateHandle((each) => each.control ?? each.closest('.fitem'));
}

async function openSection(teacher, title) {
  const { page } = teacher;
  const heading = await named(page, 'fieldset h3', title);
  teacher.section = await heading.evaluateHandle((each) => each.closest('fieldset'));
  const toggle = await teacher.section.$('a[aria-expanded=false].fheader');
  if (toggle) await click(page, toggle);
  await page.waitForFunction((each) => each.querySelector('.collapse.show'), {}, teacher.section);
}

async function setFields(teacher, list) {
  for (const each of list.split(', and ')) {
    const [, name, choice] = /^(.+?) to “?(.+?)”?$/.exec(each);
    await choose(await fieldNamed(teacher, name), choice);
  }
}

async function dropZip(teacher, name) {
  const { page, zip } = teacher;
  const field = await fieldNamed(teacher, name);
  const box = await field.waitForSelector('.fm-loaded .filemanager-container', { visible: true });
  await box.evaluate((each) => each.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const data = { items: [], files: [zip], dragOperationsMask: 1 };
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...(await box.clickablePoint()), data });
  await field.waitForSelector('.fp-content .fp-filename', { visible: true });
}

async function addActivity({ page }, button, kind) {
  await click(page, await page.waitForSelector(`button::-p-text(${button})`, { visible: true }));
  await navigating(page, () => press(page, kind));
}

const SENTENCES = [
  [
    /^In your course, turn on (.+)$/,
    ({ page }, name) => navigating(page, async () => click(page, await named(page, 'label', name))),
  ],
  [/^Choose (.+), then (.+)$/, addActivity],
  [/^Type a (.+)$/, async (teacher, name) => (await fieldNamed(teacher, name)).type('Rivers')],
  [/^Drop the zip in (.+), without unzipping it$/, dropZip],
  [
    /^Under (.+?), (.+)$/,
    (teacher, title, rest) => openSection(teacher, title).then(() => follow(teacher, rest)),
  ],
  [/^set (.+)$/i, setFields],
  [/^press (Save .+)$/i, ({ page }, name) => navigating(page, () => press(page, name))],
  [/^press (.+)$/i, ({ page, section }, name) => press(page, name, section)],
  // These two explain, and ask for nothing.
  [/^Each further attempt would |^Some versions call /, () => {}],
];

async function follow(teacher, sentence) {
  const [pattern, act] = SENTENCES.find(([each]) => each.test(sentence)) ?? [];
  assert.ok(act, `This cannot be followed: ${sentence}`);
  await settled(teacher.page);
  await act(teacher, ...pattern.exec(sentence).slice(1));
}

/** Starts on a course's page, and gives the id of the activity that the steps made. */
export async function followSteps(page, steps, zip) {
  const teacher = { page, zip, section: null };
  for (const sentence of steps.flatMap((step) => step.replace(/\.$/, '').split('. ')))
    await follow(teacher, sentence);
  assert.match(page.url(), /mod\/scorm\/view\.php/, 'The steps did not end in a saved activity.');
  return parameterOf(page.url(), 'id');
}
