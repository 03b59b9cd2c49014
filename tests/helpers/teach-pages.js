// A teacher's page, in a browser profile of its own.
import { hashOf } from '../../src/teach/place.ts';
import * as site from './site.js';

/**
 * Opens /teach by the link of a class's teacher, as `newClass` gives them. `at` is one of the
 * class's tabs, or else `classes` or `library`.
 */
export async function openTeach({ server, token, classId }, at, { detail, viewport, lang } = {}) {
  const isTab = at !== 'classes' && at !== 'library';
  const place = isTab ? { screen: 'class', classId, tab: at, detail } : { screen: at };
  const page = await site.newPage(viewport);
  await page.goto(
    `${server.url}/teach${lang ? `?lang=${lang}` : ''}${hashOf(place)}&teacher=${token}`,
  );
  await site.find(page, '#screen > *');
  return page;
}

/** Presses one of the open class's tabs, such as `reports`. */
export async function openTab(page, tab) {
  await (await site.find(page, `#tab-${tab}`)).click();
  await site.find(page, `#screen > chalk-${tab}`);
}

/** Waits for the message at the foot of the page. */
export const expectMessage = (page, pattern) => site.expectText(page, '.message p', pattern);

/** The text of each row, with a bar between its cells. */
export const rowsOf = (page, table) =>
  page.$$eval(`>>> ${table} tbody tr`, (rows) =>
    rows.map(({ cells }) =>
      [...cells].map(({ innerText }) => innerText.replace(/\s+/g, ' ').trim()).join('|'),
    ),
  );

export async function exported(page, button) {
  const { name, bytes } = await site.downloadedBy(() => site.press(page, button));
  return { name, lines: String(bytes).replace('\uFEFF', '').split('\r\n') };
}

export const select = async (page, id, value) => (await site.find(page, `#${id}`)).select(value);

/** Browsers differ in the keys that fill a date in. */
export const setTimeField = (page, id, time) =>
  page.$eval(
    `>>> #${id}`,
    (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')),
    time,
  );
