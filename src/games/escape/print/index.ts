import { render } from 'lit';
import type { EscapeMap } from '../../../engine/escape/map.js';
import type { Translator } from '../../../engine/translator.js';
import { drawCutOuts } from './cut-outs.js';
import { drawRules } from './rules.js';
import { drawSheets } from './sheets.js';
import { printStyles } from './styles.js';
import { PRINT } from './wording.js';

type View = Window & typeof globalThis;

/** A strict security policy refuses a `<style>`, but Safari before 16.4 has no other way. */
function addStyles({ document, CSSStyleSheet }: View): void {
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(printStyles.cssText);
    document.adoptedStyleSheets = [sheet];
  } else {
    document.head.appendChild(document.createElement('style')).textContent = printStyles.cssText;
  }
}

function printIn(frame: HTMLIFrameElement, pages: unknown, lang: string): void {
  const view = frame.contentWindow as View;
  addStyles(view);
  view.document.title = frame.title;
  view.document.documentElement.lang = lang;
  render(pages, view.document.body);
  view.print();
}

/** The kit is a document of its own, in an unseen frame, so nothing of the host page is printed. */
export function printKit(map: EscapeMap, root: ParentNode, t: Translator): void {
  root.querySelector('iframe.kit')?.remove();
  const frame = document.createElement('iframe');
  Object.assign(frame, { className: 'kit unseen', title: t(PRINT.title), inert: true });
  const [pages, { tag }] = [[drawSheets(map, t), drawRules(t), drawCutOuts(t)], t];
  // Older Firefox replaces a new frame's document as it loads.
  frame.addEventListener('load', () => printIn(frame, pages, tag), { once: true });
  root.append(frame);
}
