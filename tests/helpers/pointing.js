// A page may move between the moment a test aims at something and the moment that it presses, as
// when a server's reply changes the words above it. A person would follow it, and so do these.

const MOST_TRIES = 10;

/**
 * Runs in the page. A click that misses because the element has
 * moved is swallowed, so that it cannot press whatever took the element's place.
 */
function watchForClick(element, isCentred) {
  if (isCentred) element.scrollIntoView({ block: 'center', inline: 'nearest' });
  const place = () => JSON.stringify([element.getBoundingClientRect(), visualViewport.pageTop]);
  const aimedAt = place();
  const watch = {};
  element.addEventListener('click', noteArrival);
  addEventListener('click', noteClick, { capture: true, once: true });

  function noteArrival() {
    watch.hasArrived = true;
  }

  function noteClick(event) {
    const path = event.composedPath();
    const isHit = [element, ...(element.labels ?? [])].some((each) => path.includes(each));
    watch.outcome = { count: event.detail, hasMoved: !isHit && place() !== aimedAt };
    watch.onClick?.();
    if (!watch.outcome.hasMoved) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  watch.stop = () => {
    element.removeEventListener('click', noteArrival);
    removeEventListener('click', noteClick, { capture: true });
    return { ...watch.outcome, hasArrived: watch.hasArrived };
  };
  return watch;
}

async function untilSteady(press) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcome = await press();
    if (!outcome.hasMoved) return outcome;
  }
  throw new Error('What was to be pressed keeps moving');
}

/** Clicks what `locate` finds. `isCentred` first scrolls it to the middle of the window. */
export const clickOn = (locate, isCentred = false) =>
  untilSteady(async () => {
    const target = await locate();
    const watch = await target.evaluateHandle(watchForClick, isCentred);
    await target.click();
    // A click that took the page away has plainly arrived.
    return watch.evaluate((watch) => watch.stop()).catch(() => ({}));
  });

/** Gives the `count` of the tap's click, and whether it `hasArrived` at what `locate` finds. */
export const tapOn = (page, locate) =>
  untilSteady(async () => {
    const target = await locate();
    const watch = await target.evaluateHandle(watchForClick, true);
    const { x, y } = await target.clickablePoint();
    await page.touchscreen.tap(x, y);
    // The click comes some time after the finger lifts, and a label passes it on later still.
    return watch.evaluate(async (watch) => {
      if (!watch.outcome) await new Promise((resolve) => (watch.onClick = resolve));
      await new Promise((resolve) => setTimeout(resolve));
      return watch.stop();
    });
  });
