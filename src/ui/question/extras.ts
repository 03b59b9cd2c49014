// The code that only some questions need. Each part is absent until it has loaded.
import type { Dealer } from '../../engine/questions/draw.js';
import type { Topics } from '../../engine/questions/library/topic.js';
import type * as OwnMarking from '../../engine/questions/marking/own/index.js';
import type * as Diagrams from './diagram.js';

/** The rules for a teacher's typed answers, which the library's questions use too. */
export let ownMarking: typeof OwnMarking | undefined;

export let dealer: Dealer | undefined;

export let diagrams: typeof Diagrams | undefined;

/** The library's topics that are ready to be dealt. Every game in the page shares them. */
export const LOADED_TOPICS: Topics = {};

export async function loadOwnMarking(): Promise<void> {
  ownMarking = await import('../../engine/questions/marking/own/index.js');
}

/** Downloads what it takes to deal a question that has variables, and to mark it. */
export async function loadDealer(): Promise<void> {
  const [{ createDealer }] = await Promise.all([
    import('../../engine/questions/library/dealer.js'),
    loadOwnMarking(),
  ]);
  dealer ??= createDealer(LOADED_TOPICS);
}

export async function loadDiagrams(): Promise<void> {
  diagrams = await import('./diagram.js');
}
