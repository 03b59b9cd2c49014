import type { ReactiveController, ReactiveElement } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { addressWithoutLink, linkedValue } from '../../ui/browser/link-address.js';
import { navigationType } from '../../ui/browser/navigation-type.js';
import { STANDINGS_CHANGED } from '../../ui/events.js';
import type { Confirmations } from '../../ui/frame/confirmation.js';
import type { ErrorReporter } from '../error-reporter.js';
import type { PageLink } from './page-link.js';
import { LINK } from './wording.js';

interface LinkHost extends ReactiveElement {
  t: Translator;
  isGraded: boolean;
  link?: PageLink;
  readonly lifeCycle: {
    session?: { isSaved: boolean; driver: { snapshot: { matchId: string; end: unknown } } };
    roomClient?: object;
  };
  readonly errors: Pick<ErrorReporter, 'notice' | 'show'>;
  readonly confirmations: Pick<Confirmations, 'ask'>;
}

/** After a reload or Back, the browser returns to where the user had scrolled. */
const cameByLink = () => navigationType() === 'navigate';

/** Each link is scrolled to once, however many elements take it up and however often they are moved. */
let shownAddress: string | undefined;

const replaceAddress = (address: string) => history.replaceState(history.state, '', address);

/** A setting that comes in the page's address. It serves for one match, and then leaves the address. */
export class LinkedSetting implements PageLink, ReactiveController {
  private value?: string;
  /** The id of the match that was made from the value. */
  private servedMatch?: string;

  /** `check` may tidy a value. It returns nothing for one that the element has no use for. */
  constructor(
    private readonly host: LinkHost,
    private readonly name: string,
    private readonly onNewLink: () => void,
    private readonly check: (value: string) => string | undefined = (value) => value,
  ) {
    host.link = this;
    host.addController(this);
    host.addEventListener(STANDINGS_CHANGED, () => this.noteMatch());
  }

  get pending(): string | undefined {
    return this.servedMatch || this.host.isGraded ? undefined : this.value;
  }

  get isInPlay(): boolean {
    return !!this.servedMatch && this.servedMatch === this.match?.matchId;
  }

  serveAgain(): void {
    if (this.isInPlay) this.servedMatch = undefined;
  }

  hostConnected() {
    addEventListener('hashchange', this);
    if (this.value) return;
    this.value = this.read();
    if (cameByLink() && shownAddress !== location.href) void this.show();
  }

  hostDisconnected() {
    removeEventListener('hashchange', this);
  }

  handleEvent({ oldURL, newURL }: HashChangeEvent) {
    const { lifeCycle, errors, confirmations, isGraded, t } = this.host;
    const value = isGraded ? undefined : this.read();
    void this.show();
    const isUnfinished = !!this.match && !this.match.end;
    if (!value || (value === this.value && this.isInPlay && isUnfinished)) return;
    if (!isUnfinished) return this.useLink(value);
    // A linked match is saved under its own link, so nothing would offer it again.
    if (lifeCycle.session?.isSaved && !this.isInPlay) {
      errors.show(LINK.keptForLater);
      return this.useLink(value);
    }
    // Until the player agrees, a reload must find this match, and the link must work a second time.
    replaceAddress(oldURL);
    confirmations.ask({
      title: t(LINK.replaceTitle),
      note: t(LINK.replaceNote),
      action: t(LINK.replace),
      proceed: () => {
        replaceAddress(newURL);
        this.useLink(value);
      },
    });
  }

  /** The match on show, unless it is a live room's, which no link makes or interrupts. */
  private get match() {
    const { session, roomClient } = this.host.lifeCycle;
    return roomClient ? undefined : session?.driver.snapshot;
  }

  private read(): string | undefined {
    const value = linkedValue(this.name, this.host.id);
    return value && this.check(value);
  }

  private useLink(value: string): void {
    this.value = value;
    this.servedMatch = undefined;
    if (!this.host.lifeCycle.roomClient) this.onNewLink();
  }

  private noteMatch(): void {
    if (!this.match || !this.value) return;
    if (this.pending) this.servedMatch = this.match.matchId;
    if (this.isInPlay) return;
    const { errors, id } = this.host;
    if (errors.notice === LINK.keptForLater) errors.show(undefined);
    // A reload must now find this later match.
    if (linkedValue(this.name, id)) replaceAddress(addressWithoutLink());
  }

  private async show(): Promise<void> {
    if (!linkedValue(this.name, this.host.id)) return;
    shownAddress = location.href;
    // The game can be played even if this download fails, though it must then be scrolled to.
    const code = await import('./show-linked-game.js').catch(() => undefined);
    await this.host.updateComplete;
    code?.showLinkedGame(this.host);
  }
}
