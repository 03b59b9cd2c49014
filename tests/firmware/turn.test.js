import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KIT_CARDS } from '../../src/games/escape/kit/firmware-cards.ts';
import { IMAGE } from '../../src/hardware/image.ts';
import { BenchKit, HEX } from '../helpers/kit.js';

const YES_OR_NO = 'Green=Yes Red=No';
const OVER = 'Press RESET for | the next turn';
const rollOn = (screen) => Number(/^Roll ([1-5])\. Battle\? \| Green=Yes Red=No$/.exec(screen)[1]);

/** From the first weapon question to the screen after the battle. */
function fight(kit, weapons) {
  assert.equal(kit.screen, `You: a weapon? | ${YES_OR_NO}`);
  assert.equal(kit.press(weapons[0] ? 'green' : 'red'), `Rival: a weapon? | ${YES_OR_NO}`);
  const [, ...told] = /^You (\d+) +Rival (\d+) \| You (win|lose)!/.exec(
    kit.press(weapons[1] ? 'green' : 'red'),
  );
  const [mine, theirs] = told.map(Number);
  assert.notEqual(mine, theirs);
  assert.equal(told[2], mine > theirs ? 'win' : 'lose');
  const [winner, loser] = mine > theirs ? ['You', 'Rival'] : ['Rival', 'You'];
  const isNarrow = Math.abs(mine - theirs) < 5;
  assert.equal(
    kit.press('green'),
    isNarrow ? `${winner}: move 4 | ${loser}: miss 2 >` : `${winner}: move 6 | ${loser}: to START>`,
  );
  kit.press('green');
  return { numbers: [mine, theirs], result: `${winner} ${isNarrow}` };
}

test('the image that the elements carry is the committed one', () => {
  assert.deepEqual(IMAGE, HEX);
});

test('a turn with no battle and no chance ends by asking for RESET', () => {
  const kit = new BenchKit();
  rollOn(kit.boot(false));
  assert.deepEqual(
    ['red', 'red', 'green'].map((button) => kit.press(button)),
    [`On chance spot? | ${YES_OR_NO}`, OVER, OVER],
  );
});

test('battles draw from the right ranges, and every result and card comes up', () => {
  const kit = new BenchKit();
  const [drawn, results, cards] = [{ plain: new Set(), armed: new Set() }, new Set(), new Set()];
  for (let turn = 0; turn < 100; turn++) {
    const weapons = [!!(turn & 1), !!(turn & 2)];
    kit.boot();
    kit.press('green');
    const { numbers, result } = fight(kit, weapons);
    numbers.forEach((number, side) =>
      drawn[weapons[side] && !weapons[1 - side] ? 'armed' : 'plain'].add(number),
    );
    results.add(result);
    cards.add(kit.press('green').replace(/ *> \|/, ' |'));
    const isAmbush = kit.screen.startsWith('Ambush');
    kit.press('red');
    if (isAmbush) fight(kit, weapons);
    assert.equal(kit.screen, OVER);
  }
  const range = (numbers) => [Math.min(...numbers), Math.max(...numbers)].join();
  assert.deepEqual([range(drawn.plain), range(drawn.armed), results.size], ['1,10', '5,15', 4]);
  assert.deepEqual(cards, new Set(Object.values(KIT_CARDS).map((card) => card.join(' | '))));
});

function chiSquared(items, kinds) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const expected = items.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + count ** 2 / expected, 0) - items.length;
}

for (const keepsRam of [true, false]) {
  test(`with no analogue noise, rolls are fair and unrelated across ${keepsRam ? 'resets' : 'power cuts'}`, () => {
    const kit = new BenchKit();
    const writes = [];
    const write = kit.eeprom.writeMemory.bind(kit.eeprom);
    kit.eeprom.writeMemory = (cell, value) => write(cell, value, writes.push(cell));
    const rolls = Array.from({ length: 200 }, () => rollOn(kit.bootQuickly(keepsRam)));
    // The limits are those that fair rolls pass 999 times in 1,000.
    assert.ok(chiSquared(rolls, 5) < 18.5);
    assert.ok(
      chiSquared(
        rolls.slice(1).map((roll, at) => `${rolls[at]}${roll}`),
        25,
      ) < 51.2,
    );
    assert.deepEqual([writes.length, new Set(writes).size], keepsRam ? [1, 1] : [200, 200]);
  });
}

test('the count of power-ons goes on past the last cell of the EEPROM', () => {
  const kit = new BenchKit();
  kit.eeprom.memory.fill(7).fill(6, 1023);
  for (let time = 0; time < 3; time++) kit.boot(false);
  assert.deepEqual([...kit.eeprom.memory.subarray(0, 3), kit.eeprom.memory[1023]], [8, 8, 7, 7]);
});

test('a press while the LCD is starting up is not missed', () => {
  const kit = new BenchKit();
  kit.run(10);
  kit.press('red');
  kit.run(300);
  assert.match(kit.screen, /^On chance spot/);
});
