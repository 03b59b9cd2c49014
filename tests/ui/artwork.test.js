import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { backgroundOf, expectContrast } from '../helpers/contrast.js';
import * as ui from '../helpers/elements.js';

describe('drawings that carry meaning', () => {
  it('show each tile’s shape against its face', async () => {
    const game = await ui.add('<tile-puzzle autostart seed="test"></tile-puzzle>');
    const faces = ui.findAll(game, '.tile svg').map(({ children: [, face, , shape] }) => {
      const { fill } = getComputedStyle(face);
      expectContrast(getComputedStyle(shape).fill, fill, 'A tile');
      return fill;
    });
    expect(new Set(faces).size).to.equal(6);
  });

  for (const colorScheme of ['light', 'dark']) {
    it(`show a graph’s grid, lines and points in ${colorScheme}`, async () => {
      await emulateMedia({ colorScheme });
      for (const [topics, drawn] of [
        ['line-from-graph', ['.rules', '.axes', '.given']],
        ['draw-line', ['.placed .line']],
      ]) {
        const game = await ui.gameAsking('ladder', { topics });
        const paper = backgroundOf(ui.find(game, '.graph'));
        for (const part of drawn)
          expectContrast(getComputedStyle(ui.find(game, part)).stroke, paper, part);
        game.remove();
      }
    });
  }
});

describe('the styles', () => {
  // With one, Chromium restyles a whole board whenever anything is put beside it.
  it('have no rule for any sibling whatever', async () => {
    const games = [
      await ui.gameAsking('ladder'),
      await ui.add('<escape-board autostart></escape-board>'),
      await ui.add('<tile-puzzle autostart></tile-puzzle>'),
    ];
    const rules = games
      .flatMap(({ shadowRoot }) => [...shadowRoot.adoptedStyleSheets])
      .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
    expect(rules.length).to.be.above(100);
    expect(rules.filter((rule) => /[+~] (\*|:)/.test(rule))).to.eql([]);
  });
});
