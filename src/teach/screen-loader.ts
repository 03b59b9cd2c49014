import { html } from 'lit';
import type { Translator } from '../engine/translator.js';
import { TEACH } from './wording.js';

type Download = () => Promise<unknown>;
type LoadState = 'loading' | 'loaded' | 'failed';

/** Downloads each of a page's screens when it is first to be drawn. */
export class ScreenLoader {
  private readonly states = new Map<Download, LoadState>();

  constructor(private readonly host: { t: Translator; requestUpdate(): void }) {}

  /** Gives `screen` once its code has come. It is undefined while its data is still to come. */
  draw(download: Download, screen: unknown): unknown {
    const { t } = this.host;
    const state = this.load(download);
    // A browser remembers that a module failed, and fetches it again only after a reload.
    if (state === 'failed')
      return html`<div class="empty-state" role="alert">
        <p>${t(TEACH.notLoaded)}</p>
        <button @click=${() => location.reload()}>${t(TEACH.reload)}</button>
      </div>`;
    return state === 'loaded' && screen ? screen : t(TEACH.loading);
  }

  /** Starts a download if need be, and tells how far that has got. */
  private load(download: Download): LoadState {
    const end = (state: LoadState) => () => {
      this.states.set(download, state);
      this.host.requestUpdate();
    };
    if (!this.states.has(download)) {
      this.states.set(download, 'loading');
      download().then(end('loaded'), end('failed'));
    }
    return this.states.get(download)!;
  }
}
