import { html, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { isSprint } from '../../engine/pace.js';
import type { Prediction } from '../../engine/prediction.js';
import { unpredictableText } from '../../engine/random.js';
import { playerName } from '../../engine/seats.js';
import type { Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import {
  LONGEST_NICKNAME,
  tidyCode,
  type Order,
  type Play,
  type Refused,
  type Reply,
  type Request,
  type RoomView,
} from '../../protocol/messages.js';
import { isOff, keepInTab, keptInTab } from '../../ui/browser/storage.js';
import type { Confirmation, Confirmations } from '../../ui/frame/confirmation.js';
import type { Tool } from '../../ui/frame/frame.js';
import { loadDiagrams, loadOwnMarking } from '../../ui/question/extras.js';
import type { CoverArt } from '../../ui/setup/preview.js';
import { WORDING } from '../../ui/wording.js';
import type { ErrorReporter } from '../error-reporter.js';
import type { MatchDriver } from '../match/match-driver.js';
import { roomKeyOf } from '../saving/save-slot.js';
import { CLASS_LINK } from './class-link-wording.js';
import { LAST_SCREEN, LEFT_ROOM, OTHER_GAME, TURNED_AWAY, type OtherGame } from './events.js';
import './news.js';
import { openingOf } from './opening.js';
import { fetchPictures } from './pictures.js';
import { RemoteMatch, type Referee } from './remote-match.js';
import type { RoomModel, WayOn } from './room-model.js';
import { openRoom, RoomSocket, serverAt, unreachable, type Listener } from './room-socket.js';
import './screens.js';
import { linkWithSeat } from './seat-link.js';
import { forgetTicket, keepTicket, ticketFor, type Ticket } from './tickets.js';
import { ROOM } from './wording.js';

export interface RoomHost<T extends GameTypes> extends HTMLElement, ReactiveControllerHost {
  readonly t: Translator;
  readonly definition: GameDefinition<T>;
  readonly options: T['options'];
  readonly players: string[];
  readonly computers?: number;
  readonly storage?: string;
  readonly server?: string;
  room?: string;
  /** A seat that the page has for this device: a pupil's own, or the one it had in the last game. */
  ticket?: Ticket;
  /** Shows whatever the settings call for, now that there is no room. */
  startOver(): void;
}

/** What a room's client needs from the life cycle that it is part of. */
export interface RoomParts<T extends GameTypes> {
  errors: Pick<ErrorReporter, 'warn' | 'report'>;
  confirmations: Pick<Confirmations, 'ask'>;
  nextGame: { chosen: Record<string, string>; art?: CoverArt };
  /** Downloads all of the game, and says whether it can be played. */
  loadGame(): Promise<boolean>;
  loadSprint(): Promise<{ prediction: Prediction<T> }>;
  openMatch(driver: MatchDriver<T>): { open(): void; begin(): void };
  closeMatch(): void;
  onLeft(): void;
}

/** A game's part in a live room, from its door to the end of each match. */
export class RoomClient<T extends GameTypes> implements ReactiveController, Referee, RoomModel {
  room?: RoomView;
  driver?: RemoteMatch<T>;
  ticket?: Ticket;
  returning?: Ticket;
  problem?: string;
  wayOn?: WayOn;
  isBusy = false;
  isLeaving = false;
  computers?: number;

  private socket?: RoomSocket;
  private prediction: Prediction<T> = {};
  /** The `room` attribute as it was last acted on. */
  private followedCode?: string;
  private isClosed = false;
  private wasAtLastScreen = false;
  private entering?: Promise<void>;
  /** News is taken in order, though some of it waits for pictures. */
  private newsQueue: Promise<unknown> = Promise.resolve();
  /** How many games the room had started when this device came in. Only later ones fire `game-start`. */
  private startsBefore?: number;

  constructor(
    readonly host: RoomHost<T>,
    private readonly parts: RoomParts<T>,
  ) {
    host.addController(this);
  }

  get t(): Translator {
    return this.host.t;
  }

  get server(): URL {
    return serverAt(this.host.server);
  }

  get picture(): unknown {
    return this.parts.nextGame.art?.picture;
  }

  get isHost(): boolean {
    return !!this.room && this.room.host === this.room.you;
  }

  /** A teacher starts each game, so a pupil has no Play again. */
  get isInClass(): boolean {
    return this.room?.kind === 'class' || this.isHomework;
  }

  get isHomework(): boolean {
    return !!this.room?.ofClass?.isHomework;
  }

  /** A lasting class's pupil has been let in by their own page, and is never asked for a nickname. */
  get hasDoor(): boolean {
    return !this.returning?.isOfClass;
  }

  /** It has a connection, or keeps trying for one. */
  get isTrying(): boolean {
    return !!this.socket;
  }

  get isConnected(): boolean {
    return !!this.socket?.isIn;
  }

  /** A server lets nobody leave while their class is sprinting, or leave a lasting class's room. */
  get mayLeave(): boolean {
    const { room, isInClass } = this;
    return !!room && !room.ofClass && !(isInClass && room.isSprint && room.isUnderWay);
  }

  /** The button in the bar. */
  get leaveTool(): Tool | undefined {
    const press = () => this.change({ isLeaving: !this.isLeaving });
    return this.mayLeave ? { name: 'door', label: this.t(ROOM.leave), press } : undefined;
  }

  draw() {
    return html`<chalk-room .roomClient=${this}></chalk-room>`;
  }

  drawNews() {
    return html`<chalk-room-news
      class=${this.isHomework ? 'homework' : ''}
      .roomClient=${this}
    ></chalk-room-news>`;
  }

  confirm(confirmation: Confirmation): void {
    this.parts.confirmations.ask(confirmation);
  }

  change(part: Partial<RoomClient<T>>): void {
    Object.assign(this, part);
    this.host.requestUpdate();
  }

  hostConnected() {
    if (this.ticket && !this.socket) void this.connect(this.ticket);
  }

  hostUpdated() {
    const isAtLastScreen = !!this.driver?.snapshot.end;
    if (isAtLastScreen !== this.wasAtLastScreen) this.tellPage(LAST_SCREEN, isAtLastScreen);
    this.wasAtLastScreen = isAtLastScreen;
  }

  /** An element that is only being moved keeps its connection. */
  hostDisconnected() {
    queueMicrotask(() => {
      if (!this.host.isConnected) this.hangUp();
    });
  }

  /** Follows the `room` attribute, or goes back to the room that this tab was in. */
  async followAttribute(): Promise<void> {
    const code = tidyCode(String(this.host.room ?? ''));
    if (code !== this.followedCode) {
      const previous = this.followedCode;
      this.followedCode = code;
      if (previous && !code) this.close();
      else this.goTo(code);
    }
    await this.entering;
  }

  join(code: string, name: string): Promise<void> {
    return this.runAtDoor(() => this.enter(ticketFor(this.server, tidyCode(code), name.trim())));
  }

  async open(name = this.host.players[0] ?? playerName(0, this.t)): Promise<string> {
    const { host, server, t } = this;
    const token = unpredictableText();
    const options = { ...host.options, ...this.parts.nextGame.chosen };
    const settings = await openingOf(host.definition, options, t);
    const opening = { game: host.definition.tag, kind: 'table' as const, token, ...settings };
    const code = await openRoom(server, opening, t);
    await this.enter({ code, name: name.trim().slice(0, LONGEST_NICKNAME), token });
    if (!this.room) throw new GameError('room-refused', this.problem ?? ROOM.lost);
    return code;
  }

  async runAtDoor(work: () => Promise<unknown>): Promise<void> {
    this.change({ isBusy: true, problem: undefined, wayOn: undefined });
    try {
      await work();
    } catch (error) {
      this.showAtDoor(error);
    }
    this.change({ isBusy: false });
  }

  async start(): Promise<void> {
    await this.entering;
    const { room, computers } = this;
    if (!room || !this.isHost || room.isUnderWay || this.isBusy) return;
    this.change({ isBusy: true });
    await this.order({ type: 'start', starts: room.starts, computers });
    await this.newsQueue;
    this.change({ isBusy: false });
  }

  ask(request: Request): Promise<Reply> {
    return (
      this.socket?.ask(request) ?? Promise.resolve({ refused: 'lost', message: this.t(ROOM.lost) })
    );
  }

  async order(order: Order | { type: 'return' }): Promise<void> {
    const { socket } = this;
    const reply = await this.ask(order);
    // A device that was put out of the room meanwhile has been told why.
    if (reply.refused && socket === this.socket) this.onRefused(reply.message);
  }

  onRefused(message: string): void {
    this.parts.errors.warn(new GameError('room-refused', message));
  }

  async leave(): Promise<void> {
    await this.ask({ type: 'leave' });
    // The server's `out` message has closed the room already, unless the server was out of reach.
    if (this.room) this.close();
  }

  /** Goes back to playing on this device alone. */
  close(): void {
    const { host } = this;
    if (this.isClosed) return;
    this.isClosed = true;
    this.reset();
    keepInTab(roomKeyOf(host));
    host.removeController(this);
    host.room = undefined;
    this.parts.onLeft();
    host.dispatchEvent(new Event(LEFT_ROOM));
    host.startOver();
  }

  /** Goes in if it knows who is playing, and otherwise waits at the door. The code may be blank. */
  private goTo(code: string): void {
    const kept = this.host.ticket ?? keptInTab<Ticket>(roomKeyOf(this.host));
    this.host.ticket = undefined;
    const name = this.host.players[0]?.slice(0, LONGEST_NICKNAME);
    const isReturning = kept && (!code || (kept.code === code && (!name || kept.name === name)));
    if (isReturning) {
      this.returning = kept;
      this.entering = this.runAtDoor(() => this.enter(kept));
    } else if (code && name) this.entering = this.join(code, name);
    else this.reset();
  }

  private showAtDoor(error: unknown): void {
    if (!(error instanceof GameError)) throw error;
    const problem = this.t(error.phrase);
    if (problem !== this.problem) this.parts.errors.report(error.code, problem);
    this.change({ problem });
  }

  private hangUp(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  private reset(): void {
    this.hangUp();
    this.parts.closeMatch();
    this.startsBefore = undefined;
    this.change({ room: undefined, driver: undefined, ticket: undefined, isLeaving: false });
  }

  private async enter(ticket: Ticket): Promise<void> {
    const { host } = this;
    this.reset();
    this.ticket = ticket;
    const [prediction, isLoaded] = await Promise.all([
      host.definition.load.prediction?.().catch(() => undefined) ?? {},
      this.parts.loadGame(),
    ]);
    if (this.ticket !== ticket) return;
    if (!prediction || !isLoaded) throw new GameError('load-failed', WORDING.loadFailed);
    this.prediction = prediction;
    await this.connect(ticket);
    await this.newsQueue;
  }

  /** Resolves once the device is in, is refused or finds no server. In the last case it goes on trying. */
  private connect(ticket: Ticket): Promise<void> {
    const { server, host } = this;
    const { code, name, token } = ticket;
    const greeting = { type: 'enter', game: host.definition.tag, code, name, token } as const;
    // The ticket is kept before it is sent, so that a reload cannot leave a seat with no token.
    // A pupil's token is kept only by their own page, which can be asked to forget it.
    if (this.hasDoor) keepInTab(roomKeyOf(host), ticket);
    if (!isOff(host.storage)) keepTicket(server, ticket);
    // An element that was removed on its way in connects if it is put back.
    if (!host.isConnected) return Promise.resolve();
    this.hangUp();
    return new Promise((resolve) => {
      const enqueue = (handle: () => unknown) => {
        // News from a socket that has since been closed is dropped.
        const handleIfCurrent = () => this.socket === socket && handle();
        this.newsQueue = this.newsQueue.then(handleIfCurrent).catch(reportError);
      };
      const listener: Listener = {
        room: (room) => enqueue(() => this.onRoom(room)),
        play: (play) => enqueue(() => this.onPlay(play as Play<T>)),
        out: (why) => {
          this.onOut(why);
          resolve();
        },
        status: (isIn) => {
          if (isIn) enqueue(() => this.driver?.sendAgain());
          else if (!this.room) this.showAtDoor(unreachable(server));
          host.requestUpdate();
          resolve();
        },
      };
      const socket: RoomSocket = new RoomSocket(server, greeting, listener, this.t);
      this.socket = socket;
    });
  }

  private onRoom(room: RoomView): void {
    // The teacher has given this device another seat, which may be in the same match.
    if (this.room && this.room.you !== room.you) {
      this.parts.closeMatch();
      this.driver = undefined;
    }
    this.startsBefore ??= room.starts;
    this.followedCode = room.code;
    this.host.room = room.code;
    this.change({ room, problem: undefined });
    // A sprint's clock does not wait for a download. One that fails is reported when play begins.
    if (room.isSprint) this.parts.loadSprint().catch(() => {});
    // Nor does a question's, and nothing says beforehand which questions the server will deal.
    if (room.isSprint || this.host.definition.features.questions !== 'never')
      Promise.all([loadOwnMarking(), loadDiagrams()]).catch(() => {});
    // A teacher can rename them, and it is that name which they will type to get back.
    const ticket = this.ticket!;
    const { name } = room.people.find(({ id }) => id === room.you)!;
    if (name !== ticket.name && !isOff(this.host.storage))
      keepTicket(this.server, { ...ticket, name });
  }

  /** Says whether the page has dealt with it. */
  private tellPage(type: string, detail: OtherGame | Refused | boolean): boolean {
    return !this.host.dispatchEvent(new CustomEvent(type, { detail, cancelable: true }));
  }

  private onOut(why: Refused): void {
    const { refused, message, values } = why;
    const ticket = this.ticket!;
    const isHandedOver = refused === 'noSeat' && !!values?.handedOver;
    if (refused === 'left' || isHandedOver) forgetTicket(ticket);
    if (refused === 'left' && this.room) return this.close();
    keepInTab(roomKeyOf(this.host));
    this.reset();
    if (refused === 'otherGame') {
      if (this.tellPage(OTHER_GAME, { game: String(values?.game), ticket })) return;
      this.wayOn = { link: linkWithSeat(this.server, ticket), label: ROOM.goOn };
    } else if (this.tellPage(TURNED_AWAY, why)) return;
    if (refused === 'classOnly')
      this.wayOn = { link: new URL('learn', this.server).href, label: CLASS_LINK.label };
    this.showAtDoor(new GameError('room-refused', isHandedOver ? ROOM.handedOver : message));
  }

  /** Gives nothing if the download fails. */
  private async loadSprint(): Promise<Prediction<T> | undefined> {
    const sprint = await this.parts.loadSprint().catch((error) => this.parts.errors.warn(error));
    return sprint?.prediction;
  }

  private async onPlay(play: Play<T>): Promise<void> {
    // A question is not shown before its pictures.
    await fetchPictures(play, (request) => this.ask(request));
    if (this.driver?.snapshot.matchId === play.snapshot.matchId) return this.driver.receive(play);
    const fields = Object.keys(this.host.definition.actionFields);
    const { socket } = this;
    const prediction = isSprint(play.snapshot.view) ? await this.loadSprint() : this.prediction;
    if (!prediction || socket !== this.socket) return;
    this.driver = new RemoteMatch(play, fields, prediction, this);
    const session = this.parts.openMatch(this.driver);
    if (this.room!.starts === this.startsBefore) session.open();
    else session.begin();
  }
}
