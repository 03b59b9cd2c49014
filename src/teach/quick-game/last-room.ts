import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isSamePass, type ClassPass } from '../../components/class-dashboard/class-pass.js';
import {
  readEarlierGames,
  type EarlierGame,
} from '../../components/class-dashboard/earlier-games.js';
import { PassStore } from '../../components/class-dashboard/pass-store.js';
import type { Translator } from '../../engine/translator.js';
import type { Overview } from '../../protocol/messages.js';
import { OWN_SERVER } from '../../runtime/classes/calls.js';
import { RoomSocket } from '../../runtime/room/room-socket.js';

/** For this long, the code of a room that nobody has joined may still be on the board. */
const LESSON_MS = 60 * 60 * 1000;

/** Watches the quick game that this browser remembers, which `/class` opens too. */
export class LastRoom implements ReactiveController {
  /** The room as the server last described it. It is absent if there is no such room. */
  overview?: Overview;
  /** There is no room to ask about, or the server has answered, or it has been found out of reach. */
  isKnown = false;
  pass?: ClassPass;

  private readonly store = new PassStore('.');
  private socket?: RoomSocket;

  constructor(private readonly host: ReactiveControllerHost & { t: Translator }) {
    host.addController(this);
  }

  /** The other games whose results this browser can go back to. */
  get earlierGames(): EarlierGame[] {
    return readEarlierGames().filter(({ code }) => code !== this.overview?.code);
  }

  get connectedCount(): number {
    return this.overview?.pupils.filter(({ isAway, hasLeft }) => !isAway && !hasLeft).length ?? 0;
  }

  /** Whether it seems to be this lesson's room, rather than that of a class which has gone. */
  get isInUse(): boolean {
    if (!this.overview) return false;
    const { pupils, openedAt = 0 } = this.overview;
    return pupils.length ? this.connectedCount > 0 : Date.now() - openedAt < LESSON_MS;
  }

  hostConnected() {
    addEventListener('storage', this.onStorage);
    this.follow(this.store.read());
  }

  hostDisconnected() {
    removeEventListener('storage', this.onStorage);
    this.socket?.close();
  }

  /** Sets this room aside, and remembers another or none. */
  replaceWith(next?: ClassPass): void {
    const { pass, overview, store } = this;
    store.setAside(pass, overview);
    if (next) store.write(next);
  }

  /** Another tab may have opened a game, or started one that belongs among the earlier games. */
  private readonly onStorage = () => {
    const pass = this.store.read();
    if (!isSamePass(pass, this.pass)) this.follow(pass);
    this.host.requestUpdate();
  };

  private follow(pass?: ClassPass): void {
    this.socket?.close();
    this.pass = pass;
    this.overview = undefined;
    this.isKnown = !pass;
    if (pass) this.watch(pass);
  }

  private watch(pass: ClassPass): void {
    const show = (overview?: Overview) => {
      this.overview = overview;
      this.isKnown = true;
      this.host.requestUpdate();
    };
    const forget = () => {
      this.store.remove(pass);
      this.pass = undefined;
      show(undefined);
    };
    const status = (isIn: boolean) => {
      if (!isIn) show(this.overview);
    };
    const listener = { class: show, out: forget, status };
    this.socket = new RoomSocket(OWN_SERVER, { type: 'enter', ...pass }, listener, this.host.t);
  }
}
