// Works a running Moodle through its own pages, which must be in English.
import assert from 'node:assert/strict';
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
export async function endTour(page) {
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

/** Picks the option of a list that says exactly this. */
export async function choose(list, choice) {
  const value = await list.evaluate(
    ({ options }, choice) => [...options].find(({ text }) => text === choice)?.value,
    choice,
  );
  assert.ok(value !== undefined, `There is no choice “${choice}”.`);
  await list.select(value);
}

/** Fills fields in, by their ids, and presses the button that a selector finds. */
export async function submit(page, fields, button) {
  await settled(page);
  // It is one step, as Moodle's scripts may replace a password's field at any moment.
  const fillAndPress = (element, fields) => {
    for (const [id, value] of Object.entries(fields)) document.getElementById(id).value = value;
    element.click();
  };
  await navigating(page, () => page.$eval(button, fillAndPress, fields));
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
