// Goes through a long list in slices, between which the page can draw and answer the teacher.

/** A list that is no longer than this is gone through with no pause. */
export const SLICE_LENGTH = 250;

/** Resolves in a later task. A timer would do, but in a hidden tab each one takes a second. */
export function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item, at: number) => unknown,
): Promise<void> {
  let at = 0;
  for (const item of items) {
    visit(item, at++);
    if (at % SLICE_LENGTH === 0) await pause();
  }
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item, at: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  await forEachInSlices(items, (item, at) => results.push(change(item, at)));
  return results;
}
