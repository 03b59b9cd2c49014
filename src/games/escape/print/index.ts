// Prints Escape as a paper game: the map, the rules, and things to cut out.
import { render } from 'lit';
import type { EscapeMap } from '../../../engine/escape/map.js';
import type { Translator } from '../../../engine/translator.js';
import { drawCutOuts } from './cut-outs.js';
import { drawRules } from './rules.js';
import { drawSheets } from './sheets.js';
import { printStyles } from './styles.js';
import { PRINT } from './wording.js';

type FrameWindow = Window & typeof globalThis;

/** A strict security policy refuses a `<style>`, but Safari before 16.4 has no other way. */
function addStyles({ document, CSSStyleSheet }: FrameWindow): void {
  if (document.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(printStyles.cssText);
    document.adoptedStyleSheets = [sheet];
  } else {
    document.head.appendChild(document.createElement('style')).textContent = printStyles.cssText;
  }
}

function printIn(frame: HTMLIFrameElement, pages: unknown, lang: string): void {
  const frameWindow = frame.contentWindow as FrameWindow;
  addStyles(frameWindow);
  frameWindow.document.title = frame.title;
  frameWindow.document.documentElement.lang = lang;
  render(pages, frameWindow.document.body);
  frameWindow.print();
}

/**
 * The pages are a document of their own, in an unseen frame, so none of the host page is printed.
 */
export function printPaperGame(map: EscapeMap, root: ParentNode, t: Translator): void {
  root.querySelector('iframe.kit')?.remove();
  const frame = document.createElement('iframe');
  Object.assign(frame, { className: 'kit unseen', title: t(PRINT.title), inert: true });
  const pages = [drawSheets(map, t), drawRules(t), drawCutOuts(t)];
  // Older Firefox replaces a new frame's document as it loads.
  frame.addEventListener('load', () => printIn(frame, pages, t.tag), { once: true });
  root.append(frame);
}
