import { render } from 'lit';
import type { EscapeMap } from '../../../engine/escape/map.js';
import { currentLanguage } from '../../../engine/language.js';
import { drawCutOuts, drawRules } from './pages.js';
import { drawSheets } from './sheets.js';
import { printStyles } from './styles.js';
import { PRINT } from './wording.js';

function printIn(frame: HTMLIFrameElement, pages: unknown, lang: string): void {
  const view = frame.contentWindow as Window & typeof globalThis;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(printStyles.cssText);
  Object.assign(view.document, { title: frame.title, adoptedStyleSheets: [sheet] });
  view.document.documentElement.lang = lang;
  render(pages, view.document.body);
  view.print();
}

/** The kit is a document of its own, in an unseen frame, so nothing of the host page is printed. */
export function printKit(map: EscapeMap, root: ParentNode): void {
  root.querySelector('iframe.kit')?.remove();
  const frame = document.createElement('iframe');
  Object.assign(frame, { className: 'kit unseen', title: PRINT.title, inert: true });
  const [pages, { tag }] = [[drawSheets(map), drawRules(), drawCutOuts()], currentLanguage()];
  // Older Firefox replaces a new frame's document as it loads.
  frame.addEventListener('load', () => printIn(frame, pages, tag), { once: true });
  root.append(frame);
}
