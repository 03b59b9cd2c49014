import { html, type TemplateResult } from 'lit';

/** A card laid over the game. It covers this element alone, so the page around stays usable. */
export function drawSheet(title: string, content: TemplateResult, close: () => void) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'Escape') close();
  };
  return html`<div class="veil" @keydown=${onKey}>
    <section class="sheet" part="sheet" role="dialog" aria-labelledby="sheet-title">
      <h2 id="sheet-title">${title}</h2>
      ${content}
    </section>
  </div>`;
}
