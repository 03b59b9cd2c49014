import { Random, type RandomState } from '../random.js';
import type { FamilyName } from './catalogue.js';

/** Where a game's questions come from, and which it has had. */
export interface Deck {
  families: FamilyName[];
  /** Questions have a stream of their own, so that the dice are the same whatever is asked. */
  random: RandomState;
  /** The ids of the generated and dealt questions that have been asked, oldest first. */
  asked: string[];
  /** How many questions each family has given. */
  uses: Partial<Record<FamilyName, number>>;
  /** The families that are used up. They are remembered, as it is slow to find that out. */
  spent: FamilyName[];
  /** The ids of the bank's questions that have been asked in this pass through it. */
  seen: string[];
  /** The ids of the bank's questions that were missed when they were last asked. */
  missed: string[];
}

/** One of a bank's questions, or any from a built-in family. */
export type Wanted = { id: string } | { family: FamilyName };

export function createDeck(families: FamilyName[], seed: string): Deck {
  return {
    families,
    random: Random.seeded(seed, 'questions').state,
    asked: [],
    uses: {},
    spent: [],
    seen: [],
    missed: [],
  };
}
