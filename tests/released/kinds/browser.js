// What the elements keep in a browser. A page's address and markup are part of the keys.
import {
  escapeGame,
  quizLadderGame,
  restoreMatch,
  tilePuzzleGame,
} from '../../../src/engine/index.ts';
import * as builder from '../../helpers/builder.js';
import { play } from '../../helpers/playing.js';
import * as site from '../../helpers/site.js';

const RULES = [quizLadderGame, escapeGame, tilePuzzleGame];
const QUESTIONS = () => site.fileWith('rivers.csv', builder.RIVERS);
const textsIn = (page, selector) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()),
  );

const game = (tag, attributes, prepare) => ({
  markup: `<${tag} seed="sample" ${attributes}></${tag}>`,
  async use(page) {
    await site.find(page, 'chalk-setup');
    await prepare?.(page);
    await page.$eval(tag, (game) => game.start());
    await play(page, { actions: 6 });
  },
  async look(page, isReopened) {
    if (isReopened) await site.press(page, 'Resume');
    await site.find(page, ':is(.next, .tray, .card)');
    const saved = await page.$eval(tag, (game) => game.save());
    const rules = RULES.find((each) => each.tag === tag);
    return {
      matchId: JSON.parse(saved).data.stamp.matchId,
      standings: restoreMatch(rules, saved).standings(),
      // No public member tells how many questions a match under way draws on.
      ownQuestions: await page.$eval(tag, ({ options }) => options.questionBank?.length),
    };
  },
});

const PAGES = {
  'Quiz Ladder with a chosen file': game(
    'quiz-ladder-board',
    'players="Zoë, Ben" time-scale="10"',
    async (page) => {
      await (await page.$('>>> input[type=file]')).uploadFile(QUESTIONS());
      await site.find(page, '.report');
    },
  ),
  Escape: game('escape-board', 'id="lesson" map="short"'),
  'Tile Puzzle': game('tile-puzzle', 'storage="week one" difficulty="easy"'),
  'a result and a high score': {
    markup:
      '<tile-puzzle seed="sample" players="Zoë" difficulty="easy"></tile-puzzle><winners-board></winners-board>',
    async use(page) {
      await site.press(page, 'Start game');
      await site.find(page, '.tray');
      await play(page);
    },
    async look(page) {
      await site.find(page, 'details.match');
      await site.find(page, 'winners-board >>> .high-scores li');
      const numbersIn = async (selector) =>
        (await textsIn(page, `winners-board >>> ${selector}`)).map((text) =>
          text.match(/Zoë|[\d,:]+/g),
        );
      return { result: await numbersIn('tbody tr'), highScore: await numbersIn('.high-scores li') };
    },
  },
  'work in the builder': {
    markup: '<game-builder></game-builder>',
    async use(page) {
      await site.find(page, '.desk:not([inert])');
      await builder.fill(page, '#game-title', 'Ríos');
      await builder.fill(page, '#minutes', '7');
      await builder.pickFiles(page, QUESTIONS());
      await site.until(async () =>
        JSON.stringify(await page.evaluate(transfer)).includes('Vienna'),
      );
    },
    async look(page) {
      await site.find(page, '.desk:not([inert])');
      const valueOf = (selector) => page.$eval(`>>> ${selector}`, ({ value }) => value);
      const shown = await site.textOf(page, '.design');
      return [
        await valueOf('#game-title'),
        await valueOf('#minutes'),
        shown.match(/Cairo|Vienna|continents|Jordan/g),
      ];
    },
  },
};

/** Runs in the page. It puts in what it is given, and gives all that is kept. */
async function transfer({ local = {}, designs = {} } = {}) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open('chalkplay');
  opening.onupgradeneeded = () => opening.result.createObjectStore('designs');
  const store = (await done(opening)).transaction('designs', 'readwrite').objectStore('designs');
  for (const [key, value] of Object.entries(designs)) store.put(value, key);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  Object.assign(localStorage, local);
  return {
    local: { ...localStorage },
    designs: Object.fromEntries(keys.map((key, at) => [key, values[at]])),
  };
}

async function lessonWith(name, stored) {
  const page = await site.visit('');
  await page.evaluate(transfer, stored);
  await page.evaluate((markup) => {
    history.replaceState(null, '', '/course/lesson?id=7');
    document.body.append(document.createRange().createContextualFragment(markup));
  }, PAGES[name].markup + site.MODULE);
  return page;
}

export async function make() {
  const samples = {};
  for (const [name, { use, look }] of Object.entries(PAGES)) {
    const page = await lessonWith(name);
    await use(page);
    samples[name] = { holds: await look(page), stored: await page.evaluate(transfer) };
  }
  return samples;
}

export const open = async (stored, name) => PAGES[name].look(await lessonWith(name, stored), true);
