import { css, html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Phrase } from '../engine/phrase.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { TEACH } from './wording.js';

const WORDS = TEACH.secretLink;

/** Copies a link without showing it, as the screen may be projected. It shows it only if asked. */
class SecretLink extends LightDomElement {
  static override styles = css`
    chalk-secret-link {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
    }
    chalk-secret-link [role='status']:empty {
      position: absolute;
    }
  `;

  @property({ attribute: false }) link = '';
  /** The accessible name of the field that shows the link. */
  @property({ attribute: false }) name = '';
  /** More buttons, which follow the two of its own. */
  @property({ attribute: false }) buttons?: unknown;

  @state() private isShown = false;
  @state() private status?: Phrase;

  protected override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('link')) return;
    this.isShown = false;
    this.status = undefined;
  }

  private async copy() {
    try {
      await navigator.clipboard.writeText(this.link);
      this.status = WORDS.copied;
    } catch {
      this.status = WORDS.notCopied;
    }
  }

  protected override render() {
    const { t, isShown } = this;
    const select = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    const field = html`<textarea
      readonly
      dir="ltr"
      rows="3"
      aria-label=${this.name}
      .value=${this.link}
      @focus=${select}
    ></textarea>`;
    return html`<div class="buttons">
        <button @click=${this.copy}>${icon('link')}${t(WORDS.copy)}</button>
        <button @click=${() => (this.isShown = !isShown)}>
          ${t(isShown ? WORDS.hide : WORDS.show)}
        </button>
        ${this.buttons}
      </div>
      ${isShown ? field : null}
      <p class="hint" role="status">${t(this.status)}</p>`;
  }
}

define('chalk-secret-link', SecretLink);

export const drawSecretLink = (link: string, name: string, buttons?: unknown) =>
  html`<chalk-secret-link .link=${link} .name=${name} .buttons=${buttons}></chalk-secret-link>`;
