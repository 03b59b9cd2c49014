import { expect } from 'chai';
import sinon from 'sinon';
import { packBank } from '../../../src/banks/packed.ts';
import { frame } from '../../../src/hardware/protocol.ts';
import * as ui from '../../helpers/elements.js';
import { draws, escapeStateOf, fights, sceneSave } from '../../helpers/escape.js';
import { FakePort, grant } from '../../helpers/fake-serial.js';
import { saveAfterThrow } from '../../helpers/matches.js';
import { SHORT, slideAll } from '../../helpers/tiles.js';

const addDevice = (id = 'kit') => ui.add(`<arduino-device id="${id}"></arduino-device>`);
const statusOf = (device) => ui.textOf(device, '[role=status]');
const bytesOf = (text) => new TextEncoder().encode(text);
/** A sketch that only loops. */
const OTHER_SKETCH = Uint8Array.of(0xff, 0xcf);

async function connected(markup, ports = [new FakePort()]) {
  const serial = grant(...ports);
  const game = await ui.add(markup);
  const devices = [];
  for (const at of ports.keys()) devices.push(await addDevice(at ? `kit${at}` : 'kit'));
  await serial.run(600);
  const [port] = ports;
  const press = async (button, on = port) => (await serial.press(on, button), on.screen);
  return { serial, game, port, press, device: devices[0] };
}

const ESCAPE =
  '<escape-board autostart seed="arduino" players="Ana, Ben" device="kit"></escape-board>';

/** The bank is packed, as the readers of question files run only from the build. */
const TWO_TRUTHS = packBank({
  pictures: {},
  questions: ['Ice is cold.', 'Fire is hot.'].map((prompt) => ({
    id: prompt,
    prompt: [prompt],
    key: {
      kind: 'choice',
      choices: [['True'], ['False']],
      right: [0],
      several: false,
      ordered: true,
    },
    answer: ['True'],
    topic: 'General',
    working: [],
    moreSeconds: 0,
  })),
});

