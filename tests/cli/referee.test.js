import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { newToken, post } from '../../scripts/lib/room-client.js';
import { solveTiles } from '../../src/engine/index.ts';
import { packBank } from '../../src/banks/packed.ts';
import { keyOf } from '../../src/server/tokens.ts';
import * as rooms from '../helpers/rooms.js';
import { bytesIn, query } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ, ESCAPE, PUZZLE, LADDERS } = rooms;

const SECRET_BANK = Array.from({ length: 30 }, (_, at) => ({
  prompt: `Question ${at}?`,
  explanation: `because-${at}.`,
  ...(at % 2 ? { answer: `typed-${at}-key` } : { answer: `right ${at}`, wrong: `wrong ${at}` }),
}));

for (const [game, opening] of [
  [QUIZ, { options: { board: 'random', minQuestions: 6 }, bank: SECRET_BANK }],
  [QUIZ, { options: { board: LADDERS, minQuestions: 12, minutes: 0.001 } }],
  [ESCAPE, { options: { map: 'short', minQuestions: 4 }, bank: SECRET_BANK }],
]) {
  test(`in ${game}, with ${opening.bank ? 'a bank' : 'built-in questions'}, no pupil is told a seed, a token or an early key`, async () => {
    const server = await rooms.serve();
    const { teacher, players } = await rooms.openClass(server.url, game, ['Ana', 'Ben'], {
      options: { ...opening.options, seed: 'hidden-seed' },
      bank: opening.bank && rooms.bankOf(opening.bank),
    });
    await rooms.start(teacher, players);
    let moves = 0;
    await rooms.playUntil(players, () => !!players[0].snapshot.end || moves++ > 400);
    await players[1].enter(server.url);

    const tokens = [teacher, ...players].map(({ greeting }) => greeting.token);
    for (const { heard } of players) {
      const settled = new Set();
      for (const { name, data } of heard) {
        const text = JSON.stringify(data);
        assert.notEqual(name, 'class');
        for (const secret of ['hidden-seed', ...tokens, ...tokens.map(keyOf)])
          assert.ok(!text.includes(secret));
        assert.doesNotMatch(
          text,
          /"(seed|random|deck|key|expected|accepted|condition|extraTime)"|"right":\[/,
        );
        for (const { question } of data.happenings ?? [])
          if (question) settled.add(question.prompt);
        for (const [, at] of text.matchAll(/(?:typed|because)-(\d+)/g))
          assert.ok(settled.has(`Question ${at}?`));
        const { question, feedback } = data.snapshot?.view ?? {};
        if (question && !feedback)
          assert.doesNotMatch(
            JSON.stringify(data.snapshot.view.question),
            /"(answer|working|example)"|"id":"[^"]/,
          );
      }
      assert.ok(settled.size >= 4);
    }
    for (const token of tokens) assert.ok(!bytesIn(server.data).includes(token));
  });
}

for (const game of [QUIZ, ESCAPE, PUZZLE]) {
  test(`in ${game}, a device that is sent changes sees just what a released page does`, async () => {
    const { url } = await rooms.serve();
    const opening = { options: { map: 'short', timeScale: 10 }, bank: rooms.bankOf(SECRET_BANK) };
    const { teacher, players } = await rooms.openClass(url, game, ['Ana', 'Ben'], opening);
    const twins = [teacher, ...players].map(({ greeting }) => rooms.newDevice(greeting, null));
    for (const twin of twins) await twin.enter(url);
    await rooms.start(teacher, players);
    let moves = 0;
    await rooms.playUntil(players, () => !!players[0].snapshot.end || moves++ > 80);
    await teacher.ask({ type: 'end' });
    await until(() => [teacher, twins[0]].every(({ news }) => news.class.areOver[0]));
    assert.deepEqual(teacher.news.class, twins[0].news.class);
    // A game sends these once, and its page then puts them back into each view.
    const playsOf = ({ heard }) =>
      heard
        .filter(({ name }) => name === 'play')
        .map(({ data }) => {
          const { board, map, log, ...view } = data.snapshot.view;
          return { ...data, snapshot: { ...data.snapshot, view } };
        });
    for (const [seat, player] of players.entries()) {
      await until(() => player.snapshot.end && twins[seat + 1].snapshot.end);
      assert.deepEqual(playsOf(player), playsOf(twins[seat + 1]));
      assert.ok(playsOf(player).length > 15);
    }
  });
}

