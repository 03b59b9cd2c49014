// Two processes share one room, on PostgreSQL and on Redis.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startRedis } from '../helpers/databases.js';
import * as rooms from '../helpers/rooms.js';
import * as sprints from '../helpers/sprint-rooms.js';
import { until } from '../helpers/until.js';

const { QUIZ, PUZZLE, LADDERS } = rooms;

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
after(() => Promise.all([postgres.stop(), redis.stop()]));

describe('PostgreSQL', () =>
  testsOn(postgres, async () => ['--database', await postgres.newDatabase()]));
describe('Redis', () => testsOn(redis, () => ['--redis', redis.url]));

function testsOn(host, newFlags) {
  async function twoProcesses() {
    const flags = await newFlags();
    const servers = await Promise.all([1, 2].map(() => rooms.serve(...flags)));
    return { servers, urls: servers.map(({ url }) => url) };
  }

  test('one room is played to its end across two processes', async () => {
    const { urls } = await twoProcesses();
    const { players } = await rooms.openTable(urls, 'escape-board', ['Ana', 'Ben'], {
      options: { map: 'short', seed: 1 },
    });
    await rooms.playUntil(players);
    assert.equal(players[0].snapshot.end.reason, 'won');
    assert.deepEqual(players[0].snapshot.view, players[1].snapshot.view);
  });

  test('the same move, raced through both, is made once; two players’ moves are both made', async () => {
    const { urls } = await twoProcesses();
    const [ana, ben] = (
      await rooms.openTable(urls, PUZZLE, ['Ana', 'Ben'], { options: { seed: 1 } })
    ).players;
    const twin = await rooms.enter(urls[1], ana.greeting);
    for (let moves = 1; moves <= 30; moves++) {
      const move = ana.nextMove;
      const replies = await Promise.all([ana.ask(move), twin.ask(move), ben.ask(ben.nextMove)]);
      assert.deepEqual(replies.map(({ refused }) => refused).sort(), [
        'stale',
        undefined,
        undefined,
      ]);
      const hasAll = ({ snapshot }) =>
        snapshot.view.attempts.every(({ moveCount }) => moveCount === moves);
      await until(() => [ana, twin, ben].every(hasAll));
    }
    assert.deepEqual(ana.snapshot.view, ben.snapshot.view);
  });

  test('when one process is killed, its pupil is seen to be away, and goes on through the other with her time', async () => {
    const { servers, urls } = await twoProcesses();
    const { players } = await rooms.openTable(urls, QUIZ, ['Ana', 'Ben'], {
      options: { board: LADDERS, minQuestions: 2, minutes: 0.2 },
    });
    const [ana, ben] = players;
    await rooms.playUntil(players, rooms.isAsked(ana));
    const { closesAt } = ana.snapshot.view.clock;
    await servers[0].kill();
    await until(() => ben.news.room.people[0].isAway);
    assert.deepEqual(await ana.enter(urls[1]), {});
    assert.ok(ana.snapshot.view.clock.closesAt >= closesAt + 1500);
    await until(() => !ben.news.room.people[0].isAway);
    assert.deepEqual(await ana.ask(ana.nextMove), {});
    await until(() => ben.snapshot.view.racers[0].asked === 1);
  });

  test('while the store is down, moves are refused and the clocks stand; then all goes on', async () => {
    const { urls } = await twoProcesses();
    const { players } = await rooms.openTable(urls, QUIZ, ['Ana', 'Ben'], {
      options: { board: LADDERS },
    });
    const [ana, ben] = players;
    await rooms.playUntil(players, rooms.isAsked(ana));
    const healthIs = (status) =>
      until(async () =>
        (await Promise.all(urls.map((url) => fetch(`${url}/health`)))).every(
          (each) => each.status === status,
        ),
      );
    const began = performance.now();
    await ana.enter(urls[0]);
    const left = rooms.timeLeftFor(ana);
    await host.crash();
    const downAt = performance.now();
    await healthIs(503);
    assert.equal((await ana.ask(ana.nextMove)).refused, 'unavailable');
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const downFor = performance.now() - downAt;
    await host.start();
    await healthIs(200);
    await ana.enter(urls[0]);
    assert.ok(left - rooms.timeLeftFor(ana) < performance.now() - began - downFor + 500);
    assert.deepEqual(await ana.ask(ana.nextMove), {});
    await until(() => ben.snapshot.view.racers[0].asked === 1);
  });

  test('a class sprints across both, and goes on to another game through either', async () => {
    const { urls } = await twoProcesses();
    const { code, teacher, players } = await sprints.startSprint(urls[0], QUIZ, ['Ana']);
    const ben = await rooms.enter(urls[1], { code, game: QUIZ, name: 'Ben' });
    await until(() => ben.snapshot);
    await Promise.all([players[0], ben].map((each) => sprints.answerAll(each, [true, true])));
    await teacher.ask({ type: 'end' });
    await until(() => ben.snapshot.end);

    const next = sprints.sprintOpening({}, [{ prompt: 'Question 77?', answer: 'a77' }]);
    assert.deepEqual(await sprints.giveGame(urls[0], teacher, QUIZ, next), {});
    await until(() => !ben.socket.connected);
    await Promise.all([teacher.enter(urls[0]), ben.enter(urls[1])]);
    await rooms.start(teacher, [ben], 1);
    assert.deepEqual(await sprints.answer(ben, true), ['Question 77?']);
    await until(() => String(sprints.pupilIn(teacher, 'Ben').scores) === '0.2,1');
  });

  test('a class that is deleted through one process is gone from both', async () => {
    const { urls } = await twoProcesses();
    const { code, teacher } = await rooms.openClass(urls[0], QUIZ, []);
    const ana = await rooms.enter(urls[1], { code, game: QUIZ, name: 'Ana' });
    await until(() => teacher.news.class.pupils.length);
    await teacher.ask({ type: 'close' });
    await until(() => ana.news.out || !ana.socket.connected);
    for (const url of urls) assert.equal((await ana.enter(url)).refused, 'noRoom');
  });

  test('a process that was suspended loses nothing of what the other did meanwhile', async () => {
    const { servers, urls } = await twoProcesses();
    const [ana, ben] = (await rooms.openTable(urls, PUZZLE, ['Ana', 'Ben'])).players;
    const waiting = ana.ask(ana.nextMove);
    servers[0].child.kill('SIGSTOP');
    // This is long enough for the commits that the first process last saw to be deleted.
    await rooms.playUntil([ben], () => ben.news.play.moves === 200);
    servers[0].child.kill('SIGCONT');
    await waiting;
    await rooms.playUntil([ana], () => ana.news.play.moves === 2);
    const countsAt = ({ snapshot }) =>
      String(snapshot.view.attempts.map(({ moveCount }) => moveCount));
    await until(() => countsAt(ana) === '2,200' && countsAt(ben) === '2,200');
  });

  test('in a class on both, every pupil hears of each answer at their table once', async () => {
    const { urls } = await twoProcesses();
    const options = { board: LADDERS, minQuestions: 4, timeScale: 10 };
    const { code, teacher } = await rooms.openClass(urls[0], QUIZ, [], { size: 2, options });
    const pupils = [];
    for (let at = 0; at < 8; at++)
      pupils.push(await rooms.enter(urls[at % 2], { code, game: QUIZ, name: `Pupil ${at}` }));
    await rooms.start(teacher, pupils);
    await Promise.all([0, 2, 4, 6].map((at) => rooms.playUntil(pupils.slice(at, at + 2))));
    await until(() => !teacher.news.class.isUnderWay && teacher.news.class.starts);
    for (const [at, { heard }] of pupils.entries()) {
      const answers = heard
        .flatMap(({ data }) => data.happenings ?? [])
        .filter(({ type }) => type === 'answer');
      const [one, other] = teacher.news.class.pupils.slice(at - (at % 2));
      assert.equal(answers.length, one.figures.asked + other.figures.asked);
      assert.ok(answers.length >= 8);
    }
  });
}
