import { sendMouse, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import * as ui from '../../helpers/elements.js';
import { draws, escapeStateOf, fights, moving, sceneSave } from '../../helpers/escape.js';
import { checkEveryScreen } from '../../helpers/every-screen.js';

const addEscape = (attributes = '') =>
  ui.add(`<escape-board ${attributes} seed="test"></escape-board>`);
const lit = (game) => ui.findAll(game, '.lit');
const hasEnded = () => ui.heard('game-end').length > 0;
const click = (node) => sendMouse({ type: 'click', position: ui.middleOf(node) });

async function showing(picture, options) {
  const game = await addEscape('autostart');
  await game.restore(sceneSave(picture, options));
  await ui.wait();
  return game;
}

/** Waits for the map to stop gliding after the player. */
async function boxAtRest(node) {
  for (let before, still = 0; still < 5;) {
    await new Promise(requestAnimationFrame);
    const now = JSON.stringify(node.getBoundingClientRect());
    [before, still] = [now, now === before ? still + 1 : 0];
  }
  return node.getBoundingClientRect();
}

describe('a whole game of Escape', () => {
  it('opens with the deciding throws, and leaves the ties to the log', async () => {
    const game = await ui.add('<escape-board autostart players="4" seed="a"></escape-board>');
    expect(ui.textOf(game, '.commentary')).to.equal(
      'Roll for order: Player 2 has 6, Player 4 has 3. It is Player 2’s turn.',
    );
    expect(ui.textOf(game, '.log li')).to.match(
      /^Roll for order: Player 1 has 1, .* A tie, so again/,
    );
  });

  it('is played by mouse from the set-up screen, and the log tells every turn', async () => {
    const game = await addEscape('players="Ana, Ben, Chidi"');
    await click(ui.findAll(game, '.choice input')[1]);
    await ui.press(game, 'Start game');
    expect(ui.findAll(game, '.opener .die')).to.have.length(3);
    expect(ui.textOf(game, '.commentary')).to.match(
      /^Roll for order: Ana has \d, Ben has \d, Chidi has \d/,
    );
    for (let turns = 0; !hasEnded(); await ui.wait(4000)) {
      if (game.actions[0].type === 'roll')
        expect(ui.findAll(game, '.log li')).to.have.length(++turns);
      await click(lit(game)[0] ?? ui.find(game, '.next'));
    }
    const [{ reason, standings }] = ui.heard('game-end');
    expect([reason, standings[0].score, standings[0].points]).to.eql(['won', 1, 26]);
    expect(ui.textOf(game)).to.include(`${standings[0].name} wins!`);
  });

  it('is played by keyboard alone against a computer, with each square announced', async () => {
    const game = await addEscape('players="Ana" map="S...?.....V"');
    while (ui.focusIn(game) !== ui.button(game, 'Start game')) await ui.key('Tab');
    await ui.key('Enter', 400);
    for (; !hasEnded(); await ui.wait(4000)) {
      if (!game.actions.length) continue;
      const best = lit(game)[0]?.ariaLabel;
      for (let step = 0; best && ui.textOf(game, 'chalk-escape-map > .unseen') !== best; step++) {
        await ui.key(step < 10 ? 'ArrowRight' : 'ArrowLeft');
      }
      await ui.key('Enter');
    }
    await ui.settle();
    expect(ui.tidy(ui.focusIn(game))).to.equal('Winners board');
    expect(ui.heard('game-score').some(({ name }) => name === 'Ana')).to.equal(true);
  });
});

describe('the map', () => {
  it('lights the squares in reach, previews the path, and walks it on one press', async () => {
    const game = await showing('S1M... ..M... .....V', moving(3));
    expect(lit(game)).to.have.length(7);
    const square = ui.find(game, '[data-square="9"]');
    expect(square.ariaLabel).to.equal('two units right and one unit down: open ground. 2 to go.');
    await sendMouse({ type: 'move', position: ui.middleOf(square) });
    await ui.wait();
    expect(ui.find(game, '.trail').getAttribute('d')).to.equal('M60,20L60,60L100,100L140,60');
    await click(square);
    await ui.wait();
    expect(ui.find(game, '.token').getAnimations()).to.have.length(1);
    await ui.settle();
    expect(ui.textOf(game, '.log li')).to.equal('Ana moves two units right and one unit down.');
  });

  it('lets the keys read a square that is out of reach, but not move there', async () => {
    const game = await showing('S1M. ...V', moving(1));
    ui.find(game, '.viewport').focus();
    for (const key of ['ArrowRight', 'Enter']) await ui.key(key);
    expect(ui.textOf(game, 'chalk-escape-map > .unseen')).to.equal(
      'one unit right: mountain, out of reach.',
    );
    expect(ui.heard('game-change')).to.eql([]);
  });

  it('on a phone is zoomed in, follows the player, and zooms out to the whole', async () => {
    await setViewport({ width: 320, height: 568 });
    const game = await showing(`S1${'.'.repeat(30)}2.V`, moving(1));
    const isInView = async (selector) => {
      const { left, right } = await boxAtRest(ui.find(game, selector));
      return left >= 0 && right <= 320;
    };
    expect(lit(game)[0].getBoundingClientRect().width).to.be.at.least(24);
    expect([await isInView('[data-seat="0"]'), await isInView('[data-seat="1"]')]).to.eql([
      true,
      false,
    ]);
    game.play(game.actions[0]);
    await ui.settle();
    expect([await isInView('[data-seat="0"]'), await isInView('[data-seat="1"]')]).to.eql([
      false,
      true,
    ]);
    for (let press = 0; press < 4; press++) await ui.press(game, 'Zoom out');
    expect(await isInView('.canvas')).to.equal(true);
  });
});

describe('the panel', () => {
  it('turns a card over, and then shows what the player holds', async () => {
    const game = await showing('Sa...2.V', {
      ...draws(10),
      has: [{ gear: ['skis'] }, { misses: 3 }],
    });
    expect(ui.find(game, '.chance-card .face')).to.equal(null);
    await ui.press(game, 'Turn over the card');
    expect(ui.textOf(game, '.chance-card .face')).to.equal('Food');
    expect(ui.findAll(game, '.holding').map(({ ariaLabel }) => ariaLabel)).to.eql([
      'Skis',
      'Food: 3 turns',
      'To miss: 2 turns',
    ]);
    expect(ui.button(game, 'Use food')).not.to.equal(undefined);
  });

  it('shows both draws of a battle and what follows, and resumes there after a reload', async () => {
    const before = await showing('S12....V', fights(2, 9));
    await ui.press(before, 'Battle Ben');
    const game = await ui.reopen(before);
    expect(ui.findAll(game, '.fighter b').map(ui.tidy)).to.eql(['2', '9']);
    expect(ui.textOf(game, '.log li')).to.equal(
      'Ana draws 2, and Ben 9. Ben wins and may move 6; Ana goes back to START.',
    );
    await ui.press(game, 'Stay');
    expect(escapeStateOf(game).turn).to.equal(1);
  });

  it('names the row and column of a bad map', async () => {
    const game = await addEscape('map="S..\n.#V"');
    expect(ui.textOf(game, '.problem')).to.include('row 2, column 2');
    expect(ui.heard('game-error')).to.have.length(1);
  });
});

describe('every screen of Escape', () => {
  checkEveryScreen(async (check) => {
    let game = await addEscape(
      `storage="off" players="${'Wolfeschlegelstein'.repeat(3)}, Ben, Chidi, Dee"`,
    );
    await check(game);
    await click(ui.findAll(game, '.choice input').at(-1));
    for (const name of ['Start game', /I am Ben$/]) {
      await ui.press(game, name);
      await check(game);
    }
    game.remove();
    const has = [
      { gear: ['skis', 'map', 'raft'], horse: true, weapon: true, food: 2, water: 1, misses: 1 },
    ];
    game = await showing('S.34...... ..12?....V', { ...fights(), players: 4, has });
    for (const name of ['Battle Ben', 'Stay', 'Pause', 'End game', 'End the game']) {
      await check(game);
      await ui.press(game, name);
    }
    await check(game);
  });
});
