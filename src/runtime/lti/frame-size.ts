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
