// Opens each page of the built Storybook, and audits each story.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { after, test } from 'node:test';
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
  [/sprints--/, '.sprint-card'],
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

const server = createServer(sirv(BUILT)).listen(0, '127.0.0.1');
await once(server, 'listening');
after(() => server.close().closeAllConnections());

const { entries } = JSON.parse(readFileSync(join(BUILT, 'index.json'), 'utf8'));
const idsOf = (type) => Object.keys(entries).filter((id) => entries[id].type === type);

async function open(page, id, mode) {
  // The add-on's own run of axe would collide with this one.
  const query = `id=${id}&viewMode=${mode}&globals=a11y.manual:!true`;
  await page.goto(`http://127.0.0.1:${server.address().port}/iframe.html?${query}`);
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
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  const page = await site.newPage(FRAME);
  const pages = [];
  for (const id of idsOf('docs')) {
    await open(page, id, 'docs');
    await site.find(page, '.sbdocs h2 code');
    pages.push(await site.textOf(page, '.sbdocs'));
  }
  for (const element of modules.flatMap(({ declarations }) => declarations)) {
    const { tagName, attributes = [], events = [], cssParts = [] } = element;
    const text = pages.find((each) => each.includes(`<${tagName}>`));
    assert.ok(text, tagName);
    for (const { name } of [...attributes, ...events, ...cssParts])
      assert.ok(text.includes(name), `${tagName}: ${name}`);
  }
});

test('the welcome page’s links all lead somewhere', async () => {
  const page = await site.newPage(FRAME);
  await open(page, 'welcome--welcome', 'story');
  await site.find(page, '.games img');
  const ids = await page.$$eval('main a', (links) =>
    links.map(({ href }) => href.split('/').pop()),
  );
  assert.deepEqual(
    ids.filter((id) => !entries[id]),
    [],
  );
});
