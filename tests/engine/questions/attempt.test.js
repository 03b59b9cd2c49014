// The shared code for questions, in a game where every seat has a deck and an attempt of its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bankFrom } from '../../helpers/banks.js';
import { createMatch } from '../../../src/engine/create-match.ts';
import {
  answerQuestion,
  askQuestion,
  closingTime,
  newPupil,
  questionView,
  timeOut,
} from '../../../src/engine/questions/attempt.ts';
import { compactQuestions, expandQuestions } from '../../../src/engine/questions/compaction.ts';
import { createDeck } from '../../../src/engine/questions/deck.ts';
import { QUESTION_PROVIDER } from '../../../src/engine/questions/provider.ts';
import { questionServerRules } from '../../../src/engine/questions/server-rules.ts';
import { compaction } from '../../../src/engine/quiz-ladder/compaction.ts';
import { quizLadderRules } from '../../../src/engine/quiz-ladder/rules.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { Table } from '../../../src/server/room/table.ts';
import { chargeTime } from '../../../src/engine/questions/answerer.ts';
import { afterThrow, answer, stateOf, takeFirstAction, typesOf } from '../../helpers/matches.js';

const BANK = bankFrom(Array.from({ length: 12 }, (_, at) => ({ prompt: `Q${at}`, answer: 'yes' })));
const USUAL_MS = 15_000;

const answerersOf = ({ pupils, decks, attempts }) =>
  pupils.map((pupil, player) => ({
    player,
    pupil,
    deck: decks[player],
    timeScale: 1,
    get attempt() {
      return attempts[player] ?? undefined;
    },
    setAttempt(attempt) {
      attempts[player] = attempt;
    },
    withdraw() {
      attempts[player] = null;
    },
  }));

/** Its state has neither a turn nor a phase. */
const allAtOnce = {
  tag: 'all-at-once',
  setUp: ({ extraTime = [] }, seed) => ({
    seats: ['Ana', 'Ben'].map((name) => ({ name, computer: false })),
    ending: null,
    pupils: [0, 1].map((seat) => newPupil(extraTime[seat])),
    decks: [0, 1].map((seat) => createDeck([], `${seed} ${seat}`)),
    attempts: [null, null],
  }),
  answerers: answerersOf,
  marksOf: ({ pupils }, seat) => pupils[seat].marks,
  actions: ({ attempts }) =>
    attempts.map((attempt, player) => ({
      type: attempt?.is === 'answer' ? 'answer' : 'ask',
      player,
    })),
  apply(state, { type, player, response }, context) {
    const answerer = answerersOf(state)[player];
    return type === 'ask'
      ? askQuestion(answerer, 'basic', context, QUESTION_PROVIDER)
      : answerQuestion(answerer, response, context, QUESTION_PROVIDER);
  },
  deadline(state) {
    const times = answerersOf(state).flatMap((answerer) => closingTime(answerer) ?? []);
    return times.length ? Math.min(...times) : null;
  },
  expire: (state, { now }) =>
    answerersOf(state)
      .filter((answerer) => (closingTime(answerer) ?? Infinity) <= now)
      .flatMap((answerer) => timeOut(answerer, now)),
  quit: (state, { now }) => answerersOf(state).flatMap((answerer) => timeOut(answerer, now)),
  view: (state, viewer) => questionView(answerersOf(state)[viewer]),
};

const serverRules = { ...questionServerRules(answerersOf), game: allAtOnce, actingMs: () => 0 };

/** Ana's question opens at 0, and Ben's a second later. */
function bothAsked(options) {
  const match = createMatch(allAtOnce, { seed: 'both', questionBank: BANK, ...options });
  match.play({ type: 'ask', player: 0 }, 0);
  match.play({ type: 'ask', player: 1 }, 1000);
  return match;
}

const closingTimes = (match) => [0, 1].map((seat) => match.view(seat).clock?.closesAt);
const verdicts = (match) => [0, 1].map((seat) => match.marksOf(seat).map(({ correct }) => correct));

test('two seats each have a question and a clock of their own', () => {
  const match = bothAsked();
  assert.notDeepEqual(match.view(0).question.prompt, match.view(1).question.prompt);
  assert.deepEqual(closingTimes(match), [USUAL_MS, 1000 + USUAL_MS]);
  const seenByAna = match.read((state) => questionView(answerersOf(state)[1], 0));
  assert.equal(seenByAna.clock, undefined);
});

test('one seat’s answer, read or not, leaves the other’s question as it was', () => {
  const match = bothAsked();
  const before = match.view(0);
  const send = (response) => match.play({ type: 'answer', player: 1, response }, 3000);
  assert.deepEqual(typesOf(send(' ')), ['unreadable']);
  assert.ok(match.openQuestionOf(1));
  const [{ player, correct, ms }] = send('yes');
  assert.deepEqual({ player, correct, ms }, { player: 1, correct: true, ms: 2000 });
  assert.equal(match.view(1).feedback.correct, true);
  assert.deepEqual(match.view(0), before);
  assert.deepEqual(verdicts(match), [[], [true]]);
});

