// The host page is a stranger's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAME_TAGS } from '../../src/games/names.ts';
import { play, stateIn } from '../helpers/playing.js';
import { LADDERS } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { SHORT } from '../helpers/tiles.js';

const IN_PLAY = ':is(.next, .tray)';
const AGGRESSIVE = `<style>
  * {
    box-sizing: content-box !important; font: italic 900 1em/3 serif !important; color: red !important;
    letter-spacing: 9px !important; word-spacing: 9px !important; text-indent: 40px !important;
    text-transform: uppercase !important; text-align: right !important; white-space: nowrap !important;
    fill: red !important; stroke: red !important; border-spacing: 20px !important; cursor: wait !important;
  }
  body * { font-size: 40px !important; --ink: red; --surface: red; --side: 9; --row: 9; }
  button, input, svg, table, div, .frame, .primary { display: none !important; }
</style>`;
/** Each is the style of a parent. */
const DISTORTIONS = [
  'zoom: 0.7',
  'transform: scale(0.6) translate(90px, 40px)',
  'transform: rotate(90deg) scale(0.6)',
];

const game = (tag, more = '') => `<${tag} seed="hosts" map="short" ${more}></${tag}>`;

/** With the mouse, on what is drawn. */
async function makeAMove(page, tag) {
  const target = tag === 'tile-puzzle' ? 'td.pushable' : '.next:not([aria-disabled])';
  await site.change(page, async () => (await site.find(page, target)).click());
}

async function drag(page, from, to) {
  await page.mouse.move(...from.map(Math.round));
  await page.mouse.down();
  await page.mouse.move(...to.map(Math.round), { steps: 3 });
  await page.mouse.up();
}

/** The size and paint of all that a game draws. */
const lookOf = (page) =>
  page.$$eval('>>> .frame', (frames) =>
    frames
      .flatMap((frame) => [...frame.querySelectorAll('*')])
      .map((each) => {
        const { width, height } = each.getBoundingClientRect();
        const { color, fill, stroke, cursor } = getComputedStyle(each);
        return [
          each.localName,
          Math.round(width),
          Math.round(height),
          color,
          fill,
          stroke,
          cursor,
        ].join(' ');
      }),
  );

/** Waits for the look of one page to be that of another. */
async function expectSameLook(page, plain) {
  const compare = async () => assert.deepEqual(await lookOf(page), await lookOf(plain));
  await site
    .until(() =>
      compare().then(
        () => true,
        () => false,
      ),
    )
    .catch(compare);
}

for (const tag of GAME_TAGS) {
  test(`${tag} looks the same under a page’s aggressive styles, before play and in it`, async () => {
    const pages = [];
    for (const styles of [AGGRESSIVE, ''])
      pages.push(await site.visit(styles + site.MODULE + game(tag)));
    for (const page of pages) await site.find(page, 'chalk-setup .primary');
    await expectSameLook(...pages);
    for (const page of pages) {
      await page.$eval(tag, (game) => game.start());
      await site.find(page, IN_PLAY);
    }
    await expectSameLook(...pages);
  });

  test(`${tag} does not submit the form around it, or add to its data`, async () => {
    const page = await site.visit(
      `${site.MODULE}<form onsubmit="sent++; return false">${game(tag)}<button>Send</button></form><script>sent = 0</script>`,
    );
    await (await site.find(page, 'chalk-setup input')).type('Ana\n');
    await site.find(page, IN_PLAY);
    await makeAMove(page, tag);
    assert.deepEqual(await page.evaluate('[sent, ...new FormData(document.forms[0])]'), [0]);
    await page.click('form > button');
    await site.until(() => page.evaluate('sent === 1'));
  });

  test(`${tag} starts in a hidden tab panel, and is laid out and plays once that is shown`, async () => {
    // Firefox may keep the sizes that it found while a scroll bar came and went.
    const steady = '<style>html { overflow-y: scroll }</style>';
    const panel = (hidden) =>
      site.visit(
        `${steady}${site.MODULE}<div role="tabpanel" ${hidden}>${game(tag, 'autostart')}</div>`,
      );
    const [plain, page] = [await panel(''), await panel('hidden')];
    await site.until(() => page.$(`>>> ${IN_PLAY}`));
    await page.$eval('div', (panel) => (panel.hidden = false));
    await expectSameLook(page, plain);
    await makeAMove(page, tag);
  });

  test(`two of ${tag} keep their own games through a reload`, async () => {
    const page = await site.visit(site.MODULE + game(tag, 'autostart') + game(tag, 'autostart'));
    const read = () =>
      page.$$eval(tag, async (games) => {
        await customElements.whenDefined(games[0].localName);
        await Promise.all(games.map(({ ready }) => ready));
        return games.map((game) => [JSON.parse(game.save()).data.stamp.matchId, game.actions]);
      });
    const [first, second] = await read();
    assert.notEqual(first[0], second[0]);
    await play(page, { actions: 1 });
    const before = await read();
    assert.deepEqual(before[1], second);
    assert.notDeepEqual(before[0], first);
    await page.reload();
    assert.deepEqual(await read(), before);
  });

  test(`${tag} takes properties that were set before it was defined`, async () => {
    const page = await site.visit(`${game(tag)}<script>
      Object.assign(document.querySelector('${tag}'), { players: ['Zoë', 'Ben'], autostart: true });
      </script>${site.MODULE}`);
    await site.find(page, IN_PLAY);
    await page.$eval(tag, (game) => Object.assign(game, { players: ['Ana', 'Cy'] }).start());
    assert.deepEqual(
      (await site.heard(page, 'game-start')).map(({ players }) => String(players)),
      ['Zoë,Ben', 'Ana,Cy'],
    );
  });
}

