// A class is played on this version, and opened by a later one in which something has changed.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { freePort, startProcess } from '../../scripts/lib/room-server.js';
import { ROOT } from '../../scripts/lib/run.js';
import * as rooms from '../helpers/rooms.js';
import { answersIn, roomIn } from '../helpers/stored.js';
import { until } from '../helpers/until.js';

const { QUIZ } = rooms;

/** Each is a list of edits to the built server. */
const CHANGES = {
  'an added family': [
    ['"meet-on-graph"\n', '"added", "meet-on-graph"\n'],
    ['GENERATORS[name](', 'GENERATORS[name === "added" ? "rearrange" : name]('],
    ['SCRIPTS[topic][name]', 'SCRIPTS[topic][name === "added" ? "rearrange" : name]'],
  ],
  'a changed generator': [['while (!parts) parts =', 'random.int(0, 9); while (!parts) parts =']],
  'changed marking': [
    [
      'function markResponse(question, given, t) {',
      'function markResponse(question, given, t) { return { correct: false, response: given, said: [] };',
    ],
  ],
  'a rule that now fails': [
    ['function recordMark(', 'function recordMark() { throw new TypeError(); } function unused('],
  ],
  'changed dice': [
    ['rules.dice }, () => random.int(1, FACES)', 'rules.dice }, () => 7 - random.int(1, FACES)'],
  ],
};

/** Copies the built server, with nothing beside it, and makes the edits. */
function laterVersion(edits) {
  const dist = join(rooms.newFolder(), 'dist');
  mkdirSync(dist);
  writeFileSync(join(dist, 'package.json'), '{ "type": "module" }');
  for (const name of ['cli.js', 'cli'])
    cpSync(join(ROOT, 'dist', name), join(dist, name), {
      recursive: true,
      filter: (path) => !path.endsWith('.map'),
    });
  const scripts = readdirSync(join(dist, 'cli')).filter((name) => name.endsWith('.js'));
  for (const [before, after] of edits) {
    const paths = scripts
      .map((name) => join(dist, 'cli', name))
      .filter((path) => readFileSync(path, 'utf8').includes(before));
    assert.equal(paths.length, 1, before);
    writeFileSync(paths[0], readFileSync(paths[0], 'utf8').replace(before, after));
  }
  return async (context, data) => {
    const port = String(await freePort());
    const flags = [join(dist, 'cli.js'), 'serve', '--port', port, '--data', data];
    const server = await startProcess(process.execPath, flags, /Rooms are kept/);
    context.after(() => server.kill());
    return Object.assign(server, { url: `http://127.0.0.1:${port}` });
  };
}

/** Answers the next question that is asked, rightly. */
async function answerRightly({ data }, players) {
  const asked = () => players.find((player) => rooms.isAsked(player)());
  await rooms.playUntil(players, () => !!asked());
  const player = asked();
  const { match } = roomIn(data).tables.get(player.snapshot.matchId);
  const { key } = match.openQuestionOf(player.news.play.seat).question;
  const move = player.moveOf({ type: 'answer', response: key.expected ?? key.example });
  assert.deepEqual(await player.ask(move), {});
}

const resultsIn = async ({ url }, { greeting }) =>
  (await rooms.enter(url, greeting)).news.class.pupils.map(({ scores, figures, topics }) => ({
    scores,
    figures,
    topics,
  }));

const OPTIONS = {
  topics: 'lines',
  timeScale: 20,
  board: `mines: ${Array.from({ length: 40 }, (_, at) => 2 * at + 4)}`,
};

for (const [change, edits] of Object.entries(CHANGES)) {
  test(`${change} leaves stored marks alone, in a finished game and in one cut off by a kill`, async (context) => {
    const server = await rooms.serve();
    const opening = { options: OPTIONS };
    const { teacher, players } = await rooms.openClass(server.url, QUIZ, ['Ana', 'Ben'], opening);
    for (const starts of [0, 1]) {
      await rooms.start(teacher, players, starts);
      for (let count = 0; count < 5; count++) await answerRightly(server, players);
      if (!starts) await teacher.ask({ type: 'end' });
    }
    const [results, answers] = [await resultsIn(server, teacher), answersIn(server.data)];
    assert.deepEqual(
      answers.map(({ mark }) => mark.correct),
      Array(10).fill(true),
    );
    await server.kill();

    const later = await laterVersion(edits)(context, server.data);
    assert.deepEqual(await resultsIn(later, teacher), results);
    // A game's families are settled when it is dealt, so an added one changes nothing to report.
    if (change !== 'an added family')
      await until(() => /came out differently.*No mark has been changed/.test(later.output));
    for (const player of players) assert.deepEqual(await player.enter(later.url), {});
    const mover = players.find(({ snapshot }) => snapshot.actions.length);
    if (change !== 'a rule that now fails')
      assert.deepEqual(await mover.ask(mover.nextMove), {}, 'It plays on.');
    assert.deepEqual(
      await (await rooms.enter(later.url, teacher.greeting)).ask({ type: 'end' }),
      {},
    );
    await later.restart();
    assert.deepEqual(await resultsIn(later, teacher), results);
    assert.deepEqual(answersIn(server.data), answers);
  });
}

test('a released log is converted by the released rules, whatever has changed since', async (context) => {
  const samples = new URL('../released/samples/saves-1-logs-1/marks.json', import.meta.url);
  const { stored, holds } = JSON.parse(readFileSync(samples, 'utf8'))[
    'Quiz Ladder, with every built-in family answered rightly and wrongly'
  ];
  const data = rooms.newFolder();
  writeFileSync(join(data, `${stored.code}.${Date.now() + 1e6}.log`), `${stored.log.join('\n')}\n`);
  const later = await laterVersion(Object.values(CHANGES).flat())(context, data);
  assert.deepEqual(
    await resultsIn(later, stored),
    holds.results.map(({ scores, figures, topics }) => ({ scores, figures, topics })),
  );
  assert.ok(holds.results.every(({ figures }) => figures.right > 20));
});

test('a server that is stopped, and not killed, leaves nothing to replay', async (context) => {
  const server = await rooms.serve();
  const opening = { options: OPTIONS };
  const { teacher, players } = await rooms.openClass(server.url, QUIZ, ['Ana'], opening);
  await rooms.start(teacher, players);
  await answerRightly(server, players);
  const { view } = players[0].snapshot;
  assert.equal(await server.kill('SIGTERM'), 0);
  const later = await laterVersion(Object.values(CHANGES).flat())(context, server.data);
  assert.deepEqual(await players[0].enter(later.url), {});
  assert.deepEqual(players[0].snapshot.view, view);
  await later.kill('SIGTERM');
  assert.doesNotMatch(later.output, /differently/);
});
