import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import sinon from 'sinon';
import { solveTiles } from '../../../src/engine/index.ts';
import * as ui from '../../helpers/elements.js';
import { checkEveryScreen } from '../../helpers/every-screen.js';
import { dealOf, puzzleStateOf, SHORT, slideAll } from '../../helpers/tiles.js';

const addPuzzle = (attributes = '') => ui.add(`<tile-puzzle ${attributes}></tile-puzzle>`);
const addShort = (attributes = '') => addPuzzle(`${attributes} deal="${SHORT}"`);
const cell = (game, square, seat = 0) => ui.findAll(game, `td[data-square="${square}"]`)[seat];
const movesOf = (game, seat = 0) => puzzleStateOf(game).attempts[seat].moves;
const statsOf = (game) => ui.findAll(game, '.stats dd').map(ui.tidy);
const hasPar = (game) => ui.until(() => puzzleStateOf(game).par);

/** A key names the way that the tile goes. */
const ARROWS = { U: 'ArrowDown', D: 'ArrowUp', L: 'ArrowRight', R: 'ArrowLeft' };
const LETTERS = { U: 's', D: 'w', L: 'd', R: 'a' };

async function click(game, square) {
  await sendMouse({ type: 'click', position: ui.middleOf(cell(game, square)) });
  await ui.wait();
}

async function swipe(game, from, to) {
  await sendMouse({ type: 'move', position: ui.middleOf(cell(game, from)) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: ui.middleOf(cell(game, to)) });
  await sendMouse({ type: 'up' });
  await ui.wait();
}

async function ending(game) {
  await hasPar(game);
  await ui.settle();
  return ui.heard('game-end').at(-1);
}

describe('a whole puzzle', () => {
  it('judges a press by where the gap now is, even before the last move is drawn', async () => {
    const game = await addShort('autostart');
    for (const square of [12, 7]) {
      for (const type of ['pointerdown', 'pointerup']) {
        cell(game, square).dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
        // Promises settle between real events, but other tasks need not get a turn.
        for (let step = 0; step < 20; step++) await undefined;
      }
    }
    expect(movesOf(game)).to.equal('UU');
  });

  it('is played by mouse from a covered board, and scores par over moves', async () => {
    const game = await addPuzzle('seed="click" players="Ana"');
    expect(ui.find(game, '.tile')).to.equal(null);
    await ui.press(game, 'Start game', 5000);
    const deal = dealOf(game);
    const { moves } = await solveTiles(deal);
    let gap = deal.board.indexOf('.');
    for (const way of moves) await click(game, (gap += { U: -5, D: 5, L: -1, R: 1 }[way]));
    const { reason, standings } = await ending(game);
    expect([reason, standings[0].score]).to.eql(['won', 1]);
    expect(ui.heard('game-score').at(-1)).to.include({ points: standings[0].points, score: 1 });
    expect(ui.findAll(game, '.runs li').map(ui.tidy)).to.eql([
      `Ana ${moves.length} moves 0:05`,
      `Par ${moves.length} moves fewest possible`,
    ]);
  });

  it('is played by keyboard alone on a chosen board, with no key lost in a glide', async () => {
    const game = await addPuzzle('seed="keys"');
    while (ui.focusIn(game)?.type !== 'radio') await ui.key('Tab');
    for (const key of ['ArrowRight', 'Tab', 'Enter']) await ui.key(key);
    const { moves } = await solveTiles(dealOf(game));
    for (const way of moves) await ui.key(ARROWS[way]);
    await ending(game);
    expect([dealOf(game).board.length, movesOf(game)]).to.eql([36, moves]);
    expect(ui.textOf(game, '.runs')).to.include('best found');
    expect(ui.tidy(ui.focusIn(game))).to.equal('Winners board');
  });

  it('is played by two in turn, with the board covered between', async () => {
    const game = await addShort('players="Ana, Ben"');
    await ui.press(game, 'Start game');
    for (const way of 'LRUUU') await ui.key(ARROWS[way]);
    await ui.wait(60_000);
    await ui.key('ArrowDown');
    expect([ui.find(game, '.tile'), movesOf(game, 1), statsOf(game).slice(0, 2)]).to.eql([
      null,
      '',
      ['0', '0:00'],
    ]);
    await ui.key('Enter');
    await click(game, 2);
    const { standings } = await ending(game);
    expect(standings.map(({ name, score }) => [name, score])).to.eql([
      ['Ben', 1],
      ['Ana', 0.6],
    ]);
    expect(ui.textOf(game, '.least')).to.equal('Least moves: 3. Par: 3.');
  });

  it('is raced by two, each with their own keys', async () => {
    const game = await addShort('players="Ana, Ben"');
    await sendMouse({ type: 'click', position: ui.middleOf(ui.findAll(game, '.choice input')[1]) });
    await ui.press(game, 'Start game');
    for (const key of [LETTERS.U, ARROWS.L, LETTERS.U, 'Backspace', LETTERS.U, ARROWS.U, ARROWS.U])
      await ui.key(key);
    expect([movesOf(game, 0), movesOf(game, 1), ui.heard('game-end')]).to.eql(['UUU', 'LRUU', []]);
    await ui.key(ARROWS.U);
    expect((await ending(game)).standings.map(({ name }) => name)).to.eql(['Ana', 'Ben']);
  });

  it('is raced against a computer, which fast play does not hold up', async () => {
    const game = await addPuzzle('autostart seed="rival" computers="1"');
    for (let move = 0; move < 10; move++) {
      game.play(game.actions[0]);
      await ui.wait(300);
    }
    expect([movesOf(game, 0).length, movesOf(game, 1).length]).to.eql([10, 3]);
    expect(() => game.play({ type: 'give-up', player: 1 })).to.throw('No action');
    game.play({ type: 'give-up' });
    expect(puzzleStateOf(game).attempts[0].outcome).to.equal('gave-up');
  });
});