test('keys go only to the one of two puzzles that was pressed', async () => {
  const puzzle = (id) => game('tile-puzzle', `id="${id}" autostart deal="${SHORT}"`);
  const page = await site.visit(site.MODULE + puzzle('one') + puzzle('two'));
  await (await page.waitForSelector('#two >>> td[data-square="12"]', { visible: true })).click();
  await page.keyboard.press('ArrowUp');
  const movesIn = (games) =>
    games.map((game) => JSON.parse(game.save()).data.state.attempts[0].moves);
  assert.deepEqual(await page.$$eval('tile-puzzle', movesIn), ['', 'UD']);
});

test('an answer is sent by Enter without submitting the form around it', async () => {
  const page = await site.visit(
    `${site.MODULE}<form onsubmit="window.sent = true; return false">
      ${game('quiz-ladder-board', `autostart topics="midpoint" board="${LADDERS}"`)}<button>Send</button>
    </form>`,
  );
  await site.playUntilQuestion(page);
  await (
    await site.find(page, 'input[part=answer]')
  ).type(`${await site.responseIn(page, true)}\n\n`);
  await site.until(async () => (await site.heard(page, 'game-answer'))[0]?.correct);
  assert.equal(await page.evaluate('"sent" in window'), false);
});

for (const style of DISTORTIONS) {
  const visit = (tag, more) =>
    site.visit(`${site.MODULE}<div style="${style}">${game(tag, `autostart ${more}`)}</div>`);

  test(`under ${style}, a point is dragged to where the mouse lets go`, async () => {
    const page = await visit('quiz-ladder-board', 'topics="plot-point" time-scale="10"');
    await site.playUntilQuestion(page);
    const [[from], [to]] = [await site.responseIn(page, false), await site.responseIn(page, true)];
    await site.find(page, '.handle');
    await drag(page, await site.screenPointOf(page, from), await site.screenPointOf(page, to));
    await site.press(page, 'Check');
    const answer = await site.until(async () => (await site.heard(page, 'game-answer'))[0]);
    assert.deepEqual(answer.response, [to]);
  });

  test(`under ${style}, a tile goes the way that it is swiped`, async () => {
    const page = await visit('tile-puzzle', `deal="${SHORT}"`);
    const middleOf = async (square) => {
      const { x, y } = await (
        await site.find(page, `td[data-square="${square}"]`)
      ).clickablePoint();
      return [x, y];
    };
    await drag(page, await middleOf(17), await middleOf(12));
    await drag(page, await middleOf(16), await middleOf(17));
    assert.equal((await stateIn(page)).attempts[0].moves, 'DL');
  });

  test(`under ${style}, a survivor walks to the square that is pressed`, async () => {
    const page = await visit('escape-board', '');
    await makeAMove(page, 'escape-board');
    const lit = await site.find(page, '.lit');
    const square = await lit.evaluate(({ dataset }) => Number(dataset.square));
    await lit.click();
    await site.until(async () => (await stateIn(page)).survivors.some(({ at }) => at === square));
  });
}
