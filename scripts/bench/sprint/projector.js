// The projector on a slow laptop, while a full board of pupils answers.
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from '../../lib/browser.js';
import { keepAnswering, startClass } from './classes.js';
import { report } from './report.js';

const TOKENS = 60;
const SLOWDOWN = 4;
const WINDOW = { width: 1366, height: 768 };
const SECONDS = { warmUp: 15, measured: 20 };
const LEAST_FRAMES = 30;

/** Runs in the page. A frame counts only if the page's own thread was free for it. */
async function countFrames(ms) {
  let frames = 0;
  for (const end = performance.now() + ms; performance.now() < end; frames++)
    await new Promise(requestAnimationFrame);
  return frames;
}

async function openProjector(browser, url, { greeting: { code, token } }) {
  const page = await browser.newPage();
  await page.setViewport(WINDOW);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'no-preference' }]);
  await page.goto(`${url}/class#chalkplay-class=${code}.${token}`);
  await (await page.waitForSelector('::-p-aria(Projector[role="button"])')).click();
  await page.waitForSelector('>>> .racer');
  await page.emulateCPUThrottling(SLOWDOWN);
  return page;
}

export async function measureProjector({ url }, { seconds }) {
  console.log(
    `The projector, with the processor slowed ${SLOWDOWN} times, and ${seconds} s a question.`,
  );
  const browser = await launchBrowser(`--window-size=${WINDOW.width},${WINDOW.height + 150}`);
  const { teacher, pupils } = await startClass(url, TOKENS);
  try {
    const page = await openProjector(browser, url, teacher);
    const end = performance.now() + (SECONDS.warmUp + SECONDS.measured) * 1000;
    const playing = Promise.all(pupils.map((device) => keepAnswering(device, seconds, end)));
    await setTimeout(SECONDS.warmUp * 1000);
    const frames = await page.evaluate(countFrames, SECONDS.measured * 1000);
    report('Tokens', (await page.$$('>>> .racer')).length, { least: TOKENS });
    report('Frames a second', frames / SECONDS.measured, { least: LEAST_FRAMES });
    await playing;
  } finally {
    for (const device of [teacher, ...pupils]) device.close();
    await browser.close();
  }
}
