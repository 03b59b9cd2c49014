import { expect } from 'chai';
import { solveTiles } from '../../../src/engine/index.ts';
import * as ui from '../../helpers/elements.js';
import { dealOf, puzzleStateOf, SHORT, slideAll } from '../../helpers/tiles.js';

const SHORT_TEXT = SHORT.replaceAll(' ', '');
const [board, target] = SHORT_TEXT.split('/');
const SHORT_DEAL = { board, target };

const addPuzzle = (attributes = '') => ui.add(`<tile-puzzle ${attributes}></tile-puzzle>`);
const addShort = (attributes = '') => addPuzzle(`autostart deal="${SHORT}" ${attributes}`);
const movesOf = (game) => puzzleStateOf(game).attempts.map(({ moves }) => moves);
const setHash = (hash) =>
  history.replaceState(null, '', location.pathname + location.search + hash);

async function ending(game) {
  await ui.until(() => puzzleStateOf(game).par);
  await ui.settle();
}

async function pressAndConfirm(game, name) {
  await ui.press(game, name, 400);
  await ui.press(game, name, 400);
}

async function slide(game, moves, seat) {
  slideAll(game, moves, seat);
  await ui.wait(400);
}

async function solve(game, moves = 'UUU') {
  await slide(game, moves);
  await ending(game);
}

afterEach(() => setHash(''));

describe('work in a puzzle', () => {
  it('has its result as soon as the computer’s rival has solved it', async () => {
    const game = await addPuzzle('autostart seed="rival" players="Ana" computers="1"');
    await solve(game, (await solveTiles(dealOf(game))).moves);
    expect(ui.textOf(game, '.outcome')).to.equal('Ana wins!');
    expect(movesOf(game)[1].length).to.be.above(movesOf(game)[0].length);
  });

  for (const name of ['Give up', 'Reset']) {
    it(`is kept when ${name} is followed by Enter, and takes no keys while it asks`, async () => {
      const game = await addShort();
      await slide(game, 'L');
      await ui.press(game, name, 400);
      await ui.expectAccessible(game);
      await ui.key('ArrowDown');
      await ui.key('Enter', 400);
      expect([movesOf(game), ui.heard('game-start').length]).to.eql([['L'], 1]);
      await ui.key('ArrowDown');
      expect(movesOf(game)).to.eql(['LU']);
      await pressAndConfirm(game, name);
      const { moves, outcome } = puzzleStateOf(game).attempts[0];
      expect([moves, outcome]).to.eql(name === 'Reset' ? ['', null] : ['LU', 'gave-up']);
    });
  }

  for (const mode of ['turns', 'race']) {
    it(`cannot be reset by a rival once it is solved, with mode=${mode}`, async () => {
      const game = await addShort(`players="Ana, Ben" mode="${mode}"`);
      await slide(game, 'UUU', 0);
      await ui.settle();
      await ui.press(game, 'Reset');
      expect([ui.button(game, 'Reset').ariaDisabled, ui.find(game, '.sheet')]).to.eql([
        'true',
        null,
      ]);
      expect(movesOf(game)[0]).to.equal('UUU');
    });
  }

  it('has no Reset where a gradebook allows no more games', async () => {
    const game = await addShort();
    game.permissions = { newGame: false, extraTime: true };
    await ui.wait();
    expect([ui.button(game, 'Reset'), !!ui.button(game, 'Give up')]).to.eql([undefined, true]);
  });
});

