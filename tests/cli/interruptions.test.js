// What a teacher's or a host's orders do to games that are under way, and to those that are over.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as rooms from '../helpers/rooms.js';
import { until } from '../helpers/until.js';

const { QUIZ, ESCAPE, PUZZLE, LADDERS } = rooms;
const bank = rooms.bankOf([1, 2, 3].map((at) => ({ prompt: `Q${at}`, answer: 'guess' })));
/** Somebody wins at once, and a final round asks the questions. A device's guess is always right. */
const FINAL_ROUND = {
  timeScale: 20,
  minQuestions: 5,
  board: LADDERS,
  map: 'S??.\n???.\n.???\n...V',
};
const MINES = `mines: ${Array.from({ length: 40 }, (_, at) => 2 * at + 4)}`;
const CHANCES = `S${'?'.repeat(398)}V`.match(/.{20}/g).join('\n');
const RACE = { timeScale: 20, board: MINES, map: CHANCES, seed: 'race' };

const send = async (device, request) => assert.deepEqual(await device.ask(request), {});
async function overviewOf(url, { greeting }) {
  const dashboard = await rooms.enter(url, greeting);
  dashboard.close();
  return dashboard.news.class;
}

const marksHeard = ({ heard }, seat) =>
  heard
    .flatMap(({ data }) => data.happenings ?? [])
    .filter(({ type, player }) => type === 'answer' && player === seat)
    .map(({ correct }) => correct);

const reachThirdQuestion = (players) =>
  rooms.playUntil(
    players,
    () => rooms.isAsked(players[0])() && marksHeard(players[0], 0).length === 2,
  );

async function startClass(context, game, opening, limits) {
  const server = await rooms.serveWith(context, limits);
  const opened = await rooms.openClass(server.url, game, ['Ana', 'Ben'], opening);
  await rooms.start(opened.teacher, opened.players);
  return { ...opened, url: server.url };
}

for (const game of [QUIZ, ESCAPE]) {
  for (const [stage, options] of Object.entries({ race: RACE, 'final round': FINAL_ROUND })) {
    for (const types of [['end'], ['pause', 'end'], ['skip'], ['replace']]) {
      test(`${game}: a question in the ${stage} does not count after the teacher’s ${types.join(' and ')}`, async (context) => {
        const { url, teacher, players } = await startClass(context, game, { options, bank });
        await reachThirdQuestion(players);
        const [before] = (await overviewOf(url, teacher)).pupils;
        for (const type of types)
          await send(teacher, /skip|replace/.test(type) ? { type, member: 0 } : { type });
        await until(() => !players[0].snapshot.view.question);
        const [after] = (await overviewOf(url, teacher)).pupils;
        assert.deepEqual(
          [after.figures, after.scores, after.points],
          [{ right: 2, asked: 2 }, before.scores, before.points],
        );
      });
    }
  }

  test(`${game}: a removal marks nothing, but a pupil who walks out of a question has missed it`, async (context) => {
    for (const [isRemoved, marks] of [
      [true, [true, true]],
      [false, [true, true, false]],
    ]) {
      const { teacher, players } = await startClass(context, game, { options: RACE, bank });
      await reachThirdQuestion(players);
      await (isRemoved
        ? send(teacher, { type: 'remove', member: 0 })
        : send(players[0], { type: 'leave' }));
      await until(() => players[1].snapshot.seats[0].computer);
      assert.deepEqual(marksHeard(players[1], 0), marks);
    }
  });

  test(`${game}: a pupil who is skipped in the final round is still asked the rest`, async (context) => {
    for (const dropsOut of [false, true]) {
      const { url, teacher, players } = await startClass(context, game, {
        options: FINAL_ROUND,
        bank,
      });
      await reachThirdQuestion(players);
      if (dropsOut) players[0].close();
      await until(() => players[1].news.room.people[0].isAway === dropsOut);
      await send(teacher, { type: 'skip', member: 0 });
      if (dropsOut) await players[0].enter(url);
      await rooms.playUntil(players);
      assert.deepEqual((await overviewOf(url, teacher)).pupils[0].scores, [1]);
    }
  });
}

