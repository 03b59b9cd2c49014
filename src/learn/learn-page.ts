import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FOR_PUPILS_PAGE } from '../i18n/for-pupils-page.js';
import type { PupilWork } from '../protocol/classes/records.js';
import { define } from '../ui/define.js';
import { FocusKeeper } from '../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../ui/frame/single-press.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import { drawGame } from './class-game.js';
import { listStyles } from './list-styles.js';
import { drawNewCode, drawWaiting } from './newcomer.js';
import { drawBackButton, drawColumn, drawOpening } from './page-parts.js';
import { pageStyles } from './page-styles.js';
import { PupilSession } from './pupil-session.js';
import { drawRememberMe } from './remember-me.js';
import './sign-in.js';
import type { Arrival } from './sign-in.js';
import { LEARN } from './wording.js';
import { drawWorkList } from './work-list.js';

/** The whole of `/learn`. */
export class LearnPage extends LocalizedElement {
  static override styles = [theme, pageStyles, listStyles];

  /** What followed the `#` of the link that was last opened. It is dropped once it has been read. */
  @property({ attribute: false }) fragment?: string;

  protected override readonly shipped = FOR_PUPILS_PAGE;

  private readonly session = new PupilSession(this);
  /** The heading that the page was last scrolled to. */
  private revealed?: Element | null;

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
  }

  protected override willUpdate(changed: PropertyValues) {
    const { identity } = this.session;
    if (this.fragment) identity.followLink(this.fragment);
    else if (!this.hasUpdated) identity.restore();
    this.fragment = undefined;
    // The title goes into the browser's history, so it names nobody.
    if (changed.has('t')) document.title = this.t(LEARN.title);
  }

  /** Homework that has just been finished moves down the list, and the page follows it. */
  protected override updated() {
    const heading = this.renderRoot.querySelector('.assignment [data-focus]');
    if (heading !== this.revealed && !this.session.notice)
      heading?.closest('li')!.scrollIntoView({ block: 'nearest' });
    this.revealed = heading;
  }

  private readonly onArrival = ({ card, isCodeNew, isToBeRemembered }: Arrival) => {
    const { identity } = this.session;
    identity.signIn(card, isCodeNew);
    this.setRemembered(isToBeRemembered);
  };

  private setRemembered(isWanted: boolean): void {
    const { session } = this;
    session.identity.setRemembered(isWanted);
    if (isWanted && !session.identity.isRemembered) session.tell(this.t(LEARN.cannotRemember));
  }

  private drawBar(isPlaying: boolean) {
    const { t, session } = this;
    const notMe = html`<bdi class="name">${session.work?.name}</bdi>
      <button @click=${() => session.signOut()}>${t(LEARN.notMe)}</button>`;
    return html`<div class="bar">
      ${isPlaying ? drawBackButton(session, t) : html`<span class="brand">Chalkplay</span>`}
      ${session.identity.card ? notMe : null}
    </div>`;
  }

  private drawWork(work: PupilWork) {
    const { t, session } = this;
    const { opening, lastPlayed, identity } = session;
    const start = (id: string) => void session.startHomework(id);
    const join = session.openGame.bind(session);
    return html`<div class="heading">
        <h1 tabindex="-1" data-focus><bdi>${work.className}</bdi></h1>
        ${drawRememberMe(identity.isRemembered, (isOn) => this.setRemembered(isOn), t)}
      </div>
      ${work.isWaiting ? drawWaiting(t) : drawWorkList({ t, work, opening, lastPlayed, start, join })}`;
  }

  private drawScreen() {
    const { t } = this;
    const { identity, work } = this.session;
    const { card, tab } = identity;
    if (!card)
      return keyed(
        `${t.tag} ${tab.classId}`,
        html`<chalk-pupil-sign-in
          .classId=${tab.classId}
          .onArrival=${this.onArrival}
        ></chalk-pupil-sign-in>`,
      );
    if (tab.isCodeNew) return drawNewCode(card, () => identity.change({ isCodeNew: false }), t);
    if (work) return this.drawWork(work);
    return drawOpening(t(LEARN.opening));
  }

  protected override render() {
    const { t, session } = this;
    const game = session.work && session.game;
    return html`<div class="frame" lang=${t.tag}>
      ${this.drawBar(!!game)}
      ${game ? drawGame(session, game, t) : drawColumn(session, this.drawScreen(), t)}
    </div>`;
  }
}

define('chalk-learn', LearnPage);
