import type { ReactiveElement } from 'lit';
import { yieldToMain } from '../browser/yield-to-main.js';

export const findUndrawn = (root: ParentNode) =>
  [...root.querySelectorAll<ReactiveElement>(':not(svg *)')].find((each) => each.isUpdatePending);

/** Resolves once every element in a shadow root has finished its pending update. */
export async function whenDrawn(root: ShadowRoot): Promise<void> {
  do {
    await findUndrawn(root)?.updateComplete;
    await yieldToMain();
  } while (findUndrawn(root));
}
