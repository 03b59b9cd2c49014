import { OWN_SERVER } from '../runtime/classes/calls.js';
import { keepInTab, keptInTab, store, stored, unstore } from '../ui/browser/storage.js';

export interface KeptTokens {
  token?: string;
  /**
   * A token that the server has been asked to take up. If the reply was lost, this may be the only
   * one that works.
   */
  offered?: string;
  /** The teacher has opened the link of this token, or has said that they have a copy. */
  hasCopy?: boolean;
}

/** Two servers may share an origin, each under its own path. */
const KEY = `teacher:${OWN_SERVER.pathname}`;

function readShared(): KeptTokens | undefined {
  try {
    return JSON.parse(stored(KEY)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a teacher's token for all of a browser's tabs, unless this tab has one of its own. */
export class TokenStore {
  /** This stands in where the browser refuses to store anything. */
  private unstored?: KeptTokens;

  get isForTabOnly(): boolean {
    return !!(this.unstored ?? keptInTab(KEY));
  }

  read(): KeptTokens {
    return this.unstored ?? keptInTab(KEY) ?? readShared() ?? {};
  }

  write(tokens: KeptTokens): void {
    if (this.isForTabOnly) this.writeForTab(tokens);
    else this.writeForBrowser(tokens);
  }

  writeForTab(tokens: KeptTokens): void {
    this.unstored = tokens;
    keepInTab(KEY, tokens);
  }

  writeForBrowser(tokens: KeptTokens): void {
    this.clearTab();
    if (!store(KEY, JSON.stringify(tokens))) this.writeForTab(tokens);
  }

  /** A tab with a token of its own leaves the browser's alone, as that is another teacher's. */
  clear(): void {
    if (this.isForTabOnly) this.clearTab();
    else unstore(KEY);
  }

  /** Calls `listener` when another tab changes what is kept. */
  watch(listener: () => void, signal: AbortSignal): void {
    const onStorage = ({ key }: StorageEvent) => {
      if (key === null || key.endsWith(KEY)) listener();
    };
    addEventListener('storage', onStorage, { signal });
  }

  private clearTab(): void {
    this.unstored = undefined;
    keepInTab(KEY);
  }
}
