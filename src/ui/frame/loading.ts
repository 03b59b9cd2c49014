import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../define.js';
import { LightDomElement } from '../light-dom-element.js';
import { WORDING } from '../wording.js';

const SLOW_AFTER_MS = 10_000;

/**
 * Says that the game is loading. A stalled script raises no error, so in time it says what to do.
 */
class Loading extends LightDomElement {
  @state() private isSlow = false;

  private timer?: ReturnType<typeof setTimeout>;

  override connectedCallback() {
    super.connectedCallback();
    this.timer = setTimeout(() => {
      this.isSlow = true;
    }, SLOW_AFTER_MS);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override render() {
    return html`<p class="soft" role="status">
      ${this.t(this.isSlow ? WORDING.stillLoading : WORDING.loading)}
    </p>`;
  }
}

define('chalk-loading', Loading);
