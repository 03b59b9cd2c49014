// Loads the readers that a file may need, and finds the one that is surest of its format.
import { GameError } from '../engine/errors.js';
import type { ColumnChoice } from './column-choice.js';
import { refusal } from './limits.js';
import { DOWNLOADS } from './loading-wording.js';
import type { OpenFile } from './open-file.js';
import { SURENESS, type Claim, type Container } from './reader.js';
import { READERS } from './readers.js';

export interface Winner {
  claim: Claim;
  /** Why a reader that might have been surer could not be asked. */
  absence?: GameError;
}

const UNCLAIMED = {
  text: 'noHeader',
  xml: 'otherXml',
  json: 'noList',
  zip: 'nothingInZip',
} as const;

export const loadFailed = () => new GameError('load-failed', DOWNLOADS.loadFailed);

/** A script that was made without a reader says so with a `GameError`. Any other failure is a download's. */
function absenceOf(failure: unknown): { absence: GameError; leastSureness: number } {
  // Reloading will not bring a reader that was left out, so a weaker claim is the best to be had.
  if (failure instanceof GameError) return { absence: failure, leastSureness: SURENESS.possible };
  return { absence: loadFailed(), leastSureness: SURENESS.likely };
}

/** A reader's quick test can match by chance, so its failure to load need not stop the file. */
export async function surestClaim<Kind extends Container>(
  { container, content }: OpenFile<Kind>,
  columns?: ColumnChoice,
): Promise<Winner> {
  const listings = READERS[container].filter(({ mayFit }) => mayFit(content));
  const loads = await Promise.allSettled(listings.map(({ load }) => load()));
  const readers = loads.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  const failed = loads.find((each) => each.status === 'rejected');
  const claims = readers.flatMap((reader) => reader.claim(content, columns) ?? []);
  const [claim] = claims.sort((a, b) => b.sureness - a.sureness);
  if (!failed) {
    if (!claim) throw refusal(UNCLAIMED[container]);
    return { claim };
  }
  const { absence, leastSureness } = absenceOf(failed.reason);
  if (!claim || claim.sureness < leastSureness) throw absence;
  return claim.sureness < SURENESS.certain ? { claim, absence } : { claim };
}
