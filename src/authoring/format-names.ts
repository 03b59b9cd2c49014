import type { Phrase } from '../engine/phrase.js';
import type { Import } from './draft.js';
import { FORMAT_NAMES, IMPORTS } from './import-wording.js';

/** Says what a file was taken for. A new format needs no words of its own, and goes by its reader's name for it. */
export function describeFormat({ format, hasChosenColumns }: Import): Phrase {
  if (hasChosenColumns) return IMPORTS.asChosen;
  // A dot in a translation's key would read as a step into a group.
  const known = (FORMAT_NAMES as Record<string, Phrase | undefined>)[format.replace('.', '-')];
  return IMPORTS.readAs.with({ format: known ?? IMPORTS.otherFormat.with({ name: format }) });
}
