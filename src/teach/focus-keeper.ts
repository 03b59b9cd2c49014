/** A screen moves the focus itself after most presses, and is given this long to do so. */
const GRACE_MS = 250;

/**
 * A refresh can take away the control that has the focus, as when a colleague deletes its pupil.
 * The focus then goes to what `selector` finds, rather than back to the top of the page.
 */
export function keepFocusWithin(root: ShadowRoot, selector: string): void {
  let focused: Node | undefined;

  function recover(): void {
    if (document.activeElement !== document.body) return;
    root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  root.addEventListener('focusin', ({ target }) => (focused = target as Node));
  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = undefined;
    setTimeout(recover, GRACE_MS);
  }).observe(root, { childList: true, subtree: true });
}
