import type { Overview } from '../../protocol/messages.js';
import { isOff, keepInTab, keptInTab, store, stored, unstore } from '../../ui/browser/storage.js';
import { textOfPass, type ClassPass } from './class-pass.js';
import { forgetEarlierGame, keepEarlierGame } from './earlier-games.js';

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
    keepInTab(this.key, textOfPass(pass));
    if (!isOff(this.storage)) store(this.key, textOfPass(pass));
  }

  /** Keeps the way back to a class's results, for when another class has taken its place. */
  keepResultsOf(pass: ClassPass, overview?: Overview): void {
    if (this.keepsEarlierGames) keepEarlierGame(pass, overview);
  }

  /** Makes way for another class. This one goes among the earlier games if it may have results. */
  setAside(pass?: ClassPass, overview?: Overview): void {
    this.clearCurrent(pass);
    if (pass) this.keepResultsOf(pass, overview);
  }

  /** Forgets a class altogether, so that it is not among the earlier games either. */
  remove(pass?: ClassPass): void {
    this.clearCurrent(pass);
    if (pass && this.keepsEarlierGames) forgetEarlierGame(pass);
  }

  /** Another tab may have stored the pass of another class since, and that one is left. */
  private clearCurrent(pass?: ClassPass): void {
    keepInTab(this.key);
    if (pass && stored(this.key)?.endsWith(`.${pass.token}`)) unstore(this.key);
  }
}
