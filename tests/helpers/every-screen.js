import { emulateMedia, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { expectVisibleFocusRings } from './contrast.js';
import * as ui from './elements.js';

const SIZES = [
  [320, 568],
  [800, 500],
  [1920, 1080],
];

function expectFit(game) {
  const frame = ui.find(game, '.frame').getBoundingClientRect();
  expect(document.documentElement.scrollWidth).to.be.at.most(innerWidth);
  if (innerWidth > 320) expect(document.documentElement.scrollHeight).to.be.at.most(innerHeight);
  for (const control of ui
    .findAll(game, 'button, input')
    .filter((each) => each.checkVisibility())) {
    const { right, bottom } = control.getBoundingClientRect();
    expect(right <= frame.right && bottom <= frame.bottom, control.outerHTML).to.equal(true);
  }
}

/** `tour` takes a game through its screens, and calls what it is given on each. */
export function checkEveryScreen(tour) {
  for (const [width, height] of SIZES) {
    it(`fits ${width}×${height}${width > 320 ? ' without scrolling' : ''}`, async () => {
      await setViewport({ width, height });
      await tour(expectFit);
    });
  }
  for (const colorScheme of ['light', 'dark']) {
    it(`passes axe, with focus rings that stand out, in ${colorScheme}`, async () => {
      await emulateMedia({ colorScheme });
      await tour((game) => ui.expectAccessible(game).then(() => expectVisibleFocusRings(game)));
    });
  }
}
