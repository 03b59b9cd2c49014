// A room's log holds answers but no verdicts, so it is marked again whenever it is opened. These
// samples hold the marks that the pupils were given at the time, answer by answer.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../../src/server/refusal.ts';
import { apply } from '../../../src/server/room/rules.ts';
import * as rooms from '../../helpers/rooms.js';
import { until } from '../../helpers/until.js';
import { LESSONS } from './lessons.js';
import { roomFrom } from '../../helpers/server-rules.js';
import { serveStoredRoom } from './stored-room.js';

/** Plays a log out as a server does, and collects each member's own happenings by their id. */
function replay([first, ...lines]) {
  const room = roomFrom('', JSON.parse(first));
  const happenings = [];
  for (const line of lines) {
    try {
      for (const change of apply(room, JSON.parse(line))) {
        for (const happening of change.happenings) {
          const member = change.table.members[happening.player];
          if (member) (happenings[member.id] ??= []).push(happening);
        }
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { room, happenings };
}

function describeMark({ type, question, response, correct }) {
  if (type === 'unreadable') return 'unreadable';
  const verdict = correct ? 'right' : 'wrong';
  return `${verdict}: ${JSON.stringify(response)} to ${question.id}, “${question.prompt}”`;
}

const marksIn = (happenings = []) =>
  happenings.filter(({ type }) => type === 'answer' || type === 'unreadable').map(describeMark);

const resultsIn = ({ pupils }) =>
  pupils.map(({ name, scores, points, merit, figures, topics }) => ({
    name,
    scores,
    points,
    merit,
    figures,
    topics,
  }));

/** What a device was told about its own seat, while the lesson was going on. */
const happeningsHeardBy = ({ heard }) =>
  heard
    .filter(({ name }) => name === 'play')
    .flatMap(({ data }) => data.happenings.filter(({ player }) => player === data.seat));

export async function make() {
  const samples = {};
  for (const [name, { game, names, opening, play }] of Object.entries(LESSONS)) {
    const { url, data } = await rooms.serve();
    const { code, teacher, players } = await rooms.openClass(url, game, names, opening);
    const file = readdirSync(data).find((each) => each.startsWith(code));
    const readLog = () => readFileSync(join(data, file), 'utf8').trim().split('\n');
    await rooms.start(teacher, players);
    await play({ url, teacher, players, peek: () => replay(readLog()).room });
    // No clock runs once every game is over, so the log opens the same at any later time.
    await until(() => !replay(readLog()).room.playing.length);
    const dashboard = await rooms.enter(url, teacher.greeting);
    const log = readLog();
    const { room, happenings } = replay(log);
    const marks = room.everyone.map(({ id }) => marksIn(happenings[id]));
    // A device misses only what happens while it is away.
    players.forEach((player, id) => {
      for (const mark of marksIn(happeningsHeardBy(player)))
        assert.ok(marks[id].includes(mark), mark);
    });
    samples[name] = {
      stored: { code, greeting: teacher.greeting, log },
      holds: {
        marks,
        results: resultsIn(dashboard.news.class),
      },
    };
  }
  return samples;
}

export async function open({ code, greeting, log }) {
  const server = await serveStoredRoom(code, log);
  try {
    const overview = (await rooms.enter(server.url, greeting)).news.class;
    assert.equal(overview.isUnderWay, false, 'Its games are over, as they were.');
    const { room, happenings } = replay(log);
    return {
      marks: room.everyone.map(({ id }) => marksIn(happenings[id])),
      results: resultsIn(overview),
    };
  } finally {
    await server.kill();
  }
}
