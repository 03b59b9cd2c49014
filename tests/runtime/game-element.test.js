import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import sinon from 'sinon';
import * as ui from '../helpers/elements.js';
import { stateOf, takeFirstAction } from '../helpers/matches.js';

const clockOf = (game) => ui.textOf(game, '[part=clock]').slice(-5);

describe('the set-up screen', () => {
  it('takes names, computers and extra time, up to four seats', async () => {
    const game = await ui.add('<quiz-ladder-board></quiz-ladder-board>');
    await ui.press(game, 'Remove Player 2');
    await ui.press(game, 'Add computer');
    await ui.press(game, 'Add player');
    await ui.type('Li, Ben');
    await ui.press(game, 'Add computer');
    expect(ui.button(game, 'Add player')).to.equal(undefined);
    await ui.press(game, 'Extra time');
    ui.findAll(game, 'select')[1].focus();
    await ui.key('End');
    await ui.press(game, 'Start game');
    expect(ui.heard('game-start')[0].players).to.eql([
      'Player 1',
      'Li, Ben',
      'Computer 1',
      'Computer 2',
    ]);
    expect(stateOf(game).racers.map(({ extraTime }) => extraTime)).to.eql([1, 'unlimited', 1, 1]);
    expect(ui.textOf(game)).not.to.match(/limit|extra/i);
  });

  it('offers the same players again after a game, with extra time folded away', async () => {
    const game = await ui.addGame();
    await ui.press(game, 'Remove Ana');
    for (const name of ['Start game', 'Pause', 'End game', 'End the game', 'Play again'])
      await ui.press(game, name);
    expect(ui.findAll(game, 'li > input').map(({ value }) => value)).to.eql(['Ben']);
    expect(ui.find(game, 'details').open).to.equal(false);
  });
});

describe('settings', () => {
  const BAD = [
    'players="9"',
    'minutes="soon"',
    'dice="3"',
    'topics="history"',
    'board="mines: 101"',
    'time-scale="x"',
  ];
  for (const attribute of BAD) {
    it(`${attribute} is shown and reported once, and can be put right`, async () => {
      const [name] = attribute.split('=');
      const game = await ui.addGame(`${attribute} autostart`);
      const errors = ui.heard('game-error');
      expect(errors.map(({ code }) => code)).to.eql(['bad-setting']);
      expect(errors[0].message).to.include(`“${name}”`).and.include('It accepts');
      expect(ui.textOf(game, '[role=alert]')).to.include(errors[0].message);
      game.removeAttribute(name);
      await game.ready;
      expect(game.actions).to.eql([{ type: 'roll', player: 0 }]);
    });
  }

  it('have properties, and a change applies from the next match', async () => {
    const game = await ui.addGame('autostart min-questions="3"');
    expect([game.players, game.minQuestions]).to.eql([['Ana', 'Ben'], 3]);
    Object.assign(game, { players: ['Chidi'], minutes: 5, board: { mines: [7] } });
    await ui.wait();
    expect([clockOf(game), ui.findAll(game, '.mine').length]).to.eql(['20:00', 19]);
    game.start();
    await ui.wait();
    expect([clockOf(game), ui.findAll(game, '.mine').length]).to.eql([' 5:00', 1]);
    const [first, second] = ui.heard('game-start');
    expect(second.players).to.eql(['Chidi']);
    expect(second.matchId).not.to.equal(first.matchId);
  });

  it('that go bad do not end the match under way', async () => {
    const game = await ui.addGame('autostart');
    game.dice = 7;
    await game.start();
    await ui.press(game, 'Roll dice');
    expect([ui.heard('game-start').length, game.actions[0].type]).to.eql([1, 'move']);
    expect(ui.textOf(game, '.notice')).to.include('“dice”');
  });

  it('keep names as text', async () => {
    const game = await ui.addGame(`autostart players="<img src=x>, {name}$&"`);
    await ui.press(game, 'Roll dice');
    expect(ui.textOf(game, '.commentary')).to.include('<img src=x> rolls');
    for (const name of ['Pause', 'End game', 'End the game']) await ui.press(game, name);
    expect(ui.textOf(game, 'table')).to.include('<img src=x>').and.include('{name}$&');
    expect(ui.find(game, 'img')).to.equal(null);
  });
});

describe('the methods', () => {
  it('refuse an illegal action, and any during a computer’s turn', async () => {
    const game = await ui.addGame('players="Ana" computers="1" board="mines: 99"');
    expect([game.actions, game.save()]).to.eql([[], null]);
    expect(() => game.play({ type: 'roll' })).to.throw('No action');
    game.start();
    expect(() => game.play({ type: 'move' })).to.throw('not open');
    game.play({ type: 'roll' });
    game.play({ type: 'move' });
    expect(game.actions).to.eql([]);
    expect(() => game.play({ type: 'roll' })).to.throw('No action');
    await ui.wait(8000);
    expect(game.actions).to.eql([{ type: 'roll', player: 0 }]);
  });

  it('can be driven from game-change, with events in order and as plain JSON', async () => {
    const game = await ui.addGame('autostart');
    game.addEventListener('game-change', () => game.actions.length && takeFirstAction(game));
    takeFirstAction(game);
    expect([ui.heard().at(0), ui.heard().at(-1)]).to.eql(['game-start', 'game-end']);
    expect(ui.heard('game-end')).to.have.length(1);
    expect(ui.heard('game-end')[0]).to.have.keys('game', 'matchId', 'reason', 'ms', 'standings');
  });
});

