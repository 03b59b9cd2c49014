import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html, render } from 'lit';
import { drawMaths, mathsStyles } from '../../src/ui/question/maths.ts';
import * as ui from '../helpers/elements.js';
import { responseFor } from '../helpers/matches.js';

const typed = (options) => ui.gameAsking('ladder', { topics: 'two-points', ...options });

describe('a typed question', () => {
  it('shows a yellow Check once something is typed; Enter spends no attempt', async () => {
    const game = await typed();
    expect(ui.button(game, 'Check')).to.equal(undefined);
    await ui.type('y=x');
    expect(getComputedStyle(ui.button(game, 'Check')).backgroundColor).to.equal(
      'rgb(255, 210, 63)',
    );
    await ui.key('Enter');
    expect([ui.tidy(ui.focusIn(game)), ui.heard('game-answer')]).to.eql(['Check', []]);
  });

  it('takes an answer given the moment it opens', async () => {
    const game = await ui.gameAfterThrow([1], [1, 1], { topics: 'two-points' });
    await ui.press(game, 'Move');
    await ui.press(game, 'Ladder question', 0);
    await ui.answerByMouse(game, true);
    expect(ui.heard('game-answer')[0]).to.include({ correct: true, ms: 0 });
  });

  it('shows 1/2x being read as half of x', async () => {
    const game = await typed();
    await ui.type('y=1/2x');
    const parts = ui.findAll(game, '.reading mfrac > *').map(ui.tidy);
    expect([parts, ui.textOf(game, '.reading')]).to.eql([['1', '2'], 'Read as y=12x']);
  });

  it('says why text cannot be read, keeps it, and lets the clock run on', async () => {
    const game = await typed();
    await ui.type('y=(x');
    await ui.press(game, 'Check', 5000);
    expect(ui.textOf(game, '.refusal')).to.equal('A bracket is not closed.');
    expect([ui.textOf(game, '.dial b'), ui.heard('game-answer')]).to.eql(['20', []]);
    await ui.type(')');
    expect(ui.find(game, '.refusal')).to.equal(null);
    await ui.press(game, 'Check');
    expect(ui.heard('game-answer')[0]).to.include({ response: 'y=(x)', timedOut: false, ms: 5400 });
  });

  it('is out of time when a right answer is not checked', async () => {
    const game = await typed();
    await ui.type(responseFor(game, true));
    await ui.wait(25_000);
    const [{ question, ...answer }] = ui.heard('game-answer');
    expect(answer).to.include({ response: null, correct: false, timedOut: true, ms: 25_000 });
    expect(question).to.have.keys('id', 'topic', 'level', 'prompt');
    expect(ui.textOf(game, '.feedback')).to.match(/Out of time.*Answer\s*y=.*Working\s*m=/);
  });

  it('cannot be paused, or covered by the help', async () => {
    const game = await typed();
    await ui.press(game, 'Pause', 0);
    await ui.press(game, 'How to play', 0);
    game.pause();
    await ui.wait(1000);
    expect([ui.find(game, '.sheet'), ui.textOf(game, '.dial b')]).to.eql([null, '24']);
  });

  it('runs out while a laptop sleeps', async () => {
    const game = await typed();
    await ui.type(responseFor(game, true));
    ui.sleepFor(60_000);
    await ui.press(game, 'Check');
    expect(ui.heard('game-answer')[0].timedOut).to.equal(true);
  });

  it('looks the same with extra time, and lasts longer', async () => {
    const [usual, extra] = [await typed(), await typed({ extraTime: [2] })];
    usual.remove();
    const withoutClocks = (game) => ui.textOf(game, '.body').replace(/left: \d+/, '');
    expect(ui.textOf(extra, '.dial b')).to.equal('25');
    expect(withoutClocks(extra)).to.equal(withoutClocks(usual));
    await ui.wait(49_000);
    expect(ui.heard('game-answer')).to.eql([]);
    await ui.wait(1000);
    expect(ui.heard('game-answer')).to.have.length(1);
  });
});

