// What a game does in a second tab, after a reload, and when a press would throw work away.
import { expect } from 'chai';
import * as ui from '../helpers/elements.js';
import { responseFor, saveAfterThrow, stateOf } from '../helpers/matches.js';

const namesIn = (game) => ui.findAll(game, 'chalk-setup li > input').map(({ value }) => value);
const timesIn = (game) => stateOf(game).racers.map(({ extraTime }) => extraTime);
const keptResults = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith('chalkplay:result:'))
    .map((key) => JSON.parse(localStorage.getItem(key)).data);

async function pressAll(game, ...names) {
  for (const name of names) await ui.press(game, name);
}

function choose(select, value) {
  select.value = value;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

beforeEach(() => sessionStorage.clear());

// Two elements that share a named save stand to each other as two tabs do.
describe('a stale copy of a game', () => {
  for (const tag of ['quiz-ladder-board', 'escape-board', 'tile-puzzle']) {
    it(`cannot play on from an old position in ${tag}, and can take the game back`, async () => {
      const markup = `<${tag} autostart seed="a" players="Ana, Ben" storage="a"></${tag}>`;
      const [stale, current] = [await ui.add(markup), await ui.add(markup)];
      current.play(current.actions[0]);
      const changes = ui.heard('game-change').length;
      stale.play(stale.actions[0]);
      await ui.wait();
      expect(ui.heard('game-change')).to.have.length(changes);
      expect(stale.actions).to.eql([]);
      expect(ui.textOf(stale)).to.include('Open in another tab');
      await ui.expectAccessible(stale);
      await ui.press(stale, 'Carry on here', 0);
      expect(stale.actions).to.eql(current.actions).and.not.eql([]);
    });
  }

  it('leaves a finished result alone when its own clock runs out, even after Play again', async () => {
    const stale = await ui.addGame('autostart storage="a"');
    await stale.restore(saveAfterThrow([98], [1, 1]));
    const current = await ui.addGame('autostart storage="a"');
    await pressAll(current, 'Move', 'Play again');
    current.remove();
    await ui.wait(25 * 60_000);
    expect(keptResults().map(({ reason }) => reason)).to.eql(['won']);
    expect(ui.heard('game-end')).to.have.length(1);
  });

  it('does not change a result when an older save of the match is ended again', async () => {
    const game = await ui.gameAfterThrow([98], [1, 1]);
    const older = game.save();
    await ui.press(game, 'Move');
    await game.restore(older);
    await ui.wait();
    await pressAll(game, 'Pause', 'End game', 'End the game');
    expect(keptResults().map(({ reason }) => reason)).to.eql(['won']);
  });
});

describe('after a reload', () => {
  async function gameOfThree() {
    const game = await ui.addGame();
    await ui.press(game, 'Add player');
    await ui.type('Cy');
    choose(ui.findAll(game, 'chalk-setup select')[2], '2');
    await pressAll(game, 'Start game', 'Roll dice');
    return game;
  }

  it('Play again has the names and extra time, that from the pause card too', async () => {
    const game = await ui.reopen(await gameOfThree());
    await pressAll(game, 'Resume', 'Pause');
    choose(ui.find(game, 'chalk-more-time select'), 'unlimited');
    await pressAll(game, 'End game', 'End the game', 'Play again');
    expect(namesIn(game)).to.eql(['Ana', 'Ben', 'Cy']);
    await ui.press(game, 'Start game');
    expect(timesIn(game)).to.eql(['unlimited', 1, 2]);
  });

  it('the set-up screen has the players of a game that had finished', async () => {
    const before = await gameOfThree();
    await pressAll(before, 'Pause', 'End game', 'End the game');
    const game = await ui.reopen(before);
    expect(namesIn(game)).to.eql(['Ana', 'Ben', 'Cy']);
    await ui.press(game, 'Start game');
    expect(timesIn(game)).to.eql([1, 1, 2]);
  });

  it('a page that now names other players gets them', async () => {
    const before = await ui.addGame('autostart storage="a"');
    before.setAttribute('players', 'Di, Eve');
    const game = await ui.reopen(before);
    await pressAll(game, 'Pause', 'End game', 'End the game', 'Play again');
    expect(ui.heard('game-start').at(-1).players).to.eql(['Di', 'Eve']);
  });

  it('a named save keeps the names that were typed, where the page gives only a count', async () => {
    const before = await ui.add('<quiz-ladder-board storage="a" players="2"></quiz-ladder-board>');
    ui.find(before, 'chalk-setup input').focus();
    await ui.type('Zoe');
    await ui.press(before, 'Start game');
    const game = await ui.reopen(before);
    await pressAll(game, 'Resume', 'Pause', 'End game', 'End the game', 'Play again');
    expect(namesIn(game)).to.eql(['Zoe', '']);
  });

  it('the puzzle offers its computer rival again', async () => {
    const before = await ui.add('<tile-puzzle></tile-puzzle>');
    await pressAll(before, 'Add computer', 'Start game', 'Pause', 'End game', 'End the game');
    await ui.until(() => ui.heard('game-end').length);
    expect(ui.findAll(await ui.reopen(before), 'chalk-setup .computer')).to.have.length(1);
  });

  it('Escape offers the map that was chosen', async () => {
    const before = await ui.add('<escape-board></escape-board>');
    ui.findAll(before, '.choice input')[1].click();
    await pressAll(before, 'Start game', 'Pause', 'End game', 'End the game');
    expect(ui.textOf(await ui.reopen(before), '.choice :checked + span')).to.equal('Short');
  });

  it('what was typed is still there, for that question alone', async () => {
    const before = await ui.gameAsking('snake', { topics: 'midpoint' });
    const response = responseFor(before, true);
    await ui.type(response);
    const game = await ui.reopen(before, 1000);
    expect(ui.find(game, '[part=answer]').value).to.equal(response);
    await ui.press(game, 'Check');
    expect(ui.heard('game-answer')[0].correct).to.equal(true);
    expect(Object.keys(sessionStorage)).to.eql([]);
  });

  it('Welcome back shows an open question’s clock, and says when it has run out', async () => {
    const before = await ui.gameAsking('ladder');
    before.removeAttribute('autostart');
    const game = await ui.reopen(before, 10_000);
    expect(ui.textOf(game)).to.include('its clock is running');
    expect(ui.textOf(game, '.dial b')).to.equal('15');
    await ui.expectAccessible(game);
    await ui.wait(5000);
    expect(ui.textOf(game, '.dial b')).to.equal('10');
    await ui.wait(10_000);
    expect(ui.textOf(game)).to.include('Time has run out');
  });
});

it('a script’s players replace those that Play again carried over', async () => {
  const game = await ui.addGame('autostart');
  await pressAll(game, 'Pause', 'End game', 'End the game', 'Play again');
  game.players = ['Eve', 'Flo'];
  await game.start();
  expect(ui.heard('game-start').at(-1).players).to.eql(['Eve', 'Flo']);
});

describe('what would lose a game asks first', () => {
  it('New game does, and Enter pressed again cancels', async () => {
    const before = await ui.addGame();
    await pressAll(before, 'Start game', 'Roll dice');
    const game = await ui.reopen(before);
    await ui.press(game, 'New game');
    await ui.expectAccessible(game);
    await ui.key('Enter');
    await ui.press(game, 'Resume');
    expect(game.actions[0].type).to.equal('move');
  });

  it('Start game does, when a game has been saved elsewhere since the screen was drawn', async () => {
    const idle = await ui.addGame('storage="a"');
    (await ui.addGame('autostart storage="a"')).remove();
    await ui.press(idle, 'Start game');
    expect(ui.heard('game-start')).to.have.length(1);
    await ui.press(idle, 'Discard it');
    expect(ui.heard('game-start')).to.have.length(2);
  });

  it('Play again with autostart offers a game that another tab has left unfinished', async () => {
    const old = await ui.addGame('autostart storage="a"');
    await pressAll(old, 'Pause', 'End game', 'End the game');
    const other = await ui.addGame('autostart storage="a"');
    await pressAll(other, 'Play again', 'Roll dice');
    other.remove();
    await pressAll(old, 'Play again', 'Resume');
    expect(old.actions[0].type).to.equal('move');
  });

  it('End game does', async () => {
    const game = await ui.addGame('autostart');
    await pressAll(game, 'Pause', 'End game', 'Cancel', 'Resume');
    expect([ui.heard('game-end'), game.actions[0].type]).to.eql([[], 'roll']);
  });
});
