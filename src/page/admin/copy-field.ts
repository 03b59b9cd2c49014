import { html, nothing } from 'lit';
import { focusOn, onSinglePress, type AdminPage } from './page.js';
import { ADMIN } from './wording.js';

interface Copyable {
  id: string;
  label: string;
  hint?: string;
  text: string;
  /** What the button says. */
  action: string;
}

/** How the last press went. There is one clipboard, so only one field tells of it. */
let lastCopy: { text: string; news: string } | undefined;

async function copy({ t, redraw }: AdminPage, { id, text }: Copyable): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    lastCopy = { text, news: t(ADMIN.teachers.copied) };
  } catch {
    lastCopy = { text, news: t(ADMIN.teachers.notCopied) };
    focusOn(id);
  }
  redraw();
}

const select = ({ target }: Event) => (target as HTMLInputElement).select();

/** Draws a text with a button that copies it. Where the clipboard is refused, it is selected. */
export function drawCopyField(page: AdminPage, copyable: Copyable) {
  const { id, label, hint, text, action } = copyable;
  const hintId = hint ? `${id}-hint` : nothing;
  const field = text.includes('\n')
    ? html`<textarea
        id=${id}
        readonly
        rows="6"
        aria-describedby=${hintId}
        .value=${text}
        @focus=${select}
      ></textarea>`
    : html`<input id=${id} readonly aria-describedby=${hintId} .value=${text} @focus=${select} />`;
  return html`<div class="copyable">
    <div class="label-line">
      <label id="${id}-label" for=${id}>${label}</label>
      <span role="status">${lastCopy?.text === text ? lastCopy.news : null}</span>
    </div>
    ${field}
    <button
      class="second"
      aria-describedby="${id}-label"
      @click=${onSinglePress(() => copy(page, copyable))}
    >
      ${action}
    </button>
    ${hint && html`<p id=${hintId} class="soft">${hint}</p>`}
  </div>`;
}
