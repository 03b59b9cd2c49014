import type { ReactiveController, ReactiveElement } from 'lit';
import type { Translator } from '../../engine/translator.js';
import { addressWithoutLink, linkedValue } from '../../ui/browser/link-address.js';
import { navigationType } from '../../ui/browser/navigation-type.js';
import { SHOWN } from '../../ui/events.js';
import type { Confirmation } from '../../ui/frame/confirmation.js';
import { showLinkedGame } from './show-linked-game.js';
import { LINK } from './wording.js';

export { linkWith } from '../../ui/browser/link-address.js';

interface LinkHost extends ReactiveElement {
  t: Translator;
  isGraded: boolean;
  link?: Pick<LinkedSetting, 'pending' | 'serveAgain'>;
  lobby: {
    session?: { isSaved?: boolean; table: { snapshot: { matchId: string; end: unknown } } };
    roomClient?: object;
    notice?: string;
    confirm(confirmation: Confirmation): void;
  };
}

/** After a reload or Back, the browser returns to where the user had scrolled. */
const cameByLink = () => navigationType() === 'navigate';

/** Each link is scrolled to once, however many elements take it up and however often they are moved. */
let shownAddress: string | undefined;

const replaceAddress = (address: string) => history.replaceState(history.state, '', address);

/** A setting that comes in the page's address. It serves for one match, and then leaves the address. */
export class LinkedSetting implements ReactiveController {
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
    host.addEventListener(SHOWN, () => this.noteMatch());
  }

  /** The value that the next match is to be made from. */
  get pending(): string | undefined {
    return this.servedMatch || this.host.isGraded ? undefined : this.value;
  }

  /** Whether the match on show was made from the link. */
  get isInPlay(): boolean {
    return !!this.servedMatch && this.servedMatch === this.match?.matchId;
  }

  /** If the match on show came from the link, so will the one that takes its place. */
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
    const { lobby, isGraded } = this.host;
    const value = isGraded ? undefined : this.read();
    void this.show();
    const isUnfinished = !!this.match && !this.match.end;
    if (!value || (value === this.value && this.isInPlay && isUnfinished)) return;
    if (!isUnfinished) return this.takeUp(value);
    // A linked match is saved under its own link, so nothing would offer it again.
    if (lobby.session?.isSaved && !this.isInPlay) {
      lobby.notice = this.host.t(LINK.keptForLater);
      return this.takeUp(value);
    }
    // Until the player agrees, a reload must find this match, and the link must work a second time.
    replaceAddress(oldURL);
    lobby.confirm({
      title: this.host.t(LINK.replaceTitle),
      note: this.host.t(LINK.replaceNote),
      action: this.host.t(LINK.replace),
      proceed: () => {
        replaceAddress(newURL);
        this.takeUp(value);
      },
    });
  }

  /** The match on show, unless it is a live room's, which no link makes or interrupts. */
  private get match() {
    const { session, roomClient } = this.host.lobby;
    return roomClient ? undefined : session?.table.snapshot;
  }

  private read(): string | undefined {
    const value = linkedValue(this.name, this.host.id);
    return value && this.check(value);
  }

  private takeUp(value: string): void {
    this.value = value;
    this.servedMatch = undefined;
    if (!this.host.lobby.roomClient) this.onNewLink();
  }

  private noteMatch(): void {
    if (!this.match || !this.value) return;
    if (this.pending) this.servedMatch = this.match.matchId;
    if (this.isInPlay) return;
    const { lobby, id } = this.host;
    if (lobby.notice === this.host.t(LINK.keptForLater)) lobby.notice = undefined;
    // A reload must now find this later match.
    if (linkedValue(this.name, id)) replaceAddress(addressWithoutLink());
  }

  private async show(): Promise<void> {
    if (!linkedValue(this.name, this.host.id)) return;
    shownAddress = location.href;
    await this.host.updateComplete;
    showLinkedGame(this.host);
  }
}
