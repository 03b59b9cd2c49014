// What the elements keep in a browser. A page's address and markup are part of the keys.
import assert from 'node:assert/strict';
import {
  escapeGame,
  quizLadderGame,
  restoreMatch,
  tilePuzzleGame,
} from '../../../src/engine/index.ts';
import * as builder from '../../helpers/builder.js';
import { play } from '../../helpers/playing.js';
import * as site from '../../helpers/site.js';
import { sprintTag } from '../../helpers/sprint-pages.js';
import { transfer } from './browser-storage.js';
import * as everyKind from './every-kind.js';
import { answerIn, nextPromptIn } from './sprint-in-page.js';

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
  'Quiz Ladder with answers': {
    ...game('quiz-ladder-board', 'players="Zoë" topics="midpoint" time-scale="10"'),
    async use(page) {
      await site.press(page, 'Start game');
      await play(page, { answers: 3, right: 'yny' });
    },
  },
  'a sprint': {
    markup: sprintTag('quiz-ladder-board', 'goal="10" time-scale="0.01"', everyKind.QUESTIONS),
    async use(page) {
      await site.find(page, 'chalk-setup');
      await page.$eval('quiz-ladder-board', (game) => game.start());
      await answerIn(page, everyKind.answering('ynyy'), 5);
    },
    async look(page, isReopened) {
      if (isReopened) await site.press(page, 'Resume');
      const question = await nextPromptIn(page);
      const saved = await page.$eval('quiz-ladder-board', (game) => game.save());
      const { score } = restoreMatch(quizLadderGame, saved)
        .standings()
        .find(({ player }) => player === 0);
      if (isReopened) assert.deepEqual(await answerIn(page, everyKind.rightly, 1), [true]);
      return { question, score };
    },
  },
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
  'work in the builder on questions of every kind': {
    markup: '<game-builder></game-builder>',
    async use(page) {
      await site.find(page, '.desk:not([inert])');
      await builder.fill(page, '#goal', '12');
      await builder.pickFiles(page, site.fileWith('every-kind.json', everyKind.EVERY_KIND));
      await site.until(async () =>
        JSON.stringify(await page.evaluate(transfer)).includes('Bastille'),
      );
    },
    async look(page) {
      await site.find(page, '.desk:not([inert])');
      const rows = await builder.listed(page);
      const found = rows.map(
        (row) => row.match(/×|rectangle|Expand|30 cm|1789|Simplify|3\.14|Nile/)?.[0],
      );
      return [await builder.valueOf(page, '#goal'), found];
    },
  },
};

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
