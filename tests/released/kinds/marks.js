// These samples hold the marks that the pupils were given at the time, answer by answer.
import assert from 'node:assert/strict';
import { answered } from '../../../src/engine/questions/record.ts';
import * as logRules from '../../../src/server/released/log-rules.js';
import * as rooms from '../../helpers/rooms.js';
import { answersIn, roomIn } from '../../helpers/stored.js';
import { until } from '../../helpers/until.js';
import { LESSONS } from './lessons.js';
import { sampleOfDatabase, serveStoredRoom } from './stored-room.js';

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

/** Each member's marks in a server's database, by their id. */
function storedMarks(data) {
  const answers = answersIn(data);
  const marksOf = (id) =>
    answers.filter(({ member }) => member === id).map(({ mark }) => answered(0, mark));
  return [...roomIn(data).everyone.keys()].map((id) => marksIn(marksOf(id)));
}

/** The samples of logs also list the answers that could not be read, which have no mark to store. */
async function loggedMarks([first, ...lines]) {
  const room = await logRules.Room.from('', JSON.parse(first));
  const happenings = [];
  for (const line of lines) {
    try {
      for (const change of logRules.apply(room, JSON.parse(line))) {
        for (const happening of change.happenings) {
          const member = change.table.members[happening.player];
          if (member) (happenings[member.id] ??= []).push(happening);
        }
      }
    } catch (error) {
      if (!(error instanceof logRules.Refusal)) throw error;
    }
  }
  return room.everyone.map(({ id }) => marksIn(happenings[id]));
}

const readable = (marks) => marks.filter((mark) => mark !== 'unreadable');

export async function make() {
  const samples = {};
  for (const [name, { game, names, opening, play }] of Object.entries(LESSONS)) {
    const { url, data } = await rooms.serve();
    const { code, teacher, players } = await rooms.openClass(url, game, names, opening);
    await rooms.start(teacher, players);
    await play({ url, teacher, players, peek: () => roomIn(data) });
    // No clock runs once every game is over, so the room opens the same at any later time.
    await until(() => !roomIn(data).playing.length);
    const dashboard = await rooms.enter(url, teacher.greeting);
    const marks = storedMarks(data);
    // A device misses only what happens while it is away.
    players.forEach((player, id) => {
      for (const mark of readable(marksIn(happeningsHeardBy(player))))
        assert.ok(marks[id].includes(mark), mark);
    });
    samples[name] = {
      stored: { code, greeting: teacher.greeting, database: sampleOfDatabase(data) },
      holds: { marks, results: resultsIn(dashboard.news.class) },
    };
  }
  return samples;
}

export async function open(stored) {
  const server = await serveStoredRoom(stored);
  try {
    const overview = (await rooms.enter(server.url, stored.greeting)).news.class;
    assert.equal(overview.isUnderWay, false, 'Its games are over, as they were.');
    const marks = stored.log ? await loggedMarks(stored.log) : storedMarks(server.data);
    assert.deepEqual(storedMarks(server.data), marks.map(readable));
    return { marks, results: resultsIn(overview) };
  } finally {
    await server.kill();
  }
}
