import { GameError } from '../../engine/errors.js';
import { JOIN } from '../../protocol/join-wording.js';

/** Waits for code that is downloaded on demand, and fails as a call does when the server is down. */
export const loadPart = <Part>(loading: Promise<Part>): Promise<Part> =>
  loading.catch(() => {
    throw new GameError('load-failed', JOIN.unreachable);
  });
