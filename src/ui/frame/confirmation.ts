import { html, type ReactiveControllerHost } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { WORDING } from '../wording.js';
import { drawSheet } from './sheet.js';

/** A question that is put to the player before something that would throw work away. */
export interface Confirmation {
  title: string;
  /** What would be lost. */
  note: string;
  /** The label of the button that goes ahead. */
  action: string;
  proceed(): void;
}

/** Holds the one confirmation that covers an element until it is answered. */
export class Confirmations {
  current?: Confirmation;

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  ask(confirmation: Confirmation): void {
    this.current = confirmation;
    this.host.requestUpdate();
  }

  close(): void {
    this.current = undefined;
    this.host.requestUpdate();
  }
}

/** Cancel takes the focus, so that a second Enter loses nothing. */
export function drawConfirmation(confirmation: Confirmation, close: () => void, t: Translator) {
  const proceed = () => {
    close();
    confirmation.proceed();
  };
  return drawSheet(
    confirmation.title,
    html`<p id="sheet-note">${confirmation.note}</p>
      <div class="buttons">
        <button class="primary" data-focus aria-describedby="sheet-note" @click=${close}>
          ${t(WORDING.cancel)}
        </button>
        <button @click=${proceed}>${confirmation.action}</button>
      </div>`,
    close,
  );
}
