import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../ui/icons.js';
import { WORDING } from '../ui/wording.js';
import { nameOf } from './given-files.js';
import { IMPORTS } from './import-wording.js';
import { nameSome } from './unread-note.js';
import { DESIGNER } from './wording.js';
import type { Workbench } from './workbench.js';

type Context = Pick<Workbench, 't' | 'messages' | 'focus'> & Partial<Pick<Workbench, 'importer'>>;

function drawProgress({ t, importer }: Context) {
  if (!importer) return null;
  const names = nameSome(
    importer.reading.map((file) => nameOf(file, t)),
    t,
  );
  return html`<div class="progress ${names ? '' : 'unseen'}" role="status">
    ${names && html`<p>${t(IMPORTS.reading, { names })}</p>`}
  </div>`;
}

function drawMessage({ t, messages, focus }: Context) {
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
    class="message ${message ? '' : 'unseen'} ${message?.isWarning ? 'bad' : ''} ${message?.undo ? 'undoable' : ''}"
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

/** It stays in view, as a file may be dropped on any part of a long page. */
export const drawMessageBar = (context: Context) =>
  html`<div class="message-bar">${drawProgress(context)} ${drawMessage(context)}</div>`;
