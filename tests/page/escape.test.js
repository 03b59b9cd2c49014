import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as site from '../helpers/site.js';

const escape = (attributes) => `${site.MODULE}<escape-board ${attributes}></escape-board>`;
const actionsIn = (page) => page.$eval('escape-board', ({ actions }) => actions);
const valueOf = async (page, label) =>
  (await site.find(page, `textarea[aria-label="${label}"]`)).evaluate(({ value }) => value);

async function paste(page, text) {
  await (await site.find(page, '.paste textarea')).focus();
  await page.keyboard.sendCharacter(text);
  await page.keyboard.press('Enter');
}

async function actUntilOthersMust(page) {
  for (let actions; (actions = await actionsIn(page)).length;) {
    const target = actions[0].type === 'move' ? '.lit' : '.next:not([aria-disabled])';
    await site.change(page, async () => (await site.find(page, target)).click());
  }
}

test('two pages are kept in step by chat lines alone, and a third catches up from the chat', async () => {
  const host = await site.visit(escape('players="Ana, Ben" seed="call" map="short"'));
  await (await site.find(host, '.choice label:last-child input')).click();
  await site.press(host, 'Start game');
  const link = await valueOf(host, 'Invitation link');
  const [guest, late] = [await site.newPage(), await site.newPage()];
  for (const page of [guest, late]) await page.goto(link);
  for (const name of ['I am Ben', 'Pause', 'End game', 'End the game'])
    await site.press(late, name);
  await late.reload();
  await site.press(host, 'I am Ana');
  for (const page of [guest, late]) await site.press(page, 'I am Ben');

  const chat = [];
  let [mover, other] = (await actionsIn(host)).length ? [host, guest] : [guest, host];
  for (; !(await site.heard(mover, 'game-end')).length; [mover, other] = [other, mover]) {
    assert.deepEqual(await actionsIn(other), []);
    await actUntilOthersMust(mover);
    chat.push(
      `9:${chat.length + 10} PM Someone: ${await valueOf(mover, 'Your line for the chat')}`,
    );
    if (chat.length === 3) await other.reload();
    await paste(other, chat.at(-1));
  }
  assert.match(chat[2], /(rolls|draws|moves).* \[esc-[\w-]{12,30}\]$/);

  await paste(late, chat[1]);
  assert.match(await site.textOf(late, '.report'), /^Line 1 is missing/);
  await paste(late, chat.join('\nnice one\n'));
  const endings = await Promise.all(
    [host, guest, late].map((page) => site.heard(page, 'game-end')),
  );
  for (const [{ standings }] of endings) assert.deepEqual(standings, endings[0][0].standings);
  assert.equal(endings[0][0].standings[0].score, 1);
});

test('a host who wins and reloads still has the last line, which ends the other board’s game', async () => {
  const host = await site.visit(escape('players="Ana, Ben" seed="call" map="SV"'));
  await (await site.find(host, '.choice label:last-child input')).click();
  await site.press(host, 'Start game');
  const guest = await site.newPage();
  await guest.goto(await valueOf(host, 'Invitation link'));
  await site.press(host, 'I am Ana');
  await site.press(guest, 'I am Ben');
  await actUntilOthersMust(host);
  await host.reload();
  await paste(guest, await valueOf(host, 'Your line for the chat'));
  await site.expectText(guest, '.ending', /Ana wins!/);
});

test('two fingers zoom the map, and a tap moves', site.DEVTOOLS, async () => {
  const page = await site.visit(escape('autostart seed="pinch"'), site.PHONE);
  await (await site.button(page, 'Roll')).tap();
  const width = async () => (await (await site.find(page, '.lit')).boundingBox()).width;
  const before = await width();
  const session = await page.createCDPSession();
  for (const [type, half] of [
    ['touchStart', 60],
    ['touchMove', 50],
    ['touchMove', 40],
    ['touchEnd'],
  ]) {
    const touchPoints = half ? [-half, half].map((x, id) => ({ id, x: 160 + x, y: 150 })) : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  assert.ok((await width()) < before * 0.9);
  await (await site.find(page, '.lit')).tap();
  await page.waitForFunction(() => window.heard['game-change'].length === 2);
});

/** Only a whole page can be made into a PDF, so the kit's document is opened as one. */
async function kitFor(attributes) {
  const page = await site.visit(`<h1>The host page</h1>${escape(attributes)}`);
  await page.waitForNetworkIdle();
  await site.press(page, /lang="es"/.test(attributes) ? 'Imprimir el tablero' : 'Print the board');
  const frame = await page.waitForFunction(() =>
    document.querySelector('escape-board').shadowRoot.querySelector('iframe'),
  );
  await page.setContent(
    await frame.evaluate(({ contentDocument: { adoptedStyleSheets, body } }) => {
      const rules = [...adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
      return `<!doctype html><style>${rules.join('')}</style>${body.innerHTML}`;
    }),
  );
  return page;
}

const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent.trim()));
const pagesIn = (pdf) =>
  Buffer.from(pdf)
    .toString('latin1')
    .match(/\/Type \/Page\b/g).length;

