// Each game on a slow laptop: the built files, real presses, and a quarter of the processor.
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from '../lib/browser.js';
import { serve } from '../lib/serve.js';
import { quantile } from './quantile.js';
import { GAMES } from './speed/games.js';
import { Hand } from './speed/hand.js';
import { taskLengths, workDone } from './speed/traces.js';

const SLOWDOWN = 4;
const WINDOW = { width: 1366, height: 657 };
/** A new window keeps the browser's other processes busy for a while. */
const NEW_WINDOW_MS = 1500;
const BUDGETS = { playableMs: 1000, outcomeMs: 150 };
const LONG_TASK_MS = 50;
const LOADS = 5;
const IDLE_SECONDS = 2;
/** For the last press's animation to end. */
const SETTLE_MS = 700;
/** The sound hardware is let go five seconds after the last sound. */
const QUIET_MS = 5000;
/** The browser reports no press that is quicker. */
const LEAST_PRESS_MS = 16;

const START = 'chalk-setup .primary';

/** Runs in the page, before its own scripts. */
function watch(tag, playable, durationThreshold) {
  window.changes = 0;
  addEventListener('game-change', () => window.changes++);

  window.presses = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) window.presses[id] = Math.max(window.presses[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold });

  // A timer set during a frame fires once that frame has been painted.
  const painted = () =>
    new Promise((resolve) => window.setTimeout(() => resolve(performance.now())));

  // Event Timing stops at the first frame, which may come before the game has drawn the outcome.
  window.outcomes = [];
  for (const name of ['pointerup', 'keydown']) {
    addEventListener(name, async ({ timeStamp }) => {
      window.pressedAt = timeStamp;
      // The game's own tasks are more urgent than this one.
      await window.scheduler.postTask(() => {});
      await new Promise(requestAnimationFrame);
      window.outcomes.push((await painted()) - timeStamp);
    });
  }

  window.paintOf = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(tag)?.shadowRoot?.querySelector(selector));
    return painted();
  };
  window.playableAt = window.paintOf(playable);
}

/** In a fresh profile, so that nothing is cached. */
async function open(game, autostart) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(WINDOW);
  await setTimeout(NEW_WINDOW_MS);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.evaluateOnNewDocument(
    watch,
    game.tag,
    autostart ? game.inPlay : START,
    LEAST_PRESS_MS,
  );
  await page.goto(`${server.url}/${game.tag}/${autostart ? 'autostart' : ''}`);
  return { page, ms: await page.evaluate(() => window.playableAt) };
}

function report(what, figure, isMet) {
  if (!isMet) process.exitCode = 1;
  console.log(`  ${what.padEnd(30)}${figure}${isMet ? '' : ' (over the budget)'}`);
}

const reportTime = (what, ms, budget = Infinity) =>
  report(what, `${Math.round(ms)} ms`, ms <= budget);

/** Gives the last page, still open. */
async function timeLoads(game, autostart) {
  const loads = [];
  while (loads.length < LOADS) {
    await loads.at(-1)?.page.browserContext().close();
    loads.push(await open(game, autostart));
  }
  const times = loads.map(({ ms }) => ms);
  const what = `Playable, ${autostart ? 'with autostart' : 'set-up screen'}`;
  reportTime(what, quantile(times, 0.5), BUDGETS.playableMs);
  return loads.at(-1).page;
}

/** A running clock may wake and be drawn once a second. */
async function checkIdle(what, page, tag) {
  await setTimeout(SETTLE_MS);
  const { clocks, animations } = await page.$eval(tag, ({ shadowRoot }) => ({
    clocks: [...shadowRoot.querySelectorAll('chalk-clock')].filter(({ rate }) => rate).length,
    animations: shadowRoot.getAnimations().filter(({ playState }) => playState === 'running')
      .length,
  }));
  const began = performance.now();
  const { scripts, frames } = await workDone(page, () => setTimeout(IDLE_SECONDS * 1000));
  const ticks = clocks * Math.ceil((performance.now() - began) / 1000);
  report(
    `Idle, ${what}`,
    `${scripts} scripts, ${frames} frames, ${animations} animations; ${clocks} clocks running`,
    !animations && Math.max(scripts, frames) <= ticks,
  );
}

async function setUp(game) {
  const page = await timeLoads(game, false);
  await checkIdle('set-up screen', page, game.tag);
  await new Hand(page, game.tag).press(START);
  const ms = await page.evaluate(
    async (selector) => (await window.paintOf(selector)) - window.pressedAt,
    game.inPlay,
  );
  reportTime('Playable, after Start game', ms, BUDGETS.playableMs);
  await page.browserContext().close();
}

/** With `autostart`, the questions and the end screen are still to load when play begins. */
async function playThrough(game) {
  const { tag, inPlay, commands } = game;
  const [first, ...rest] = commands;
  const page = await timeLoads(game, true);
  const hand = new Hand(page, tag);
  const early = await taskLengths(page, async () => {
    await first(hand);
    await hand.find(inPlay);
    await setTimeout(QUIET_MS);
  });
  await checkIdle('waiting for a move', page, tag);
  await hand.press('.tool[title=Pause]');
  await checkIdle('paused', page, tag);
  const late = await taskLengths(page, async () => {
    await hand.press('.sheet .primary');
    for (const command of rest) await command(hand);
    await hand.find('.ending');
    await setTimeout(SETTLE_MS);
  });

  const slow = await page.evaluate(() => Object.values(window.presses));
  const presses = Array.from({ length: hand.presses }, (_, at) => slow[at] ?? LEAST_PRESS_MS);
  reportTime(`Press to paint, p95 of ${presses.length}`, quantile(presses, 0.95));
  const outcomes = await page.evaluate(() => window.outcomes);
  reportTime('Press to its outcome, p95', quantile(outcomes, 0.95), BUDGETS.outcomeMs);
  reportTime('Press to its outcome, slowest', quantile(outcomes, 1));
  const tasks = [...early, ...late];
  reportTime('Longest task in play', quantile(tasks, 1));
  const long = tasks.filter((ms) => ms > LONG_TASK_MS);
  report(`Tasks over ${LONG_TASK_MS} ms`, `${long.length} of ${tasks.length}`, true);
  await page.browserContext().close();
}

const server = await serve((path) => {
  const [, tag, autostart] = path.split('/');
  const options = GAMES.find((game) => game.tag === tag)?.options;
  if (!options) return undefined;
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  return `<!doctype html><script type="module" src="/dist/chalkplay.js"></script>
    <${tag} ${attributes.join(' ')} ${autostart}></${tag}>`;
});
// What lies outside the real window is never presented, and a press there would seem slow.
const browser = await launchBrowser(`--window-size=${WINDOW.width},${WINDOW.height + 150}`);
try {
  console.log(`${await browser.version()}, with the processor slowed ${SLOWDOWN} times.`);
  for (const game of GAMES) {
    console.log(`\n<${game.tag}>`);
    await setUp(game);
    await playThrough(game);
  }
} finally {
  await browser.close();
  server.close();
}
