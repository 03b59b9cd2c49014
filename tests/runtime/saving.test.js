import { expect } from 'chai';
import sinon from 'sinon';
import * as ui from '../helpers/elements.js';
import { stateOf } from '../helpers/matches.js';

const keys = (kind) =>
  Object.keys(localStorage).filter((key) => key.startsWith(`chalkplay:${kind}`));

describe('a game that is opened again', () => {
  it('has the same throw and the same time left, and fires no past event', async () => {
    const before = await ui.addGame('autostart');
    await ui.press(before, 'Roll dice', 30_000);
    const [state, events] = [stateOf(before), ui.heard()];
    const game = await ui.reopen(before, 3_600_000);
    expect([stateOf(game), ui.heard()]).to.eql([state, events]);
    expect(ui.textOf(game, '[part=clock]')).to.include('19:30');
    await ui.press(game, 'Move');
    expect(ui.heard('game-score')[0].matchId).to.equal(ui.heard('game-start')[0].matchId);
  });

  it('has the same question, less the time away', async () => {
    const before = await ui.gameAsking('ladder');
    const game = await ui.reopen(before, 10_000);
    expect(ui.textOf(game, '.prompt')).to.equal(ui.textOf(before, '.prompt'));
    expect(ui.textOf(game, '.dial b')).to.equal('15');
    expect(ui.textOf(await ui.reopen(game, 15_000))).to.include('Out of time');
    expect(ui.heard('game-answer')).to.have.length(1);
  });

  it('is offered without autostart: Resume, or New game', async () => {
    let game = await ui.addGame();
    for (const name of ['Start game', 'Roll dice']) await ui.press(game, name);
    game = await ui.reopen(game);
    expect(game.actions).to.eql([]);
    await ui.expectAccessible(game);
    await ui.press(game, 'Resume');
    expect(game.actions[0].type).to.equal('move');
    game = await ui.reopen(game);
    for (const name of ['New game', 'Discard it', 'Start game']) await ui.press(game, name);
    expect(game.actions[0].type).to.equal('roll');
  });

  it('shows its ending without ending again', async () => {
    const before = await ui.gameAfterThrow([98], [1, 1]);
    await ui.press(before, 'Move');
    expect(ui.textOf(await ui.reopen(before))).to.include('Ana wins!');
    expect(ui.heard('game-end')).to.have.length(1);
  });
});

describe('storage', () => {
  it('tells apart elements and settings, unless it is named or off', async () => {
    const [first, second] = [await ui.addGame('autostart'), await ui.addGame('autostart')];
    expect(keys('save')).to.have.length(2);
    second.remove();
    first.setAttribute('dice', '1');
    (await ui.reopen(first)).remove();
    expect(keys('save')).to.have.length(3);

    localStorage.clear();
    await ui.addGame('autostart storage="off"');
    expect(localStorage).to.have.length(0);
    (await ui.addGame('autostart storage="9b"')).play({ type: 'roll' });
    expect((await ui.addGame('autostart storage="9b" dice="1"')).actions[0].type).to.equal('move');
  });

  it('is not wound back by an idle copy of the game closing', async () => {
    const [idle, active] = [
      await ui.addGame('autostart storage="a"'),
      await ui.addGame('autostart storage="a"'),
    ];
    active.play({ type: 'roll' });
    active.remove();
    expect((await ui.reopen(idle)).actions[0].type).to.equal('move');
  });

  it('is read again when Resume is pressed, as another tab may have played on', async () => {
    const active = await ui.addGame('autostart storage="a"');
    const waiting = await ui.addGame('storage="a"');
    active.play({ type: 'roll' });
    active.remove();
    await ui.press(waiting, 'Resume');
    expect(waiting.actions[0].type).to.equal('move');
  });

  it('that is full still plays, says so, and leaves no stale save to go back to', async () => {
    const game = await ui.addGame('autostart');
    sinon.stub(Storage.prototype, 'setItem').throws(new DOMException('', 'QuotaExceededError'));
    for (const name of ['Roll dice', 'Move']) await ui.press(game, name);
    expect(ui.heard('game-score')).to.have.length(1);
    expect(ui.textOf(game, '.notice')).to.include('not saving');
    expect(keys('save')).to.eql([]);
  });

  const UNREADABLE = {
    'bad-save': (save) => save.slice(0, -40),
    'newer-save': (save) => save.replace('"chalkplay":1', '"chalkplay":99'),
  };
  async function spoil(damage) {
    const game = await ui.addGame('autostart');
    game.remove();
    const [key] = keys('save');
    localStorage.setItem(key, damage(localStorage.getItem(key)));
    return [game, localStorage.getItem(key)];
  }

  for (const [code, damage] of Object.entries(UNREADABLE)) {
    it(`sets a ${code} aside, and starts afresh`, async () => {
      const [before, spoilt] = await spoil(damage);
      const game = await ui.reopen(before);
      await ui.press(game, 'Roll dice');
      expect(ui.heard('game-error').map((error) => error.code)).to.eql([code]);
      expect(ui.textOf(game, '.notice')).to.include('set aside');
      expect(keys('aside').map((key) => localStorage.getItem(key))).to.eql([spoilt]);
    });
  }

  it('leaves an unreadable save in place when there is no room to move it', async () => {
    const [before, spoilt] = await spoil(UNREADABLE['bad-save']);
    sinon.stub(Storage.prototype, 'setItem').callThrough().withArgs(sinon.match('aside')).throws();
    await ui.press(await ui.reopen(before), 'Roll dice');
    const saves = [...keys('save'), ...keys('aside')].map((key) => localStorage.getItem(key));
    expect(saves).to.eql([spoilt]);
  });
});

describe('restore()', () => {
  it('carries a game to another element, and keeps the present one if it cannot', async () => {
    const source = await ui.addGame('autostart storage="off"');
    source.play({ type: 'roll' });
    const game = await ui.add('<quiz-ladder-board></quiz-ladder-board>');
    game.restore(source.save());
    expect(stateOf(game)).to.eql(stateOf(source));
    await game.restore('nonsense');
    expect(ui.heard('game-error').map(({ code }) => code)).to.eql(['bad-save']);
    expect(stateOf(game)).to.eql(stateOf(source));
  });

  it('wins over autostart when it is called before the game is ready', async () => {
    const source = await ui.addGame('autostart storage="off"');
    source.play({ type: 'roll' });
    const game = Object.assign(document.createElement('quiz-ladder-board'), { autostart: true });
    source.after(game);
    game.restore(source.save());
    await game.ready;
    expect([stateOf(game), ui.heard('game-start').length]).to.eql([stateOf(source), 1]);
  });
});
