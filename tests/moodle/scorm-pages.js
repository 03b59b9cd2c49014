// Moodle's player and reports for a SCORM package.
import * as site from '../helpers/site.js';
import { named, navigating, open, press, settled, submit } from './moodle.js';

/** The cells of each row that a table shows. */
const rowsOf = (page, table) =>
  page.$$eval(`${table} tr`, (rows) =>
    rows.map(({ cells }) => [...cells].map(({ innerText }) => innerText.trim())),
  );

/** The pupil's first attempt in the Interactions report, which shows only responses until asked for more. */
export async function interactionsOf(admin, pupil, activity) {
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
export async function valuesOf(admin, pupil, activity) {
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
