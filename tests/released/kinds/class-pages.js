// The ways into a class that people keep: links, a printed card, and what /teach and /learn leave in a
// browser, unsaved work included.
import { newToken } from '../../../scripts/lib/room-client.js';
import {
  colleaguesLink,
  inHalves,
  pupilsLink,
  teachersLink,
} from '../../../src/protocol/classes/codes.ts';
import * as builder from '../../helpers/builder.js';
import * as site from '../../helpers/site.js';
import { openTeach } from '../../helpers/teach-pages.js';
import { doHomework, newClass, serveClasses, setHomework } from '../../helpers/teaching.js';
import { pageWithStorage, pathOf, transfer } from './browser-storage.js';
import { answering, EVERY_KIND, QUESTIONS } from './every-kind.js';
import { flagsFor, sampleOfServer, START, timeToOpen } from './stored-server.js';

const EDITOR_IS_OPEN = 'chalk-library-editor .steps:not([inert])';

async function leaveGameUnsaved(year7) {
  const page = await openTeach(year7, 'library');
  await builder.press(page, 'New game');
  await site.find(page, EDITOR_IS_OPEN);
  await builder.fill(page, '#game-title', 'Half made');
  await (
    await page.$('>>> .drop input[type=file]')
  ).uploadFile(site.fileWith('every-kind.json', EVERY_KIND));
  await site.until(async () => (await builder.listed(page)).length);
  await builder.press(page, 'Finish later');
  await site.find(page, '.unsaved');
  await builder.whenStored(page);
  return page.evaluate(transfer);
}

async function rememberPupil(server, link) {
  const page = await pageWithStorage(server, link);
  await (await site.find(page, 'input[type=checkbox]')).click();
  return page.evaluate(transfer);
}

export async function make() {
  const server = await serveClasses(START);
  const year7 = await newClass(server, ['Zoë']);
  const { classId, token, pupils } = year7;
  await doHomework(pupils.Zoë, await setHomework(year7, QUESTIONS), answering('yyyn'));
  const share = newToken();
  await year7.call('shareClass', { share });
  const url = new URL(server.url);
  const links = {
    teacher: pathOf(teachersLink(url, token)),
    colleague: pathOf(colleaguesLink(url, share)),
    card: pathOf(pupilsLink(url, classId, pupils.Zoë.code)),
  };
  const stored = {
    links,
    printedCodes: [classId, pupils.Zoë.code].map(inHalves),
    teachersBrowser: await leaveGameUnsaved(year7),
    pupilsBrowser: await rememberPupil(server, links.card),
    ...sampleOfServer(server, (await year7.call('readDesk')).now),
  };
  const holds = { marks: ['75%', '75%', '75%'], unsaved: ['Half made', QUESTIONS.length] };
  return { 'links, a card and two browsers': { stored, holds } };
}

async function typeCard(server, [classId, code]) {
  const page = await pageWithStorage(server, '/learn');
  await builder.fill(page, '#class-id', classId);
  await builder.fill(page, '#code', code);
  await page.keyboard.press('Enter');
  return page;
}

const markOn = async (page) => /\d+%/.exec(await site.textOf(page, '#past li'))?.[0];

async function unsavedWorkOn(page) {
  await builder.press(page, 'Continue: Half made');
  await site.find(page, EDITOR_IS_OPEN);
  return [await builder.valueOf(page, '#game-title'), (await builder.listed(page)).length];
}

export async function open(stored) {
  const { links, printedCodes, teachersBrowser, pupilsBrowser } = stored;
  const server = await serveClasses(timeToOpen(stored), ...(await flagsFor(stored)));
  for (const link of [links.teacher, links.colleague])
    await (await pageWithStorage(server, link)).waitForSelector('::-p-text(7B)');
  return {
    marks: [
      await markOn(await pageWithStorage(server, links.card)),
      await markOn(await typeCard(server, printedCodes)),
      await markOn(await pageWithStorage(server, '/learn', pupilsBrowser)),
    ],
    unsaved: await unsavedWorkOn(await pageWithStorage(server, '/teach#library', teachersBrowser)),
  };
}
