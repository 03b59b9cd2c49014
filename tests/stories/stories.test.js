// Opens each page of the built Storybook, and audits each story.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import sirv from 'sirv';
import { ROOT } from '../../scripts/lib/run.js';
import { audit } from '../helpers/audit.js';
import * as site from '../helpers/site.js';

const FRAME = { width: 800, height: 500 };
const BUILT = join(ROOT, 'storybook-static');

/** What shows that a story reached its moment, by the end of its id. */
const SHOWS = [
  [/welcome/, '.games img'],
  [/lesson-page|set-up$/, '.primary'],
  [/sprints--wrong-answer$/, '.sprint-card.settled'],
  [/sprints--last-screen$/, '.summary'],
  [/sprints--in-spanish$/, '.frame[lang=es] .sprint-card'],
  [/sprints--|--sprint$|questions-module/, '.sprint-card'],
  [/spanish$/, '.frame[lang=es] .card'],
  [/paused$/, '.sheet'],
  [/typed-/, 'input[part=answer]'],
  [/dragged-/, '.handle'],
  [/feedback$/, '.feedback'],
  [/the-end$/, '.ending'],
  [/hint$/, '.nudge'],
  [/a-square$/, '.lit'],
  [/a-chance$/, '.chance-card .face'],
  [/a-battle$/, '.fighter'],
  [/own-questions--report/, 'details.report'],
  [/own-questions/, '.card'],
  [/bad-setting$/, '.problem'],
  [/kept-results$/, 'details.match'],
  [/./, '.frame'],
];

/** It is served from a folder, as on the static site, so that any address from the root fails. */
const FOLDER = '/school/storybook';

const sendFile = sirv(BUILT);
const strayRequests = [];
const server = createServer((request, response) => {
  const isInFolder = request.url.startsWith(`${FOLDER}/`);
  if (!isInFolder && request.url !== '/favicon.ico') strayRequests.push(request.url);
  request.url = isInFolder ? request.url.slice(FOLDER.length) : '/nothing';
  sendFile(request, response);
}).listen(0, '127.0.0.1');
afterEach(() => assert.deepEqual(strayRequests.splice(0), []));
await once(server, 'listening');
after(() => server.close().closeAllConnections());

const { entries } = JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8'));
const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
const ELEMENTS = modules.flatMap(({ declarations }) => declarations);
const idsOf = (type) => Object.keys(entries).filter((id) => entries[id].type === type);

async function open(page, id, mode) {
  // The add-on's own run of axe would collide with this one.
  const query = `id=${id}&viewMode=${mode}&globals=a11y.manual:!true`;
  await page.goto(`http://127.0.0.1:${server.address().port}${FOLDER}/iframe.html?${query}`);
}

/** As the sidebar does, which is much quicker than loading Storybook again. */
const turnTo = (page, storyId) =>
  page.evaluate(async (storyId) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    window.heard['game-error'].length = 0;
    await new Promise((resolve) => {
      channel.on('storyRendered', (id) => id === storyId && resolve());
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  }, storyId);

for (const title of new Set(idsOf('story').map((id) => entries[id].title))) {
  test(title, async () => {
    const page = await site.newPage(FRAME);
    const ids = idsOf('story').filter((id) => entries[id].title === title);
    const faults = [];
    for (const id of ids) {
      await (id === ids[0] ? open(page, id, 'story') : turnTo(page, id));
      await site.find(page, SHOWS.find(([ending]) => ending.test(id))[1]);
      const errors = await site.heard(page, 'game-error');
      assert.equal(errors.length, Number(id.endsWith('bad-setting')), id);
      await audit(page).catch(({ message }) => faults.push(`${id}: ${message}`));
    }
    assert.deepEqual(faults, []);
  });
}

test('every element has a page with its whole reference', async () => {
  const page = await site.newPage(FRAME);
  const pages = [];
  for (const id of idsOf('docs')) {
    await open(page, id, 'docs');
    await site.find(page, '.sbdocs h2 code');
    pages.push(await site.textOf(page, '.sbdocs'));
  }
  for (const element of ELEMENTS) {
    const { tagName, attributes = [], events = [], cssParts = [] } = element;
    const text = pages.find((each) => each.includes(`<${tagName}>`));
    assert.ok(text, tagName);
    for (const { name } of [...attributes, ...events, ...cssParts])
      assert.ok(text.includes(name), `${tagName}: ${name}`);
  }
});

/** Runs in the page. It draws a story with each control set in turn, and names those that work. */
async function workingControls(storyId, tag) {
  const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
  return Object.keys(story.argTypes).filter((name) => {
    const holder = document.createElement('div');
    holder.append(story.originalStoryFn({ [name]: '7' }, { parameters: {} }));
    return story.argTypes[name].control && holder.querySelector(tag).getAttribute(name) === '7';
  });
}

test('every attribute has a control that sets it', async () => {
  const page = await site.newPage(FRAME);
  await open(page, 'welcome--welcome', 'story');
  await site.find(page, '.games img');
  for (const { tagName, attributes } of ELEMENTS) {
    const id = idsOf('story').find((id) => entries[id].importPath.includes(`/${tagName}.`));
    const working = await page.evaluate(workingControls, id, tagName);
    for (const { name } of attributes) assert.ok(working.includes(name), `${tagName}: ${name}`);
  }
});

test('the welcome page’s links all lead somewhere, and its pictures load', async () => {
  const page = await site.newPage(FRAME);
  await open(page, 'welcome--welcome', 'story');
  await site.find(page, '.games img');
  await page.$$eval('main img', (images) => Promise.all(images.map((image) => image.decode())));
  const ids = await page.$$eval('main a', (links) =>
    links.map(({ href }) => href.split('/').pop()),
  );
  assert.deepEqual(
    ids.filter((id) => !entries[id]),
    [],
  );
});