test('a field races one deal, and nobody sees par’s moves until all have finished', async () => {
  const { url } = await rooms.serve();
  const { teacher, players } = await rooms.openClass(url, PUZZLE, ['Ana', 'Ben', 'Cy'], {
    size: 1,
    options: { seed: 'field' },
  });
  await rooms.start(teacher, players);
  const [ana, ben, cy] = players;
  const { deal } = ana.snapshot.view;
  assert.deepEqual(
    players.map(({ snapshot }) => snapshot.view.deal),
    [deal, deal, deal],
  );
  assert.equal(
    ana.snapshot.actions.some(({ type }) => type === 'hint'),
    false,
  );
  const { moves } = await solveTiles(deal);
  const slide = async (player, gaps) => {
    for (const gap of gaps)
      assert.deepEqual(await player.ask(player.moveOf({ type: 'slide', gap })), {});
  };
  await slide(ana, moves[0]);
  await ana.ask(ana.moveOf({ type: 'undo' }));
  await slide(ana, moves);
  await slide(ben, moves);
  await ben.enter(url);
  assert.equal(ben.snapshot.standings[0].score, 1);
  for (const { heard } of players)
    assert.ok(heard.every(({ data }) => !data.snapshot?.view.par.moves));
  await cy.ask(cy.moveOf({ type: 'give-up' }));
  await until(() => ana.snapshot.view.par.moves);
  // Overviews are spaced out, so the last one heard may be from before the start.
  await until(() => teacher.news.class.starts === 1 && !teacher.news.class.isUnderWay);
  assert.deepEqual(
    teacher.news.class.pupils.map(({ figures }) => figures.moves),
    [moves.length + 2, moves.length, 0],
  );
});

test('moves out of turn, forged, replayed or oversized change nothing', async () => {
  const server = await rooms.serve();
  const { code, players } = await rooms.openTable(server.url, QUIZ, ['Ana', 'Ben']);
  const [ana, ben] = players;
  const made = ana.moveOf();
  await ana.ask(made);
  await until(() => ben.snapshot.view.phase === 'move');
  const stranger = rooms.newDevice({ code, game: QUIZ });
  assert.equal((await stranger.enter(server.url)).refused, 'noSeat');
  const state = () => [query(server.data, 'select * from commits'), ana.snapshot, ben.snapshot];
  const before = state();
  const move = { type: 'move' };

  for (const [device, request, why] of [
    [ben, ben.moveOf(move), 'notOpen'],
    [ben, ben.moveOf({ ...move, player: 0 }), 'notOpen'],
    [ben, ana.moveOf({ ...move, player: 0 }), 'stale'],
    [ben, { ...ben.moveOf(move), member: 0 }, 'malformed'],
    [ana, made, 'stale'],
    [ana, { ...made, action: move }, 'stale'],
    [ana, { ...ana.moveOf(move), number: 2 }, 'stale'],
    [ana, { ...ana.moveOf(move), matchId: 'another' }, 'stale'],
    [ana, ana.moveOf({ type: 'roll' }), 'notOpen'],
    [ana, ana.moveOf({ ...move, dice: [6, 6] }), 'malformed'],
    [ana, ana.moveOf({ ...move, response: 'x'.repeat(20_000) }), 'malformed'],
    [ana, { type: 'tick', matchId: made.matchId }, 'malformed'],
    [ana, { type: 'skip', member: 1 }, 'notAway'],
    [ana, { type: 'time', member: 0, extraTime: 10 }, 'notHost'],
    [ana, { type: 'picture', name: '__proto__' }, 'noPicture'],
    ...['pause', 'end', 'close'].map((type) => [ben, { type }, 'notHost']),
    ...[null, 7, 'move', [], Buffer.from('x')].map((junk) => [ben, junk, 'malformed']),
    [stranger, ana.moveOf(move), 'notEntered'],
    [stranger, { ...stranger.greeting, name: 'Late' }, 'started'],
    [stranger, { ...stranger.greeting, token: keyOf(ana.greeting.token) }, 'noSeat'],
    [stranger, { ...stranger.greeting, game: undefined }, 'notTeacher'],
    [stranger, { ...stranger.greeting, game: ESCAPE }, 'otherGame'],
  ]) {
    const { refused, message } = await device.ask(request);
    assert.deepEqual(
      [refused, typeof message],
      [why, 'string'],
      JSON.stringify(request)?.slice(0, 200),
    );
  }
  stranger.socket.emit('other', 'with no reply wanted');
  assert.equal(
    (await stranger.ask({ type: 'leave', padding: 'x'.repeat(70_000) })).refused,
    'lost',
  );
  assert.deepEqual(state(), before);
  assert.deepEqual(await ana.ask(ana.moveOf(move)), {});
});

test('only the teacher’s secret opens the dashboard or gives orders', async () => {
  const { url } = await rooms.serve();
  const { code, players } = await rooms.openClass(url, QUIZ, ['Ana']);
  for (const token of [players[0].greeting.token, newToken()])
    assert.equal((await rooms.newDevice({ code, token }).enter(url)).refused, 'notTeacher');
  for (const order of [
    { type: 'start', starts: 0 },
    { type: 'rename', member: 0, name: 'X' },
  ])
    assert.equal((await players[0].ask(order)).refused, 'notHost');
});

