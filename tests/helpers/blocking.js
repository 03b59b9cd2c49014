// Browsers that really refuse cookies or storage to a frame of another site, by their own settings.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from 'node:test';
import { findBrowser, IS_FIREFOX, launch, testLaunchOptions } from '../../scripts/lib/browser.js';
import { inBrowserWindow } from '../../scripts/lib/firefox.js';
import * as site from './site.js';
import { PATIENCE_MS } from './until.js';

/** Firefox's preference for cookies, and two of its values. */
const BEHAVIOUR = 'network.cookie.cookieBehavior';
const [REJECT_FOREIGN, PARTITION_FOREIGN] = [1, 5];

/**
 * Each says what a frame still `keeps`, and how each browser is made to block the rest. Chromium
 * cannot refuse a frame every cookie and leave it its storage.
 */
export const BLOCKS = {
  thirdPartyCookies: {
    keeps: ['partitioned cookie', 'session storage'],
    chromium: { flags: ['--test-third-party-cookie-phaseout'] },
    firefox: { [BEHAVIOUR]: PARTITION_FOREIGN, [`${BEHAVIOUR}.optInPartitioning`]: true },
  },
  everyCookie: {
    keeps: ['session storage'],
    firefox: { [BEHAVIOUR]: REJECT_FOREIGN },
  },
  everything: {
    keeps: [],
    // This is the setting that blocks the data of any site that is framed by `localhost`.
    chromium: { exceptions: { cookies: { '*,localhost': { setting: 2 } } } },
    firefox: { [BEHAVIOUR]: REJECT_FOREIGN, 'dom.storage.enabled': false },
  },
};

/** Firefox counts what it has blocked as an error, even when nothing was thrown. */
const BLOCKED = /^(Cookie .* has been rejected|Failed to execute ‘postMessage’)/;

const closers = [];
const errors = [];

afterEach(async () => {
  for (const close of closers.splice(0)) await close();
  assert.deepEqual(errors.splice(0), []);
});

async function startChromium({ flags = [], exceptions }) {
  const options = await testLaunchOptions();
  const userDataDir = mkdtempSync(join(tmpdir(), 'chalkplay-profile-'));
  mkdirSync(join(userDataDir, 'Default'));
  const preferences = { profile: { content_settings: { exceptions } } };
  writeFileSync(join(userDataDir, 'Default/Preferences'), JSON.stringify(preferences));
  const browser = await launch({
    ...options,
    // The headless shell has no settings for sites.
    ...(exceptions && { executablePath: await findBrowser() }),
    args: [...options.args, ...flags],
    userDataDir,
  });
  closers.push(async () => {
    await browser.close();
    rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
  });
  return async () => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    return page;
  };
}

/** Firefox is slow to start, so the one that is running has its preferences changed for one test. */
async function configureFirefox(preferences) {
  const page = await site.newPage();
  const run = (expression) => inBrowserWindow(page, expression);
  for (const [name, value] of Object.entries(preferences)) {
    const type = typeof value === 'number' ? 'Int' : 'Bool';
    await run(`Services.prefs.set${type}Pref('${name}', ${value})`);
    closers.push(() => run(`Services.prefs.clearUserPref('${name}')`));
  }
  const unused = [page];
  return async () => (unused.pop() ?? (await site.newPage())).removeAllListeners('pageerror');
}

/** Gives a function that opens a page in a fresh profile, which has one of `BLOCKS`. */
export async function browserWith({ chromium, firefox }) {
  const newPage = await (IS_FIREFOX ? configureFirefox(firefox) : startChromium(chromium));
  const noteError = ({ message }) => BLOCKED.test(message) || errors.push(message);
  return async () => (await newPage()).on('pageerror', noteError);
}
