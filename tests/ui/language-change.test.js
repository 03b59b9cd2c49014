// A page may change its `lang` at any time, and no words of the old language may stay on a board.
import { expect } from 'chai';
import * as ui from '../helpers/elements.js';

const FRENCH = {
  quizBoard: { start: 'DÉPART' },
  escape: { start: 'DÉPART' },
  tileStage: { target: 'Cible', tiles: { A: 'cercle rouge' } },
};

async function addInEnglish(markup) {
  const script = `<script type="application/json" data-chalkplay-lang="fr">${JSON.stringify(FRENCH)}</script>`;
  const page = await ui.add(`<div lang="en">${script}${markup}</div>`);
  return page.lastElementChild;
}

async function changeToFrench(game) {
  game.parentElement.lang = 'fr';
  await ui.until(() => ui.find(game, '.frame').lang === 'fr');
  await ui.settle();
}

describe('when the page changes its language', () => {
  for (const tag of ['quiz-ladder-board', 'escape-board']) {
    for (const [name, attributes, selector] of [
      ['cover', '', '.picture'],
      ['board', 'autostart', '[part=board]'],
    ]) {
      it(`the ${name} of ${tag} is drawn again`, async () => {
        const game = await addInEnglish(`<${tag} ${attributes}></${tag}>`);
        await ui.until(() => ui.find(game, `${selector} svg`));
        expect(ui.textOf(game, selector)).to.contain('START');
        await changeToFrench(game);
        expect(ui.textOf(game, selector)).to.contain('DÉPART').and.not.contain('START');
      });
    }
  }

  it('the target and the tiles are named again', async () => {
    const game = await addInEnglish('<tile-puzzle autostart seed="test"></tile-puzzle>');
    await ui.until(() => ui.find(game, '.tray'));
    expect(ui.textOf(game, '.puzzle')).to.contain('red circle');
    await changeToFrench(game);
    expect(ui.textOf(game, '[part=target]')).to.contain('Cible');
    expect(ui.textOf(game, '.puzzle')).to.contain('cercle rouge').and.not.contain('red circle');
  });

  it('an open card learns of a language that has no translation', async () => {
    const game = await ui.gameAsking('mine');
    game.lang = 'de';
    await ui.settle();
    expect(ui.find(game, 'chalk-question').pageLang).to.equal('de');
  });
});