test('a room that could not be played is not opened', async () => {
  const server = await rooms.serve();
  const good = { game: QUIZ, kind: 'table', token: newToken(), options: {} };
  const forged = {
    id: 'a',
    topic: 't',
    prompt: ['?'],
    answer: [],
    working: [],
    key: { kind: 'choice', choices: [], right: [3] },
  };
  const long = { ...forged, prompt: ['long '.repeat(50_000)] };
  // Its last four bytes, which give its size, say that it is empty.
  const swollen = gzipSync(' '.repeat(13e6));
  swollen.fill(0, swollen.length - 4);
  for (const [body, status, told] of [
    ['{', 400, /JSON/],
    [{ ...good, token: 'short' }, 400, /token/],
    [{ ...good, options: { dice: 9 } }, 400, /“dice” cannot be “9”/],
    [{ ...good, options: { questions: 'file.csv' } }, 400, /options.questions/],
    [{ ...good, bank: 'Question,Answer' }, 400, /damaged/],
    [{ ...good, bank: packBank({ questions: [forged], pictures: {} }) }, 400, /0.key/],
    [
      { ...good, bank: packBank({ questions: [long], pictures: {} }) },
      400,
      /Question 1 is too long/,
    ],
    [{ ...good, bank: 'x'.repeat(8_100_000) }, 413, /8 MB/],
    [{ ...good, bank: `packed-${swollen.toString('base64url')}` }, 413, /8 MB/],
  ]) {
    const reply = await post(server.url, body);
    assert.match(reply.message, told);
    assert.equal(reply.status, status);
  }
  assert.deepEqual(query(server.data, 'select * from rooms'), [[]]);
});

test('the others see who is away; the opener can skip them or seat a computer; they get their seat back', async () => {
  const { url } = await rooms.serve();
  const { players } = await rooms.openTable(url, QUIZ, ['Ana', 'Ben', 'Cy'], {
    options: { board: 'mines: 99' },
  });
  const [ana, ben, cy] = players;
  ben.close();
  await until(() => cy.news.room.people[1].isAway);
  assert.equal((await ana.ask({ type: 'skip', member: 1 })).refused, 'notAwaited');
  await rooms.playUntil(players, () => ana.snapshot.view.turn === 1);
  assert.deepEqual(await ana.ask({ type: 'skip', member: 1 }), {});
  assert.deepEqual([ana.snapshot.view.turn, ana.snapshot.view.racers[1].square], [2, 0]);
  assert.deepEqual(await ana.ask({ type: 'replace', member: 1 }), {});
  await rooms.playUntil(players, () => ana.snapshot.view.racers[1].square > 0);
  await ben.enter(url);
  assert.deepEqual(
    [ben.news.play.seat, ben.snapshot.seats[1]],
    [1, { name: 'Ben', computer: false }],
  );
  await ana.ask({ type: 'leave' });
  await until(() => ben.news.room.host === 1 && ben.snapshot.seats[0].computer);
});

test('a teacher’s pause stops an open question, and extra time reaches it at once', async () => {
  const { url } = await rooms.serve();
  const { teacher, players } = await rooms.openClass(url, QUIZ, ['Ana', 'Ben'], {
    options: { board: LADDERS, timeScale: 10 },
  });
  const [ana, ben] = players;
  await rooms.start(teacher, players);
  await rooms.playUntil(players, rooms.isAsked(ana));
  const answer = ana.nextMove;
  await teacher.ask({ type: 'pause' });
  await until(() => ana.snapshot.paused);
  const left = rooms.timeLeftFor(ana);
  assert.equal((await ana.ask(answer)).refused, 'paused');
  await teacher.ask({ type: 'time', member: 0, extraTime: 2 });
  await until(() => rooms.timeLeftFor(ana) === left + ana.snapshot.view.clock.usualMs);
  assert.equal(ben.snapshot.view.clock, undefined);
  await teacher.ask({ type: 'resume' });
  assert.deepEqual(await ana.ask(answer), {});
});

test('the server’s clock ends a question, and then the game', async () => {
  const { url } = await rooms.serve();
  const options = { board: LADDERS, timeScale: 0.01, minutes: 0.001, minQuestions: 1 };
  const [ana] = (await rooms.openTable(url, QUIZ, ['Ana'], { options })).players;
  await until(() => ana.snapshot.actions[0]?.type === 'ask');
  await ana.ask(ana.moveOf());
  await until(() => ana.snapshot.view.feedback?.response === null);
  await rooms.playUntil([ana]);
  assert.deepEqual([ana.snapshot.end.reason, ana.snapshot.standings[0].score], ['time', 0]);
});
