import { joinPieces } from './bank-pieces.js';
import type { Thread } from './thread.js';

/** Unpacks a bank without holding up any room. The smallest that is waiting goes first. */
export const unpackOn = async (reader: Thread, packed: string) =>
  joinPieces(await reader.run('unpackInPieces', [packed], packed.length));
