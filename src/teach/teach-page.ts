import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Project } from '../packaging/project.js';
import type { Desk } from '../protocol/classes/records.js';
import { OWN_SERVER } from '../runtime/classes/calls.js';
import { outsideOf } from '../runtime/room/addresses.js';
import { define } from '../ui/define.js';
import { allowSinglePresses } from '../ui/frame/single-press.js';
import type { Secrets } from './address-secrets.js';
import type { Place } from './context.js';
import { classesStyles } from './classes/styles.js';
import { drawComputer, hasStopped } from './computer/index.js';
import { ThisComputer } from './computer/this-computer.js';
import { markInTopBar } from './navigation.js';
import { OpenedLink } from './opened-link.js';
import { NO_DESK, PageBase } from './page-base.js';
import { contentOf, type ContentContext } from './page-content.js';
import { PageData } from './page-data.js';
import { hashOf, placeIn, subjectOf } from './place.js';
import { SignIn } from './sign-in.js';
import { TEACH } from './wording.js';

/** The whole of `/teach`. */
class TeachPage extends PageBase implements ContentContext {
  static override styles = [PageBase.styles, classesStyles];

  @state() place: Place = placeIn(location.hash);
  newGame?: Project;

  readonly signIn: SignIn = new SignIn(this);
  readonly computer: ThisComputer = new ThisComputer(this);
  readonly openedLink: OpenedLink = new OpenedLink(this);
  readonly data: PageData = new PageData(this);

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
    super.firstUpdated();
    allowSinglePresses(this);
    addEventListener('popstate', () => {
      this.messages.clear();
      void this.show(placeIn(location.hash));
    });
  }

  protected override render() {
    const { data } = this;
    const { heading, title, hasOwnTitle, above, tabs, screen } = contentOf(this);
    document.title = [title, heading, 'Chalkplay'].filter(Boolean).join(' · ');
    markInTopBar(this.place);
    // A quick game says for itself when it cannot reach the server.
    const isQuickGame = this.place.screen === 'play' || this.place.screen === 'game';
    return this.drawFrame(
      html`<div class="teach-page">
        ${this.drawProblem(isQuickGame || hasStopped(this) ? undefined : data.problem)}
        ${drawComputer(this)} ${above}
        <h2 id="place-title" class=${hasOwnTitle ? 'unseen' : ''} tabindex="-1">
          <bdi id="title">${heading}</bdi>
        </h2>
        ${tabs}
        <div id="screen">${keyed(subjectOf(this.place), screen)}</div>
      </div>`,
    );
  }
}

define('chalk-teach', TeachPage);

/** Starts the page, or gives it the secrets of a link that was pasted into its tab. */
export const openPage = (secrets: Secrets | undefined) =>
  document.querySelector<TeachPage>('chalk-teach')!.open(secrets);
