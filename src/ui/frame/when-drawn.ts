import type { ReactiveElement } from 'lit';
import { yieldToMain } from '../browser/yield-to-main.js';

/** Resolves once every element in a shadow root has finished its pending update. */
export async function whenDrawn(root: ShadowRoot): Promise<void> {
  const findPending = () =>
    [...root.querySelectorAll<ReactiveElement>(':not(svg *)')].find((each) => each.isUpdatePending);
  do {
    await findPending()?.updateComplete;
    await yieldToMain();
  } while (findPending());
}
