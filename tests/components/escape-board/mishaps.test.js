// Slips that players make: a second press, a wrong seat, and a reload at the worst moment.
import { emulateMedia, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import * as ui from '../../helpers/elements.js';
import { escapeStateOf, fights, sceneSave } from '../../helpers/escape.js';
import { FakePort, grant } from '../../helpers/fake-serial.js';

const click = (node) => sendMouse({ type: 'click', position: ui.middleOf(node) });
const waitingFor = (game) => [game.actions[0].player, game.actions.at(-1).type];

async function showing(picture, options, attributes = '') {
  const game = await ui.add(`<escape-board autostart ${attributes}></escape-board>`);
  await game.restore(sceneSave(picture, options));
  await ui.wait();
  return game;
}

describe('a second press on one screen', () => {
  const threeAsked = { players: 3, phase: { is: 'challenge', asking: [0, 1, 2] } };

  it('of Enter leaves the battle to each rival, however late it comes', async () => {
    const game = await showing('S213...V', threeAsked);
    ui.button(game, 'No battle').focus();
    for (const [rival, name] of [
      [1, 'Ben'],
      [2, 'Chidi'],
    ]) {
      for (const ms of [50, 2000, 50]) await ui.key('Enter', ms);
      expect(waitingFor(game)).to.eql([rival, 'decline']);
      expect(ui.tidy(ui.focusIn(game))).to.include(`${name} decides`);
      await ui.expectAccessible(game);
      for (let tab = 0; tab < 2; tab++) await ui.key('Tab');
    }
    await ui.key('Enter');
    expect(waitingFor(game)).to.eql([1, 'roll']);
  });

  it('of a finger neither declines nor fights for the rival', async () => {
    const game = await showing('S12....V', fights(2, 4));
    await ui.press(game, 'No battle', 400);
    for (const name of ['No battle', 'Battle Ana']) ui.button(game, name).click();
    expect(waitingFor(game)).to.eql([1, 'decline']);
    await ui.wait(400);
    await ui.press(game, 'Battle Ana');
    expect(waitingFor(game)).to.eql([1, 'stay']);
  });

  it('does not give up the steps that the rival has won', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await showing('S12....V', fights(2, 4));
    await ui.press(game, 'Battle Ben', 400);
    ui.button(game, 'Stay').click();
    expect(waitingFor(game)).to.eql([1, 'stay']);
  });

  it('of the red button of a shared kit does not decline for the rival', async () => {
    const port = new FakePort();
    const serial = grant(port);
    const game = await showing('S12....V', fights(2, 4), 'device="kit"');
    await ui.add('<arduino-device id="kit"></arduino-device>');
    await serial.run(600);
    for (let press = 0; press < 2; press++) await serial.press(port, 'red');
    expect(waitingFor(game)).to.eql([1, 'decline']);
    await serial.run(700);
    await serial.press(port, 'red');
    expect(waitingFor(game)).to.eql([1, 'roll']);
  });
});

describe('over a call', () => {
  const lineOf = (game) => ui.find(game, '[aria-label="Your line for the chat"]').value;
  const positionOf = (game) => escapeStateOf(game).survivors.map(({ at }) => at);

  /** Boards with one seed make one invitation. With this one, Ana goes first. */
  async function board(id, name, map = `S${'.'.repeat(20)}V`) {
    const game = await ui.add(
      `<escape-board id="${id}" players="Ana, Ben" seed="call" map="${map}"></escape-board>`,
    );
    await click(ui.findAll(game, '.choice input').at(-1));
    for (const label of ['Start game', new RegExp(`I am ${name}$`)]) await ui.press(game, label);
    return game;
  }

  /** Rolls and moves as far as it can, or only a step. */
  async function takeTurn(game, pick = -1) {
    game.play({ type: 'roll' });
    game.play(game.actions.at(pick));
    while (game.actions.at(-1)?.type === 'decline') game.play({ type: 'decline' });
    await ui.settle();
    return lineOf(game);
  }

  async function paste(game, text) {
    ui.find(game, '.paste textarea').value = text;
    await ui.press(game, 'Play it');
  }

  async function changeSeat(game, name) {
    for (const label of ['Invitation and seats', new RegExp(`I am ${name}$`)])
      await ui.press(game, label);
  }

  it('a move made in the wrong seat is taken back, after asking, and for good', async () => {
    const ana = await board('ana', 'Ana');
    let ben = await board('ben', 'Ana');
    await takeTurn(ben, 0);
    await changeSeat(ben, 'Ben');
    for (const label of ['Take back Ana’s move', 'Cancel']) await ui.press(ben, label);
    expect(positionOf(ben)).to.eql([1, -1]);
    for (const label of ['Take back Ana’s move', 'Take it back']) await ui.press(ben, label);
    expect(ui.textOf(ben, '.report')).to.equal('Ana’s move has been taken back.');
    expect(ui.focusIn(ben)).not.to.equal(null);
    ben = await ui.reopen(ben);
    await ui.press(ben, 'Resume');
    await paste(ben, await takeTurn(ana));
    expect(escapeStateOf(ben)).to.eql(escapeStateOf(ana));
  });

  it('a move that is taken back and made otherwise gives another line, from the same roll', async () => {
    const ana = await board('ana', 'Ana');
    const first = await takeTurn(ana, 0);
    for (const label of ['Take back Ana’s move', 'Take it back']) await ui.press(ana, label);
    const second = await takeTurn(ana);
    expect(second).not.to.equal(first);
    expect(second.split('.')[0]).to.equal(first.split('.')[0]);
  });

  it('a board that has played on from a wrong move can follow the chat', async () => {
    const [ana, ben] = [await board('ana', 'Ana'), await board('ben', 'Ana')];
    const mistake = await takeTurn(ben, 0);
    await changeSeat(ben, 'Ben');
    await takeTurn(ben);
    await paste(ben, [mistake, await takeTurn(ana)].join('\n'));
    expect(ui.textOf(ben, '.report')).to.include('Line 1 does not match this board');
    await ui.expectAccessible(ben);
    for (const label of ['Use the chat’s line 1', 'Use it']) await ui.press(ben, label);
    expect(ui.textOf(ben, '.report')).to.equal('Played 1 new line.');
    expect(escapeStateOf(ben)).to.eql(escapeStateOf(ana));
  });

  it('the winner’s last line outlives a reload and a closed tab, and Play again asks first', async () => {
    let ana = await board('ana', 'Ana', 'SV');
    const ben = await board('ben', 'Ben', 'SV');
    const line = await takeTurn(ana);
    ana = await ui.reopen(ana);
    expect(lineOf(ana)).to.equal(line);
    sessionStorage.clear();
    ana = await ui.reopen(ana);
    for (const label of ['Play again', 'Cancel']) await ui.press(ana, label);
    await paste(ben, lineOf(ana));
    expect(ui.heard('game-end').map(({ standings }) => standings[0].name)).to.eql(['Ana', 'Ana']);

    await ui.press(ana, 'Copy your line');
    for (const game of [ana, ben]) {
      await ui.press(game, 'Play again');
      expect(ui.textOf(game)).to.include('Who is playing?');
    }
  });
});
