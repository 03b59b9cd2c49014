// What the builder gives a teacher: files to open again, and text that is pasted in pages.
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { LIBRARY } from '../../../dist/lib/packaging/library.js';
import { readBank } from '../../../src/banks/index.ts';
import { plainText } from '../../../src/engine/questions/prose.ts';
import { packageOf } from '../../../src/packaging/package.ts';
import { projectIn } from '../../../src/packaging/page.ts';
import { pastedText } from '../../../src/packaging/snippets.ts';
import { ENGLISH } from '../../../src/engine/translator.ts';
import { PNG } from '../../helpers/builder.js';
import * as site from '../../helpers/site.js';

export const HOST = 'https://example.org/chalkplay/';

const picture = `data:image/png;base64,${PNG.toString('base64')}`;
const { questions, pictures } = await readBank([
  {
    prompt: 'Which river is this?',
    answer: 'Nile',
    wrong: ['Rhône'],
    image: picture,
    alt: 'A map',
  },
  { prompt: 'Half of 7?', answer: '3.5', topic: 'Halves', level: 2 },
]);
const project = {
  game: 'quiz-ladder-board',
  title: 'Ríos & <halves>',
  settings: { players: 'Zoë, 李', board: 'ladders: 4-25; mines: 9', lang: 'es', 'pass-mark': '60' },
  own: { questions, pictures: Object.fromEntries(pictures) },
};

const promptsOf = (bank) => bank.map(({ prompt, answer }) => [prompt, answer].map(plainText));
const factsOf = ({ own, ...rest }) => ({
  ...rest,
  questions: promptsOf(own.questions),
  pictures: Object.values(own.pictures),
});

/** The library's own script is never read back, and is nearly all of the file. */
const withoutLibrary = (bytes) =>
  strFromU8(bytes).replace(/<script>[^]*<\/script>/, '<script></script>');

/** An HTML file is kept as its text, and a zip as the text of each of its files. */
export function sampleOfPackage(project, format) {
  const bytes = packageOf(project, format, LIBRARY, ENGLISH);
  if (format === 'html') return withoutLibrary(bytes);
  const files = Object.entries(unzipSync(bytes));
  return Object.fromEntries(files.map(([name, bytes]) => [name, withoutLibrary(bytes)]));
}

export function projectInSample(stored) {
  if (typeof stored === 'string') return projectIn(strToU8(stored));
  const files = Object.entries(stored).map(([path, text]) => [path, strToU8(text)]);
  return projectIn(zipSync(Object.fromEntries(files)));
}

/** Follows a link, or opens a page that holds a snippet, with today's files as its host's. */
export async function openPasted(stored) {
  const here = stored.replace(HOST, site.address('/dist/'));
  const page = await site.newPage();
  await page.goto(stored.startsWith(HOST) ? here : site.publish(`<meta charset="utf-8">${here}`));
  return page;
}

export function make() {
  const { players, board, lang } = project.settings;
  const game = { players: players.split(', '), board, lang, questions: promptsOf(questions) };
  return {
    'an HTML file': {
      stored: sampleOfPackage(project, 'html'),
      holds: factsOf(project),
    },
    'a SCORM zip': { stored: sampleOfPackage(project, 'scorm12'), holds: factsOf(project) },
    'a snippet': { stored: pastedText(project, 'snippet', HOST, ENGLISH), holds: game },
    'a link': { stored: pastedText(project, 'link', HOST, ENGLISH), holds: game },
  };
}

export async function open(stored, name) {
  if (name === 'an HTML file' || name === 'a SCORM zip') return factsOf(projectInSample(stored));
  const page = await openPasted(stored);
  await site.button(page, 'Empezar');
  const { bank, ...game } = await page.$eval(
    'quiz-ladder-board',
    ({ players, board, lang, options }) => ({
      players,
      board,
      lang,
      bank: options.questionBank,
    }),
  );
  return { ...game, questions: promptsOf(bank) };
}