describe('the start', () => {
  it('shows the first button as waiting from its first drawing, and then as ready', async () => {
    const game = await ui.addGame();
    await ui.press(game, 'Start game', 0);
    expect(ui.find(game, '.next').ariaDisabled).to.equal('true');
    await ui.wait(300);
    expect(ui.find(game, '.next').ariaDisabled).to.equal(null);
  });
});

describe('the bar', () => {
  it('counts down from 20:00, and Pause stops the clock and the computers', async () => {
    const game = await ui.addGame('autostart players="Ana" computers="1" board="mines: 99"');
    await ui.wait(61_000);
    game.play({ type: 'roll' });
    game.play({ type: 'move' });
    await ui.press(game, 'Pause', 600_000);
    expect([clockOf(game), stateOf(game).racers[1].square]).to.eql(['18:59', 0]);
    await ui.press(game, 'Resume', 9000);
    expect(clockOf(game)).to.equal('18:50');
    expect(stateOf(game).racers[1].square).to.be.above(0);
  });

  it('keeps the focus on the same tool when play begins', async () => {
    const game = await ui.addGame();
    ui.button(game, 'Mute sound').focus();
    await game.start();
    await ui.wait();
    expect(ui.focusIn(game).ariaLabel).to.equal('Mute sound');
  });

  it('pauses while How to play is open', async () => {
    const game = await ui.addGame('autostart');
    await ui.press(game, 'How to play', 60_000);
    expect(ui.textOf(game, '.sheet')).to.include('Roll the dice');
    await ui.key('Escape', 1000);
    expect([ui.find(game, '.sheet'), clockOf(game)]).to.eql([null, '19:59']);
    expect(ui.tidy(ui.focusIn(game))).to.equal('Roll dice');
  });

  it('makes sounds until muted, and remembers that', async () => {
    const tones = sinon.spy(OscillatorNode.prototype, 'start');
    const game = await ui.addGame('autostart');
    await ui.press(game, 'Roll dice');
    await ui.until(() => tones.called);
    tones.resetHistory();
    await ui.press(game, 'Mute sound');
    await ui.press(game, 'Move');
    expect(tones.called).to.equal(false);
    expect((await ui.reopen(game)).muted).to.equal(true);
  });
});

describe('as a guest in a page', () => {
  it('acts once on two quick presses, or on a held key', async () => {
    const game = await ui.addGame('autostart');
    const next = ui.button(game, 'Roll dice');
    next.click();
    next.click();
    await ui.settle();
    expect(game.actions[0].type).to.equal('move');
    next.focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await sendKeys({ down: 'Enter' });
      await ui.settle();
    }
    await sendKeys({ up: 'Enter' });
    expect(ui.heard('game-change')).to.have.length(2);
  });

  it('never takes the focus from the page', async () => {
    const game = await ui.gameAsking('mine');
    const field = await ui.add('<input>');
    field.focus();
    await ui.wait(20_000);
    await ui.addGame('autostart');
    expect(ui.textOf(game)).to.include('Out of time');
    expect(document.activeElement === field).to.equal(true);
  });

  it('survives being moved, and leaves no timer when removed', async () => {
    const game = await ui.gameAsking('ladder', { topics: 'two-points' });
    await ui.type('y=');
    (await ui.add('<div></div>')).append(game);
    await ui.wait(3000);
    expect([ui.find(game, 'input').value, ui.textOf(game, '.dial b')]).to.eql(['y=', '22']);
    game.remove();
    // The test runner's own timers last 20 s.
    await ui.wait(20_000);
    expect(setTimeout.clock.countTimers()).to.equal(0);
  });
});

describe('settings that a framework gives afresh', () => {
  const question = (prompt) => ({ prompt, answer: 'Nile' });

  async function give(game, settings) {
    await Object.assign(game, settings).ready;
  }

  it('reports an equal bad bank once, so that drawing on an error cannot go round for ever', async () => {
    const game = await ui.addGame();
    for (let times = 0; times < 3; times++) await give(game, { bank: [{ prompt: 'No answer?' }] });
    expect(ui.heard('game-error').map(({ code }) => code)).to.eql(['bad-questions']);
  });

  it('reads a bank again if the list inside it has been changed in place', async () => {
    const game = await ui.addGame();
    const questions = [question('Cairo’s river?')];
    await give(game, { bank: { questions } });
    questions.push(question('Luxor’s river?'));
    await give(game, { bank: { questions } });
    expect(ui.textOf(game, '.report')).to.match(/^2 questions/);
  });

  it('starts with the players that a script has just set, even if they are the same', async () => {
    const game = await ui.addGame();
    await give(game, { players: ['Ana', 'Ben'] });
    await ui.press(game, 'Remove Ana');
    await ui.press(game, 'Start game');
    game.players = ['Ana', 'Ben'];
    await game.start();
    expect(ui.heard('game-start').map(({ players }) => players)).to.eql([['Ben'], ['Ana', 'Ben']]);
  });
});
