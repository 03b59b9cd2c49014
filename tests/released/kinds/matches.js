// Saves, and what a SCORM platform keeps in `cmi.suspend_data`.
import assert from 'node:assert/strict';
import { compaction as escapeCompaction } from '../../../src/engine/escape/compaction.ts';
import * as engine from '../../../src/engine/index.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { compaction as quizCompaction } from '../../../src/engine/quiz-ladder/compaction.ts';
import { Random } from '../../../src/engine/random.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { compaction as tileCompaction } from '../../../src/engine/tile-puzzle/compaction.ts';
import { readBookmark, writeBookmark } from '../../../src/lms/bookmark.ts';
import { rightResponseTo, wrongResponseTo } from '../../helpers/responses.js';
import { bankFrom, typedQuestions } from '../../helpers/sprints.js';

const players = ['Zoë', '李'];
const isAsking = (match) => match.actions()[0].type === 'answer';
const BANK = bankFrom(typedQuestions(20));
const ALL_CHANCES = `S${'?'.repeat(1598)}V`.match(/.{40}/g).join('\n');
const GAMES = {
  'Quiz Ladder at a question': [engine.quizLadderGame, quizCompaction, { players }, isAsking],
  Escape: [engine.escapeGame, escapeCompaction, { players, map: 'random' }],
  'Escape with questions': [
    engine.escapeGame,
    escapeCompaction,
    { players, questionBank: BANK, map: ALL_CHANCES },
    isAsking,
  ],
  'Escape over a call': [engine.escapeGame, escapeCompaction, { players, venue: 'call' }],
  'Tile Puzzle': [engine.tilePuzzleGame, tileCompaction, { players, difficulty: 'easy' }],
};

function responseFor(match, isRight) {
  const key = match.read(({ phase }) => phase.question.key);
  return isRight ? rightResponseTo(key) : wrongResponseTo(key);
}

function playOn(match, isDone) {
  const luck = Random.seeded('samples', 'moves');
  for (let moves = 0; !match.over && !isDone(moves); moves++) {
    const action = luck.pick(match.actions().filter(({ type }) => !/give-up|hint|undo/.test(type)));
    const response = action.type === 'answer' ? responseFor(match, luck.percent(60)) : undefined;
    match.play({ ...action, ...(response && { response }) }, match.ms + 700);
  }
  return match;
}

async function played(name) {
  const [game, , options, isThere = () => true] = GAMES[name];
  const match = engine.createMatch(game, { ...options, seed: 'sample' });
  await match.settle();
  return playOn(match, (moves) => moves >= 40 && isThere(match));
}

function factsOf(match) {
  const { question, attempts, survivors } = match.view();
  const facts = {
    ms: match.ms,
    standings: match.standings(),
    actions: [...new Set(match.actions().map(({ type }) => type))].filter(
      (type) => type !== 'undo',
    ),
    answers: match
      .review()
      .map(({ topics }) => topics.map(({ right, asked }) => `${right}/${asked}`)),
    question: question && plainText(question.prompt),
    places: attempts?.map(({ tiles }) => tiles) ?? survivors?.map(({ at }) => at),
  };
  const before = match.ms;
  assert.ok(playOn(match, (moves) => moves >= 20).ms > before, 'It plays on.');
  return facts;
}

async function forEachGame(sampleOf) {
  const samples = {};
  for (const name of Object.keys(GAMES)) samples[name] = sampleOf(await played(name), name);
  return samples;
}

export const saves = {
  make: () => forEachGame((match) => ({ stored: match.save(), holds: factsOf(match) })),
  open(stored, name) {
    const [game, , { questionBank: bank }] = GAMES[name];
    return factsOf(engine.restoreMatch(game, stored, { bank }));
  },
};

function playedAs(name) {
  const [{ tag }, compaction, options] = GAMES[name];
  return { tag, compaction, options: { ...options, seed: 'sample' }, t: ENGLISH };
}

export const bookmarks = {
  make: () =>
    forEachGame((match, name) => {
      const attempts = { latest: { matchId: 'sample', score: 0.25 }, isFinished: false };
      const { data } = writeBookmark({ attempts, save: match.save() }, playedAs(name));
      return { stored: data, holds: { attempts, ...factsOf(match) } };
    }),
  open(stored, name) {
    const { attempts, save } = readBookmark(stored, playedAs(name));
    return { attempts, ...saves.open(save, name) };
  },
};
