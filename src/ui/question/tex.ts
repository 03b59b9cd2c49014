// Typesets TeX with Temml, which downloads only when a question holds some.
import temml from 'temml';
import type { Markup } from '../../engine/questions/prose.js';

/** Untrusted TeX gets no links, classes or styles of its own, and sizes and macros are bounded. */
export function typesetTex(tex: string, displayMode: boolean): Element {
  const container = document.createElement('span');
  temml.render(tex, container, {
    displayMode,
    throwOnError: true,
    trust: false,
    maxSize: [10, 200],
    maxExpand: 200,
    wrap: 'none',
  });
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
