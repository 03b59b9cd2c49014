// Typesets TeX with Temml, which downloads only when a question holds some.
import temml from 'temml';
import { TEX_OPTIONS } from '../../engine/questions/markup.js';
import type { Markup } from '../../engine/questions/prose.js';

export function typesetTex(tex: string, displayMode: boolean): Element {
  const container = document.createElement('span');
  temml.render(tex, container, { ...TEX_OPTIONS, displayMode });
  return container;
}

function markupOf(element: Element): Markup {
  const children = [...element.childNodes].map((node) =>
    node instanceof Element ? markupOf(node) : node.textContent!,
  );
  return { tag: element.localName, children };
}

export function texAsMarkup(tex: string): Markup | undefined {
  try {
    return markupOf(typesetTex(tex, false));
  } catch {
    return undefined;
  }
}