test('the kit is six labelled sheets, the rules and the tokens, with none of the host page', async () => {
  const sheets = ['top', 'bottom'].flatMap((row) =>
    ['left', 'middle', 'right'].map((column) => `${row} ${column}`),
  );
  const page = await kitFor('');
  assert.deepEqual(
    await textsOf(page, 'h1'),
    [...sheets, 'the rules', 'tokens to cut out'].map((name) => `Escape: ${name}`),
  );
  assert.equal((await textsOf(page, '.join')).sort().join(''), 'AABBCCDDEEFFGG');
  assert.equal((await page.$$('.rules-page tr')).length, 13);
});

test('the kit has a slip for every number that is drawn, and markers for every count', async () => {
  const page = await kitFor('map="short"');
  const slips = (kind, least, most) =>
    Array.from({ length: most - least + 1 }, (_, at) => `${least + at} ${kind}`);
  assert.deepEqual(await textsOf(page, '.slips div'), [
    ...slips('Roll', 1, 5),
    ...slips('Battle', 1, 10),
    ...slips('Weapon', 5, 15),
    ...slips('Chance', 1, 12),
  ]);
  const sizes = await page.$$eval('.slips div', (all) =>
    all.map((slip) => [slip.getBoundingClientRect().width, slip.getBoundingClientRect().height]),
  );
  // A slip that felt different in the cup would change the odds.
  assert.equal(new Set(sizes.map((size) => String(size.map(Math.round)))).size, 1);
  const markers = await textsOf(page, '.cut-outs:not(.slips) div');
  const counts = ['Miss a turn', 'Food', 'Water', 'Raft'].map(
    (name) => markers.filter((each) => each === name).length,
  );
  assert.deepEqual(counts, [24, 12, 12, 4]);
  assert.match(
    (await textsOf(page, '.rules-page'))[0],
    /Put it back[^]*shore[^]*fewest steps, ignoring/,
  );
});

test('every row and column keeps its number when the sheets are trimmed', async () => {
  const page = await kitFor('map="short"');
  const kept = await page.$$eval('.sheet', (sheets) =>
    sheets.map((sheet) => {
      const frame = sheet.querySelector('.edge').getBoundingClientRect();
      const isInside = (number) => {
        const { left, top, right, bottom } = number.getBoundingClientRect();
        return left > frame.left && top > frame.top && right < frame.right && bottom < frame.bottom;
      };
      const numbers = [...sheet.querySelectorAll('.numbers text')].filter(isInside);
      return numbers.map(({ textContent }) => textContent).join(' ');
    }),
  );
  const columns = ['1 2 3 4 5 6 7 8', '9 10 11 12 13 14 15 16'];
  const rows = ['1 2 3 4 5 6', '7 8 9 10 11 12'];
  assert.deepEqual(
    kept,
    rows.flatMap((down) => columns.map((across) => `${across} ${down}`)),
  );
});

test(
  'any map’s sheets fit A4 and Letter, with squares of 20 mm or more',
  site.DEVTOOLS,
  async () => {
    const fullest = [
      'S'.padEnd(36, '.'),
      ...Array(20).fill('.'.repeat(36)),
      'V'.padStart(36, '.'),
    ].join('\n');
    for (const [map, sheets] of Object.entries({ standard: 6, short: 4, 'S.V': 1, [fullest]: 8 })) {
      // The Spanish rules are the longer.
      const page = await kitFor(`autostart map="${map}" lang="${map === 'short' ? 'es' : 'en'}"`);
      const millimetres = await page.$eval(
        '.sheet > svg',
        (svg) => (svg.getScreenCTM().a * 40 * 25.4) / 96,
      );
      assert.ok(millimetres > 19.99, `${millimetres} mm`);
      for (const format of ['a4', 'letter'])
        assert.equal(pagesIn(await page.pdf({ format })), sheets + 2);
    }
  },
);
