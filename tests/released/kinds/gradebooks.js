// All that a SCORM platform keeps for a learner who left in the middle of a sprint.
import assert from 'node:assert/strict';
import { restoreMatch } from '../../../src/engine/index.ts';
import { again, reporter } from '../../helpers/lms-lesson.js';
import { GAME, uploadPage } from '../../helpers/lms.js';
import * as site from '../../helpers/site.js';
import { sprintTag } from '../../helpers/sprint-pages.js';
import { SPRINT_GAMES } from '../../helpers/sprints.js';
import { answering, QUESTIONS, rightly } from './every-kind.js';
import { answerIn, nextPromptIn } from './sprint-in-page.js';

const SETTINGS = 'autostart goal="10" minutes="30" time-scale="0.01"';

const LESSONS = {
  'SCORM 1.2, the second of three games of Quiz Ladder': {
    version: '1.2',
    body:
      sprintTag('quiz-ladder-board', SETTINGS, QUESTIONS) +
      reporter('max-games="3" pass-mark="80"'),
    async playFirstGame(frame) {
      await answerIn(frame, answering('yyyn'), 9);
      await frame.$eval(GAME, (game) => game.pause());
      for (const name of ['End game', 'End the game']) await site.press(frame, name);
      await again(frame);
    },
  },
  'SCORM 2004, Escape on the library': {
    version: '2004',
    body: `<escape-board pace="sprint" seed="sample" topics="multiply-facts" ${SETTINGS}></escape-board>${reporter()}`,
  },
  'SCORM 1.2, the only game of Tile Puzzle': {
    version: '1.2',
    body: sprintTag('tile-puzzle', SETTINGS, QUESTIONS) + reporter('max-games="1"'),
  },
};

async function factsIn(frame) {
  const question = await nextPromptIn(frame);
  const [tag, save] = await frame.$eval(GAME, (game) => [game.localName, game.save()]);
  const match = restoreMatch(
    SPRINT_GAMES.find((game) => game.tag === tag),
    save,
  );
  const said = await site.textOf(frame, 'lms-reporter >>> .frame');
  return {
    question,
    score: match.standings().find(({ player }) => player === 0).score,
    answers: match.review()[0].topics.map(({ right, asked }) => `${right}/${asked}`),
    gamesLeft: /(\w+) more games? after this one/.exec(said)?.[1],
  };
}

export async function make() {
  const samples = {};
  for (const [name, { version, body, playFirstGame }] of Object.entries(LESSONS)) {
    const learner = uploadPage(version, body).enrol();
    const { frame, leave } = await learner.launch();
    await playFirstGame?.(frame);
    await answerIn(frame, answering('ynyy'), 5);
    const facts = await factsIn(frame);
    await leave();
    // One more right answer is ten points, and the best game counts.
    const gradeAfterOneMore = Math.max(learner.grade, Math.round(100 * facts.score) + 10);
    samples[name] = {
      stored: { version, body, values: learner.values },
      holds: { ...facts, grade: learner.grade, gradeAfterOneMore },
    };
  }
  return samples;
}

export async function open({ version, body, values }) {
  const learner = uploadPage(version, body).enrol();
  learner.values = { ...values };
  const { frame, leave } = await learner.launch();
  const facts = { ...(await factsIn(frame)), grade: learner.grade };
  assert.deepEqual(await answerIn(frame, rightly, 1), [true], 'It plays on.');
  await leave();
  return { ...facts, gradeAfterOneMore: learner.grade };
}
