import { html, type CSSResultGroup } from 'lit';
import { FocusMover } from '../authoring/focus-mover.js';
import { drawMessageBar } from '../authoring/message-bar.js';
import { Messages } from '../authoring/messages.js';
import { authoringStyles } from '../authoring/styles.js';
import type { GameError } from '../engine/errors.js';
import { FOR_CLASSES } from '../i18n/for-classes.js';
import type { Desk } from '../protocol/classes/records.js';
import { callServer } from '../runtime/classes/calls.js';
import { drawBox } from '../ui/frame/box.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import type { TeachContext } from './context.js';
import { keepFocusWithin } from './focus-keeper.js';
import { pageStyles } from './page-styles.js';
import { ScreenLoader } from './screen-loader.js';
import { sharedStyles } from './shared-styles.js';

/** It stands in until a desk has been read. */
export const NO_DESK: Desk = { classes: [], games: [], sets: [], now: 0 };

/** What `/teach` and a course's page share. Each draws a `#place-title`, where lost focus goes. */
export abstract class PageBase extends LocalizedElement {
  static override styles: CSSResultGroup = [theme, authoringStyles, sharedStyles, pageStyles];

  readonly messages = new Messages(this, (error) => this.t(error.phrase));
  readonly focusMover = new FocusMover(this);
  readonly screens = new ScreenLoader(this);

  protected override readonly shipped = FOR_CLASSES;

  abstract readonly token: string;

  readonly call: TeachContext['call'] = (name, input) => callServer(name, input, this);

  protected override firstUpdated() {
    keepFocusWithin(this.shadowRoot!, '#place-title');
  }

  /** Says why the server could not be read. */
  protected drawProblem(problem?: GameError) {
    return html`<div role="alert">
      ${problem && html`<p class="caution">${this.t(problem.phrase)}</p>`}
    </div>`;
  }

  protected drawFrame(content: unknown) {
    const { t, messages, focusMover: focus } = this;
    return drawBox(html`${content} ${drawMessageBar({ t, messages, focus })}`, t);
  }
}
