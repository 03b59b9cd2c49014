import { GameError } from '../../engine/errors.js';
import type { Library } from '../../packaging/linker.js';
import { WORDING } from '../../ui/wording.js';

/** Downloads the scripts that go into a package. They are large, so the form does not wait for them. */
export async function loadLibrary(): Promise<Library> {
  try {
    const { LIBRARY } = await import('../../packaging/library.js');
    return LIBRARY;
  } catch {
    throw new GameError('load-failed', WORDING.loadFailed);
  }
}
