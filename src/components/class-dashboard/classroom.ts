import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Message } from '../../authoring/messages.js';
import type { Workbench } from '../../authoring/workbench.js';
import type { Translator } from '../../engine/translator.js';
import type { Project } from '../../packaging/project.js';
import type { Order, Overview, Refused } from '../../protocol/messages.js';
import { outsideOf } from '../../runtime/room/addresses.js';
import {
  openNextGame,
  openRoom,
  RoomSocket,
  serverAt,
  unreachable,
} from '../../runtime/room/room-socket.js';
import { isOff } from '../../ui/browser/storage.js';
import { ClassList } from './class-list.js';
import { classOpeningOf } from './class-opening.js';
import { isSamePass, linkWithPass, takePassFromLink, type ClassPass } from './class-pass.js';
import { ListStore } from './list-store.js';
import { MissedReview } from './missed-review.js';
import { PassStore } from './pass-store.js';
import type { ScreenState } from './screen-state.js';
import { DASHBOARD, OF_CLASS } from './wording.js';

interface ClassroomHost extends ReactiveControllerHost, EventTarget {
  readonly t: Translator;
  readonly isConnected: boolean;
  readonly hasUpdated: boolean;
  readonly server?: string;
  readonly storage?: string;
  readonly pass?: ClassPass;
}

/** A teacher's connection to their class: it opens or enters the class, and sends their orders. */
export class Classroom implements ReactiveController {
  pass?: ClassPass;
  /** The class as the server last described it. */
  overview?: Overview;
  /** It is present whenever `overview` is. */
  list?: ClassList;
  /** The class is being opened, or a round is being dealt. */
  isBusy = false;
  readonly review: MissedReview;

  /** When the overview came, by the steady clock. */
  private toldAt = 0;
  private socket?: RoomSocket;
  /** The host's own pass, as it was last acted on. */
  private followedPass?: ClassPass;
  /** The teacher has asked for this class to be deleted, so its going is no surprise. */
  private isDeleting = false;
  /** The warning that there is nobody to start a game for, which stands only until someone joins. */
  private emptyRoomWarning?: Message;

  constructor(
    private readonly host: ClassroomHost,
    private readonly workbench: Pick<Workbench, 'draft' | 'messages' | 'prepareProject'>,
    private readonly screen: ScreenState,
  ) {
    host.addController(this);
    this.review = new MissedReview(host);
  }

  get server(): URL {
    return serverAt(this.host.server);
  }

  get isConnected(): boolean {
    return !!this.socket?.isIn;
  }

  /** The time that a sprint has left. */
  get leftMs(): number {
    const { sprint, isPaused } = this.overview ?? {};
    return (sprint?.leftMs ?? 0) - (isPaused ? 0 : performance.now() - this.toldAt);
  }

  /** A pass that the host was given is not the dashboard's to show. */
  get teachersLink(): string | undefined {
    if (this.host.pass) return undefined;
    const page = new URL('class', outsideOf(this.server, this.overview?.address));
    return linkWithPass(page, this.pass!);
  }

  private get passStore(): PassStore | undefined {
    const { server, storage, pass } = this.host;
    return pass ? undefined : new PassStore(server, storage);
  }

  private get listStore(): ListStore | undefined {
    const { storage } = this.host;
    return isOff(storage) ? undefined : new ListStore(storage ?? '');
  }

  /** Another tab may have changed the class list. */
  private readonly onStorage = ({ key }: StorageEvent) => {
    if (!key?.includes('list')) return;
    this.list?.reload();
    this.host.requestUpdate();
  };

  /** Enters the class in the page's link, or else the known one if there is no connection to it. */
  private readonly connect = () => {
    const linked = this.host.pass ? undefined : takePassFromLink();
    const pass = linked ?? (this.socket ? undefined : this.pass);
    if (pass) void this.workbench.messages.reportErrors(() => this.enter(pass));
  };

  hostConnected() {
    addEventListener('storage', this.onStorage);
    addEventListener('hashchange', this.connect);
    if (this.host.hasUpdated) this.connect();
  }

  hostDisconnected() {
    removeEventListener('storage', this.onStorage);
    removeEventListener('hashchange', this.connect);
    this.disconnect();
  }

  /** The first connection waits for the first update, by when the element has its attributes. */
  hostUpdate() {
    if (!isSamePass(this.host.pass, this.followedPass)) return this.followHostsPass();
    if (this.host.hasUpdated) return;
    this.pass = this.passStore?.read() ?? this.pass;
    this.connect();
  }

  /** Gives the game that the teacher has designed to the class that is open, or else to a new one. */
  async open(): Promise<void> {
    if (this.isBusy) return;
    const { workbench } = this;
    this.setBusy(true);
    const { draft } = workbench;
    const goOn = () => this.goOn(draft.project, this.screen.tableSize, draft.notice);
    if (await workbench.prepareProject())
      await workbench.messages.reportErrors(() => (this.overview ? goOn() : this.create()));
    this.setBusy(false);
  }

  /** Gives the open room a sprint on a built-in topic. The teacher's draft is left as it is. */
  async playTopic(project: Project): Promise<void> {
    await this.workbench.messages.reportErrors(() => this.goOn(project));
  }

