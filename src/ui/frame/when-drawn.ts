import type { ReactiveElement } from 'lit';
import { yieldToMain } from '../browser/yield-to-main.js';

/** Resolves once no piece in a shadow root has yet to draw. */
export async function whenDrawn(root: ShadowRoot): Promise<void> {
  const drawing = () =>
    [...root.querySelectorAll<ReactiveElement>(':not(svg *)')].find((each) => each.isUpdatePending);
  do {
    await drawing()?.updateComplete;
    await yieldToMain();
  } while (drawing());
}
