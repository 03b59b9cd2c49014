import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import * as ui from '../../helpers/elements.js';
import { checkEveryScreen } from '../../helpers/every-screen.js';

/** The square whose drawn tile is under a token's middle. */
function squareUnder(game, seat) {
  const [x, y] = ui.middleOf(ui.find(game, `[data-seat="${seat}"] .diamond path`));
  const covers = ({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom;
  const tiles = ui.findAll(game, '.art > svg:first-child > rect').slice(1);
  return tiles.findIndex((tile) => covers(tile.getBoundingClientRect())) + 1;
}

const labels = (game) => ui.findAll(game, '.token .label').map(ui.tidy);

describe('the board', () => {
  it('draws 8 ladders, 8 snakes, 19 mines, two dice and a labelled token each', async () => {
    const game = await ui.add('<quiz-ladder-board autostart players="4"></quiz-ladder-board>');
    const counts = ['.ladder', '.snake', '.mine', '.die'].map(
      (kind) => ui.findAll(game, kind).length,
    );
    expect(counts).to.eql([8, 8, 19, 2]);
    expect(labels(game)).to.eql(['Player 1', 'Player 2', 'Player 3', 'Player 4']);
    expect(squareUnder(game, 0)).to.equal(0);
  });

  it('shows the random board on the set-up screen that it then plays', async () => {
    const game = await ui.add('<quiz-ladder-board board="random"></quiz-ladder-board>');
    const ladders = () => ui.findAll(game, '.ladder path').map((path) => path.getAttribute('d'));
    const previewed = ladders();
    await ui.press(game, 'Start game');
    expect(ladders()).to.eql(previewed).and.not.be.empty;
  });

  it('shows the pips that were thrown, and moves only on Move', async () => {
    const game = await ui.addGame('autostart dice="1"');
    expect(ui.button(game, 'Move')).to.equal(undefined);
    await ui.press(game, 'Roll dice');
    const pips = ui.findAll(game, '.die circle').length;
    expect(squareUnder(game, 0)).to.equal(0);
    await ui.press(game, 'Move');
    expect(squareUnder(game, 0)).to.equal(pips);
  });

  it('walks a token square by square, bouncing off 100', async () => {
    const game = await ui.gameAfterThrow([98], [3, 3]);
    await ui.press(game, 'Move', 0);
    const [walk] = ui.find(game, '.token').getAnimations();
    walk.pause();
    const visited = [1, 2, 3, 4, 5, 6].map((step) => {
      walk.currentTime = (walk.effect.getTiming().duration * step) / 6;
      return squareUnder(game, 0);
    });
    expect(visited).to.eql([99, 100, 99, 98, 97, 96]);
    await ui.settle();
    expect([squareUnder(game, 0), ui.find(game, '#turn').value]).to.eql([96, '1']);
  });

  it('moves at once where motion is unwanted', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await ui.gameAfterThrow([98], [3, 3]);
    await ui.press(game, 'Move', 0);
    expect([squareUnder(game, 0), game.shadowRoot.getAnimations()]).to.eql([96, []]);
  });

  const CASES = [
    ['ladder', 'Ladder question', '25', true, 3, 22],
    ['snake', 'Snake question', '20', false, 97, 25],
    ['mine', 'Mine question', '15', false, 20, 0],
  ];
  for (const [role, title, seconds, correct, from, to] of CASES) {
    it(`asks the ${title} for ${seconds} s, and moves only after To main page`, async () => {
      const game = await ui.gameAsking(role);
      expect([
        ui.textOf(game, '.card h2').slice(0, title.length),
        ui.textOf(game, '.dial b'),
      ]).to.eql([title, seconds]);
      await ui.answerByMouse(game, correct);
      await ui.wait(30_000);
      expect(squareUnder(game, 0)).to.equal(from);
      await ui.press(game, 'To main page', 0);
      expect(ui.find(game, '.token').getAnimations()).to.have.length(1);
      await ui.settle();
      expect(squareUnder(game, 0)).to.equal(to);
    });
  }
});

describe('the Turn list', () => {
  it('advances by itself and cannot be changed', async () => {
    const game = await ui.gameAfterThrow([0], [1, 1]);
    const shown = () => ui.tidy(ui.find(game, '#turn').selectedOptions[0]);
    expect([shown(), ui.find(game, '#turn').disabled]).to.eql(['Ana', true]);
    await ui.press(game, 'Move');
    expect(shown()).to.equal('Ben');
  });

  it('in manual mode gates Roll dice, shows one token, locks at the roll and clears', async () => {
    const game = await ui.addGame('autostart turns="manual" board="mines: 99"');
    const list = ui.find(game, '#turn');
    expect([ui.button(game, 'Roll dice'), labels(game)]).to.eql([undefined, []]);
    list.focus();
    await ui.key('ArrowDown');
    await ui.key('ArrowDown');
    expect(labels(game)).to.eql(['Ben']);
    await ui.press(game, 'Roll dice');
    expect(list.disabled).to.equal(true);
    await ui.press(game, 'Move');
    expect([list.value, list.disabled, labels(game)]).to.eql(['', false, []]);
    expect(ui.focusIn(game) === list).to.equal(true);
  });
});

describe('every screen', () => {
  checkEveryScreen(async (check) => {
    const players = ['Wolfeschlegelsteinhausenbergerdorff'.repeat(2), 'Ben', 'Chidi', 'Dee'];
    for (const topics of ['story-rate', 'line-from-graph', 'draw-perpendicular']) {
      await throughEveryScreen({ players, topics }, check);
    }
  });
});

async function throughEveryScreen(options, check) {
  const setUp = await ui.add(
    `<quiz-ladder-board storage="off" players="${options.players}"></quiz-ladder-board>`,
  );
  await check(setUp);
  await ui.press(setUp, 'Start game');
  await check(setUp);
  await ui.press(setUp, 'How to play');
  await check(setUp);
  setUp.remove();

  const game = await ui.gameAsking('snake', options);
  await check(game);
  await ui.answerByMouse(game, false);
  await check(game);
  await ui.press(game, 'Pause');
  await check(game);
  for (const name of ['End game', 'End the game']) await ui.press(game, name);
  await ui.press(game, /Review 1 missed/);
  await check(game);
  game.remove();
}
