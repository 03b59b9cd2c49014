// Works a running Moodle through its own pages, which must be in English.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import * as site from '../helpers/site.js';

const { MOODLE_URL, MOODLE_USER = 'admin', MOODLE_PASSWORD } = process.env;
assert.ok(
  MOODLE_URL && MOODLE_PASSWORD,
  'Set MOODLE_URL to a running Moodle, and MOODLE_USER and MOODLE_PASSWORD to its administrator’s login.',
);

export const ADMINISTRATOR = { username: MOODLE_USER, password: MOODLE_PASSWORD };
const LAPTOP = { width: 1366, height: 657 };

export const open = (page, path) => page.goto(MOODLE_URL.replace(/\/$/, '') + path);
export const navigating = (page, act) => Promise.all([page.waitForNavigation(), act()]);
export const parameterOf = (address, name) => new URL(address).searchParams.get(name);

/** Waits until Moodle's scripts have nothing left to do. */
export const settled = (page) => page.waitForFunction('window.M?.util?.pending_js?.length === 0');

/** Runs in the page. */
function visibleNamed(scope, selector, name) {
  const nameOf = (element) =>
    element.textContent
      .replace(/\s+/g, ' ')
      .replace(/\.\.\.$/, '')
      .trim();
  return [...(scope ?? document).querySelectorAll(selector)].find(
    (element) => element.checkVisibility() && (element.value === name || nameOf(element) === name),
  );
}

/** The visible element that says exactly this. */
export const named = (page, selector, name, scope = null) =>
  site.until(
    async () => (await page.evaluateHandle(visibleNamed, scope, selector, name)).asElement(),
    `“${name}” on ${page.url()}`,
  );

/** Moodle covers its pages with a tour for anyone new. */
async function endTour(page) {
  await settled(page);
  const end = await page.$('[data-flexitour=container] [data-role=end]');
  if (!(await end?.isVisible())) return;
  await end.click();
  await page.waitForSelector('[data-flexitour=step-background]', { hidden: true });
}

export async function click(page, element) {
  await endTour(page);
  await element.evaluate((each) => each.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await element.click();
}

export const press = async (page, name, scope) =>
  click(page, await named(page, 'a, button, input[type=submit]', name, scope));

async function submit(page, fields, button) {
  await settled(page);
  for (const [id, value] of Object.entries(fields))
    await page.$eval(`#${id}`, (field, value) => (field.value = value), value);
  await navigating(page, () => page.$eval(button, (element) => element.click()));
}

export async function logIn({ username, password }) {
  const page = await site.newPage(LAPTOP);
  // Errors in Moodle's own scripts, as when it is offline, are not this project's.
  page.removeAllListeners('pageerror');
  await open(page, '/login/index.php');
  await submit(page, { username, password }, '#loginbtn');
  assert.doesNotMatch(page.url(), /login/, `Moodle refused the login of ${username}.`);
  return page;
}

/** A new course, with one new pupil in it. */
export async function createClass(admin) {
  const name = `chalkplay-${randomBytes(4).toString('hex')}`;
  await open(admin, '/course/edit.php');
  await submit(admin, { id_fullname: name, id_shortname: name }, '#id_saveanddisplay');
  const course = await admin.evaluate('M.cfg.courseId');

  const pupil = { username: name, password: `Aa1-${randomBytes(8).toString('hex')}` };
  await open(admin, '/user/editadvanced.php?id=-1');
  const details = {
    id_username: name,
    id_newpassword: pupil.password,
    id_firstname: 'Ada',
    id_lastname: name,
    id_email: `${name}@example.com`,
  };
  await submit(admin, details, '#id_submitbutton');

  await open(admin, `/enrol/instances.php?id=${course}`);
  await admin.goto(await admin.$eval('a[href*="enrol/manual/manage.php"]', ({ href }) => href));
  await settled(admin);
  await admin.type('#addselect_searchtext', name);
  const option = await named(admin, '#addselect option', `Ada ${name} (${name}@example.com)`);
  pupil.id = await option.evaluate(({ value }) => value);
  await submit(admin, { addselect: pupil.id }, '#add');
  return { course, pupil };
}

export async function deleteClass(admin, { course, pupil }) {
  await open(admin, `/course/delete.php?id=${course}`);
  await navigating(admin, () => press(admin, 'Delete'));
  const sesskey = await admin.evaluate('M.cfg.sesskey');
  await open(admin, `/admin/user.php?delete=${pupil.id}&sesskey=${sesskey}`);
  await navigating(admin, () => press(admin, 'Delete'));
}

/** The cells of each row that a table shows. */
const rowsOf = (page, table) =>
  page.$$eval(`${table} tr`, (rows) =>
    rows.map(({ cells }) => [...cells].map(({ innerText }) => innerText.trim())),
  );

/** As the course's gradebook shows it. */
export async function gradeFor(admin, { course, pupil }, activity) {
  await open(admin, `/grade/report/user/index.php?id=${course}&userid=${pupil.id}`);
  const link = await admin.$(`.user-grade a[href*="scorm"][href*="id=${activity}"]`);
  const cell = await link.evaluate(
    (each) => each.closest('tr').querySelector('.column-grade').innerText,
  );
  return parseFloat(cell);
}

/** The pupil's first attempt in the Interactions report, which shows only responses until asked for more. */
export async function interactionsOf(admin, { pupil }, activity) {
  await open(admin, `/mod/scorm/report.php?id=${activity}&mode=interactions`);
  for (const column of ['qtext', 'resp', 'right', 'result'])
    await admin.$eval(`#id_${column}`, (box) => (box.checked = true));
  await submit(admin, {}, '#id_submitbutton');
  const [headings, ...rows] = await rowsOf(admin, 'table#attempts');
  const cells = rows.find((row) => row.includes(`${pupil.username}@example.com`));
  const answers = [];
  for (let at = headings.findIndex((text) => text.startsWith('Question 0')); cells[at]; at += 4) {
    const [question, response, right, result] = cells.slice(at);
    answers.push({ question, response, right, result });
  }
  return answers;
}

/** Every value that Moodle holds for the pupil's first attempt. */
export async function valuesOf(admin, { pupil }, activity) {
  await open(admin, `/mod/scorm/report/userreport.php?id=${activity}&user=${pupil.id}&attempt=1`);
  await admin.goto(await admin.$eval('td a[href*=userreporttracks]', ({ href }) => href));
  return Object.fromEntries(await rowsOf(admin, '.generaltable tbody'));
}

/** Opens an activity as a pupil does, and gives the game's frame. */
export async function enter(page, activity) {
  await open(page, `/mod/scorm/view.php?id=${activity}`);
  await navigating(page, () => press(page, 'Enter'));
  const frame = await page.waitForFrame((each) => each.url().includes('/index.html'));
  await site.find(frame, 'lms-reporter >>> .frame');
  await frame.$eval('[data-packaged]', (game) => game.ready);
  return frame;
}

/** Moodle's own dialog about the network may cover the link. */
export async function exit(page) {
  const link = await named(page, 'a', 'Exit activity');
  await navigating(page, () => link.evaluate((each) => each.click()));
  await settled(page);
}
