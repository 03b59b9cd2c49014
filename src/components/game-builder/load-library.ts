import { GameError } from '../../engine/errors.js';
import type { Library } from '../../packaging/linker.js';
import { WORDING } from '../../ui/wording.js';

export const loadLibrary = (): Promise<Library> =>
  import('../../packaging/library.js').then(
    ({ LIBRARY }) => LIBRARY,
    () => Promise.reject(new GameError('load-failed', WORDING.loadFailed)),
  );
