import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FocusMover } from '../authoring/focus-mover.js';
import { drawMessageBar } from '../authoring/message-bar.js';
import { Messages } from '../authoring/messages.js';
import { authoringStyles } from '../authoring/styles.js';
import { FOR_CLASSES } from '../i18n/for-classes.js';
import type { Project } from '../packaging/project.js';
import type { Desk } from '../protocol/classes/records.js';
import { callServer, OWN_SERVER } from '../runtime/classes/calls.js';
import { outsideOf } from '../runtime/room/addresses.js';
import { define } from '../ui/define.js';
import { drawBox } from '../ui/frame/box.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import type { Secrets } from './address-secrets.js';
import type { Place, TeachContext } from './context.js';
import { keepFocusWithin } from './focus-keeper.js';
import { drawMainLinks } from './navigation.js';
import { OpenedLink } from './opened-link.js';
import { contentOf, type ContentContext } from './page-content.js';
import { PageData } from './page-data.js';
import { pageStyles } from './page-styles.js';
import { hashOf, placeIn, subjectOf } from './place.js';
import { ScreenLoader } from './screens.js';
import { sharedStyles } from './shared-styles.js';
import { SignIn } from './sign-in.js';
import { TEACH } from './wording.js';

const NO_DESK: Desk = { classes: [], games: [], sets: [], now: 0 };

/** The whole of `/teach`. */
class TeachPage extends LocalizedElement implements ContentContext {
  static override styles = [theme, authoringStyles, sharedStyles, pageStyles];

  @state() place: Place = placeIn(location.hash);
  newGame?: Project;

  readonly messages = new Messages(this, (error) => this.t(error.phrase));
  readonly focusMover = new FocusMover(this);
  readonly signIn: SignIn = new SignIn(this);
  readonly openedLink: OpenedLink = new OpenedLink(this);
  readonly data: PageData = new PageData(this);
  readonly screens = new ScreenLoader(this);

  protected override readonly shipped = FOR_CLASSES;

  get token(): string {
    return this.data.teacher?.token ?? '';
  }

  get desk(): Desk {
    return this.data.teacher?.desk ?? NO_DESK;
  }

  get outside(): URL {
    return outsideOf(OWN_SERVER, this.data.server?.address);
  }

  get needsPassphrase(): boolean {
    return !!this.data.server?.needsPassphrase;
  }

  readonly call: TeachContext['call'] = (name, input) => callServer(name, input, this);

  async open(secrets: Secrets | undefined): Promise<void> {
    if (secrets) this.openedLink.keep(secrets);
    this.place = placeIn(location.hash);
    this.messages.clear();
    // The server's refusals are put into words as they arrive.
    await this.pendingLanguage;
    await this.refresh();
  }

  refresh(): Promise<void> {
    return this.data.refresh();
  }

  go(place: Place): void {
    if (hashOf(place) !== hashOf(this.place)) history.pushState(null, '', hashOf(place));
    void this.show(place);
  }

  leaveLostClass(): void {
    const place: Place = { screen: 'classes' };
    history.replaceState(null, '', hashOf(place));
    this.messages.warn(this.t(TEACH.lostClass));
    void this.show(place);
  }

  private async show(place: Place): Promise<void> {
    const isNewSubject = subjectOf(place) !== subjectOf(this.place);
    this.place = place;
    if (isNewSubject) {
      scrollTo(0, 0);
      void this.focusMover.moveTo('#place-title');
    }
    await this.refresh();
  }

  protected override firstUpdated() {
    keepFocusWithin(this.shadowRoot!, '#place-title');
    addEventListener('popstate', () => {
      this.messages.clear();
      void this.show(placeIn(location.hash));
    });
  }

  protected override render() {
    const { t, messages, data } = this;
    const { heading, title, above, tabs, screen } = contentOf(this);
    document.title = [title, heading, 'Chalkplay'].filter(Boolean).join(' · ');
    return drawBox(
      html`<div class="bar">
          <h1 id="title" class="title">Chalkplay</h1>
          ${data.teacher && !this.openedLink.clash ? drawMainLinks(this) : null}
        </div>
        <div class="teach-page">
          <div role="alert">
            ${data.problem && html`<p class="caution">${t(data.problem.phrase)}</p>`}
          </div>
          ${above}
          <h2 id="place-title" tabindex="-1"><bdi>${heading}</bdi></h2>
          ${tabs}
          <div id="screen">${keyed(subjectOf(this.place), screen)}</div>
        </div>
        ${drawMessageBar({ t, messages, focus: this.focusMover })}`,
      t,
    );
  }
}

define('chalk-teach', TeachPage);

/** Starts the page, or gives it the secrets of a link that was pasted into its tab. */
export const openPage = (secrets: Secrets | undefined) =>
  document.querySelector<TeachPage>('chalk-teach')!.open(secrets);
