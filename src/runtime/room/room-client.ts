import { html, type ReactiveController } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { unpredictableText } from '../../engine/random.js';
import { playerName } from '../../engine/seats.js';
import type { Prediction } from '../../engine/server-rules.js';
import type { Translator } from '../../engine/translator.js';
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
import { PICTURES } from '../../ui/question/pictures.js';
import { WORDING } from '../../ui/wording.js';
import type { GameElement } from '../game-element.js';
import { roomKeyOf } from '../save-slot.js';
import { LEFT_ROOM } from './events.js';
import './news.js';
import { openingOf } from './opening.js';
import { RemoteMatch, type Referee } from './remote-match.js';
import { openRoom, RoomSocket, serverAt, unreachable } from './room-socket.js';
import './screens.js';
import { forgetTicket, keepTicket, ticketFor, type Ticket } from './tickets.js';
import { ROOM } from './wording.js';

/** A game's part in a live room, from its door to the end of each match. */
export class RoomClient<T extends GameTypes> implements ReactiveController, Referee {
  room?: RoomView;
  table?: RemoteMatch<T>;
  ticket?: Ticket;
  /** The seat that this tab had before it was reloaded. */
  returning?: Ticket;
  /** Why the door is showing again. */
  problem?: string;
  isBusy = false;
  isLeaving = false;
  /** How many the opener has asked for. */
  computers?: number;

  private socket?: RoomSocket;
  private prediction: Prediction<T> = {};
  /** The `room` attribute as it was last acted on. */
  private wanted?: string;
  private entering?: Promise<void>;
  /** News is taken in order, though some of it waits for pictures. */
  private hearing: Promise<unknown> = Promise.resolve();
  /** The count of starts when this device came in. A later match is one that it saw begin. */
  private startsBefore?: number;

  constructor(readonly host: GameElement<T>) {
    host.addController(this);
  }

  get t(): Translator {
    return this.host.t;
  }

  get server(): URL {
    return serverAt(this.host.server);
  }

  get isHost(): boolean {
    return !!this.room && this.room.host === this.room.you;
  }

  /** A teacher starts each game, so there is no lobby to go back to. */
  get isInClass(): boolean {
    return this.room?.kind === 'class';
  }

  get isConnected(): boolean {
    return !!this.socket?.isIn;
  }

  /** In the bar. */
  get tool() {
    const press = () => this.change({ isLeaving: !this.isLeaving });
    return !!this.room && ({ name: 'door', label: this.t(ROOM.leave), press } as const);
  }

  draw() {
    return html`<chalk-room .guest=${this}></chalk-room>`;
  }

  drawNews() {
    return html`<chalk-room-news .guest=${this}></chalk-room-news>`;
  }

  change(part: Partial<RoomClient<T>>): void {
    Object.assign(this, part);
    this.host.requestUpdate();
  }

  hostConnected() {
    if (this.ticket && !this.socket) void this.connect(this.ticket);
  }

  /** An element that is only being moved keeps its connection. */
  hostDisconnected() {
    queueMicrotask(() => this.host.isConnected || this.hangUp());
  }

  /** Follows the `room` attribute, or goes back to the room that this tab was in. */
  async arrive(): Promise<void> {
    const code = tidyCode(String(this.host.room ?? ''));
    if (code !== this.wanted) {
      const [wasWanted, kept] = [this.wanted, keptInTab<Ticket>(roomKeyOf(this.host))];
      const name = this.host.players[0]?.slice(0, LONGEST_NICKNAME);
      this.wanted = code;
      const isOurs = kept && (!code || (kept.code === code && (!name || kept.name === name)));
      if (wasWanted && !code) this.close();
      else if (isOurs) this.entering = this.attempt(() => this.enter((this.returning = kept)));
      else if (code && name) this.entering = this.join(code, name);
      else this.reset();
    }
    await this.entering;
  }

  join(code: string, name: string): Promise<void> {
    return this.attempt(() => this.enter(ticketFor(this.server, tidyCode(code), name.trim())));
  }

  async open(name = this.host.players[0] ?? playerName(0, this.t)): Promise<string> {
    const [{ host, server }, token] = [this, unpredictableText()];
    const options = { ...host.options, ...host.lobby.nextGame.chosen };
    const opening = { game: host.kind.tag, kind: 'table' as const, token };
    const code = await openRoom(
      server,
      {
        ...opening,
        ...(await openingOf(options, host.t)),
      },
      this.t,
    );
    await this.enter({ code, name: name.trim().slice(0, LONGEST_NICKNAME), token });
    if (!this.room) throw new GameError('room-refused', this.problem ?? ROOM.lost);
    return code;
  }

