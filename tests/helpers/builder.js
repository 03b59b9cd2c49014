import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/run.js';
import { clickOn } from './pointing.js';
import * as site from './site.js';

export const RIVERS = `Question,Answer,Wrong 1,Wrong 2
Which river runs through Cairo?,Nile,Congo,Niger
Which river runs through Vienna?,Danube,Rhine,Elbe
How many continents are there?,7
Name the sea that the Jordan ends in.,Dead Sea
`;

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

/** Copied away from `dist`, as a teacher would have it. It opens on Practice. */
export async function openNewBuilder(viewport = { width: 1280, height: 800 }) {
  const page = await site.newPage(viewport);
  const path = site.fileWith('builder.html', readFileSync(join(ROOT, 'dist/builder.html')));
  await page.goto(pathToFileURL(path).href);
  await page.$eval('game-builder', (builder) => builder.ready);
  return page;
}

/** With Classic chosen. */
export async function openBuilder(viewport) {
  const page = await openNewBuilder(viewport);
  await chooseClassic(page);
  return page;
}

export async function chooseClassic(page) {
  const radio = await site.find(page, 'input[name=preset][value=classic]');
  await radio.evaluate((input) => input.click());
}

/** A read queues behind the last write. */
export const whenStored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const { result: database } = (await done(indexedDB.open('chalkplay'))).target;
    await done(database.transaction('designs').objectStore('designs').count());
  });

export async function reload(page) {
  await whenStored(page);
  await page.reload();
  await site.find(page, ':is(.desk, .planning):not([inert])');
}

export const listed = (page, list = 'kept') =>
  page.$$eval(`>>> .${list} .about`, (rows) =>
    rows.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );
export const valueOf = (page, selector) => page.$eval(`>>> ${selector}`, ({ value }) => value);

/** In the middle of the window, where the message at its foot cannot be over it. */
const clickClear = (locate) => clickOn(locate, true);

export const click = (page, selector) => clickClear(() => site.find(page, selector));
export const press = (page, name) => clickClear(() => site.button(page, name));
export const choose = (page, name, value) => click(page, `input[name=${name}][value=${value}]`);

export async function fill(page, selector, text) {
  const field = await site.find(page, selector);
  await field.focus();
  await field.evaluate((input) => input.select());
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
}

export async function pickFiles(page, ...paths) {
  await (await page.$('>>> .drop input[type=file]')).uploadFile(...paths);
  await site.find(page, '.message:not(.unseen)');
}

export const download = (page, name = 'Download the SCORM zip') =>
  site.downloadedBy(() => press(page, name));

export function pack(tag, format, ...args) {
  const out = site.fileWith(format === 'html' ? 'game.html' : 'game.zip', '');
  const command = [join(ROOT, 'dist/cli.js'), 'pack', tag, '--format', format, '--out', out];
  execFileSync(process.execPath, [...command, ...args], { stdio: 'pipe' });
  return { path: out, bytes: readFileSync(out) };
}

export const sets = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
