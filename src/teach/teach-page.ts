import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { FocusMover } from '../authoring/focus-mover.js';
import { Messages } from '../authoring/messages.js';
import { authoringStyles } from '../authoring/styles.js';
import { FOR_CLASSES } from '../i18n/for-classes.js';
import type { ClassDetails, Desk } from '../protocol/classes/records.js';
import { callServer, OWN_SERVER } from '../runtime/classes/calls.js';
import { define } from '../ui/define.js';
import { drawBox } from '../ui/frame/box.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import type { Place, TeachContext } from './context.js';
import './homework/index.js';
import './library/index.js';
import './live/index.js';
import { CLASS_TABS, hashOf, placeIn } from './place.js';
import './reports/index.js';
import { sharedStyles } from './shared-styles.js';
import { TEACH } from './wording.js';

/** The whole of `/teach`. */
class TeachPage extends LocalizedElement implements TeachContext {
  static override styles = [
    theme,
    authoringStyles,
    sharedStyles,
    css`
      .page {
        max-inline-size: 72em;
        inline-size: 100%;
        margin-inline: auto;
        padding: 1em;
      }
      #screen > * {
        display: block;
      }
    `,
  ];

  readonly token = new URLSearchParams(location.hash.slice(1)).get('teacher') ?? '';
  readonly outside = OWN_SERVER;
  readonly messages = new Messages(this, (error) => this.t(error.phrase));
  readonly focusMover = new FocusMover(this);
  @state() desk!: Desk;
  @state() place: Place = { screen: 'library' };
  @state() private details?: ClassDetails;

  protected override readonly shipped = FOR_CLASSES;

  readonly call: TeachContext['call'] = (name, input) => callServer(name, input, this);

  async refresh(): Promise<void> {
    const { place } = this;
    this.desk = await this.call('readDesk', {});
    if (place.screen === 'class')
      this.details = await this.call('readClass', { classId: place.classId });
    this.requestUpdate();
  }

  go(place: Place): void {
    this.place = place;
    history.pushState(null, '', `${hashOf(place)}&teacher=${this.token}`);
    void this.refresh();
  }

  protected override firstUpdated() {
    this.go(placeIn(location.hash));
  }

  private drawPlace() {
    const { place, details } = this;
    if (place.screen !== 'class') return html`<chalk-library .context=${this}></chalk-library>`;
    if (!details) return null;
    if (place.tab === 'homework')
      return html`<chalk-homework .context=${this} .details=${details}></chalk-homework>`;
    if (place.tab === 'live')
      return html`<chalk-live .context=${this} .details=${details}></chalk-live>`;
    return html`<chalk-reports .context=${this} .details=${details}></chalk-reports>`;
  }

  private drawTabs() {
    const { place, details, t } = this;
    if (place.screen !== 'class') return null;
    return html`<h2><bdi>${details?.name}</bdi></h2>
      <nav class="buttons">
        ${CLASS_TABS.map((tab) => html`<button id="tab-${tab}" @click=${() => this.go({ ...place, tab, detail: undefined })}>${t(TEACH.tabs[tab])}</button>`)}
      </nav>`;
  }

  protected override render() {
    return drawBox(
      html`<div class="bar"><h1 id="title" class="title">Chalkplay</h1></div>
        <div class="page stack">
          ${this.drawTabs()}
          <div id="screen">${this.desk && this.drawPlace()}</div>
        </div>
        <div class="message-bar">
          <div class="message ${this.messages.current ? '' : 'unseen'}" role="status">
            <p>${this.messages.current?.text}</p>
          </div>
        </div>`,
      this.t,
    );
  }
}

define('chalk-teach', TeachPage);
