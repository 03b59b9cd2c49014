// What one large class is sent, and how long a class waits while others upload their questions.
import { setTimeout } from 'node:timers/promises';
import { readBank } from '../../../dist/lib/banks/index.js';
import { packBank } from '../../../dist/lib/banks/packed.js';
import { newToken, post } from '../../lib/room-client.js';
import { enter, refereed } from './load.js';

const PUPILS = 300;
const SECONDS = 15;
const UPLOADS = 10;
const GAME = 'quiz-ladder-board';

/** Counts the bytes of every message that a device gets from now on. */
export function meterOn({ socket }) {
  const meter = { bytes: 0 };
  socket.io.engine.on('message', (text) => (meter.bytes += Buffer.byteLength(text)));
  return meter;
}

export async function measureClass({ url }) {
  const token = newToken();
  const options = { seed: 'bench', timeScale: 10 };
  const { code } = await post(url, { game: GAME, kind: 'class', token, options });
  const teacher = await enter(url, { code, token });
  const pupils = [];
  while (pupils.length < PUPILS)
    pupils.push(await enter(url, { code, game: GAME, name: `Pupil ${pupils.length}` }));
  await teacher.ask({ type: 'start', starts: 0 });
  await setTimeout(1000);
  const [teachers, ...others] = [teacher, ...pupils].map(meterOn);
  const playTable = async (table) => {
    await setTimeout(Math.random() * 1000);
    for (let second = 0; second < SECONDS; second++) {
      const mover = table.find(({ snapshot }) => snapshot.actions.length);
      await Promise.all([mover?.ask(mover.nextMove), setTimeout(1000)]);
    }
  };
  const tables = Array.from({ length: PUPILS / 4 }, (_, at) => pupils.slice(4 * at, 4 * at + 4));
  await Promise.all(tables.map(playTable));
  const rateOf = (bytes) => (bytes / 1000 / SECONDS).toFixed(2);
  const mean = others.reduce((sum, { bytes }) => sum + bytes, 0) / PUPILS;
  console.log(
    `A class of ${PUPILS}, with a move a second at each table: the teacher gets ` +
      `${rateOf(teachers.bytes)} KB a second, and a pupil ${rateOf(mean)}.`,
  );
  for (const device of [teacher, ...pupils]) device.close();
}

export async function measureUploads({ url }) {
  const [question] = (await readBank([{ prompt: 'What is shown?', answer: 'a' }])).questions;
  const prompt = Array(10).fill({ tag: 'b', children: ['word'] });
  const questions = Array.from({ length: 20_000 }, (_, at) => ({
    ...question,
    id: `${at}`,
    prompt,
  }));
  const bank = packBank({ questions, pictures: {} });
  const { devices } = await refereed([url], { game: 'tile-puzzle', seats: 1 });
  const [player] = devices;
  const openClass = async () => {
    const token = newToken();
    const { code } = await post(url, { game: GAME, kind: 'class', token, options: {}, bank });
    (await enter(url, { code, token })).close();
  };
  let isUploading = true;
  const began = performance.now();
  const uploading = Promise.all(Array.from({ length: UPLOADS }, openClass));
  void uploading.finally(() => (isUploading = false));
  let longest = 0;
  while (isUploading) {
    const from = performance.now();
    await player.ask(player.nextMove);
    longest = Math.max(longest, performance.now() - from);
    await setTimeout(30);
  }
  player.close();
  console.log(
    `${UPLOADS} uploads of ${questions.length} questions at once, each ${Math.round(bank.length / 1000)} KB, take ` +
      `${((performance.now() - began) / 1000).toFixed(1)} s. The longest move meanwhile takes ${longest.toFixed(0)} ms.`,
  );
}