describe('sliding', () => {
  it('pushes a whole run, ignores a tile out of line, and undoes a push at a time', async () => {
    const game = await addShort('autostart');
    for (const square of [0, 15]) await click(game, square);
    await ui.press(game, 'Undo', 0);
    expect([movesOf(game), statsOf(game)[0]]).to.eql(['LLRR', '4']);
  });

  it('takes a swipe on a run, or anywhere else for one tile', async () => {
    const game = await addShort('autostart');
    await swipe(game, 19, 18);
    await swipe(game, 0, 1);
    await swipe(game, 0, 5);
    expect(movesOf(game)).to.equal('RRLU');
  });

  it('glides the same node to where the gap was, with a sound', async () => {
    const tones = sinon.spy(OscillatorNode.prototype, 'start');
    const game = await addShort('autostart');
    const tile = ui.findAll(game, '.tile')[16];
    await click(game, 16);
    await Promise.all(tile.getAnimations().map(({ finished }) => finished));
    const [[x, y], [wantedX, wantedY]] = [tile, cell(game, 17)].map(ui.middleOf);
    expect(Math.hypot(x - wantedX, y - wantedY)).to.be.below(3);
    await ui.until(() => tones.called);
  });

  it('can be read and played with a screen reader', async () => {
    const game = await addShort('autostart');
    expect(ui.findAll(game, '.target td').slice(0, 2).map(ui.tidy)).to.eql([
      'red circle',
      'green square',
    ]);
    expect([0, 6, 17].map((square) => ui.tidy(cell(game, square)))).to.eql([
      'red circle',
      'red circle, in place',
      'gap, wants yellow triangle',
    ]);
    cell(game, 12).click();
    await ui.until(() => ui.textOf(game, '[role=status]'));
    expect(ui.textOf(game, '[role=status]')).to.equal(
      'yellow triangle down. Gap at row 3, column 3. 7 of 9 in place.',
    );
  });

  it('gives each colour a shape of its own', async () => {
    const game = await addShort('autostart');
    const shapes = ui.findAll(game, '.tile path:last-child').map((path) => path.getAttribute('d'));
    expect(new Set(shapes).size).to.equal(6);
  });
});

