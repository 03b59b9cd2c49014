// Which parts of the library a game needs. A page downloads these, and a package holds them.
import { FAMILIES, isInLibrary } from '../catalogue.js';
import type { LibraryTopicName } from './strands.js';
import type { LibraryFamily } from './topic.js';

/** The library's topics that these families belong to. */
export function libraryTopicsOf(names: readonly string[]): LibraryTopicName[] {
  const families = FAMILIES.filter((family) => isInLibrary(family) && names.includes(family.name));
  return [...new Set(families.map(({ topic }) => topic as LibraryTopicName))];
}

export const drawsDiagrams = ({ families }: { families: Record<string, LibraryFamily> }) =>
  Object.values(families).some(({ diagram }) => diagram);