test('a host who ends the game spares a friend’s open question, but not their own', async (context) => {
  const { url } = await rooms.serveWith(context);
  for (const [seat, marks] of [
    [0, [false]],
    [1, []],
  ]) {
    const { players } = await rooms.openTable(url, QUIZ, ['Ana', 'Ben'], { options: RACE, bank });
    await rooms.playUntil(players, rooms.isAsked(players[seat]));
    await send(players[0], { type: 'end' });
    assert.deepEqual(marksHeard(players[0], seat), marks);
  }
});

test('a room of the first format keeps its marks, and what happens in it now follows today’s rules', async (context) => {
  const samples = new URL('../released/samples/saves-1-logs-1/marks.json', import.meta.url);
  const { stored } = JSON.parse(readFileSync(samples, 'utf8'))[
    'Quiz Ladder, ended during a question in the race'
  ];
  const data = rooms.newFolder();
  // Without its last line, the second game is paused with Ben's third question open.
  const log = stored.log.slice(
    0,
    stored.log.findLastIndex((line) => line.includes('"end"')),
  );
  writeFileSync(join(data, `${stored.code}.${Date.now() + 1e6}.log`), `${log.join('\n')}\n`);
  const scoresIn = async ({ url }) =>
    (await overviewOf(url, stored)).pupils.map(({ scores }) => scores);
  const expected = [
    [2 / 3, 1],
    [1, 1],
  ];
  const server = await rooms.serve('--data', data);
  await send(await rooms.enter(server.url, stored.greeting), { type: 'end' });
  assert.deepEqual(await scoresIn(server), expected);
  await server.kill('SIGTERM');
  assert.deepEqual(await scoresIn(await rooms.serveWith(context, {}, { data })), expected);
});

test('a pupil who takes their puzzle back from a computer finds it as they left it', async (context) => {
  const opening = { size: 1, options: { difficulty: 'easy' } };
  const {
    url,
    teacher,
    players: [ana],
  } = await startClass(context, PUZZLE, opening);
  const attempt = () => ana.snapshot.view.attempts[0];
  await send(ana, ana.nextMove);
  const { tiles } = attempt();
  await send(teacher, { type: 'replace', member: 0 });
  await until(() => attempt().moveCount > 1);
  await send(teacher, { type: 'replace', member: 0 });
  await send(ana, { type: 'return' });
  assert.deepEqual([attempt().tiles, attempt().moveCount], [tiles, 1]);
  await send(ana, ana.moveOf({ type: 'undo' }));
  assert.equal((await overviewOf(url, teacher)).pupils[0].figures.moves, 2);
});

test('the teacher is told who has pressed nothing, but not of someone whose question is timed', async (context) => {
  const { url, teacher, players } = await startClass(
    context,
    QUIZ,
    { options: RACE, bank },
    { idleMs: 500 },
  );
  const idle = ({ pupils }) =>
    String(pupils.filter(({ isIdle }) => isIdle).map(({ name }) => name));
  await until(() => idle(teacher.news.class) === 'Ana');
  await send(teacher, { type: 'skip', member: 0 });
  await until(() => idle(teacher.news.class) === 'Ben');
  assert.equal((await players[0].ask({ type: 'skip', member: 1 })).refused, 'notHost');
  await rooms.playUntil(players, rooms.isAsked(players[0]));
  const { now } = players[0].news.play;
  const secondTab = rooms.newDevice(players[0].greeting);
  await until(async () => (await secondTab.enter(url)) && secondTab.news.play.now > now + 600);
  assert.equal(idle(await overviewOf(url, teacher)), '');
});

