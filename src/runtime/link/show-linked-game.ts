/** How long a linked game is held in view. The rest of the page is taken to have loaded by then. */
const SETTLING_MS = 10_000;

const USER_INPUT = ['pointerdown', 'wheel', 'keydown'];

/**
 * Brings a game into view for someone who followed a link to it. Elements above it may still be
 * loading and pushing it down, so it is held there until the user does anything.
 */
export function showLinkedGame(game: Element): void {
  const isFramed = parent !== window;
  const scroll = () => {
    const { top, bottom } = game.getBoundingClientRect();
    if (!game.isConnected || (top >= 0 && bottom <= innerHeight)) return;
    // A frame's address is its author's doing, so the page around it must stay where it is.
    if (isFramed) scrollBy({ top, behavior: 'instant' });
    else game.scrollIntoView({ block: 'start', behavior: 'instant' });
  };
  const observer = new ResizeObserver(scroll);
  observer.observe(document.body);
  observer.observe(game);

  const holding = new AbortController();
  const letGo = () => {
    observer.disconnect();
    holding.abort();
  };
  for (const name of USER_INPUT)
    addEventListener(name, letGo, { capture: true, passive: true, signal: holding.signal });
  setTimeout(letGo, SETTLING_MS);

  // Someone with a keyboard or a screen reader goes on from the game too.
  if (!isFramed && document.activeElement === document.body)
    game.shadowRoot?.querySelector<HTMLElement>('.frame')?.focus({ preventScroll: true });
}
