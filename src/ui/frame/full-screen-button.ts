import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { icon } from '../icons.js';
import { WORDING } from '../wording.js';

/** Lets a whole page out of a platform's frame, which may be only a few hundred pixels tall. */
export class FullScreenButton implements ReactiveController {
  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected() {
    document.addEventListener('fullscreenchange', this);
  }

  hostDisconnected() {
    document.removeEventListener('fullscreenchange', this);
  }

  handleEvent() {
    this.host.requestUpdate();
  }

  /** It gives null where the platform or the browser does not allow full screen. */
  draw(t: Translator) {
    if (!document.fullscreenEnabled) return null;
    const isFull = !!document.fullscreenElement;
    const label = t(isFull ? WORDING.leaveFullScreen : WORDING.fullScreen);
    const toggle = () =>
      isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    return html`<button class="full-screen" aria-label=${label} title=${label} @click=${toggle}>
      ${icon(isFull ? 'shrink' : 'grow')}<span>${label}</span>
    </button>`;
  }
}