test('friends can skip one who keeps them waiting, even the host, but not themselves', async (context) => {
  const { url } = await rooms.serveWith(context, { idleMs: 200 });
  const [ana, ben] = (await rooms.openTable(url, QUIZ, ['Ana', 'Ben'])).players;
  await until(() => ben.news.play.idleSeat === 0);
  assert.equal((await ana.ask({ type: 'skip', member: 0 })).refused, 'notAway');
  assert.equal((await ben.ask({ type: 'end' })).refused, 'notHost');
  await send(ben, { type: 'skip', member: 0 });
  await until(() => ana.news.play.idleSeat === 1);
  await send(ana, { type: 'skip', member: 1 });
});

test('a friend runs the table while its opener is away', async (context) => {
  const { url } = await rooms.serveWith(context);
  const [ana, ben] = (await rooms.openTable(url, QUIZ, ['Ana', 'Ben'], { starts: false })).players;
  ana.close();
  await until(() => ben.news.room.host === 1);
  await rooms.start(ben, [ben]);
  await ana.enter(url);
  await until(() => ben.news.room.host === 0 && !ben.snapshot.canPause);
  ana.close();
  await until(() => ben.snapshot.canPause);
  await send(ben, { type: 'skip', member: 0 });
});

test('a latecomer can play the game that the others have finished, and the next game keeps its results', async (context) => {
  const { url, code, teacher, players } = await startClass(context, QUIZ, { options: RACE, bank });
  await reachThirdQuestion(players);
  const late = await rooms.enter(url, { code, game: QUIZ, name: 'Late' });
  await send(teacher, { type: 'end' });
  await send(teacher, { type: 'start', starts: 1, isLate: true });
  await until(() => late.snapshot);
  await reachThirdQuestion([late]);
  await send(teacher, { type: 'end' });
  const first = await overviewOf(url, teacher);
  assert.deepEqual([first.round, first.pupils[0].scores, first.pupils[2].scores], [1, [1], [1]]);
  await send(teacher, { type: 'start', starts: 2 });
  const facts = ({ merit, figures, topics, table }) => ({ merit, figures, topics, table });
  const { pupils } = await overviewOf(url, teacher);
  assert.deepEqual(
    pupils.map(({ earlier }) => facts(earlier[0])),
    first.pupils.map(facts),
  );
});

test('a seat that stood empty is told from one whose pupil played and then went', async (context) => {
  const {
    url,
    teacher,
    players: [ana, ben],
  } = await startClass(context, PUZZLE, { size: 1, options: { difficulty: 'easy' } });
  await send(ana, ana.moveOf({ type: 'give-up' }));
  for (const player of [ana, ben]) player.close();
  await until(() => teacher.news.class.pupils.every(({ isAway }) => isAway));
  await send(teacher, { type: 'end' });
  await ben.enter(url);
  const { pupils } = await overviewOf(url, teacher);
  assert.deepEqual(
    pupils.map(({ wasAbsent, hasAbandonedSeat }) => [wasAbsent, hasAbandonedSeat]),
    [
      [false, false],
      [true, true],
    ],
  );
});

const deal = { board: 'ABCDEFAECDEFBABCD.EFABCDF', target: 'ACCFEADBE' };

for (const setting of [{ daily: '2030-01-31' }, { seed: 'fixed' }, { deal }]) {
  test(`Play again deals a new puzzle of the same size, with ${Object.keys(setting)}`, async (context) => {
    const options = { seed: undefined, ...setting };
    const { teacher, players } = await startClass(context, PUZZLE, { options });
    const deals = [players[0].snapshot.view.deal];
    for (const starts of [1, 2]) {
      await send(teacher, { type: 'end' });
      await until(() => players.every(({ snapshot }) => snapshot.end));
      await rooms.start(teacher, players, starts);
      deals.push(players[0].snapshot.view.deal);
    }
    assert.equal(new Set(deals.map(({ board }) => board)).size, 3);
    assert.equal(new Set(deals.map(({ board }) => board.length)).size, 1);
  });
}
