import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { firefoxOptions } from './firefox.js';
import { run } from './run.js';

const isRoot = process.getuid?.() === 0;

export const IS_FIREFOX = process.env.TEST_BROWSER === 'firefox';

export const BROWSER_FLAGS = [
  // Chromium's sandbox cannot start as root.
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Each new window would otherwise load two pages for its address bar, which no test uses.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** Debian's name, and Google's. */
const HEADLESS_SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const within = (folders, files) =>
  folders.filter(Boolean).flatMap((folder) => files.map((file) => join(folder, file)));

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMS_32 } = process.env;
  const commands = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];
  const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
  return [
    ...within(PATH.split(delimiter), commands),
    ...within(
      ['/Applications', join(homedir(), 'Applications')],
      apps.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within(
      [PROGRAMFILES, PROGRAMS_32, LOCALAPPDATA],
      ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
    ),
  ];
}

const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function installByApt() {
  console.log('No browser was found. Installing Chromium with apt…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const packages = ['chromium', HEADLESS_SHELLS[0], 'fonts-liberation'];
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  return '/usr/bin/chromium';
}

async function download() {
  const browsers = await import('@puppeteer/browsers');
  const cacheDir = join(homedir(), '.cache', 'chalkplay');
  const [cached] = await browsers.getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  console.log(`No browser was found. Downloading Chrome into ${cacheDir}…`);
  const browser = browsers.Browser.CHROME;
  try {
    const buildId = await browsers.resolveBuildId(
      browser,
      browsers.detectBrowserPlatform(),
      'stable',
    );
    return (await browsers.install({ browser, buildId, cacheDir })).executablePath;
  } catch (error) {
    console.error(`The download failed (${error.message}). Install Chrome, or set CHROME_PATH.`);
    process.exit(1);
  }
}

/** The path of a Chromium-based browser, which is fetched if there is none. */
export async function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && existsSync(CHROME_PATH)) return CHROME_PATH;
  if (CHROME_PATH) console.log(`CHROME_PATH names no file (${CHROME_PATH}). Looking elsewhere.`);
  return usualPlaces().find(existsSync) ?? (isRoot && isDebian() ? installByApt() : download());
}

/**
 * Chromium's headless shell if it is installed, unless CHROME_PATH names a browser. The shell is the
 * same engine with no windows or toolbars, so it opens a page with about half the work.
 */
export async function findTestBrowser() {
  const browser = await findBrowser();
  const { CHROME_PATH, PATH = '' } = process.env;
  if (browser === CHROME_PATH) return browser;
  return within(PATH.split(delimiter), HEADLESS_SHELLS).find(existsSync) ?? browser;
}

const launchOptions = async (find) =>
  IS_FIREFOX ? firefoxOptions() : { executablePath: await find(), args: BROWSER_FLAGS };

/** Tests open hundreds of short-lived pages on busy cores, where work done ahead is mostly wasted. */
const THRIFTY_FLAGS = [
  '--disable-features=SpareRendererForSitePerProcess',
  '--js-flags=--single-threaded',
];

export async function testLaunchOptions() {
  const options = await launchOptions(findTestBrowser);
  if (IS_FIREFOX) return options;
  // A pipe costs less than a socket, and no test reads the issues that DevTools would list.
  return {
    ...options,
    args: [...options.args, ...THRIFTY_FLAGS],
    pipe: true,
    issuesEnabled: false,
  };
}

/** It is required, as each of its many modules would otherwise pass through the tests' loader. */
export const launch = (options) => createRequire(import.meta.url)('puppeteer-core').launch(options);

/** The whole browser, as people use it. */
export async function launchBrowser(...flags) {
  const options = await launchOptions(findBrowser);
  return launch({ ...options, args: [...(options.args ?? []), ...flags] });
}

export const launchTestBrowser = async () => launch(await testLaunchOptions());