describe('a solution that was shown', () => {
  const WAYS_TO_SEE_IT = {
    async 'after giving up'(game) {
      await pressAndConfirm(game, 'Give up');
      await ending(game);
    },
    async 'in the replay'(game) {
      await solve(game, 'LRLRLRLRUUU');
      await ui.press(game, 'Replay');
    },
    async 'as hints'(game) {
      await ui.press(game, 'Hint');
      await ui.until(() => ui.find(game, '.nudge'));
    },
  };

  async function expectNoHighScore(game) {
    await solve(game);
    expect(ui.textOf(game, 'chalk-tile-scores')).to.include('No high score').and.not.include('New');
    expect(ui.textOf(await addPuzzle(), '.panel')).not.to.include('Cheat');
  }

  for (const [how, see] of Object.entries(WAYS_TO_SEE_IT)) {
    it(`${how} sets no high score, as the player is told first and last`, async () => {
      const first = await addShort();
      await see(first);
      first.remove();
      const second = await addShort('players="Cheat"');
      expect(ui.textOf(second, '.notes')).to.include('No high score');
      await expectNoHighScore(second);
    });
  }

  it('bars a game that was already open', async () => {
    const open = await addShort('players="Cheat"');
    await WAYS_TO_SEE_IT['after giving up'](await addShort());
    await expectNoHighScore(open);
  });

  it('by a rival in a race bars later games, and not the race', async () => {
    const race = await addShort('players="Ana, Ben" mode="race"');
    await slide(race, 'UUU', 0);
    await expectNoHighScore(await addShort('players="Cheat"'));
    await slide(race, 'LRUUU', 1);
    await ending(race);
    expect(ui.findAll(race, '.high-scores bdi').map(ui.tidy)).to.eql(['Ana', 'Ben']);
  });

  it('leaves other deals alone', async () => {
    await WAYS_TO_SEE_IT['after giving up'](await addPuzzle('autostart'));
    const game = await addShort('players="Ana"');
    await solve(game);
    expect(ui.textOf(game, '.high-scores')).to.include('Ana New');
  });
});

describe('a challenge', () => {
  const LINK = `#chalkplay-deal=${SHORT_TEXT}`;

  async function follow(link) {
    const changed = new Promise((resolve) =>
      addEventListener('hashchange', resolve, { once: true }),
    );
    location.hash = link;
    await changed;
    await ui.wait(400);
  }

  it('opens whatever punctuation follows its link', async () => {
    for (const mark of [
      '.',
      '...',
      ').',
      '!?',
      ',',
      '”',
      '…',
      '。',
      '_',
      '--',
      '*',
      '/',
      '%22',
      '>',
    ]) {
      setHash(LINK + mark);
      const game = await addPuzzle('autostart storage="off"');
      expect(dealOf(game), mark).to.eql(SHORT_DEAL);
      game.remove();
    }
  });

  it('says that it is one, and keeps its deal through Reset until it has been played', async () => {
    setHash(LINK);
    let game = await addPuzzle();
    expect(ui.textOf(game, '.challenge')).to.include('A challenge!');
    await ui.press(game, 'Start game');
    await slide(game, 'L');
    game = await ui.reopen(game);
    await ui.press(game, 'Resume');
    await pressAndConfirm(game, 'Reset');
    expect([dealOf(game), movesOf(game), location.hash]).to.eql([SHORT_DEAL, [''], LINK]);
    expect(ui.textOf(game, '.challenge')).to.equal('Challenge');
    await solve(game);
    for (const name of ['Play again', 'Start game']) await ui.press(game, name);
    expect(dealOf(game)).not.to.eql(SHORT_DEAL);
    expect([ui.find(game, '.challenge'), location.hash]).to.eql([null, '']);
  });

  it('that is cut short is named, and leaves the puzzle playable', async () => {
    setHash(LINK.slice(0, -3));
    const game = await addPuzzle();
    expect(ui.textOf(game, '.notice')).to.include('damaged or cut short');
    await ui.press(game, 'Start game');
    expect([!!ui.find(game, '.tray'), ui.find(game, '.challenge')]).to.eql([true, null]);
  });

  for (const storage of ['', 'storage="week one"']) {
    it(`leaves a game in progress saved, and offers it afterwards, with “${storage}”`, async () => {
      const game = await addPuzzle(`autostart ${storage}`);
      game.play(game.actions[0]);
      const before = [dealOf(game), movesOf(game)];
      await follow(LINK);
      expect(dealOf(game)).to.eql(SHORT_DEAL);
      await solve(game);
      for (const name of ['Play again', 'Resume']) await ui.press(game, name);
      expect([dealOf(game), movesOf(game)]).to.eql(before);
    });
  }

  it('asks before it replaces a game that is not saved', async () => {
    const game = await addPuzzle('autostart storage="off"');
    const before = dealOf(game);
    await follow(LINK);
    await ui.press(game, 'Cancel');
    expect([dealOf(game), location.hash]).to.eql([before, '']);
    await follow(LINK);
    await ui.press(game, 'Open the link');
    expect([dealOf(game), location.hash]).to.eql([SHORT_DEAL, LINK]);
  });
});
