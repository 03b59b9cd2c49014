/** A game needs this much, though it could shrink to less. */
const LEAST_HEIGHT = 600;
/** A taller frame would put the page's messages, which are at its foot, out of sight. */
const MOST_OF_SCREEN = 0.85;

/** Asks the platform for a frame that fits the page. Some take no notice, and size it themselves. */
export function keepFrameFitted(): void {
  if (window.parent === window) return;
  let asked = 0;
  new ResizeObserver(() => {
    const needed = Math.min(document.documentElement.offsetHeight, screen.height * MOST_OF_SCREEN);
    const height = Math.ceil(Math.max(LEAST_HEIGHT, needed));
    // The page is not told the platform's origin, and a height is no secret.
    if (height !== asked) window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    asked = height;
  }).observe(document.documentElement);
}

const STEPS = 100;

/**
 * Moodle's dialog cuts off the foot of its frame on a small laptop. This keeps `--hidden-foot` at
 * the height that is out of sight, so that bars which stick to the foot can stay above it.
 */
export function trackHiddenFoot(): void {
  const whole = document.createElement('div');
  whole.style.cssText = 'position: fixed; inset: 0; visibility: hidden';
  document.body.append(whole);
  const threshold = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  const measure = (entries: IntersectionObserverEntry[]) => {
    const { isIntersecting, boundingClientRect: all, intersectionRect: seen } = entries.at(-1)!;
    const hidden = isIntersecting ? Math.min(all.bottom - seen.bottom, all.height / 2) : 0;
    document.documentElement.style.setProperty('--hidden-foot', `${hidden}px`);
  };
  new IntersectionObserver(measure, { threshold }).observe(whole);
}
