// A teacher can link a player to a pupil on the class list by hand. Such a link names the pupil and not
// their row, so it outlasts edits to the list.
import { haveSameWords, wordsOf } from './matching.js';
import { idsOf, type Roster } from './roster.js';

/** This is stored, so its property names must not change. */
export interface ManualLink {
  name: string;
  ids: string[];
  /** Someone else on the list had the same name, so the name alone does not say who was meant. */
  hasNamesake: boolean;
}

const rowsNamed = ({ pupils }: Roster, name: string) =>
  [...pupils.keys()].filter((row) => haveSameWords(wordsOf(pupils[row]!.name), wordsOf(name)));

export function manualLinkTo(roster: Roster, row: number): ManualLink {
  const pupil = roster.pupils[row]!;
  const hasNamesake = rowsNamed(roster, pupil.name).length > 1;
  // A column such as Section is kept with the ids, but tells no pupil from another.
  const isTheirsAlone = (id: string) =>
    roster.pupils.every((other) => other === pupil || !idsOf(roster, other).includes(id));
  return { name: pupil.name, ids: idsOf(roster, pupil).filter(isTheirsAlone), hasNamesake };
}

/**
 * Finds the pupil's row in the list as it now is, even if their name or their id has been
 * corrected.
 */
export function rowOf(roster: Roster, { name, ids, hasNamesake }: ManualLink): number | undefined {
  const { pupils } = roster;
  const named = rowsNamed(roster, name);
  if (named.length === 1 && !hasNamesake) return named[0];
  // Another class's list may use the same numbers, so an id needs something of the name too.
  const words = wordsOf(name);
  const isInName = (word: string) =>
    words.some((each) => word.startsWith(each) || each.startsWith(word));
  // Every class has a number 1 on its register, so such an id needs each word to begin alike.
  const isRegisterNumber = ids.every((id) => id.length <= 2);
  const isAlike = (other: string) =>
    isRegisterNumber
      ? wordsOf(other).every((word) => isInName(word.slice(0, 2)))
      : wordsOf(other).some(isInName);
  const [row, rival] = [...pupils.keys()].filter(
    (at) => idsOf(roster, pupils[at]!).some((id) => ids.includes(id)) && isAlike(pupils[at]!.name),
  );
  return rival === undefined ? row : undefined;
}
