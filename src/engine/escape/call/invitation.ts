import { fromBase64, toBase64 } from '../../base64.js';
import { GameError } from '../../errors.js';
import { fingerprint } from '../../hash.js';
import { WORDING } from '../wording.js';

/** All that two boards need to play the same game. */
export interface Terms {
  seed: string;
  players: string[];
  /** A name, or the rows. */
  map: string;
}

/** The first character is the format's version. */
const openingOf = (body: string) => `1${fingerprint(body).slice(-4)}`;

export function writeInvitation({ seed, players, map }: Terms): string {
  const body = toBase64(new TextEncoder().encode(JSON.stringify([seed, players, map])));
  return openingOf(body) + body;
}

/** A chat may glue these to a link, as in `_link_`, though a body can end with them too. */
const STRAY_ENDINGS = [/$/, /[-_]$/, /[-_]{2}$/, /[-_]{3}$/];

export function readInvitation(invitation: string): Terms {
  try {
    // A chat may glue the sentence's full stop to a link.
    const [, opening, rest = ''] = /^(\w{5})([\w-]+)\W*$/.exec(invitation) ?? [];
    const bodies = STRAY_ENDINGS.map((ending) => rest.replace(ending, ''));
    const body = bodies.find((each) => opening === openingOf(each));
    if (body) {
      const [seed, players, map] = JSON.parse(new TextDecoder().decode(fromBase64(body)));
      return { seed: String(seed), players, map };
    }
  } catch {
    // It is refused below, as one that fails its check is.
  }
  throw new GameError('bad-setting', WORDING.badInvitation);
}
