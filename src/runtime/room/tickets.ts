// The tokens by which a device gets its seat back.
import { unpredictableText } from '../../engine/random.js';
import { store, stored, storedKeys, unstore } from '../../ui/browser/storage.js';

export interface Ticket {
  code: string;
  name: string;
  token: string;
  /** The token is a pupil's own, which only their page keeps. */
  isOfClass?: boolean;
}

const KEPT_MS = 14 * 24 * 3_600_000;
const PREFIX = 'ticket:';

const keyOf = (server: URL, code: string, name: string) =>
  `${PREFIX}${server}:${code}:${name.toLowerCase()}`;

/** The same name in the same room is the same seat, even after the tab was closed. */
export function ticketFor(server: URL, code: string, name: string): Ticket {
  const [token = unpredictableText()] = stored(keyOf(server, code, name))?.split(' ') ?? [];
  return { code, name, token };
}

export function keepTicket(server: URL, { code, name, token }: Ticket): void {
  for (const key of storedKeys(PREFIX))
    if (!(Date.now() - Number(stored(key)?.split(' ')[1]) < KEPT_MS)) unstore(key);
  store(keyOf(server, code, name), `${token} ${Date.now()}`);
}

/** Forgets a ticket under every name that its seat has had. */
export function forgetTicket({ token }: Ticket): void {
  for (const key of storedKeys(PREFIX)) if (stored(key)?.startsWith(`${token} `)) unstore(key);
}
