// How long a large question file holds the builder's page up. Give a path to measure another builder.html.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../lib/browser.js';
import { ROOT } from '../lib/run.js';
import { quantile } from './quantile.js';

const BUILDER =
  process.argv.slice(2).find((each) => each.endsWith('.html')) ?? join(ROOT, 'dist/builder.html');
const QUESTIONS = 20_000;
const RUNS = 3;
/** For the draft to be stored, and the preview to be made and started. */
const SETTLE_MS = 2500;
const PATIENCE_MS = 120_000;
/** The browser reports no task that is shorter. */
const LONG_TASK_MS = 50;

const repeat = (question) => Array.from({ length: QUESTIONS }, (_, n) => question(n)).join('');
const FEEDBACK =
  '<p>Count on from the number that you are given, <b>one step</b> at a time.</p>'.repeat(5);

const FILES = {
  'questions.csv': `Question,Answer,Wrong 1,Wrong 2\n${repeat(
    (n) => `"What comes after ${n}, counting up?",${n + 1},${n},none\n`,
  )}`,
  'questions.xml': `<quiz>${repeat(
    (n) =>
      `<question type="multichoice"><name><text>After ${n}</text></name><questiontext format="html"><text><![CDATA[<p>What comes after <b>${n}</b>?</p>]]></text></questiontext><generalfeedback><text><![CDATA[${FEEDBACK}]]></text></generalfeedback><answer fraction="100"><text>${n + 1}</text></answer><answer fraction="0"><text>${n}</text></answer></question>\n`,
  )}</quiz>`,
};

/** Runs in the page, before its own scripts. */
function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
}

/** Gives the time until the act has finished, and the longest task until the page has settled. */
async function measure(page, act) {
  await page.evaluate(() => (window.longest = 0));
  const began = performance.now();
  await act();
  const doneMs = performance.now() - began;
  await setTimeout(SETTLE_MS);
  return { doneMs, longestMs: await page.evaluate(() => window.longest) };
}

async function run(browser, path) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const untilSaid = (words) =>
    page.waitForFunction(
      (words) =>
        document
          .querySelector('game-builder')
          .shadowRoot.querySelector('.message')
          .textContent.includes(words),
      { polling: 50, timeout: PATIENCE_MS },
      words,
    );
  const drop = async (words) => {
    await (await page.$('>>> .drop input[type=file]')).uploadFile(path);
    await untilSaid(words);
  };
  await page.evaluateOnNewDocument(watchTasks);
  await page.goto(pathToFileURL(resolve(BUILDER)).href);
  await setTimeout(SETTLE_MS);
  const steps = {
    reading: await measure(page, () => drop('20,000 questions read')),
    'reading it again': await measure(page, () => drop('here already')),
    'removing a question': await measure(page, async () => {
      await page.$eval('>>> .kept .plain', (button) => button.click());
      await untilSaid('removed');
    }),
  };
  await context.close();
  return steps;
}

const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
const browser = await launchBrowser();
console.log(`The builder with ${QUESTIONS} questions, the median of ${RUNS} runs.\n`);
try {
  for (const [name, text] of Object.entries(FILES)) {
    writeFileSync(join(folder, name), text);
    const runs = [];
    while (runs.length < RUNS) runs.push(await run(browser, join(folder, name)));
    console.log(`${name}, ${(text.length / 1e6).toFixed(1)} MB`);
    for (const step of Object.keys(runs[0])) {
      const median = (figure) =>
        Math.round(
          quantile(
            runs.map((each) => each[step][figure]),
            0.5,
          ),
        );
      const longest = median('longestMs') || `under ${LONG_TASK_MS}`;
      console.log(`  ${step}: done in ${median('doneMs')} ms, longest task ${longest} ms`);
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
