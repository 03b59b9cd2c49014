import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../ui/icons.js';
import { WORDING } from '../ui/wording.js';
import { DESIGNER } from './wording.js';
import type { Workbench } from './workbench.js';

/** The message stays in view, as a file may be dropped on any part of a long page. */
export function drawMessageBar({
  t,
  messages,
  focus,
}: Pick<Workbench, 't' | 'messages' | 'focus'>) {
  const message = messages.current;
  const rememberFocus = ({ currentTarget, relatedTarget: from }: FocusEvent) => {
    const isOutside = from instanceof HTMLElement && !(currentTarget as Node).contains(from);
    if (isOutside) focus.remember(from);
  };
  // Either button takes itself away, so the focus goes back to where it was.
  const closing = (close: () => void) => (event: MouseEvent) => {
    close();
    const isByPointer = event.detail > 0;
    void focus.moveBack({ preventScroll: isByPointer });
  };
  const dismiss = closing(() => messages.clear());
  return html`<div
    class="message ${message ? '' : 'unseen'} ${message?.isWarning ? 'bad' : ''}"
    @focusin=${rememberFocus}
  >
    <div role="status">${keyed(message, html`<p>${message?.text}</p>`)}</div>
    ${message?.undo && html`<button class="undo" @click=${closing(message.undo)}>${t(DESIGNER.undo)}</button>`}
    ${
      message &&
      html`<button class="plain" aria-label=${t(WORDING.dismiss)} @click=${dismiss}>
        ${icon('cross')}
      </button>`
    }
  </div>`;
}
