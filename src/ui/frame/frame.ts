// What surrounds every game: the bar and its tools, notices, help and announcements.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../engine/translator.js';
import { icon, type IconName } from '../icons.js';
import { WORDING } from '../wording.js';
import { drawBox } from './box.js';
import { drawSheet } from './sheet.js';

/** An icon button in the bar. */
export interface Tool {
  name: IconName;
  label: string;
  press(): void;
  isDisabled?: boolean;
}

export interface FrameContents {
  title: string;
  clock: unknown;
  /** An absent tool keeps its slot, so that no button takes on another's job under the focus. */
  tools: (Tool | undefined)[];
  /** The line that a live room shows above the game. */
  news: unknown;
  notice?: string;
  dismissNotice(): void;
  screen: unknown;
  /** A card that covers the screen. */
  sheet: unknown;
  /** What a screen reader says. Each new object is read out, even if its words are the same. */
  announcement?: { words: string };
}

const drawTool = ({ name, label, press, isDisabled = false }: Tool) =>
  html`<button
    class="tool"
    aria-label=${label}
    title=${label}
    aria-disabled=${isDisabled || nothing}
    @click=${() => {
      if (!isDisabled) press();
    }}
  >
    ${icon(name)}
  </button>`;

const drawNotice = (notice: string, dismiss: () => void, t: Translator) =>
  html`<div class="notice" part="notice">
    <p role="alert">${notice}</p>
    ${drawTool({ name: 'cross', label: t(WORDING.dismiss), press: dismiss })}
  </div>`;

export function drawFrame(contents: FrameContents, t: Translator) {
  const { title, clock, tools, news, notice, dismissNotice, announcement } = contents;
  return drawBox(
    html`
      <div class="bar" part="bar">
        <span id="title" class="title">${title}</span>
        ${clock} ${tools.map((tool) => tool && drawTool(tool))}
      </div>
      ${news} ${notice && drawNotice(notice, dismissNotice, t)}
      <div class="body">${contents.screen} ${contents.sheet}</div>
      <div class="unseen" role="status" aria-live="polite">
        ${keyed(announcement, html`<p>${announcement?.words}</p>`)}
      </div>
    `,
    t,
  );
}

export const drawHelp = (steps: string[], close: () => void, t: Translator) =>
  drawSheet(
    t(WORDING.howToPlay),
    html`<ol class="steps" tabindex="0" aria-labelledby="sheet-title">
        ${steps.map((step) => html`<li>${step}</li>`)}
      </ol>
      <button class="primary" data-focus @click=${close}>${t(WORDING.gotIt)}</button>`,
    close,
  );
