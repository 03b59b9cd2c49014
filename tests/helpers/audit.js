// What can be checked of any screen, whatever is on it.
import assert from 'node:assert/strict';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { runAxe } from './axe.js';
import { until } from './until.js';

/** A window of 1280×720 at 200%, and of 1280×1024 at 400%. */
export const ZOOMED = [
  { width: 640, height: 360 },
  { width: 320, height: 256 },
];

const sessions = new WeakMap();

const USUAL = {
  'prefers-reduced-motion': 'reduce',
  'prefers-color-scheme': 'light',
  'forced-colors': 'none',
};

async function prefer(page, preferences) {
  const all = Object.entries({ ...USUAL, ...preferences });
  const features = all.map(([name, value]) => ({ name, value }));
  if (IS_FIREFOX) return page.emulateMediaFeatures(features);
  // Puppeteer's own method refuses `forced-colors`.
  if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
  await sessions.get(page).send('Emulation.setEmulatedMedia', { features });
}

/** Lets a screen settle, and says what was wrong if it never does. */
export async function expectNone(faultsNow, when) {
  const isClear = async () => !(await faultsNow()).length;
  await until(isClear).catch(async () => assert.fail(`${when}: ${(await faultsNow()).join('\n')}`));
}

async function violationsIn(page) {
  const violations = await runAxe(page, 'main', { 'target-size': { enabled: true } });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].failureSummary} ${nodes[0].html}`);
}

/** Text and controls that are cut off where no scrolling brings them back, or that spill. */
function layoutFaults(frames) {
  const page = document.documentElement;
  const faults = page.scrollWidth > page.clientWidth ? ['The page scrolls sideways'] : [];
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node.data?.trim() && node.nodeType === Node.TEXT_NODE);
  const isScroller = (element) => getComputedStyle(element).overflowY === 'auto';
  const scrolls = (element) => !!element && (isScroller(element) || scrolls(element.parentElement));
  for (const frame of frames) {
    const edge = frame.getBoundingClientRect();
    for (const element of frame.querySelectorAll(':not(svg *, .unseen, .unseen *, [inert] *)')) {
      const { left, right, bottom, width } = element.getBoundingClientRect();
      const counts = element.matches('button, input, select, textarea') || hasText(element);
      if (!counts || width <= 1 || !element.checkVisibility()) continue;
      // A table that is too wide to reflow scrolls sideways by itself.
      const isInTable = element.parentElement.closest('.table-scroller');
      const isBeside = !isInTable && (left < edge.left - 1 || right > edge.right + 1);
      const isBelow = bottom > edge.bottom + 1 && !scrolls(element);
      const spills = element.matches('button') && element.scrollWidth > element.clientWidth + 1;
      if (isBeside || isBelow || spills) faults.push(`Cut off: ${element.outerHTML}`);
    }
  }
  return faults;
}

/** Text that is lost on its background, and states that were told by a colour alone. */
function forcedColourFaults(frames) {
  const style = (element) => getComputedStyle(element);
  const isLined = (element) =>
    style(element).outlineStyle !== 'none' || style(element).borderTopStyle !== 'none';
  const behind = (element) =>
    /^rgb\(/.test(style(element).backgroundColor) || !element.parentElement
      ? style(element).backgroundColor
      : behind(element.parentElement);
  return frames.flatMap((frame) => {
    const all = (selector) => [...frame.querySelectorAll(selector)];
    return [
      ...[frame, ...all('li[aria-current=true], .primary, progress')].filter(
        (each) => !isLined(each),
      ),
      ...all('.choice :checked + span').filter((each) => behind(each) === behind(frame)),
      ...all('.graph').filter((each) => behind(each) !== behind(frame)),
      ...all('mark, .won').filter((each) => style(each).forcedColorAdjust !== 'none'),
    ].map((each) => `Lost: ${each.cloneNode().outerHTML}`);
  });
}

const movingParts = (frames) =>
  frames.flatMap((frame) =>
    [...frame.querySelectorAll('*')].flatMap((element) => {
      const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element);
      const isStill = animationName === 'none' && transitionDuration === '0s';
      const moves = !isStill || scrollBehavior === 'smooth' || element.getAnimations().length;
      return moves ? element.cloneNode().outerHTML : [];
    }),
  );

const inFrames = (page, check) => () => page.$$eval('>>> .frame', check);

export const expectFit = (page, when) => expectNone(inFrames(page, layoutFaults), when);

async function auditZoomed(page, size) {
  await page.setViewport({ ...page.viewport(), ...size });
  for (const direction of ['rtl', '']) {
    // As a right-to-left translation would have it.
    const turn = (frames, to) => frames.forEach(({ style }) => (style.direction = to));
    await page.$$eval('>>> .frame', turn, direction);
    await expectFit(page, `At ${size.width}×${size.height} ${direction}`);
  }
}

/** Leaves the page as it found it. */
export async function audit(page) {
  const viewport = page.viewport();
  try {
    for (const scheme of ['light', 'dark']) {
      await prefer(page, { 'prefers-color-scheme': scheme });
      await expectNone(() => violationsIn(page), scheme);
    }
    await expectNone(inFrames(page, movingParts), 'With reduced motion');
    await prefer(page, { 'prefers-color-scheme': 'dark', 'forced-colors': 'active' });
    await expectNone(inFrames(page, forcedColourFaults), 'In forced colours');
    await prefer(page);
    for (const size of [viewport, ...ZOOMED]) await auditZoomed(page, size);
  } finally {
    await prefer(page);
    await page.setViewport(viewport);
  }
}
