import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { Messages } from '../authoring/messages.js';
import { authoringStyles } from '../authoring/styles.js';
import { FOR_CLASSES } from '../i18n/for-classes.js';
import type { ClassDetails, Desk } from '../protocol/classes/records.js';
import { callServer, OWN_SERVER } from '../runtime/classes/calls.js';
import { define } from '../ui/define.js';
import { drawBox } from '../ui/frame/box.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import type { ClassTab, Place, TeachContext } from './context.js';
import './homework/index.js';
import './library/index.js';
import './live/index.js';
import './reports/index.js';

/** The whole of `/teach`. */
class TeachPage extends LocalizedElement implements TeachContext {
  static override styles = [theme, authoringStyles];

  readonly token = new URLSearchParams(location.hash.slice(1)).get('teacher') ?? '';
  readonly outside = OWN_SERVER;
  readonly messages = new Messages(this, (error) => this.t(error.phrase));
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
    void this.refresh();
  }

  protected override firstUpdated() {
    const query = new URLSearchParams(location.search);
    const classId = query.get('class');
    const tab = query.get('tab') as ClassTab;
    this.go(classId ? { screen: 'class', classId, tab } : this.place);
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

  protected override render() {
    return drawBox(
      html`${this.desk && this.drawPlace()}
        <p role="status">${this.messages.current?.text}</p>`,
      this.t,
    );
  }
}

define('chalk-teach', TeachPage);