describe('a dragged question', () => {
  const dragged = (topics) => ui.gameAsking('ladder', { topics });

  it('shows Check as dragging starts, snaps to the grid and stops at its edge', async () => {
    const game = await dragged('plot-point');
    expect(ui.button(game, 'Check')).to.equal(undefined);
    await ui.drag(game, 0, [2.3, -3.6]);
    expect(ui.placingIn(game)).to.eql([[2, -4]]);
    expect(ui.button(game, 'Check')).not.to.equal(undefined);
    await ui.drag(game, 0, [-12, 1]);
    await ui.key('ArrowLeft');
    expect(ui.placingIn(game)).to.eql([[-6, 1]]);
  });

  it('takes a tap for each point in turn, even in a scaled parent', async () => {
    const game = await dragged('draw-line');
    game.style.scale = '0.7';
    for (const point of [
      [5, 5],
      [4, 3],
    ]) {
      await sendMouse({ type: 'click', position: ui.screenPointOf(game, point) });
      await ui.wait();
    }
    expect(ui.placingIn(game)).to.eql([
      [5, 5],
      [4, 3],
    ]);
  });

  it('accepts any placing that meets the condition', async () => {
    const game = await dragged('quadrant');
    await ui.drag(
      game,
      0,
      responseFor(game, true)[0].map((value) => 6 * Math.sign(value)),
    );
    await ui.press(game, 'Check');
    expect(ui.heard('game-answer')[0].correct).to.equal(true);
  });

  it('shows a right placing beside a wrong one', async () => {
    const game = await dragged('plot-point');
    await ui.answerByMouse(game, false);
    expect(ui.findAll(game, '.placed.wrong .disc, .placed.right .disc')).to.have.length(2);
  });
});

describe('mathematics', () => {
  const shapeOf = (node) => {
    const inside = [...node.children].map(shapeOf);
    if (node.localName === 'mfrac') return `[${inside.join(' over ')}]`;
    if (node.localName === 'msup') return `[${inside.join(' to ')}]`;
    if (node.localName === 'msqrt') return `[root ${inside.join('')}]`;
    if (node.localName === 'mroot') return `[root ${inside.join(' of index ')}]`;
    return inside.length ? inside.join('') : node.textContent;
  };
  const CASES = {
    'y = -(2/3)x - 1': 'y=−[2 over 3]x−1',
    '(3 + (-5))/2': '[3+(−5) over 2]',
    '1/(2x)': '[1 over 2x]',
    '2(1/2)x': '2([1 over 2])x',
    '(1/2, 3)': '([1 over 2],3)',
    'x^2/4': '[[x to 2] over 4]',
    '30°/360°': '[30° over 360°]',
    '√3/2 + √(x + 1)': '[[root 3] over 2]+[root x+1]',
    '∛27 + √': '[root 27 of index 3]+√',
    '(x + 1)^2': '[(x+1) to 2]',
  };
  for (const [text, shape] of Object.entries(CASES)) {
    it(`sets ${text}`, () => {
      const box = document.createElement('div');
      render(drawMaths(text), box);
      expect(shapeOf(box)).to.equal(shape);
    });
  }

  const drawn = (text, selector) => {
    const box = document.createElement('div');
    render(drawMaths(text), box);
    return [...box.querySelectorAll(selector)].map(shapeOf);
  };

  it('spaces only the signs that join two terms', () => {
    expect(drawn('? ÷ -3 ≈ ±x°', '.spaced')).to.eql(['÷', '≈']);
    expect(drawn('□ - 2 : 5%', '.spaced')).to.eql(['−', ':']);
  });

  it('lets a long line break at its signs, and keeps a short one whole', () => {
    expect(drawn('y = 2x + 1', 'math')).to.eql(['y=2x+1']);
    expect(drawn('2(x + 3) + 1 = 2x + 6 + 1 = 2x + 7', 'math')).to.eql([
      '2(x+3)+1',
      '=2x+6+1',
      '=2x+7',
    ]);
    expect(drawn('11 + 12 + 13 + 14 + 15 + 16', 'math')).to.eql(['11+12+13+14+15', '+16']);
    expect(drawn('100, -200, 300, -400, 500', 'math')).to.have.length(5);
  });

  it('takes a full stop with it to the next line', () => {
    const box = document.body.appendChild(document.createElement('div'));
    const root = box.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [mathsStyles.styleSheet];
    render(html`So ${drawMaths('x = 4')}<span id="stop">.</span>`, root);
    const edgesOf = (selector) => root.querySelector(selector).getBoundingClientRect();
    // There is room for the mathematics, but not for the stop.
    box.style.width = `${edgesOf('math').right - box.getBoundingClientRect().left + 1}px`;
    const gap = edgesOf('#stop').left - edgesOf('math').right;
    box.remove();
    expect(gap).to.be.closeTo(0, 1);
  });
});
