import temml from 'temml';
import type { Markup } from '../../engine/questions/prose.js';

/** Untrusted TeX gets no links, classes or styles of its own, and sizes and macros are bounded. */
export function setTex(tex: string, displayMode: boolean): Element {
  const box = document.createElement('span');
  temml.render(tex, box, {
    displayMode,
    throwOnError: true,
    trust: false,
    maxSize: [10, 200],
    maxExpand: 200,
    wrap: 'none',
  });
  return box;
}

function markupOf(element: Element): Markup {
  const children = [...element.childNodes].map((node) =>
    node instanceof Element ? markupOf(node) : node.textContent!,
  );
  return { tag: element.localName, children };
}

export function texAsMarkup(tex: string): Markup | undefined {
  try {
    return markupOf(setTex(tex, false));
  } catch {
    return undefined;
  }
}