test('each question runs out at its own time, with its own seat’s extra time', () => {
  const match = bothAsked({ extraTime: [2, 1] });
  const timedOutBy = (ms) => match.advance(ms).map(({ player, timedOut }) => [player, timedOut]);
  assert.deepEqual(timedOutBy(1000 + USUAL_MS), [[1, true]]);
  assert.deepEqual(timedOutBy(2 * USUAL_MS - 1), []);
  assert.deepEqual(timedOutBy(2 * USUAL_MS), [[0, true]]);
});

test('extra time and a refund reach one seat, and time away counts against both', () => {
  const match = bothAsked();
  match.amend((state) => serverRules.allowTime(state, 1, 3));
  assert.deepEqual(closingTimes(match), [USUAL_MS, 1000 + 3 * USUAL_MS]);
  match.amend((state) => chargeTime(answerersOf(state)[0], -500));
  assert.deepEqual(closingTimes(match), [500 + USUAL_MS, 1000 + 3 * USUAL_MS]);
  match.away(500);
  assert.deepEqual(closingTimes(match), [USUAL_MS, 500 + 3 * USUAL_MS]);
});

test('a room withdraws or closes one seat’s question, and not the other’s', () => {
  const match = bothAsked();
  const withdraw = () => match.amend((state) => serverRules.withdrawQuestion(state, 0));
  assert.deepEqual([withdraw(), withdraw()], [true, false]);
  assert.deepEqual(match.view(0), {});
  assert.ok(match.openQuestionOf(1));
  match.amend((state, context) => serverRules.handOver(state, 1, context));
  assert.deepEqual(verdicts(match), [[], [false]]);
});

test('a table that is ended spares every open question, and not only the first', () => {
  const members = ['Ana', 'Ben'].map((name, id) => ({ id, name, extraTime: 1, process: 'p' }));
  const options = { seed: 'both', questionBank: BANK };
  const table = Table.deal(
    { rules: { serverRules, game: serverRules.game, t: ENGLISH }, options, members, matchId: 'm' },
    undefined,
    0,
  );
  for (const player of [0, 1]) table.move({ type: 'ask', player }, 0);
  assert.deepEqual(table.end(1000, [0, 1]), []);
  assert.deepEqual(verdicts(table.match), [[], []]);
});

function compacted(match) {
  match.amend((state) => compactQuestions(answerersOf(state), 0, BANK, ENGLISH));
  assert.doesNotMatch(match.save(), /"Q\d+"/);
  return (bank) => match.amend((state) => expandQuestions(answerersOf(state), bank));
}

test('compaction drops both seats’ questions, and the bank brings them back', () => {
  const match = bothAsked();
  const before = [match.view(0), match.view(1)];
  compacted(match)(BANK);
  assert.deepEqual([match.view(0), match.view(1)], before);

  match.play({ type: 'answer', player: 1, response: 'yes' });
  compacted(match)(BANK);
  assert.deepEqual([match.view(0), match.view(1).question], [before[0], before[1].question]);
});

test('only the seat whose question has left the bank loses it', () => {
  const match = bothAsked();
  const [ana, ben] = [match.view(0), match.view(1)];
  compacted(match)(BANK.filter(({ id }) => id !== ana.question.id));
  assert.deepEqual([match.view(0), match.view(1)], [{}, ben]);
});

test('a game of turns can be compacted after it has ended on a question', () => {
  const match = afterThrow([1], [1, 1], { board: 'ladders: 3-100' });
  match.play({ type: 'move' });
  match.play({ type: 'ask' });
  answer(match, true);
  match.play({ type: 'continue' });
  assert.ok(match.over);
  const state = stateOf(match);
  compaction.compact(state, 0, {}, ENGLISH);
  assert.deepEqual(
    state.racers[0].marks.map(({ correct }) => correct),
    [true],
  );
});

test('the provider is told which seat is asking, and that pupil’s marks so far', () => {
  const requests = [];
  const game = quizLadderRules({
    ...QUESTION_PROVIDER,
    draw(request) {
      requests.push([request.seat, request.marks.map(({ correct }) => correct)]);
      return QUESTION_PROVIDER.draw(request);
    },
  });
  const match = createMatch(game, { players: 2, seed: 'asked', minQuestions: 3 });
  const answers = [];
  while (!match.over) {
    const happenings = takeFirstAction(match, answers.length % 3 > 0);
    answers.push(...happenings.filter(({ type }) => type === 'answer'));
  }
  const verdictsBefore = (at, seat) =>
    answers.slice(0, at).flatMap(({ player, correct }) => (player === seat ? correct : []));
  assert.ok(answers.length >= 6);
  assert.deepEqual(
    requests,
    answers.map(({ player }, at) => [player, verdictsBefore(at, player)]),
  );
});
