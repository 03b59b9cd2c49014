// Names what a browser keeps of a teacher's unsaved work, so that no other teacher is shown it.
import { listDrafts, storeNameOf } from '../../authoring/draft-listing.js';
import { fingerprint } from '../../engine/hash.js';
import { store, stored } from '../../ui/browser/storage.js';
import type { TeachContext } from '../context.js';

type Teacher = Pick<TeachContext, 'token' | 'desk'>;

export const EDITOR_TAG = 'chalk-library-editor';

/**
 * A teacher is known by their token and, as that can be replaced, by the classes that they own. A
 * fingerprint is too short to give either away.
 */
function keysOf({ token, desk }: Teacher): string[] {
  const ownClassIds = desk.classes.filter(({ isOwner }) => isOwner).map(({ id }) => id);
  return [token, ...ownClassIds].map((each) => `library-of:${fingerprint(each)}`);
}

/** Gives the name that tells this teacher's storage keys from another's. */
export const storageOf = (teacher: Teacher) =>
  keysOf(teacher).map(stored).find(Boolean) ?? fingerprint(teacher.token);

/** Makes the teacher's storage keep its name after their link is replaced. */
export function keepStorageOf(teacher: Teacher): void {
  const name = storageOf(teacher);
  for (const key of keysOf(teacher)) store(key, name);
}

export const draftStoreNameOf = (teacher: Teacher) => storeNameOf(EDITOR_TAG, storageOf(teacher));

/** Lists the teacher's unsaved games and sets, with the latest first. */
export const unsavedWorkOf = (teacher: Teacher) => listDrafts(draftStoreNameOf(teacher));
