// What a page downloads, gzipped, from opening to each of a game's screens, against the budgets.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { GAME_TAGS } from '../../dist/lib/games/names.js';
import { launchBrowser } from '../lib/browser.js';
import { ROOT } from '../lib/run.js';
import { serve } from '../lib/serve.js';

/** A page that has asked for nothing in this long is taken to have asked for all that it will. */
const QUIET_MS = 1500;

/** The main button of a game of turns, or else a board that is played on directly. */
const FIRST_MOVE = ':is(.next, .tray)';

const SCREENS = [
  { name: 'the set-up screen', attributes: '', selector: 'chalk-setup' },
  {
    name: 'the first move, with autostart',
    attributes: 'autostart',
    selector: FIRST_MOVE,
    budget: { bytes: 58_000, roundTrips: 4 },
  },
  {
    name: 'a whole game',
    attributes: 'autostart',
    selector: '.ending',
    isPlayed: true,
    budget: { bytes: 100_000 },
  },
  {
    name: 'a sprint’s first question',
    attributes: 'autostart pace="sprint"',
    selector: '.sprint-card',
  },
  {
    name: 'a sprint’s first question, on one topic of the library',
    attributes: 'autostart pace="sprint" topics="fractions"',
    selector: '.sprint-card',
  },
];

const CASES = GAME_TAGS.flatMap((tag) => SCREENS.map((screen) => ({ tag, ...screen })));

/** A game ignores the attributes that it does not have. These two keep a whole game short. */
const pageFor = ({ tag, attributes }) =>
  `<!doctype html><script type="module" src="dist/chalkplay.js"></script>
  <${tag} seed="bench" time-scale="0.01" map="S..?..V" ${attributes}></${tag}>`;

const weigh = (path) => gzipSync(readFileSync(join(ROOT, path))).length;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** Runs in the page. */
async function playToTheEnd(game) {
  await customElements.whenDefined(game.localName);
  await game.ready;
  const choose = () => game.actions.find(({ type }) => type === 'give-up') ?? game.actions.at(-1);
  for (let action = game.actions[0]; action; action = choose()) {
    // With the page's time-scale, a question soon runs out by itself.
    if (action.type === 'answer') await new Promise((resolve) => window.setTimeout(resolve, 50));
    else game.play(action);
  }
}

/**
 * Opens a page, holding every script back until the page has nothing more to ask for and then
 * letting them all through. It gives how often that had to be done before the selector matched.
 */
async function countRoundTrips(page, url, selector) {
  const held = [];
  let isHolding = true;
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (isHolding && request.url().includes('/dist/')) held.push(request);
    else request.continue();
  });
  const release = () => Promise.all(held.splice(0).map((request) => request.continue()));
  const opening = page.goto(url, { timeout: 0 });
  let roundTrips = 0;
  for (;;) {
    let count;
    do {
      count = held.length;
      await setTimeout(QUIET_MS);
    } while (held.length > count);
    if (roundTrips && (await page.$(`>>> ${selector}`))) break;
    if (!held.length) {
      await page.waitForSelector(`>>> ${selector}`);
      break;
    }
    await release();
    roundTrips++;
  }
  isHolding = false;
  await release();
  await opening;
  return roundTrips;
}

/** The bytes include whatever the page goes on to fetch unprompted, once the screen is up. */
async function measure(browser, server, url, { tag, selector, isPlayed }) {
  // Requests are noted at the server, which also sees a worker's.
  const paths = new Set();
  const note = (request) => {
    if (request.url.startsWith('/dist/')) paths.add(request.url);
  };
  server.http.prependListener('request', note);
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  let roundTrips;
  if (isPlayed) {
    await page.goto(url);
    await page.$eval(tag, playToTheEnd);
  } else {
    roundTrips = await countRoundTrips(page, url, selector);
  }
  await page.waitForSelector(`>>> ${selector}`, { visible: true });
  await setTimeout(QUIET_MS);
  await context.close();
  server.http.off('request', note);
  const bytes = [...paths].reduce((sum, path) => sum + weigh(path), 0);
  return { bytes, requests: paths.size, roundTrips };
}

function report({ tag, name, budget }, { bytes, requests, roundTrips }) {
  const trips = roundTrips ? `, ${roundTrips} round trips` : '';
  const cost = `${kilobytes(bytes).padStart(8)} in ${requests} requests${trips}`;
  let verdict = '';
  if (budget) {
    const isOver = bytes > budget.bytes || roundTrips > budget.roundTrips;
    const mostTrips = budget.roundTrips ? ` and ${budget.roundTrips} round trips` : '';
    verdict = ` (${isOver ? 'OVER' : 'within'} ${budget.bytes / 1000} KB${mostTrips})`;
    if (isOver) process.exitCode = 1;
  }
  console.log(`${cost.padEnd(40)}<${tag}>, ${name}${verdict}`);
}

const server = await serve((path) => CASES[path.slice(1)] && pageFor(CASES[path.slice(1)]));
const browser = await launchBrowser();
try {
  console.log(`Gzipped bytes requested by ${await browser.version()}; 1 KB is 1,000 bytes.\n`);
  for (const [index, each] of CASES.entries())
    report(each, await measure(browser, server, `${server.url}/${index}`, each));
  const classic = `${kilobytes(weigh('dist/chalkplay.classic.js'))} in 1 request`;
  console.log(`${classic.padEnd(40)}The classic script`);
} finally {
  await browser.close();
  server.close();
}
