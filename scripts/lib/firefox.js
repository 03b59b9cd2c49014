import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const POINTERS = { finger: 1, mouse: 6 };

function findFirefox() {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox'].map((command) => join(folder, command)),
  );
  const found = FIREFOX_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
  return found;
}

/** For Puppeteer's `launch`. */
export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: findFirefox(),
  timeout: 120_000,
  // For `inBrowserWindow`.
  args: ['--remote-allow-system-access'],
  extraPrefsFirefox: {
    // Nothing but this computer can be reached.
    'network.dns.disabled': true,
    'network.connectivity-service.enabled': false,
    'network.trr.mode': 5,
    // It would take the focus.
    'browser.download.alwaysOpenPanel': false,
    // The print dialog would hold the page until it was closed.
    'print.always_print_silent': true,
    print_printer: 'Mozilla Save to PDF',
    'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
    'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(tmpdir(), 'chalkplay-print.pdf'),
    // With no screen it would claim to have no mouse.
    'ui.primaryPointerCapabilities': POINTERS.mouse,
    'ui.allPointerCapabilities': POINTERS.mouse,
  },
});

const PREFERENCES = {
  'prefers-color-scheme': ['layout.css.prefers-color-scheme.content-override', ['dark', 'light']],
  'prefers-reduced-motion': ['ui.prefersReducedMotion', ['no-preference', 'reduce']],
  'forced-colors': ['browser.display.document_color_use', [undefined, 'none', 'active']],
};

export async function inBrowserWindow(page, expression) {
  const send = async (...command) => (await page.browser().connection.send(...command)).result;
  const [{ context }] = (await send('browsingContext.getTree', { 'moz:scope': 'chrome' })).contexts;
  const script = { expression, target: { context }, awaitPromise: false };
  const { exceptionDetails } = await send('script.evaluate', script);
  if (exceptionDetails) throw new Error(exceptionDetails.text);
}

/** It holds for every page of the browser. */
const setPreference = (page, name, value) =>
  inBrowserWindow(page, `Services.prefs.setIntPref('${name}', ${value})`);

/** The page's own timers may be fakes, so the waiting is done here. */
async function until(page, expression) {
  while (!(await page.evaluate(expression)));
}

/** Makes a page in Firefox answer to the calls that the tests make of one in Chromium. */
export function adapt(page) {
  page.emulateMediaFeatures = async (features) => {
    for (const { name, value } of features) {
      const [preference, values] = PREFERENCES[name];
      await setPreference(page, preference, values.indexOf(value));
      await until(page, `matchMedia('(${name}: ${value})').matches`);
    }
  };

  const setViewport = page.setViewport.bind(page);
  page.setViewport = async (viewport) => {
    await setViewport(viewport);
    const pointer = viewport.hasTouch ? POINTERS.finger : POINTERS.mouse;
    for (const which of ['primary', 'all'])
      await setPreference(page, `ui.${which}PointerCapabilities`, pointer);
    await until(page, `matchMedia('(pointer: coarse)').matches === ${!!viewport.hasTouch}`);
  };

  // Firefox's own takes one character at a time.
  page.keyboard.sendCharacter = (text) =>
    page.evaluate((text) => document.execCommand('insertText', false, text), text);

  // A test may leave the mouse over what the next one draws, or tab out into Firefox's toolbar.
  const reset = page.mouse.reset.bind(page.mouse);
  page.mouse.reset = async () => {
    await reset();
    await page.mouse.move(1, 1);
    if (await page.evaluate('document.hasFocus()')) return;
    await inBrowserWindow(page, 'gBrowser.selectedBrowser.focus()');
    await until(page, 'document.hasFocus()');
  };
  return page;
}
