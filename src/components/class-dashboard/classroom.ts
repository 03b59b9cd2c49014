import type { ReactiveController } from 'lit';
import type { Workbench } from '../../authoring/workbench.js';
import { valuesFor } from '../../engine/options.js';
import { unpredictableText } from '../../engine/random.js';
import type { Translator } from '../../engine/translator.js';
import { gameOf } from '../../games/index.js';
import { attributesOf, checkProject, schemaOf } from '../../packaging/project.js';
import type { Order, Overview } from '../../protocol/messages.js';
import { outsideOf } from '../../runtime/room/invitation.js';
import { openingOf } from '../../runtime/room/opening.js';
import { openRoom, RoomSocket, serverAt, unreachable } from '../../runtime/room/room-socket.js';
import { isOff, keepInTab, keptInTab, store, stored, unstore } from '../../ui/browser/storage.js';
import type { LocalizedElement } from '../../ui/localized-element.js';
import { today } from '../../ui/time-text.js';
import { ClassList } from './class-list.js';
import { ListStore } from './list-store.js';
import { DASHBOARD } from './wording.js';

/** What opens a class's dashboard. */
interface Pass {
  code: string;
  token: string;
}

const IN_LINK = /(?:^#|&)chalkplay-class=(\w*)\.?([\w-]*)/;

/** A teacher's connection to their class, and what they have open on its screen. */
export class Classroom implements ReactiveController {
  pass?: Pass;
  overview?: Overview;
  isBusy = false;
  /** At each table; without it, as many as the game seats. */
  size?: number;
  /** The pupil whose options are open. */
  chosen?: number;
  /** What waits for a second press. */
  confirming?: string;
  /** The earlier round, from 0, whose results are on show in place of the present one's. */
  shownRound?: number;
  /** Present whenever `overview` is. */
  list?: ClassList;

  private link?: RoomSocket;
  /** The teacher has asked for this class to be deleted, so its going is no surprise. */
  private isDeleting = false;

  constructor(
    private readonly host: LocalizedElement & { server?: string; storage?: string },
    readonly bench: Workbench,
  ) {
    host.addController(this);
  }

  get t(): Translator {
    return this.bench.t;
  }

  get server(): URL {
    return serverAt(this.host.server);
  }

  get isConnected(): boolean {
    return !!this.link?.isIn;
  }

  /** The secret goes after the `#`, which reaches no server's log. */
  get teachersLink(): string {
    const page = new URL('class', outsideOf(this.server, this.overview?.address));
    return `${page}#chalkplay-class=${this.pass!.code}.${this.pass!.token}`;
  }

  private get key(): string {
    return `class:${this.host.server ?? ''}:${this.host.storage ?? ''}`;
  }

  private get lists(): ListStore | undefined {
    const { storage } = this.host;
    return isOff(storage) ? undefined : new ListStore(storage ?? '');
  }

  private readonly reloadList = ({ key }: StorageEvent) => {
    if (!key?.includes('list')) return;
    this.list?.reload();
    this.change();
  };

  hostConnected() {
    addEventListener('storage', this.reloadList);
    addEventListener('hashchange', this);
    if (this.host.hasUpdated) this.handleEvent();
  }

  hostDisconnected() {
    removeEventListener('storage', this.reloadList);
    removeEventListener('hashchange', this);
    this.hangUp();
  }

  hostUpdate() {
    const { host } = this;
    if (host.hasUpdated) return;
    const [code, token] = (keptInTab<string>(this.key) ?? stored(this.key))?.split('.') ?? [];
    if (code && token) this.pass = { code, token };
    this.handleEvent();
  }

  /** The secret is taken out of the address bar, which may be on a projector. */
  handleEvent() {
    const [found, code = '', token = ''] = IN_LINK.exec(location.hash) ?? [];
    if (found) history.replaceState(history.state, '', location.href.split('#')[0]);
    const pass = found ? { code, token: token.padEnd(24, '-') } : !this.link && this.pass;
    if (pass) void this.bench.attempt(() => this.enter(pass));
  }

  change(part: Partial<Classroom> = {}): void {
    Object.assign(this, part);
    this.host.requestUpdate();
  }

  async open(): Promise<void> {
    const { bench } = this;
    if (this.isBusy) return;
    this.change({ isBusy: true });
    if (!(await bench.prepare())) return this.change({ isBusy: false });
    await bench.attempt(async () => {
      const { settings } = bench.project;
      // A table that is short of players gets a computer, so it is no error to ask for none.
      const computers = settings.computers?.replace(/^\s*0\s*$/, '') ?? '';
      const project = { ...bench.project, settings: { ...settings, computers, players: '1' } };
      checkProject(project, false);
      const attributes = attributesOf(project, false);
      // A switch that is on is an attribute with no text.
      const valueOf = (name: string) => attributes[name] === '' || attributes[name];
      const options = {
        ...valuesFor(schemaOf(project.game), valueOf, today()),
        questionBank: project.own?.questions,
      };
      const [token, { game }] = [unpredictableText(), project];
      const size = this.size ?? (gameOf(game).features.solo ? 1 : undefined);
      const opening = {
        game,
        kind: 'class' as const,
        token,
        size,
        title: project.title.trim() || undefined,
        ...(await openingOf(gameOf(game), options, this.host.t)),
      };
      bench.say();
      this.enter({ code: await openRoom(this.server, opening, this.t), token }, bench.leftOut);
    });
    this.change({ isBusy: false });
  }

  /** Says whether it was done. */
  async order(order: Order): Promise<boolean> {
    this.change({ confirming: undefined, isBusy: order.type === 'start' });
    const { link } = this;
    const reply = await link?.ask(order);
    this.change({ isBusy: false });
    // The class was closed or left meanwhile, which cut the reply off and has been explained.
    if (link !== this.link) return false;
    if (order.type === 'close') this.isDeleting = !reply?.refused || reply.refused === 'lost';
    if (reply?.refused) this.bench.complain(reply.message);
    else if (this.bench.message?.isBad) this.bench.say();
    return !reply?.refused;
  }

  async delete(): Promise<void> {
    this.isDeleting = true;
    await this.order({ type: 'close' });
  }

  /** The class itself goes on, and its link still opens it. */
  forget(): void {
    this.hangUp();
    keepInTab(this.key);
    if (stored(this.key)?.endsWith(`.${this.pass?.token}`)) unstore(this.key);
    this.change({ pass: undefined, overview: undefined, chosen: undefined, confirming: undefined });
  }

  private hangUp(): void {
    this.link?.close();
    this.link = undefined;
  }

  /** `notice` is said once the class is on the screen. */
  private enter(pass: Pass, notice?: string): void {
    const { server, bench, key } = this;
    this.hangUp();
    this.isDeleting = false;
    this.change({ pass, overview: pass.token === this.pass?.token ? this.overview : undefined });
    // An element that was removed while its class opened connects if it is put back.
    if (!this.host.isConnected) return;
    this.link = new RoomSocket(
      server,
      { type: 'enter', ...pass },
      {
        class: (overview) => {
          if (!this.overview) {
            keepInTab(key, `${pass.code}.${pass.token}`);
            if (!isOff(this.host.storage)) store(key, `${pass.code}.${pass.token}`);
            bench.say(notice);
          }
          if (this.list?.owner.code !== overview.code)
            this.list = new ClassList(overview, this.t, this.lists);
          const isNewRound = overview.round !== this.overview?.round;
          // A question about one state of the class must not be answered in another.
          if (isNewRound || overview.isUnderWay !== this.overview?.isUnderWay)
            this.confirming = undefined;
          if (isNewRound) this.shownRound = undefined;
          this.change({ overview });
        },
        status: (isIn) => {
          if (!isIn && !this.overview && !bench.message)
            bench.complain(this.t(unreachable(server).phrase));
          this.change();
        },
        out: ({ refused, message }) => {
          const isDeleted = this.isDeleting && (refused === 'closed' || refused === 'noRoom');
          if (isDeleted || refused === 'closed') this.lists?.remove(pass.code);
          this.forget();
          if (isDeleted) bench.say(this.t(DASHBOARD.deleted));
          else bench.complain(message);
        },
      },
      this.t,
    );
  }
}
