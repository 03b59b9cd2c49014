import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../ui/define.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { TEACH } from './wording.js';

export interface Confirmation {
  /** What the button says, both before and after it asks. */
  label: string;
  question: string;
  /** More to know before answering. */
  note?: unknown;
  /** The button's accessible name, where several have the same label. */
  name?: string;
  /** The button's `id`, by which the focus can be moved to it. */
  id?: string;
  /** The question stays open until this has ended. If the button then goes, this moves the focus. */
  act(): unknown;
}

class ConfirmButton extends LightDomElement {
  static override styles = css`
    chalk-confirm {
      display: contents;
    }
    chalk-confirm > .caution {
      --blue: #1c5fc9;
      display: grid;
      flex: 1 1 100%;
      gap: 0.5em;
      max-inline-size: 40em;
      padding-block: 0.7em;
      font-weight: 400;
      text-align: start;
      white-space: normal;
    }
  `;

  @property({ attribute: false }) confirmation!: Confirmation;
  /** The open question. In a list, this element may be given another's, which nobody has asked. */
  @state() private asked?: string;
  @state() private isActing = false;

  private async ask() {
    this.asked = this.confirmation.question;
    await this.updateComplete;
    // The focus goes to Cancel, so that a second press of the same key does no harm.
    this.querySelector<HTMLElement>('button + button')?.focus();
  }

  private async close() {
    const hadFocus = this.matches(':focus-within');
    this.asked = undefined;
    await this.updateComplete;
    if (hadFocus) this.querySelector('button')?.focus();
  }

  private async agree({ detail: clicks }: MouseEvent) {
    // The second half of a double click may land here, before the question has been read.
    if (this.isActing || clicks > 1) return;
    this.isActing = true;
    try {
      await this.confirmation.act();
    } finally {
      this.isActing = false;
      await this.close();
    }
  }

  private closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    void this.close();
  }

  protected override render() {
    const { label, question, note, name, id } = this.confirmation;
    if (this.asked !== question)
      return html`<button
        type="button"
        id=${id ?? nothing}
        aria-label=${name ?? nothing}
        @click=${this.ask}
      >
        ${label}
      </button>`;
    return html`<div
      class="confirm caution"
      role="group"
      aria-label=${question}
      @keydown=${this.closeOnEscape}
    >
      <p><b>${question}</b> ${note}</p>
      <div class="buttons">
        <button type="button" aria-disabled=${this.isActing || nothing} @click=${this.agree}>
          ${label}
        </button>
        <button type="button" @click=${this.close}>${this.t(TEACH.cancel)}</button>
      </div>
    </div>`;
  }
}

define('chalk-confirm', ConfirmButton);

/** Draws a button for what cannot be undone, which asks first. */
export const drawConfirmButton = (confirmation: Confirmation) =>
  html`<chalk-confirm .confirmation=${confirmation}></chalk-confirm>`;
