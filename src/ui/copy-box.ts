import { css, html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Phrase } from '../engine/phrase.js';
import { COPYING } from './copy-wording.js';
import { define } from './define.js';
import { icon } from './icons.js';
import { LightDomElement } from './light-dom-element.js';

/** A button that copies a text. Where the clipboard is refused, it selects the text instead. */
class CopyBox extends LightDomElement {
  static override styles = css`
    chalk-copy {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3em;
    }
    chalk-copy [role='status'] {
      font-size: 0.9em;
    }
    chalk-copy [role='status']:empty {
      position: absolute;
    }
  `;

  @property({ attribute: false }) text = '';
  /** The accessible name of the field that shows the text. */
  @property({ attribute: false }) name = '';
  /** What the button says. */
  @property({ attribute: false }) label = '';
  /** Makes this the screen's main button, and shows the text under it before any press. */
  @property({ type: Boolean }) main = false;

  /** How the last press went. */
  @state() private status?: Phrase;

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('text')) this.status = undefined;
  }

  private async copy() {
    try {
      await navigator.clipboard.writeText(this.text);
      this.status = COPYING.copied;
    } catch {
      this.status = COPYING.copyByHand;
      await this.updateComplete;
      this.querySelector('textarea')?.focus();
    }
  }

  protected override render() {
    const select = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    const field = html`<textarea
      readonly
      rows="2"
      aria-label=${this.name}
      .value=${this.text}
      @focus=${select}
    ></textarea>`;
    return html`<button
        class=${this.main ? 'primary' : ''}
        ?data-focus=${this.main}
        @click=${this.copy}
      >
        ${icon('link')}${this.label}
      </button>
      ${this.main || this.status ? field : null}
      <p class="soft" role="status">${this.t(this.status)}</p>`;
  }
}

define('chalk-copy', CopyBox);