describe('the buttons', () => {
  it('Pause covers the board and the target, and stops the timer', async () => {
    const game = await addShort('autostart');
    await ui.wait(3000);
    await ui.press(game, 'Pause', 60_000);
    await ui.key('ArrowDown');
    expect([ui.findAll(game, '.tile, .target td'), movesOf(game)]).to.eql([[], '']);
    await ui.press(game, 'Resume', 1000);
    expect(statsOf(game)[1]).to.equal('0:04');
  });

  it('Reset deals a new game to the same player, even after a reload', async () => {
    let game = await addPuzzle();
    ui.find(game, 'input').focus();
    await ui.type('Zoë');
    await sendMouse({ type: 'click', position: ui.middleOf(ui.findAll(game, '.choice input')[1]) });
    await ui.press(game, 'Start game');
    game = await ui.reopen(game);
    await ui.press(game, 'Resume');
    const before = dealOf(game);
    await ui.press(game, 'Reset', 0);
    expect(dealOf(game)).not.to.eql(before);
    expect([ui.heard('game-start')[1].players, dealOf(game).board.length]).to.eql([['Zoë'], 36]);
    expect(ui.find(await addPuzzle(), 'input').value).to.equal('Zoë');
  });

  it('Hint shows a move, costs score, and bars a high score', async () => {
    const game = await addShort('autostart');
    await click(game, 16);
    await ui.press(game, 'Hint');
    await ui.until(() => ui.find(game, '.nudge'));
    expect(ui.textOf(game, '.commentary')).to.equal('Hint: slide the blue diamond left.');
    slideAll(game, 'RUUU');
    expect((await ending(game)).standings[0].score).to.equal(3 / 8);
    expect(ui.find(game, '.high-scores')).to.equal(null);
    expect(ui.button(await addShort('autostart hints="off"'), 'Hint')).to.equal(undefined);
  });

  it('Replay plays the player’s moves and par’s in step', async () => {
    const game = await addShort('autostart');
    slideAll(game, 'LRUUU');
    await ending(game);
    await ui.press(game, 'Replay', 400);
    expect(ui.find(game, '[type=range]').ariaValueText).to.equal(
      'Move 1. Player 1: blue diamond right. Par: yellow triangle down.',
    );
    await ui.wait(5000);
    expect([ui.find(game, '[type=range]').value, !!ui.button(game, 'Replay')]).to.eql(['5', true]);
  });
});

describe('dealing', () => {
  afterEach(() => history.replaceState(null, '', location.pathname + location.search));

  it('gives a friend the same deal by a link, once, to the element that it names', async () => {
    const first = await addPuzzle('id="mine" autostart storage="off" difficulty="normal"');
    for (const name of ['Give up', 'Give up']) await ui.press(first, name);
    await ending(first);
    await ui.press(first, 'Challenge a friend');
    await ui.until(() => ui.find(first, 'textarea'));
    first.remove();
    history.replaceState(null, '', ui.find(first, 'textarea').value);
    const [friend, other] = [
      await addPuzzle('id="mine" autostart'),
      await addPuzzle('id="other" autostart'),
    ];
    expect(dealOf(friend)).to.eql(dealOf(first)).and.not.eql(dealOf(other));
    await friend.start();
    expect(dealOf(friend)).not.to.eql(dealOf(first));
    expect(location.hash).to.equal('');
    friend.remove();
    history.replaceState(null, '', ui.find(first, 'textarea').value);
    expect(dealOf(await addPuzzle('id="mine" autostart'))).to.eql(dealOf(first));
  });

  it('gives everyone the day’s deal, and another the next day', async () => {
    const today = async () => dealOf(await addPuzzle('autostart daily storage="off"'));
    const first = await today();
    expect(await today()).to.eql(first);
    ui.sleepFor(86_400_000);
    expect(await today()).not.to.eql(first);
  });

  it('finds a deal within par-range', async () => {
    const game = await addPuzzle('autostart par-range="11-12"');
    await hasPar(game);
    expect(statsOf(game)[2]).to.be.oneOf(['11', '12']);
  });

  it('names what is wrong with a deal', async () => {
    const game = await addPuzzle(`deal="${SHORT.replace('FEA', 'CCC')}"`);
    expect(ui.textOf(game, '.problem')).to.include('needs 5 of colour C');
    expect(ui.heard('game-error').map(({ code }) => code)).to.eql(['bad-setting']);
  });
});

