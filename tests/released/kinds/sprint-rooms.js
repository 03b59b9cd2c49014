// A class's sprint in teams, which was paused half-way, and the teacher's ways back to its dashboard.
import assert from 'node:assert/strict';
import { linkWithPass } from '../../../src/components/class-dashboard/class-pass.ts';
import { keepEarlierGame } from '../../../src/components/class-dashboard/earlier-games.ts';
import * as rooms from '../../helpers/rooms.js';
import * as site from '../../helpers/site.js';
import { sprintOpening } from '../../helpers/sprint-rooms.js';
import { answerOn, serveClasses } from '../../helpers/teaching.js';
import { until } from '../../helpers/until.js';
import { pageWithStorage, pathOf, transfer, useAsLocalStorage } from './browser-storage.js';
import { pick } from './class-facts.js';
import { answering, QUESTIONS, rightly } from './every-kind.js';
import { flagsFor, sampleOfServer, START, timeToOpen } from './stored-server.js';

const NAMES = ['Zoë', '李'];

const factsOf = (teacher, players) => ({
  pupils: teacher.news.class.pupils.map((pupil) => pick(pupil, 'name', 'team', 'scores', 'topics')),
  own: players.map(({ snapshot }) => pick(snapshot.view.own[0], 'score', 'right', 'asked')),
});

async function expectDashboard(page) {
  await site.expectText(page, 'class-dashboard >>> .frame', new RegExp(NAMES[0]));
  return page;
}

async function openEarlierGame(server, stored) {
  const page = await pageWithStorage(
    server,
    '/teach#play',
    { local: stored.earlierGames },
    timeToOpen(stored),
  );
  await (await site.find(page, '.earlier-games summary')).click();
  await (await site.find(page, '.earlier-games li button')).click();
  return page;
}

export async function make() {
  const server = await serveClasses(START);
  const opening = sprintOpening({ goal: 10, minutes: 30, timeScale: 0.01 }, QUESTIONS);
  const { code, teacher, players } = await rooms.openClass(
    server.url,
    rooms.PUZZLE,
    NAMES,
    opening,
  );
  assert.deepEqual(await teacher.ask({ type: 'teams', count: 2 }), {});
  await rooms.start(teacher, players);
  await answerOn(players[0], answering('yyn'), 5);
  await answerOn(players[1], answering('ny'), 4);
  assert.deepEqual(await teacher.ask({ type: 'pause' }), {});
  await until(() => players.every(({ snapshot }) => snapshot.paused));

  const link = pathOf(linkWithPass(new URL('/class', server.url), teacher.greeting));
  const storage = await (
    await expectDashboard(await pageWithStorage(server, link))
  ).evaluate(transfer);
  const earlierGames = useAsLocalStorage({});
  keepEarlierGame({ code, token: teacher.greeting.token }, teacher.news.class);
  const greetings = [teacher, ...players].map(({ greeting }) => greeting);
  const holds = factsOf(await rooms.enter(server.url, teacher.greeting), players);
  const stored = { code, greetings, link, storage, earlierGames, ...sampleOfServer(server, START) };
  return { 'Tile Puzzle in teams': { stored, holds } };
}

export async function open(stored) {
  const server = await serveClasses(timeToOpen(stored), ...(await flagsFor(stored)));
  const [teacher, ...players] = await Promise.all(
    stored.greetings.map((greeting) => rooms.enter(server.url, greeting)),
  );
  await until(() => players.every(({ snapshot }) => snapshot));
  const facts = factsOf(teacher, players);
  await expectDashboard(await pageWithStorage(server, stored.link));
  await expectDashboard(await pageWithStorage(server, '/class', stored.storage));
  await expectDashboard(await openEarlierGame(server, stored));

  assert.deepEqual(await teacher.ask({ type: 'resume' }), {});
  await answerOn(players[0], rightly, 1);
  await until(() => players[0].snapshot.view.own[0].score > facts.own[0].score, 'a higher score');
  return facts;
}
