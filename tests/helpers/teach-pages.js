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
