// Sprints in live rooms, with devices that are right or wrong at will.
import assert from 'node:assert/strict';
import * as rooms from './rooms.js';
import { typedQuestions } from './sprints.js';
import { until } from './until.js';

export const namesOf = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`);

/** A wrong answer's wait is then about a tenth of a second. */
export const QUICK = { timeScale: 0.01 };

export const sprintOpening = (options, questions = typedQuestions(40)) => ({
  options: { pace: 'sprint', ...options },
  bank: rooms.bankOf(questions),
});

export async function startSprint(url, game, names, options, questions) {
  const room = await rooms.openClass(url, game, names, sprintOpening(options, questions));
  await rooms.start(room.teacher, room.players);
  return room;
}

export const ownOf = ({ snapshot }) => snapshot.view.own[0];

/** The answer to one of `typedQuestions` can be told from its prompt. */
export const keyTo = (prompt) => `a${/Question (\d+)\?/.exec(JSON.stringify(prompt))[1]}`;

/** Sits out any wait, and makes any move that must be made, until the device has a question. */
export async function goOn(device) {
  while ((await until(() => device.snapshot.actions[0])).type !== 'answer')
    assert.match((await device.ask(device.nextMove)).refused ?? '', /^(|notOpen)$/);
}

/** `response` is what is typed for a wrong answer. It gives the prompt that was answered. */
export async function answer(device, correct, response = 'no idea') {
  await goOn(device);
  const { prompt } = ownOf(device).question;
  const move = device.moveOf({ type: 'answer', response: correct ? keyTo(prompt) : response });
  assert.deepEqual(await device.ask(move), {});
  return prompt;
}

export async function answerAll(device, verdicts) {
  for (const correct of verdicts) await answer(device, correct);
}

export const pupilIn = (teacher, name) =>
  teacher.news.class.pupils.find((pupil) => pupil.name === name);

/** Gives a class its next game, as its dashboard does. */
export async function giveGame(url, { greeting: { code, token } }, game, opening) {
  const body = JSON.stringify({ game, kind: 'class', token, options: {}, ...opening });
  const response = await fetch(`${url}/rooms/${code}/game`, { method: 'POST', body });
  return response.json();
}