describe('keeping', () => {
  async function win(name, moves, attributes = '') {
    const game = await addShort(`autostart players="${name}" ${attributes}`);
    for (const seat of game.players.keys()) slideAll(game, moves, seat);
    await ending(game);
    game.remove();
    return game;
  }

  it('resumes with moves, time and undo intact', async () => {
    const before = await addShort('autostart');
    await click(before, 15);
    await ui.wait(42_000);
    const game = await ui.reopen(before, 3_600_000);
    expect(statsOf(game).slice(0, 2)).to.eql(['2', '0:42']);
    await ui.press(game, 'Undo');
    expect(movesOf(game)).to.equal('LLRR');
  });

  it('ends once, even when closed between the last move and par', async () => {
    const before = await addShort();
    before.start();
    slideAll(before, 'UUU');
    before.remove();
    expect(ui.heard('game-end')).to.eql([]);
    const game = await ui.reopen(before);
    await ui.press(game, 'Resume');
    await ending(game);
    await ui.reopen(game);
    expect(ui.heard('game-end').map(({ standings }) => standings[0].score)).to.eql([1]);
  });

  it('keeps high scores apart for two players, and shows them on the page and the board', async () => {
    await win('Slow', 'LRUUU');
    await win('Quick', 'UUU');
    await win('Cy, Di', 'LRLRUUU', 'mode="race"');
    expect(ui.textOf(await addPuzzle(), '.best')).to.equal('Best: Quick, 9434 points');
    expect(ui.textOf(await addPuzzle('players="2"'), '.best')).to.equal('Best: Cy, 7 moves');
    expect(ui.find(await addPuzzle('difficulty="hard"'), '.best')).to.equal(null);
    const board = await ui.add('<winners-board></winners-board>');
    expect(ui.findAll(board, '.high-scores :is(h3, bdi)').map(ui.tidy)).to.eql([
      ...['High scores: Easy', 'Quick', 'Slow'],
      ...['High scores: Easy, two players', 'Cy', 'Di'],
    ]);
    for (const name of ['Clear results', 'Delete']) await ui.press(board, name);
    expect(ui.find(board, '.high-scores')).to.equal(null);
  });

  it('plays on with damaged storage, and with none', async () => {
    await win('Ana', 'UUU');
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"oops');
    expect(ui.textOf(await win('Ana', 'LRUUU'), '.high-scores')).to.include('5 moves');
    sinon.stub(Storage.prototype, 'setItem').throws();
    expect(ui.textOf(await win('Ben', 'UUU'), '.high-scores bdi')).to.equal('Ben');
  });
});

describe('every screen of the puzzle', () => {
  async function throughEveryScreen(check) {
    const names = `${'Wolfeschlegelstein'.repeat(3)}, Ben`;
    for (const attributes of ['', `players="${names}"`, `players="${names}" mode="race"`]) {
      const game = await addPuzzle(`storage="off" difficulty="hard" ${attributes}`);
      await check(game);
      await ui.press(game, 'Start game');
      while (game.actions.length) {
        await check(game);
        game.play(game.actions.find(({ type }) => type === 'give-up'));
        await ui.wait();
      }
      await ending(game);
      await check(game);
      game.remove();
    }
  }

  checkEveryScreen(throughEveryScreen);
});
