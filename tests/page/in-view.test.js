// What matters is on screen: the main button, an open question, and the whole of its picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, crc32 } from 'node:zlib';
import * as site from '../helpers/site.js';

const LAPTOP = { width: 1366, height: 657 };
const SMALL_PHONE = { ...site.PHONE, height: 568 };
const HEADING = '<h1>Year 8</h1><p>Play this before Friday.</p>';
const GAMES = ['quiz-ladder-board', 'escape-board', 'tile-puzzle'];

/** Waits until all of an element is within the window, and within every panel around it. */
async function expectInView(page, selector) {
  const isWhole = async () =>
    (await site.find(page, selector)).isIntersectingViewport({ threshold: 0.98 });
  await site.until(isWhole, `${selector} to be in view`);
}

/** A plain grey PNG. */
function picture(width, height) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, data) => {
    const named = Buffer.concat([Buffer.from(name), data]);
    return [word(data.length), named, word(crc32(named))];
  };
  const row = Buffer.alloc(width + 1, 128).fill(0, 0, 1);
  const bytes = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])),
    ...chunk('IDAT', deflateSync(Buffer.concat(Array(height).fill(row)))),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
  return `data:image/png;base64,${bytes.toString('base64')}`;
}

/** Plays up to the press that opens a question. */
async function playUntilAsk(page, tag = 'quiz-ladder-board') {
  await site.find(page, '.frame');
  await page.$eval(tag, async (game) => {
    await game.ready;
    while (game.actions[0].type !== 'ask') game.play(game.actions[0]);
  });
}

