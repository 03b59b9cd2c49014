// The download's data folder, and the browser that it opened. The secrets were made for the sample.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../scripts/lib/room-server.js';
import { ROOT } from '../../../scripts/lib/run.js';
import { Computer, inFreshBrowser } from '../../download/computer.js';
import * as site from '../../helpers/site.js';
import { call, doHomework, newCalendar, newClass, setHomework } from '../../helpers/teaching.js';
import { pageWithStorage, transfer } from './browser-storage.js';
import { classFacts } from './class-facts.js';
import { answering, QUESTIONS } from './every-kind.js';
import { writeDatabase } from './stored-room.js';
import { sampleOfServer, START, timeToOpen } from './stored-server.js';

const command = [process.execPath, join(ROOT, 'dist/cli/download.js')];

const recordPathOf = ({ data }) => join(data, 'computer.json');

/** Gives `work` a new computer, and stops whatever it has started there. */
async function onComputer(work) {
  const stops = [];
  try {
    return await work(new Computer({ after: (stop) => stops.push(stop) }));
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}

const startAt = (computer, time) =>
  computer.start([], { command, env: newCalendar(time).variables });

const tokenIn = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('chalkplay:teacher:/')).token);

async function expectClass(page) {
  await site.expectText(page, '.class-card', /7B|8A/);
  return page;
}

/** Whoever starts the download again is signed in with a spare token. */
const startAgain = async (computer, time) =>
  expectClass(await inFreshBrowser((await startAt(computer, time)).link));

export const make = () =>
  onComputer(async (computer) => {
    await computer.useOwnPort();
    const server = await startAt(computer, START);
    const page = await inFreshBrowser(server.link);
    await site.press(page, 'New class');
    await (await site.find(page, '#new-class-name')).type('7B');
    await site.press(page, 'Create');
    await site.expectText(page, '#place-title', /7B/);
    const token = await tokenIn(page);
    const year8 = await newClass(server, ['Zoë'], { token, name: '8A' });
    await doHomework(year8.pupils.Zoë, await setHomework(year8, QUESTIONS), answering('yyyn'));
    // With two teachers here, only the record can say which is the computer's own.
    await newClass(server, [], { name: 'Another teacher’s' });
    await site.until(() => JSON.parse(readFileSync(recordPathOf(computer))).teacher);
    const browser = await (await startAgain(computer, START)).evaluate(transfer);
    const holds = await classFacts(year8.call);

    await server.stop();
    const record = JSON.parse(readFileSync(recordPathOf(computer)));
    const stored = { record, browser, classId: year8.classId, ...sampleOfServer(computer, START) };
    return { 'a data folder with two teachers': { stored, holds } };
  });

export const open = (stored) =>
  onComputer(async (computer) => {
    // The port that was stored may not be free here.
    const port = await freePort();
    const oldPort = new RegExp(`\\b${stored.record.port}\\b`, 'g');
    const record = JSON.stringify(stored.record).replace(oldPort, port);
    mkdirSync(computer.data);
    writeFileSync(recordPathOf(computer), record);
    writeDatabase(computer.data, stored);
    const server = await startAt(computer, timeToOpen(stored));
    assert.equal(new URL(server.url).port, String(port), 'Pupils’ cards still work.');

    const token = await tokenIn(await expectClass(await inFreshBrowser(server.link)));
    const asBefore = await expectClass(await pageWithStorage(server, '/teach', stored.browser));
    assert.equal(await tokenIn(asBefore), token, 'No browser is signed out.');
    return classFacts((name, input) =>
      call(server, name, { classId: stored.classId, ...input }, token),
    );
  });
