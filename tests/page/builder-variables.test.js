// A teacher writes a question with variables in the builder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, fill, listed, press, reload, valueOf } from '../helpers/builder.js';
import * as site from '../helpers/site.js';

const PAGE = `<html lang="en"><title>Builder</title>${site.MODULE}
  <main><h1>Builder</h1><game-builder></game-builder></main>`;

const samplesIn = (page) =>
  page.$$eval('>>> .live-samples ol > li', (rows) =>
    rows.map(({ textContent }) => textContent.match(/\d+/g).map(Number)),
  );
const focusIn = (page) =>
  page.$eval('game-builder', ({ shadowRoot }) => shadowRoot.activeElement?.id);
const whenSaid = (page, selector, words) =>
  site.until(async () => words.test(await site.textOf(page, selector)), String(words));

test('brackets lead to variables, whose samples and faults follow the typing', async () => {
  const page = await site.visit(PAGE, { width: 1280, height: 800 });
  await site.find(page, '.desk:not([inert])');
  await click(page, '#add-question');
  await fill(page, '#prompt', 'What is [[a]] × [[b]]?');
  await fill(page, '.answers li > input', '[[a*b]]');
  await click(page, '.wanted-names button');
  await whenSaid(page, '.live-samples', /It makes 121 different questions/);
  assert.equal(await focusIn(page), 'variables');
  const first = await samplesIn(page);
  assert.equal(first.filter(([a, b, product]) => a * b === product).length, 5);

  await click(page, '.sample-controls button');
  await whenSaid(page, '.live-samples', /New samples/);
  const others = await samplesIn(page);
  assert.notDeepEqual(others, first);
  const [[a, b]] = others;
  await click(page, '#add-mistake-0');
  await fill(page, '#mistake-0-0', '[[a*b + 1]]');
  await fill(page, '#mistake-feedback-0-0', 'One too many for [[a]].');
  await fill(page, '#try-0', String(a * b + 1));
  await whenSaid(page, '#try-0-note', new RegExp(`Marked wrong. One too many for ${a}\\.`));
  assert.match(
    await site.textOf(page, 'chalk-marking'),
    new RegExp(`tried on sample 1: What is ${a} × ${b}`),
  );

  const faulty = 'a = 2..12; b = 2..12; where a > 12';
  await fill(page, '#variables', faulty);
  await whenSaid(page, '#variables-note', /“a > 12” cannot be met/);
  await click(page, '.variables summary');
  await click(page, '.editor .primary');
  await whenSaid(page, '.editor [role=alert]', /cannot be played yet.*cannot be met/);
  assert.deepEqual(await site.violationsIn(page), []);
  await reload(page);
  assert.equal(await valueOf(page, '#variables'), faulty);
  assert.equal(await valueOf(page, '#mistake-0-0'), '[[a*b + 1]]');

  await fill(page, '#variables', 'a = 2..4; b = 5');
  await press(page, 'Save question');
  await site.find(page, '.variables-mark');
  assert.match(
    (await listed(page))[0],
    /^What is \d × 5\?.* Variables One of 3 different questions$/,
  );
  await whenSaid(page, '.step [role=status] > .caution', /small bank for a sprint: 3 questions/);
});
