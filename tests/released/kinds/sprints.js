// Saves of sprints, as a program keeps them: beside the question file, which a save does not hold.
import assert from 'node:assert/strict';
import { createMatch, restoreMatch } from '../../../src/engine/index.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { readQuestions } from '../../../src/questions.ts';
import { actionsOf, ownOf, SPRINT_GAMES } from '../../helpers/sprints.js';
import { answering, EVERY_KIND, rightly } from './every-kind.js';

const SOURCES = {
  'a teacher’s questions': { file: EVERY_KIND },
  'the library': { options: { topics: 'multiply-facts', adapt: true } },
};

const bankIn = async (file) => file && (await readQuestions(file)).questions;

const promptFor = (match, seat) => plainText(ownOf(match, seat).question.prompt);

/** Sits out any wait, and makes the first move on offer, until the seat has a question. */
function goOn(match, seat) {
  for (let action; (action = actionsOf(match, seat)[0])?.type !== 'answer';) {
    if (action) match.play(action);
    else match.advance(match.deadline);
  }
}

/** Answers a seat's next question, and gives whether that was marked right. */
export function answerNext(match, respond, seat = 0) {
  goOn(match, seat);
  const action = { type: 'answer', player: seat, response: respond(promptFor(match, seat)) };
  return match.play(action, match.ms + 3000).find(({ type }) => type === 'answer').correct;
}

const factsOf = (match) => ({
  ms: match.ms,
  standings: match.standings(),
  answers: match
    .review()
    .map(({ topics }) => topics.map(({ right, asked }) => `${right}/${asked}`)),
  question: promptFor(match, 0),
});

export async function make() {
  const samples = {};
  for (const game of SPRINT_GAMES) {
    for (const [source, { file, options }] of Object.entries(SOURCES)) {
      const match = createMatch(game, {
        pace: 'sprint',
        players: ['Zoë', '李'],
        seed: 'sample',
        minutes: 20,
        goal: 30,
        bank: await bankIn(file),
        ...options,
      });
      await match.settle();
      const pupils = [answering('yyyn'), answering('yn')];
      for (let round = 0; round < 10; round++)
        pupils.forEach((respond, seat) => answerNext(match, respond, seat));
      // One pupil has a question open, and the other has just got one wrong.
      goOn(match, 0);
      samples[`${game.tag} on ${source}`] = {
        stored: { tag: game.tag, save: match.save(), file },
        holds: factsOf(match),
      };
    }
  }
  return samples;
}

export async function open({ tag, save, file }) {
  const game = SPRINT_GAMES.find((each) => each.tag === tag);
  const match = restoreMatch(game, save, { bank: await bankIn(file) });
  const facts = factsOf(match);
  for (const seat of [0, 1, 0, 1]) assert.ok(answerNext(match, rightly, seat), 'It plays on.');
  return facts;
}
