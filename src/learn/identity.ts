import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isSameCard, readLink, type Card } from './card.js';
import {
  forgetCardOfClass,
  forgetEveryCard,
  isRemembered,
  readTab,
  remember,
  rememberedCards,
  writeTab,
  type TabState,
} from './storage.js';

/** Each scan of a card opens a tab of its own, so "Not me" is passed on to the others. */
const SIGN_OUT_CHANNEL = 'chalkplay:not-me';

/** Whose tab this is. It follows links, reloads, the Back button and the device's other tabs. */
export class Identity implements ReactiveController {
  /** It is a new object whenever the pupil changes. */
  card?: Card;
  private state: TabState = {};
  private channel?: BroadcastChannel;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onCardChange: () => void,
  ) {
    host.addController(this);
  }

  get tab(): Readonly<TabState> {
    return this.state;
  }

  get isRemembered(): boolean {
    return !!this.card && isRemembered(this.card);
  }

  /** Another tab may have made the device forget the card that this one relies on. */
  private readonly onStorage = () => {
    if (this.card && !this.state.code && !this.isRemembered) this.leave();
    this.host.requestUpdate();
  };

  /** The Back button can bring a page back just as it was left, with a pupil who has since gone. */
  private readonly onPageShow = ({ persisted }: PageTransitionEvent) => {
    if (persisted) this.restore();
  };

  hostConnected() {
    addEventListener('storage', this.onStorage);
    addEventListener('pageshow', this.onPageShow);
    this.channel = new BroadcastChannel(SIGN_OUT_CHANNEL);
    this.channel.onmessage = ({ data }: MessageEvent<Card>) => {
      if (isSameCard(data, this.card)) this.leave();
    };
  }

  hostDisconnected() {
    removeEventListener('storage', this.onStorage);
    removeEventListener('pageshow', this.onPageShow);
    this.channel?.close();
  }

  /** Goes back to whoever the tab had, or else to whoever the device remembers. */
  restore(): void {
    const state = readTab();
    this.become({ ...state, classId: state.classId ?? rememberedCards()[0]?.classId });
  }

  /** A class's link keeps a pupil of that class signed in. A card takes the place of any other. */
  followLink(fragment: string): void {
    const { classId, code } = readLink(fragment);
    if (!classId) return this.restore();
    if (code) return this.signIn({ classId, code });
    if (readTab().classId === classId) this.restore();
    else this.become({ classId });
  }

  signIn(card: Card, isCodeNew?: boolean): void {
    const { classId, code } = card;
    if (isRemembered(card)) return this.become({ classId });
    forgetCardOfClass(classId);
    this.become({ classId, code, isCodeNew });
  }

  /** Where storage is blocked, the card stays in the tab. */
  setRemembered(isWanted: boolean): void {
    const card = this.card!;
    if (isWanted) remember(card);
    else forgetCardOfClass(card.classId);
    this.change({ code: this.isRemembered ? undefined : card.code });
  }

  change(part: TabState): void {
    this.state = { ...this.state, ...part };
    writeTab(this.state);
    this.host.requestUpdate();
  }

  /** For a card that no longer works. */
  dropCard(): void {
    if (this.isRemembered) forgetCardOfClass(this.card!.classId);
    this.leave();
  }

  /** The cards of other classes may be the same pupil's, so they go too. */
  signOutEverywhere(): void {
    if (this.card) this.channel?.postMessage(this.card);
    forgetEveryCard();
    this.leave();
  }

  /** The class stays, so that the next pupil has only their own code to type. */
  private leave(): void {
    this.replace({ classId: this.card?.classId });
  }

  /** With no code of its own, the tab goes by the card that the device remembers for its class. */
  private become(state: TabState): void {
    const { classId, code } = state;
    const card =
      classId && code
        ? { classId, code }
        : rememberedCards().find((each) => each.classId === classId);
    this.replace(card ? state : { classId }, card);
  }

  private replace(state: TabState, card?: Card): void {
    this.state = state;
    writeTab(state);
    this.card = card;
    this.onCardChange();
  }
}
