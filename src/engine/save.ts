import { GameError } from './errors.js';
import { fingerprint } from './hash.js';
import type { RandomState } from './random.js';
import { quote } from './settings.js';
import { WORDING } from './wording.js';

/**
 * Raise this, and migrate the older form in `unseal`, whenever an older save would no longer read
 * rightly.
 */
const FORMAT = 1;

/** What the page that runs a match adds to a save, as the engine has neither ids nor a calendar. */
export interface Stamp {
  matchId: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface Saved<State> {
  state: State;
  random: RandomState;
  now: number;
  paused: boolean;
  stamp?: Stamp;
}

interface Envelope<Data> {
  chalkplay: number;
  /** A game's tag, or the kind of record. */
  holds: string;
  check: string;
  data: Data;
}

const checksum = (data: unknown) => fingerprint(JSON.stringify(data ?? null));

/** Wraps data for storing, with its format version and a check against damage. */
export function seal<Data>(holds: string, data: Data): string {
  const envelope: Envelope<Data> = { chalkplay: FORMAT, holds, check: checksum(data), data };
  return JSON.stringify(envelope);
}

function parse<Data>(text: string): Partial<Envelope<Data>> {
  try {
    return JSON.parse(text.trim()) ?? {};
  } catch {
    const wasSave = String(text).includes('"chalkplay"');
    throw new GameError('bad-save', wasSave ? WORDING.damagedSave : WORDING.notASave);
  }
}

export function unseal<Data>(wanted: string, text: string): Data {
  const { chalkplay: format, holds, check, data } = parse<Data>(text);
  if (typeof format !== 'number') throw new GameError('bad-save', WORDING.notASave);
  if (format > FORMAT) throw new GameError('newer-save', WORDING.newerSave);
  if (holds !== wanted) {
    throw new GameError('bad-save', WORDING.otherGame.with({ found: quote(holds), wanted }));
  }
  if (!data || check !== checksum(data)) throw new GameError('bad-save', WORDING.damagedSave);
  return data;
}
