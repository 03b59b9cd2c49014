// What a screen reader is told is enough to answer by, and is not the answer.
import { expect } from 'chai';
import { describeFigure } from '../../src/ui/question/figure-words.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import * as ui from '../helpers/elements.js';
import { asking, stateOf } from '../helpers/matches.js';

const SEEDS = Array.from({ length: 25 }, (_, seed) => `ear ${seed}`);

function listenTo(words) {
  const points = [...words.matchAll(/([A-Z]) is (.*?)\./g)];
  const lines = [...words.matchAll(/A line .*?: (.*?)\./g)];
  return {
    ...Object.fromEntries(points.map(([, label, place]) => [label, ui.placeIn(place)])),
    lines: lines.map(([, places]) => places.split(';').map(ui.placeIn)),
  };
}

const minus = (to, from) => to.map((each, axis) => each - from[axis]);
const fourthCorner = ({ A, B, C }) => minus(A, minus(B, C));
const interceptOf = (line) => line.find(([x]) => !x)[1];
const gradientOf = ([from, to]) => minus(to, from).reverse().join('/');

/** Each family with a figure, as a pupil would work it. */
const METHODS = {
  'read-point': ({ P }) => `(${P})`,
  'rectangle-corner': (heard) => [fourthCorner(heard)],
  'parallelogram-corner': (heard) => `(${fourthCorner(heard)})`,
  'other-end': ({ A, M }) => [minus(M, minus(A, M))],
  'intercept-from-graph': ({ lines }) => String(interceptOf(lines[0])),
  'gradient-from-graph': ({ lines }) => gradientOf(lines[0]),
  'line-from-graph': ({ lines }) => `y = (${gradientOf(lines[0])})x + (${interceptOf(lines[0])})`,
  'meet-on-graph': ({ lines: [one, other] }) =>
    `(${one.find((corner) => other.map(String).includes(String(corner)))})`,
  'draw-perpendicular'({ lines: [[from, to]] }) {
    const [run, rise] = minus(to, from);
    return [
      [0, 0],
      [-rise, run],
    ];
  },
};

describe('a graph in words', () => {
  for (const [topics, method] of Object.entries(METHODS)) {
    it(`is enough for ${topics}, and holds no coordinates and no signed number`, () => {
      for (const seed of SEEDS) {
        const match = asking('mine', { topics, seed });
        const words = describeFigure(ENGLISH, match.view().question.figure);
        const heard = listenTo(words);
        expect(words.replace('−6', '')).not.to.match(/[-−(=/]|\d, ?\d|(right|left) and/);
        // The point that matters is one of several, as it is for the eye.
        for (const line of heard.lines) expect(line.length, words).to.be.above(2);
        const happenings = match.play({ type: 'answer', response: method(heard) });
        expect(happenings[0], words).to.include({ correct: true });
      }
    });
  }

  it('comes with the focus, which is on the answer', async () => {
    const game = await ui.gameAsking('mine', { topics: 'meet-on-graph' });
    const told = ui.textOf(game, `#${ui.focusIn(game).getAttribute('aria-describedby')}`);
    expect(told).to.match(/^At what point/);
    await ui.type(METHODS['meet-on-graph'](listenTo(told)));
    await ui.press(game, 'Check');
    expect(ui.heard('game-answer')[0].correct).to.equal(true);
  });

  it('does not read out the coordinates that a point is to be put at', async () => {
    const game = await ui.gameAsking('mine', { topics: 'plot-point' });
    await ui.drag(game, 0, stateOf(game).phase.question.key.example[0]);
    expect(ui.focusIn(game).ariaLabel).to.match(/^P is \d (up|down) and \d (left|right)\.$/);
    expect(ui.textOf(game, 'chalk-grid [aria-live]')).to.equal(ui.focusIn(game).ariaLabel);
  });
});
