import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, CallReplay } from '../../../src/engine/escape/call/lines.ts';
import { readTranscript } from '../../../src/engine/escape/call/transcript.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { createTranslator } from '../../../src/i18n/translator.ts';
import { escapeStateOf, newEscape } from '../../helpers/escape.js';

const callOf = (match) => escapeStateOf(match).call;
const tell = ({ number, player }) => `Player ${player}’s move, the ${number}th.`;

/** A host who has played so many actions, their lines, and a guest who has only the link. */
function call(actions, options, choose = (open) => open.at(-1), t = ENGLISH) {
  const host = newEscape({
    venue: 'call',
    map: 'random',
    players: ['Zoë', '李', 'Cy'],
    ...options,
  });
  const { invitation } = callOf(host);
  for (let action = 0; action < actions && !host.over; action++) host.play(choose(host.actions()));
  const lines = CallReplay.of(callOf(host)).whole.map(
    (line) => `${tell(line)} [${codeOf(invitation, line, t)}]`,
  );
  return { host, lines, guest: newEscape({ invitation, seed: 'not this', players: 2 }) };
}

function paste(match, text, t = ENGLISH) {
  const { news, repeats, faults } = readTranscript(text, callOf(match), tell, t);
  for (const action of news.flat()) match.play(action);
  return [news.length, repeats, ...faults.map(({ is, number }) => [is, number].join(' ').trim())];
}

test('a whole chat, with names, times, quoting and talk, brings a board to the same game', () => {
  const { host, guest, lines } = call(60);
  const chat = lines.map(
    (line, at) =>
      `[10:0${at % 10}] Zoë: > ${line.replace('’', "'").replace('move,', 'move,\r\n> ')}\r\nlol press the esc-key`,
  );
  assert.deepEqual(paste(guest, chat.join('\r\n').toUpperCase()), [lines.length, 0]);
  assert.deepEqual(CallReplay.of(callOf(guest)).whole, CallReplay.of(callOf(host)).whole);
  assert.deepEqual(escapeStateOf(guest).map, escapeStateOf(host).map);
});

test('boards in different languages follow each other by the codes alone', () => {
  const es = createTranslator({ tag: 'es-MX', translations: [] });
  const { guest, lines } = call(12, {}, undefined, es);
  const chat = lines.map((line) => line.replace('move', 'jugada')).join('\n');
  assert.deepEqual(paste(guest, chat, es).slice(0, 3), [0, 0, 'reworded 1']);
  assert.deepEqual(paste(guest, chat), [lines.length, 0]);
});

test('repeats are ignored, order does not matter, and a code can stand alone', () => {
  const { guest, lines } = call(12);
  assert.deepEqual(paste(guest, [lines[1], lines[0], lines[0]].join(' ')), [2, 1]);
  assert.deepEqual(paste(guest, `Ben: ${lines[2].match(/\[.*/)}`), [1, 0]);
  assert.deepEqual(paste(guest, lines[0]), [0, 1]);
});

test('a missing, altered, reworded, foreign or clashing line is named, and changes nothing', () => {
  const { guest, lines } = call(12);
  paste(guest, lines[0]);
  const before = guest.save();
  assert.deepEqual(paste(guest, lines[2]), [0, 0, 'missing 2']);
  assert.deepEqual(paste(guest, lines[1].slice(0, -3)), [0, 0, 'altered']);
  assert.deepEqual(paste(guest, lines[1].replace('move', 'leap')), [0, 0, 'reworded 2']);
  assert.deepEqual(paste(guest, call(12, { seed: 'other' }).lines[1]), [0, 0, 'foreign']);
  assert.deepEqual(paste(guest, call(12, {}, (open) => open[0]).lines[0]), [0, 0, 'clash 1']);
  assert.deepEqual(paste(guest, 'x'.repeat(2e6)), [0, 0, 'too-long']);
  assert.equal(guest.save(), before);
});

test('lines after a clash wait, and the chat’s version is offered from where the boards parted', () => {
  const { guest, lines, host } = call(12);
  paste(guest, call(12, {}, (open) => open[0]).lines[0]);
  const before = guest.save();
  assert.deepEqual(paste(guest, lines.join('\n')), [0, 0, 'clash 1']);
  assert.equal(guest.save(), before);
  const { otherVersion } = readTranscript(lines.join('\n'), callOf(guest), tell, ENGLISH);
  assert.deepEqual(otherVersion.line, CallReplay.of(callOf(host)).lines[0]);
  assert.deepEqual(otherVersion.before.picks, []);
});

test('a version that was taken back does not hold up a chat that also has the true one', () => {
  const { guest, lines } = call(12);
  const mistake = call(12, {}, (open) => open[0]).lines[0];
  paste(guest, lines[0]);
  assert.deepEqual(paste(guest, [mistake, ...lines].join('\n')), [lines.length - 1, 1, 'clash 1']);
});

test('an invitation opens with a chat’s dashes or underscores stuck to its end', () => {
  const { host } = call(0);
  for (const stray of ['_', '--', '__.', '-_-'])
    assert.deepEqual(
      callOf(newEscape({ invitation: callOf(host).invitation + stray })),
      callOf(host),
    );
});

test('a board that is part-way through a line takes the rest of it', () => {
  const { guest, lines } = call(12);
  guest.play({ type: 'roll' });
  assert.deepEqual(paste(guest, lines[0]), [1, 0]);
});

test('no change to one character of a code plays anything', () => {
  const { guest, lines } = call(4);
  const [start, end] = [lines[0].indexOf('[') + 1, lines[0].length - 2];
  fc.assert(
    fc.property(
      fc.integer({ min: start, max: end }),
      fc.constantFrom(...'0123456789abcxyz- ', ''),
      (at, typo) => {
        fc.pre(lines[0][at] !== typo);
        return paste(guest, lines[0].slice(0, at) + typo + lines[0].slice(at + 1))[0] === 0;
      },
    ),
    { seed: 8, numRuns: 150 },
  );
});

test('an invitation carries a teacher’s map, and one cut short is refused', () => {
  const { host, guest } = call(0, { map: 's.?\n..v' });
  assert.deepEqual(escapeStateOf(guest), escapeStateOf(host));
  assert.throws(() => newEscape({ invitation: callOf(host).invitation.slice(0, -4) }), /cut short/);
  assert.throws(() => newEscape({ venue: 'call', players: 1 }), /at least two people/);
});

test('a replay is carried on where it leads to the game, and is otherwise begun again', () => {
  const [early, late] = [7, 30].map((actions) => callOf(call(actions).host));
  const other = callOf(call(30, {}, (open) => open[0]).host);
  const earlier = CallReplay.of(early);
  const fork = earlier.fork();
  assert.equal(CallReplay.of(late, earlier), earlier);
  assert.deepEqual(earlier.lines, CallReplay.of(late).lines);
  assert.deepEqual(fork.lines, CallReplay.of(early).lines);
  for (const game of [early, other])
    assert.deepEqual(CallReplay.of(game, earlier).lines, CallReplay.of(game).lines);
});
