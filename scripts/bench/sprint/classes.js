// Whole classes of modelled pupils, sprinting against a real server.
import { setTimeout } from 'node:timers/promises';
import { readBank } from '../../../dist/lib/banks/index.js';
import { packBank } from '../../../dist/lib/banks/packed.js';
import { Random } from '../../../dist/lib/engine/random.js';
import { newToken, post } from '../../lib/room-client.js';
import { meterOn } from '../rooms/class.js';
import { enter, usageOf } from '../rooms/load.js';
import { quantile } from '../quantile.js';
import { report } from './report.js';
import { QUESTIONS, respond, rightAt, thinkingMsOf } from './simulation.js';

const GAME = 'quiz-ladder-board';
const SECONDS = { warmUp: 15, measured: 45 };
const AIM = { verdictMs: 100, kilobytes: 5 };
/** How often a pupil who is waiting looks to see whether they may go on. */
const LOOK_MS = 250;

/** Opens a class with the Practice preset's rules, fills it and starts it. */
export async function startClass(url, size) {
  const token = newToken();
  const options = { pace: 'sprint', adapt: true, goal: 20 };
  const bank = packBank({ questions: (await readBank(QUESTIONS)).questions, pictures: {} });
  const { code } = await post(url, { game: GAME, kind: 'class', token, options, bank });
  const teacher = await enter(url, { code, token });
  const pupils = [];
  while (pupils.length < size)
    pupils.push(await enter(url, { code, game: GAME, name: `Pupil ${pupils.length}` }));
  await teacher.ask({ type: 'start', starts: 0 });
  return { teacher, pupils };
}

/**
 * Answers until `end`, and gives when each answer was sent and how long its verdict took. The
 * verdict comes with the server's reply, once the answer has been stored.
 */
export async function keepAnswering(device, seconds, end) {
  const pupil = rightAt(80, seconds);
  const random = Random.seeded(device.greeting.token, 'pupil');
  const answers = [];
  while (performance.now() < end) {
    const [action] = device.snapshot?.actions ?? [];
    if (action?.type !== 'answer') {
      await (action ? device.ask(device.moveOf(action)) : setTimeout(LOOK_MS));
      continue;
    }
    await setTimeout(thinkingMsOf(pupil, random));
    const { question, asked } = device.snapshot.view.own[0];
    const move = device.moveOf({ ...action, response: respond(pupil, question, random) });
    const at = performance.now();
    const { refused } = await device.ask(move);
    if (device.snapshot.view.own[0].asked !== asked + 1)
      throw new Error(`An answer got no verdict: ${refused}`);
    answers.push({ at, ms: performance.now() - at });
  }
  return answers;
}

export async function measureClasses(server, { count, size, seconds }) {
  console.log(`${count} classes of ${size} on one process, thinking for ${seconds} s a question.`);
  const classes = [];
  while (classes.length < count) classes.push(await startClass(server.url, size));
  const pupils = classes.flatMap(({ pupils }) => pupils);
  const teachers = classes.map(({ teacher }) => teacher);
  const from = performance.now() + SECONDS.warmUp * 1000;
  const end = from + SECONDS.measured * 1000;
  const playing = Promise.all(pupils.map((device) => keepAnswering(device, seconds, end)));

  await setTimeout(from - performance.now());
  const meters = [pupils, teachers].map((devices) => devices.map(meterOn));
  const before = usageOf(server);
  await setTimeout(end - performance.now());
  const { cpuMs, megabytes } = usageOf(server);
  const [toPupil, toTeacher] = meters.map(
    (each) => Math.max(...each.map(({ bytes }) => bytes)) / 1000 / SECONDS.measured,
  );
  const times = (await playing).flat().flatMap(({ at, ms }) => (at >= from && at < end ? ms : []));
  for (const device of [...pupils, ...teachers]) device.close();

  report('Answers a second', times.length / SECONDS.measured);
  report('Answer to verdict, median', quantile(times, 0.5), { unit: ' ms' });
  report('Answer to verdict, p99', quantile(times, 0.99), { most: AIM.verdictMs, unit: ' ms' });
  report('Most sent to a pupil', toPupil, { most: AIM.kilobytes, unit: ' KB a second' });
  report('Most sent to a teacher', toTeacher, { unit: ' KB a second' });
  // These are read from Linux's own files.
  if (Number.isNaN(cpuMs)) return;
  report('The server’s share of a core', (cpuMs - before.cpuMs) / 10 / SECONDS.measured, {
    unit: '%',
  });
  report('The server’s memory', megabytes, { unit: ' MB' });
}
