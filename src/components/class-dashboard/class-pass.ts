// A pass opens a class's dashboard. It is kept in the teacher's browser, and carried in their link.
import type { Overview } from '../../protocol/messages.js';
import { isOff, keepInTab, keptInTab, store, stored, unstore } from '../../ui/browser/storage.js';
import { forgetEarlierGame, keepEarlierGame } from './earlier-games.js';

export interface ClassPass {
  code: string;
  /** The teacher's secret. */
  token: string;
}

const IN_LINK = /(?:^#|&)chalkplay-class=(\w*)\.?([\w-]*)/;
const TOKEN_LENGTH = 24;

const textOf = ({ code, token }: ClassPass) => `${code}.${token}`;

export const isSamePass = (one?: ClassPass, other?: ClassPass) =>
  one?.code === other?.code && one?.token === other?.token;

/** The secret goes after the `#`, which reaches no server's log. */
export const linkWithPass = (page: URL, pass: ClassPass) =>
  `${page}#chalkplay-class=${textOf(pass)}`;

/** Reads any pass in the page's address, and removes it, as the address bar may be on a projector. */
export function takePassFromLink(): ClassPass | undefined {
  const [found, code = '', token = ''] = IN_LINK.exec(location.hash) ?? [];
  if (!found) return undefined;
  history.replaceState(history.state, '', location.href.split('#')[0]);
  // A token that was cut short is padded, so that the server refuses it as wrong and not as malformed.
  return { code, token: token.padEnd(TOKEN_LENGTH, '-') };
}

/** Each tab remembers its own class, and a new tab opens the class that was last entered. */
export class PassStore {
  private readonly key: string;
  /** Only the server's own pages list earlier games, so a dashboard elsewhere keeps none. */
  private readonly keepsEarlierGames: boolean;

  /** `server` and `storage` are the dashboard's attributes. */
  constructor(
    server?: string,
    private readonly storage?: string,
  ) {
    this.key = `class:${server ?? ''}:${storage ?? ''}`;
    this.keepsEarlierGames = server === '.' && !storage;
  }

  read(): ClassPass | undefined {
    const [code, token] = (keptInTab<string>(this.key) ?? stored(this.key))?.split('.') ?? [];
    return code && token ? { code, token } : undefined;
  }

  write(pass: ClassPass): void {
    keepInTab(this.key, textOf(pass));
    if (!isOff(this.storage)) store(this.key, textOf(pass));
  }

  /** Keeps the way back to a class's results, for when another class has taken its place. */
  keepResultsOf(pass: ClassPass, overview?: Overview): void {
    if (this.keepsEarlierGames) keepEarlierGame(pass, overview);
  }

  /** Another tab may have stored the pass of another class since, and that one is left. */
  remove(pass?: ClassPass): void {
    keepInTab(this.key);
    if (!pass) return;
    if (stored(this.key)?.endsWith(`.${pass.token}`)) unstore(this.key);
    if (this.keepsEarlierGames) forgetEarlierGame(pass);
  }
}