describe('a kit in a game', () => {
  it('plays Quiz Ladder: start, roll, move, a countdown, and continue', async () => {
    const { game, port, press, serial, device } = await connected(
      '<quiz-ladder-board seed="arduino" players="Zoë" device="kit"></quiz-ladder-board>',
    );
    expect(port.screen).to.equal('Quiz Ladder | Green: start');
    expect(await press('green')).to.equal('Zoe on 0 | Green/RESET:roll');
    expect(await press('green')).to.match(/^Zoe \d\+\d=\d+ \| Green: move$/);
    await game.restore(saveAfterThrow([1], [1, 1]));
    expect(await press('green')).to.equal('A ladder! | Green: question');
    expect(await press('green')).to.equal('25 s left | Answer on screen');
    await serial.run(1300);
    expect(ui.textOf(device, '.lcd p')).to.equal('24 s left Answer on screen');
    await ui.expectAccessible(device);
    ui.sleepFor(60_000);
    game.save();
    await serial.run();
    expect(port.screen).to.equal('Not quite | Green: continue');
    expect(await press('green')).to.match(/^Ben on 0/);
  });

  it('plays Escape: RESET rolls only when a roll is due; a battle; a card', async () => {
    const { game, port, press, serial } = await connected(ESCAPE);
    expect(ui.heard('game-change')).to.eql([]);
    for (let time = 0; time < 2; time++) await serial.run(400, port.kit.reset());
    expect([ui.heard('game-change').length, port.screen.slice(-12, -2)]).to.eql([1, 'Move up to']);
    await game.restore(sceneSave('S12....V', fights(2, 4)));
    expect(await press('red')).to.equal('Battle Ana? | Green=Yes Red=No');
    expect(await press('green')).to.equal('Ana 2 v Ben 4 | Move 4. Red=stay');
    await game.restore(sceneSave('Sa...2.V', draws(2)));
    expect(await press('green')).to.equal('Skis | Ben: Green=roll');
  });

  it('plays the puzzle: start and pause, with moves and time', async () => {
    const { game, port, press, serial } = await connected(
      `<tile-puzzle deal="${SHORT}" device="kit"></tile-puzzle>`,
    );
    await press('green');
    slideAll(game, 'LR');
    await serial.run(1300);
    expect(port.screen).to.equal('Moves 2 0:01 | Red: pause');
    expect(await press('red')).to.equal('Paused | Green: resume');
    expect(await press('green')).to.match(/^Moves 2/);
  });

  it('plays a sprint: the square, streak and place, true or false, a wait, and continue', async () => {
    const { port, press, serial } = await connected(
      `<quiz-ladder-board pace="sprint" seed="arduino" players="Zoë" board="mines: 99" device="kit">
        <script type="text/plain">${TWO_TRUTHS}</script>
      </quiz-ladder-board>`,
    );
    await press('green');
    await serial.run(800);
    expect(port.screen).to.equal('Sq 0 x0 #1 | G:true  R:false');
    await press('green');
    const { points } = ui.heard('game-score').at(-1);
    expect(port.screen).to.equal(`Sq ${points} x1 #1 | G:true  R:false`);
    await serial.run(800);
    expect(await press('red')).to.match(/ x0 #1 \| Not quite: 1\d s$/);
    await press('green');
    await serial.run(12_000);
    expect(port.screen).to.match(/Green: continue$/);
    // The second half of a double press must not answer a question that nobody has read.
    await press('green');
    await press('green');
    expect(ui.heard('game-answer').map(({ correct }) => correct)).to.eql([true, false]);
  });

  it('acts only for its own player when each has one', async () => {
    const ports = [new FakePort(), new FakePort()];
    const { game, press } = await connected(ESCAPE.replace('"kit"', '"kit, kit1"'), ports);
    const { turn } = escapeStateOf(game);
    expect(await press('green', ports[1 - turn])).to.match(/Wait for/);
    expect(ui.heard('game-change')).to.eql([]);
    expect(await press('green', ports[turn])).to.match(/rolls/);
  });

  it('finds a game that comes later, or that it is moved into, and stays connected', async () => {
    const { port, serial, device } = await connected('<div></div>');
    expect(port.screen).to.equal('Chalkplay | No game here');
    const game = await ui.add('<tile-puzzle></tile-puzzle>');
    game.append(device);
    await serial.run(1200);
    expect([port.screen, device.checkVisibility()]).to.eql(['Tile Puzzle | Green: start', true]);
    device.remove();
    await serial.run();
    expect([port.screen, port.readable]).to.eql(['No computer. | RESET: new turn', null]);
  });
});

describe('the connection', () => {
  it('offers the usual boards, or any; and reopens only what was chosen as a kit', async () => {
    const odd = new FakePort({ info: { usbVendorId: 1, usbProductId: 2 } });
    const { device, serial } = await connected(ESCAPE, [odd]);
    expect(odd.readable).to.equal(null);
    await ui.press(device, 'Connect', 0);
    expect(statusOf(device)).to.match(/^No board was chosen/);
    expect(
      serial.requestPort.lastCall.args[0].filters.map(({ usbVendorId }) => usbVendorId),
    ).to.include.members([0x2341, 0x0403, 0x1a86]);
    serial.requestPort.resolves(odd);
    await ui.press(device, 'Other board…', 0);
    await serial.run();
    expect([serial.requestPort.lastCall.args, statusOf(device)]).to.eql([[{}], 'Connected.']);
    await ui.press(device, 'Disconnect', 0);
    expect(statusOf(device)).to.match(/^Not connected/);
    const again = await ui.reopen(device);
    await serial.run();
    expect(statusOf(again)).to.equal('Connected.');
  });

  it('loses nothing to an unplug mid-turn, and reconnects on a replug', async () => {
    const { device, serial, port, press, game } = await connected(ESCAPE);
    await press('green');
    const before = escapeStateOf(game);
    port.unplug();
    serial.ports = [];
    await serial.run();
    expect(statusOf(device)).to.match(/unplugged/);
    serial.ports = [new FakePort()];
    serial.dispatchEvent(new Event('connect'));
    await serial.run(600);
    expect([statusOf(device), escapeStateOf(game)]).to.eql(['Connected.', before]);
    expect(serial.ports[0].screen).to.match(/Move up to/);
  });

  const TROUBLES = {
    'This browser cannot': () => sinon.stub(Navigator.prototype, 'serial').get(() => undefined),
    'needs a secure page': () => sinon.stub(window, 'isSecureContext').get(() => false),
    'port is in use': () => grant(Object.assign(new FakePort(), { isBusy: true })),
    'not running Chalkplay': () => grant(new FakePort({ image: OTHER_SKETCH })),
  };
  for (const [message, arrange] of Object.entries(TROUBLES)) {
    it(`says “${message}”, and the game plays on screen`, async () => {
      arrange();
      const [game, device] = [await ui.add(ESCAPE), await addDevice()];
      await ui.wait(5000);
      expect(statusOf(device)).to.include(message);
      await ui.expectAccessible(device);
      await ui.press(game, 'Roll');
      expect(game.actions[0].type).to.equal('move');
    });
  }

  it('names noise, silence and another version, and recovers', async () => {
    const { device, port, serial } = await connected(ESCAPE);
    port.say(bytesOf('$CP1 KEYS \u0000 9 G*0000\n$CP1 KE'));
    await ui.wait();
    expect(statusOf(device)).to.match(/garbled/);
    await ui.wait(7000);
    expect(statusOf(device)).to.match(/stopped answering/);
    port.say(bytesOf(frame('BOOT', 2)));
    await ui.wait();
    expect(statusOf(device)).to.match(/another version/);
    await serial.run(7000);
    expect([statusOf(device), ui.heard('game-change')]).to.eql(['Connected.', []]);
  });

  it('installs only after a confirmation, and says so when no bootloader answers', async () => {
    const { device, port } = await connected(ESCAPE, [new FakePort({ image: OTHER_SKETCH })]);
    const asksForSync = () => String(port.written).endsWith('48,32');
    for (const name of ['Install firmware', 'Cancel', 'Install firmware'])
      await ui.press(device, name, 0);
    expect(asksForSync()).to.equal(false);
    await ui.press(device, 'Install', 1000);
    expect([asksForSync(), !!ui.find(device, 'progress')]).to.eql([true, true]);
    await ui.wait(6000);
    expect(statusOf(device)).to.match(/did not answer, and nothing was written/);
  });
});