  /** Shows what goes wrong at the door. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    this.change({ isBusy: true, problem: undefined });
    try {
      await work();
    } catch (error) {
      this.complain(error);
    }
    this.change({ isBusy: false });
  }

  async start(): Promise<void> {
    await this.entering;
    const { room, computers } = this;
    if (!room || !this.isHost || room.isUnderWay || this.isBusy) return;
    this.change({ isBusy: true });
    await this.order({ type: 'start', starts: room.starts, computers });
    await this.hearing;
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
    this.host.lobby.warn(new GameError('room-refused', message));
  }

  async leave(): Promise<void> {
    await this.ask({ type: 'leave' });
    // Unless the server was out of reach, its word has done this already.
    if (this.room) this.close();
  }

  /** Goes back to playing on this device alone. */
  close(): void {
    const { host } = this;
    this.reset();
    keepInTab(roomKeyOf(host));
    host.removeController(this);
    if (host.lobby.roomClient === this) host.room = host.lobby.roomClient = undefined;
    host.dispatchEvent(new Event(LEFT_ROOM));
    host.startOver();
  }

  private complain(error: unknown): void {
    if (!(error instanceof GameError)) throw error;
    const problem = this.t(error.phrase);
    if (problem !== this.problem) this.host.lobby.report(error.code, problem);
    this.change({ problem });
  }

  private hangUp(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  private reset(): void {
    const { lobby } = this.host;
    this.hangUp();
    lobby.session?.close();
    lobby.session = this.startsBefore = undefined;
    this.change({ room: undefined, table: undefined, ticket: undefined, isLeaving: false });
  }

  private async enter(ticket: Ticket): Promise<void> {
    const { host } = this;
    this.reset();
    this.ticket = ticket;
    const [prediction] = await Promise.all([
      host.kind.loadPrediction().catch(() => undefined),
      host.lobby.loadRest(),
    ]);
    if (this.ticket !== ticket) return;
    if (!prediction || !host.lobby.loaded) throw new GameError('load-failed', WORDING.loadFailed);
    this.prediction = prediction;
    await this.connect(ticket);
    await this.hearing;
  }

  /** Resolves at the first outcome, though it goes on trying. */
  private connect(ticket: Ticket): Promise<void> {
    const { server, host } = this;
    const greeting = { type: 'enter', game: host.kind.tag, ...ticket } as const;
    // Before it is sent, so that a reload cannot leave a seat with no token.
    keepInTab(roomKeyOf(host), ticket);
    if (!isOff(host.storage)) keepTicket(server, ticket);
    // An element that was removed on its way in connects if it is put back.
    if (!host.isConnected) return Promise.resolve();
    return new Promise((resolve) => {
      const inTurn = (work: () => unknown): unknown =>
        (this.hearing = this.hearing
          .then(() => this.socket === socket && work())
          .catch(reportError));
      this.hangUp();
      const socket = (this.socket = new RoomSocket(
        server,
        greeting,
        {
          room: (room) => inTurn(() => this.hearRoom(room)),
          play: (play) => inTurn(() => this.hearPlay(play as Play<T>)),
          out: (why) => (this.hearOut(why), resolve()),
          status: (isIn) => {
            if (isIn) inTurn(() => this.table?.sendAgain());
            else if (!this.room) this.complain(unreachable(server));
            host.requestUpdate();
            resolve();
          },
        },
        this.t,
      ));
    });
  }

  private hearRoom(room: RoomView): void {
    this.startsBefore ??= room.starts;
    this.host.room = this.wanted = room.code;
    this.change({ room, problem: undefined });
    // A teacher can rename them, and it is that name which they will type to get back.
    const [ticket, { name }] = [this.ticket!, room.people.find(({ id }) => id === room.you)!];
    if (name !== ticket.name && !isOff(this.host.storage))
      keepTicket(this.server, { ...ticket, name });
  }

  private hearOut({ refused, message }: Refused): void {
    if (refused === 'left') forgetTicket(this.ticket!);
    if (refused === 'left' && this.room) return this.close();
    keepInTab(roomKeyOf(this.host));
    this.reset();
    this.complain(new GameError('room-refused', message));
  }

  private async hearPlay(play: Play<T>): Promise<void> {
    const { lobby } = this.host;
    await this.fetchPictures(play);
    if (this.table?.snapshot.matchId === play.snapshot.matchId) return this.table.hear(play);
    const session = lobby.seat((this.table = new RemoteMatch(play, this.prediction, this)));
    if (this.room!.starts === this.startsBefore) session.open();
    else session.begin();
  }

  /** A question is not shown before its pictures, which are sent only to those who know their names. */
  private async fetchPictures({ snapshot: { view, end } }: Play<T>): Promise<void> {
    const { question, feedback } = view as Record<string, unknown>;
    const names = new Set(JSON.stringify([question, feedback, end]).match(/bank:\w+/g));
    const fetch = async (name: string) => {
      const reply = await (this.socket?.ask({ type: 'picture', name }) ?? {});
      if ('picture' in reply) PICTURES.set(name, String(reply.picture));
    };
    await Promise.all([...names].filter((name) => !PICTURES.has(name)).map(fetch));
  }
}
