import { expect } from 'chai';
import * as ui from '../helpers/elements.js';

const ARABIC = `<script type="application/json" data-chalkplay-lang="ar">{}</script>`;

async function addRightToLeft(markup, translation = '') {
  const page = await ui.add(`<div dir="rtl" lang="ar">${translation}${markup}</div>`);
  const game = page.lastElementChild;
  await ui.until(() => game.actions.length && ui.find(game, '[part=board]'));
  return game;
}

const leftOf = (game, selector) => ui.find(game, selector).getBoundingClientRect().left;
const isMirrored = (game) => leftOf(game, '.title') > leftOf(game, '.tool');

describe('in a right-to-left page', () => {
  it('English still runs left to right', async () => {
    const game = await addRightToLeft('<quiz-ladder-board autostart></quiz-ladder-board>');
    expect(isMirrored(game)).to.equal(false);
  });

  it('a translation is mirrored, and its graph is not', async () => {
    const game = await addRightToLeft(
      '<quiz-ladder-board autostart seed="rtl" topics="plot-point" board="mines: 2,3,4,5,6,7,8,9,10,11,12"></quiz-ladder-board>',
      ARABIC,
    );
    expect(isMirrored(game)).to.equal(true);
    for (const name of ['Roll dice', 'Move', 'Mine question']) await ui.press(game, name);
    const before = leftOf(game, '.handle');
    await ui.key('ArrowRight');
    expect(leftOf(game, '.handle')).to.be.above(before);
    await ui.answerByMouse(game, true);
    expect(ui.heard('game-answer')[0].correct).to.equal(true);
  });

  it('Escape’s map keeps its columns in order', async () => {
    const game = await addRightToLeft('<escape-board autostart map="S..V"></escape-board>', ARABIC);
    await ui.settle();
    await ui.press(game, 'Roll');
    expect(isMirrored(game)).to.equal(true);
    expect(leftOf(game, '.lit[data-square="1"]')).to.be.above(leftOf(game, '.wreck'));
  });

  it('each racer’s tiles are on the side of their keys, and under their cells', async () => {
    const game = await addRightToLeft(
      '<tile-puzzle autostart players="2" mode="race"></tile-puzzle>',
      ARABIC,
    );
    await ui.until(() => ui.find(game, '.tray'));
    expect(isMirrored(game)).to.equal(true);
    expect(ui.textOf(game, '.side .keys')).to.equal('W A S D');
    expect(leftOf(game, '.side')).to.be.below(leftOf(game, '.middle'));
    expect(leftOf(game, '[data-square="0"]')).to.be.below(leftOf(game, '[data-square="1"]'));
  });
});
