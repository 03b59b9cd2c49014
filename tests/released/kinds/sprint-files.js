// What the builder gives a teacher for a sprint whose questions have variables, a diagram and each
// kind of answer. Each sample is played until it has asked them all.
import { readBank } from '../../../src/banks/index.ts';
import { createMatch, escapeGame } from '../../../src/engine/index.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { pastedText } from '../../../src/packaging/snippets.ts';
import * as site from '../../helpers/site.js';
import { answering, EVERY_KIND } from './every-kind.js';
import { HOST, openPasted, projectInSample, sampleOfPackage } from './files.js';
import { answerIn } from './sprint-in-page.js';
import { answerNext } from './sprints.js';

const { questions } = await readBank(EVERY_KIND);
const settings = { pace: 'sprint', goal: '30', minutes: '30', 'time-scale': '0.01' };
const project = {
  game: 'escape-board',
  title: 'Every kind',
  settings,
  own: { questions, pictures: {} },
};

/** The questions with variables may come twice before the last of the others has come once. */
const PATTERN = 'yyyyyyyyyyyyn';
const verdicts = [...PATTERN].map((letter) => letter === 'y');

const describe = ({ id, key, template, prompt }) => ({
  id,
  kind: key.kind,
  hasVariables: !!template,
  hasDiagram: JSON.stringify(prompt).includes('A rectangle'),
});

export function make() {
  const graded = { ...project, settings: { ...settings, 'max-games': '2', 'extra-time': 'off' } };
  const holds = { questions: questions.map(describe), verdicts };
  const file = (project, format) => ({
    stored: sampleOfPackage(project, format),
    holds: { title: project.title, settings: project.settings, ...holds },
  });
  const pasted = (route) => ({ stored: pastedText(project, route, HOST, ENGLISH), holds });
  return {
    'an HTML file': file(project, 'html'),
    'a SCORM zip': file(graded, 'scorm2004'),
    'a snippet': pasted('snippet'),
    'a link': pasted('link'),
  };
}

function openFile(stored) {
  const { title, settings, own } = projectInSample(stored);
  const match = createMatch(escapeGame, {
    pace: settings.pace,
    minutes: settings.minutes,
    goal: settings.goal,
    players: 1,
    seed: 'sample',
    bank: own.questions,
  });
  const respond = answering(PATTERN);
  return {
    title,
    settings,
    questions: own.questions.map(describe),
    verdicts: [...PATTERN].map(() => answerNext(match, respond)),
  };
}

export async function open(stored, name) {
  if (name === 'an HTML file' || name === 'a SCORM zip') return openFile(stored);
  const page = await openPasted(stored);
  await site.find(page, 'chalk-setup');
  await page.$eval('escape-board', (game) => game.start());
  const bank = await page.$eval('escape-board', ({ options }) => options.questionBank);
  return {
    questions: bank.map(describe),
    verdicts: await answerIn(page, answering(PATTERN), PATTERN.length),
  };
}