  /** Says whether the order was carried out. If it was refused, the teacher is told why. */
  async send(order: Order): Promise<boolean> {
    const { socket } = this;
    const { messages } = this.workbench;
    this.screen.change({ confirming: undefined });
    this.setBusy(order.type === 'start');
    const reply = await socket?.ask(order);
    this.setBusy(false);
    // The class was closed or left meanwhile, which cut the reply off and has been explained.
    if (socket !== this.socket) return false;
    if (order.type === 'close') this.isDeleting = !reply?.refused || reply.refused === 'lost';
    if (reply?.refused) messages.warn(reply.message);
    else if (messages.current?.isWarning) messages.clear();
    if (reply?.refused === 'nobody') this.emptyRoomWarning = messages.current;
    return !reply?.refused;
  }

  async delete(): Promise<void> {
    this.isDeleting = true;
    await this.send({ type: 'close' });
  }

  /** Returns to the set-up screen. The class itself goes on, and its link still opens it. */
  leave(): void {
    this.disconnect();
    this.passStore?.remove(this.pass);
    this.pass = undefined;
    this.overview = undefined;
    this.screen.change({
      openPupil: undefined,
      toRemove: undefined,
      confirming: undefined,
      planning: undefined,
    });
  }

  private followHostsPass(): void {
    this.leave();
    this.followedPass = this.host.pass;
    this.pass = this.host.pass;
    this.connect();
  }

  private setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.host.requestUpdate();
  }

  private async create(): Promise<void> {
    const { draft, messages } = this.workbench;
    const { t } = this.host;
    const opening = await classOpeningOf(draft.project, this.screen.tableSize, t);
    messages.clear();
    const code = await openRoom(this.server, opening, t);
    this.enter({ code, token: opening.token }, draft.notice);
  }

  private async goOn(project: Project, tableSize?: number, notice = ''): Promise<void> {
    const { messages } = this.workbench;
    const { t } = this.host;
    const { code, token } = this.pass!;
    const opening = await classOpeningOf(project, tableSize, t, token);
    await openNextGame(this.server, code, opening, t);
    // The server makes every device come in again, and Start cannot be pressed until this one has.
    await new Promise<void>((resolve) => this.enter({ code, token }, '', resolve));
    messages.show({ text: notice });
    this.screen.change({ planning: undefined });
  }

  private disconnect(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  /** `notice` is shown once the class is on the screen. `onTried` is called on getting in, or failing to. */
  private enter(pass: ClassPass, notice = '', onTried?: () => void): void {
    const { server, host, passStore } = this;
    this.disconnect();
    this.isDeleting = false;
    if (!isSamePass(pass, this.pass)) this.overview = undefined;
    this.pass = pass;
    host.requestUpdate();
    // An element that was removed while its class opened connects if it is put back.
    if (!host.isConnected) return onTried?.();
    const listener = {
      class: (overview: Overview) => {
        if (!this.overview) {
          passStore?.write(pass);
          this.workbench.messages.show({ text: notice });
        }
        if (overview.round !== this.overview?.round) passStore?.keepResultsOf(pass, overview);
        this.onOverview(overview);
      },
      status: (isIn: boolean) => {
        this.onStatus(isIn, server);
        onTried?.();
      },
      out: (why: Refused) => {
        this.onTurnedAway(why, pass);
        onTried?.();
      },
    };
    this.socket = new RoomSocket(server, { type: 'enter', ...pass }, listener, host.t);
  }

  private onOverview(overview: Overview): void {
    const { screen, host } = this;
    if (this.list?.owner.code !== overview.code)
      this.list = new ClassList(overview, host.t, this.listStore);
    const isNewRound = overview.round !== this.overview?.round;
    // A question about one state of the class must not be answered in another.
    if (isNewRound || overview.isUnderWay !== this.overview?.isUnderWay)
      screen.change({ confirming: undefined });
    if (isNewRound) screen.change({ shownRound: undefined });
    const { messages } = this.workbench;
    const hasNewcomer = overview.pupils.length > (this.overview?.pupils.length ?? 0);
    if (hasNewcomer && messages.current === this.emptyRoomWarning) messages.clear();
    this.overview = overview;
    this.toldAt = performance.now();
    this.followMissed();
    host.requestUpdate();
  }

  /** The first overview comes before the socket is in, when nothing can be asked for yet. */
  private followMissed(): void {
    const { socket, overview } = this;
    if (socket?.isIn && overview)
      void this.review.follow(overview, (request) => socket.ask(request));
  }

  private onStatus(isIn: boolean, server: URL): void {
    const { messages } = this.workbench;
    if (!isIn && !this.overview && !messages.current)
      messages.warn(this.host.t(unreachable(server).phrase));
    this.followMissed();
    this.host.requestUpdate();
  }

  private onTurnedAway({ refused, message }: Refused, pass: ClassPass): void {
    const { messages } = this.workbench;
    const isDeleted = this.isDeleting && (refused === 'closed' || refused === 'noRoom');
    if (isDeleted || refused === 'closed') this.listStore?.remove(pass.code);
    const farewell = this.overview?.ofClass ? OF_CLASS.closed : DASHBOARD.deleted;
    this.leave();
    if (isDeleted) messages.inform(this.host.t(farewell));
    else messages.warn(message);
    if (this.host.pass) this.host.dispatchEvent(new Event('class-closed'));
  }
}
