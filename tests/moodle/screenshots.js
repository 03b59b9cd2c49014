// Keeps numbered pictures of Moodle's pages, in the folder that MOODLE_SHOTS names.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { endTour } from './moodle.js';

const { MOODLE_SHOTS } = process.env;
/** Moodle's dialogs and menus fade in after its scripts have finished. */
const FADING_MS = 1000;

let count = 0;

export async function keepScreenshotNow(page, name) {
  if (!MOODLE_SHOTS) return;
  mkdirSync(MOODLE_SHOTS, { recursive: true });
  const number = String(++count).padStart(2, '0');
  await page.screenshot({ path: join(MOODLE_SHOTS, `${number}-${name}.png`) });
}

/** Waits for the page to come to rest first, with no tour over it. */
export async function keepScreenshot(page, name) {
  if (!MOODLE_SHOTS) return;
  await endTour(page);
  await setTimeout(FADING_MS);
  await keepScreenshotNow(page, name);
}