for (const tag of GAMES) {
  test(`${tag} fits a laptop's window under a heading, with no scrolling`, async () => {
    const page = await site.visit(`${site.MODULE}${HEADING}<${tag}></${tag}>`, LAPTOP);
    await expectInView(page, 'chalk-setup .primary');
    await site.press(page, 'Start game');
    await site.find(page, '[part=board]');
    await expectInView(page, '.frame');
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

const ownPage = () => site.publish(`${site.CLASSIC}<quiz-ladder-board></quiz-ladder-board>`);
const player = () => site.address('/dist/player.html?game=escape-board');
const FRAMED = {
  'a page of the same origin': [ownPage, '127.0.0.1'],
  'a page of another origin': [ownPage, 'localhost'],
  'the player page': [player, 'localhost'],
};
for (const [what, [addressOf, host]] of Object.entries(FRAMED)) {
  test(`in a frame that runs past the fold, the game in ${what} fits above it`, async () => {
    const inner = addressOf();
    const frame = `<iframe src="${inner.replace('127.0.0.1', host)}" style="position:absolute;top:260px;border:0" width="952" height="600"></iframe>`;
    const page = await site.visit(frame, LAPTOP);
    const inside = await (await page.$('iframe')).contentFrame();
    const foot = async () =>
      (await site.find(inside, '.frame')).evaluate((each) => each.getBoundingClientRect().bottom);
    await site.until(async () => 260 + (await foot()) <= LAPTOP.height, 'the game to fit');
    assert.ok((await foot()) > 350);
  });
}

test('a height that the page sets is kept, and a game far down the page is not shrunk', async () => {
  const games = `<escape-board style="--chalk-height: 640px"></escape-board><tile-puzzle></tile-puzzle>`;
  const page = await site.visit(site.MODULE + HEADING + games, LAPTOP);
  await page.$$eval('escape-board, tile-puzzle', async (all) => {
    await Promise.all(all.map((game) => customElements.whenDefined(game.localName)));
    await Promise.all(all.map((game) => game.ready));
    all[1].scrollIntoView();
    dispatchEvent(new Event('resize'));
  });
  await site.untilPainted(page);
  const heights = await page.$$eval('escape-board, tile-puzzle', (all) =>
    all.map((game) => game.offsetHeight),
  );
  assert.deepEqual(heights, [640, LAPTOP.height - 20]);
});

test('on a small phone, a question opens in view, and so does the button after it', async () => {
  const game = `<quiz-ladder-board autostart seed="a" players="Ana, Ben" topics="coordinates"></quiz-ladder-board>`;
  const page = await site.visit(
    `${site.MODULE}${HEADING}${game}<p style="height:2000px">`,
    SMALL_PHONE,
  );
  await playUntilAsk(page);
  const ask = await site.find(page, '.next:not([aria-disabled])');
  await ask.evaluate((button) => button.scrollIntoView({ block: 'start' }));
  await ask.tap();
  for (const part of ['.card .dial', '.card .prompt']) await expectInView(page, part);

  const response = await site.responseIn(page, false);
  await page.$eval(
    'quiz-ladder-board',
    (game, response) => game.play({ type: 'answer', response }),
    response,
  );
  await (await site.find(page, '.way-back button')).tap();
  await expectInView(page, '.next');
});

for (const [attribute, clock] of Object.entries({
  autostart: '.card .dial',
  '': '.open-question',
})) {
  test(`after a reload on a phone, an open question’s clock is in view ${attribute}`, async () => {
    const game = `<quiz-ladder-board ${attribute} seed="view" time-scale="10" players="Ana, Ben"></quiz-ladder-board>`;
    const around = `<p style="height:400px">Before</p>${game}<p style="height:2000px">After</p>`;
    const page = await site.visit(site.MODULE + around, SMALL_PHONE);
    if (!attribute) await site.press(page, 'Start game');
    await site.find(page, '.next');
    await site.playUntilQuestion(page);
    await page.$eval('quiz-ladder-board', (element) => element.scrollIntoView());
    await page.reload();
    await expectInView(page, clock);
  });
}

test('a game in a dialog is not shrunk by how far the page behind it is scrolled', async () => {
  const dialog =
    '<dialog style="inset:0;margin:0;padding:0;border:0;width:900px"><escape-board></escape-board></dialog>';
  const page = await site.visit(`${site.MODULE}<p style="height:2000px"></p>${dialog}`, LAPTOP);
  await page.$eval('escape-board', async (game) => {
    await customElements.whenDefined(game.localName);
    await game.ready;
    scrollTo(0, 280);
    game.parentElement.showModal();
  });
  await site.untilPainted(page);
  const height = await page.$eval('escape-board', (game) => game.offsetHeight);
  assert.ok(height > 550, `${height}`);
});

test('a question that a script opens does not move the page', async () => {
  const game = `<quiz-ladder-board autostart seed="view" players="Ana, Ben"></quiz-ladder-board>`;
  const page = await site.visit(`${site.MODULE}<p style="height:900px"></p>${game}`, LAPTOP);
  await site.playUntilQuestion(page);
  await site.untilPainted(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('the whole of a picture is shown, with the question and its choices', async () => {
  const questions = [
    {
      prompt: 'Which castle is this?',
      answer: 'Conwy',
      wrong: ['Dover', 'Leeds', 'Bodiam'],
      image: picture(1200, 900),
      alt: 'A castle',
    },
  ];
  const game = `<quiz-ladder-board autostart seed="view" players="Ana, Ben"><script type="application/json">${JSON.stringify({ questions })}</script></quiz-ladder-board>`;
  const page = await site.visit(site.MODULE + game);
  await site.playUntilQuestion(page);
  for (const [width, height] of [
    [1280, 800],
    [1366, 657],
    [800, 500],
    [320, 568],
  ]) {
    await page.setViewport({ width, height });
    for (const part of ['.card img', '.prompt', '.options label:last-child'])
      await expectInView(page, part);
    const shown = await (await site.find(page, '.card img')).boundingBox();
    assert.ok(shown.width > width / 4, `${shown.width} of ${width}`);
    assert.ok(Math.abs(shown.width / shown.height - 4 / 3) < 0.02);
  }
});

test('after the simulator’s Green opens a question, typing goes into its field', async () => {
  const bank = '<script type="text/plain">Question,Answer\nWho won at Hastings?,William</script>';
  const game = `<quiz-ladder-board autostart seed="view" players="Ana, Ben" style="--chalk-height:400px">${bank}<arduino-simulator></arduino-simulator></quiz-ladder-board>`;
  const page = await site.visit(site.MODULE + game, { width: 1000, height: 900 });
  await playUntilAsk(page);
  await site.expectText(page, '[part=lcd]', /Green: question/);
  await (await site.find(page, 'button.green')).click();
  await site.find(page, '[part=answer]:focus');
  await page.keyboard.type('William');
  await site.press(page, 'Check');
  assert.equal((await site.heard(page, 'game-answer'))[0].correct, true);
});
