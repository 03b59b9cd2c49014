// Rooms that were left in the middle of a game.
import assert from 'node:assert/strict';
import { questions } from '../../../src/i18n/es/questions.ts';
import { RIVERS } from '../../helpers/builder.js';
import * as rooms from '../../helpers/rooms.js';
import { until } from '../../helpers/until.js';
import { sampleOfDatabase, serveStoredRoom } from './stored-room.js';

const { coordinateQuestions } = questions;
const CLASSES = {
  'Quiz Ladder in Spanish': [
    rooms.QUIZ,
    {
      options: { topics: 'coordinates', timeScale: 10, minutes: 120 },
      language: { tag: 'es', translations: [{ coordinateQuestions }] },
    },
  ],
  'Escape with a teacher’s questions': [
    rooms.ESCAPE,
    { options: { timeScale: 10 }, bank: await rooms.bankOfFile(RIVERS) },
  ],
  'Tile Puzzle': [rooms.PUZZLE, { options: { difficulty: 'easy' }, size: 2 }],
};

const factsOf = (players) =>
  players.map(({ snapshot: { matchId, standings, paused, view }, news }) => ({
    matchId,
    standings,
    paused,
    moves: news.play.moves,
    question: view.question?.prompt,
    places: view.attempts?.map(({ tiles }) => tiles) ?? view.survivors?.map(({ at }) => at),
  }));

export async function make() {
  const samples = {};
  for (const [name, [game, { options, ...opening }]] of Object.entries(CLASSES)) {
    const { url, data } = await rooms.serve();
    const seeded = { ...opening, options: { ...options, seed: 'sample' } };
    const { code, teacher, players } = await rooms.openClass(url, game, ['Zoë', '李'], seeded);
    await rooms.start(teacher, players);
    const isFarEnough = () =>
      players.reduce((sum, { news }) => sum + news.play.moves, 0) >= 30 &&
      (game !== rooms.QUIZ || players.some((player) => rooms.isAsked(player)()));
    await rooms.playUntil(players, isFarEnough);
    // No clock runs on in a pause, so it opens the same at any later time.
    assert.deepEqual(await teacher.ask({ type: 'pause' }), {});
    await until(() => players.every(({ snapshot }) => snapshot.paused));
    const greetings = [teacher, ...players].map(({ greeting }) => greeting);
    samples[name] = {
      stored: { code, greetings, database: sampleOfDatabase(data) },
      holds: factsOf(players),
    };
  }
  return samples;
}

export async function open(stored) {
  const server = await serveStoredRoom(stored);
  try {
    const [teacher, ...players] = await Promise.all(
      stored.greetings.map((each) => rooms.enter(server.url, each)),
    );
    await until(() => players.every(({ snapshot }) => snapshot));
    const facts = factsOf(players);
    assert.deepEqual(await teacher.ask({ type: 'resume' }), {});
    const mover = await until(() => players.find(({ snapshot }) => snapshot.actions.length));
    assert.deepEqual(await mover.ask(mover.nextMove), {}, 'It plays on.');
    return facts;
  } finally {
    await server.kill();
  }
}
