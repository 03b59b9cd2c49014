import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { unpredictableText } from '../../engine/random.js';
import { given } from '../../engine/settings.js';
import type { Choice, Preview, Staging } from './game-kind.js';
import { ownTask } from './own-task.js';
import type * as Play from './play/index.js';
import type { Session } from './play/session.js';
import type { Table } from './play/table.js';
import type { Guest } from './room/guest.js';
import { roomKeyOf, SaveSlot } from './save-slot.js';
import type { Lineup } from './setup/setup.js';
import { keptInTab } from './storage.js';
import { Troubles } from './troubles.js';
import { WORDING } from './wording.js';

const nextDeal = () => ({ matchId: unpredictableText(), seed: unpredictableText() });

/** Everything between matches: checks settings, loads the rules, and starts or resumes play. */
export class Lobby<T extends GameTypes> extends Troubles<T> {
  session?: Session<T>;
  /** Present from a live room's door until it is left. */
  guest?: Guest<T>;
  /** A saved game that waits for Resume or New game. */
  offer?: Table<T>;
  /** The rules or the deal are on their way, and play may follow with no set-up screen. */
  isLooking = false;
  preview?: Preview;
  /** Who was last entered on the set-up screen. */
  lineup?: Lineup;
  loaded?: typeof Play & { staging: Staging<T> };

  private loading?: Promise<void>;
  private loadingSetUp?: Promise<void>;
  private loadingRest?: Promise<unknown>;
  private slot?: SaveSlot;
  /** Drawn ahead, so that the set-up screen shows the board that will be played. */
  private next = nextDeal();
  private picked: Record<string, string> = {};

  protected get isPlaying(): boolean {
    return !!this.session;
  }

  protected get matchId(): string {
    return (this.session?.table.snapshot ?? this.next).matchId;
  }

  get choices(): Choice[] {
    return this.host.kind.choices?.(this.host.options) ?? [];
  }

  get chosen(): Record<string, string> {
    const valueOf = ({ name, options }: Choice) => this.picked[name] ?? Object.keys(options)[0]!;
    return Object.fromEntries(this.choices.map((choice) => [choice.name, valueOf(choice)]));
  }

  private get options(): T['options'] {
    const { options } = this.host;
    return { ...options, ...this.chosen, seed: given(options, 'seed') ?? this.next.seed };
  }

  choose(choice?: Record<string, string>): void {
    Object.assign(this.picked, choice);
    this.checkSettings();
  }

  load(): Promise<void> {
    return (this.loading ??= Promise.all([import('./play/index.js'), this.host.kind.load()]).then(
      ([play, staging]) => void (this.loaded = { ...play, staging }),
      () => this.refuse(new GameError('load-failed', WORDING.loadFailed)),
    ));
  }

  /** Fetches it if not, as `autostart` does without it. */
  hasSetUpScreen(): boolean {
    if (customElements.get('chalk-setup')) return true;
    this.loadingSetUp ??= this.attempt(import('./setup/setup.js'));
    return false;
  }

  /** Only the opening screen of `autostart` does without this. */
  loadRest(): Promise<unknown> {
    return (this.loadingRest ??= this.load().then(
      () =>
        this.loaded &&
        this.attempt(
          Promise.all([
            this.loaded.staging.loadRest?.(),
            import('./play/more-time.js'),
            import('./results/results.js'),
            import('./setup/setup.js'),
          ]),
        ),
    ));
  }

  /** Goes to the door of a live room. */
  async visit(): Promise<void> {
    const enter = async () => {
      const { Guest } = await import('./room/guest.js');
      this.guest ??= new Guest(this.host);
    };
    await this.attempt(enter());
    await this.guest?.arrive();
  }

  async openRoom(): Promise<string> {
    if ((await this.isSupplied()) && this.checkSettings()) await this.visit();
    if (this.guest) return this.guest.open();
    throw this.problem ?? new GameError('load-failed', WORDING.loadFailed);
  }

  /** Takes in the settings as they now are, unless a match is under way. */
  async arrive(): Promise<void> {
    const { host } = this;
    if (this.guest || host.room || keptInTab(roomKeyOf(host))) {
      this.checkSettings();
      return this.visit();
    }
    if (this.session || !this.checkSettings()) return;
    if (
      this.host.supply?.() &&
      (!(await this.isSupplied()) || this.session || !this.checkSettings())
    )
      return;
    const autostart = this.host.skipsSetUp;
    if (!this.loaded && (autostart || this.findSlot()?.read())) {
      await this.waitFor(this.load());
      if (!this.loaded || !this.host.isConnected || this.session || !this.checkSettings()) return;
    }
    this.offer = this.findSave();
    // An invitation still lets in someone who once left the game.
    if (!this.host.autostart && this.offer?.snapshot.end?.reason === 'quit') this.offer = undefined;
    if (autostart) return this.offer ? this.resume() : this.start();
    if (this.offer?.snapshot.end) this.offer = undefined;
    this.host.requestUpdate();
  }

  async start(): Promise<void> {
    if (this.guest || this.host.room) return this.visit().then(() => this.guest?.start());
    if (!this.loaded) await this.load();
    if (this.host.supply?.() && !(await this.isSupplied())) return;
    if (!this.loaded || !this.checkSettings()) return;
    const { LocalTable, staging } = this.loaded;
    const { next } = this;
    let options: T['options'] = { ...this.options, ...this.lineup };
    try {
      const preparing = staging.prepare?.(options);
      if (preparing) options = await this.waitFor(preparing);
      this.host.speak();
      // Another start, or a restore, may have come first.
      if (next === this.next) this.seat(LocalTable.deal(staging, options, next.matchId)).begin();
    } catch (error) {
      this.refuse(error);
    }
  }

  async restore(saved: string): Promise<void> {
    if (this.guest) return this.warn(new GameError('illegal-action', WORDING.notOpen));
    if (!this.loaded) await this.load();
    if (this.host.supply?.() && !(await this.isSupplied())) return;
    if (!this.loaded) return;
    try {
      await this.takeUp(this.open(saved));
    } catch (error) {
      this.warn(error);
    }
  }

  async resume(): Promise<void> {
    if (!this.offer) return this.session?.table.resume();
    // Another tab may have played on since the offer was made.
    await this.takeUp(this.findSave() ?? this.offer);
  }

  private async takeUp(table: Table<T>): Promise<void> {
    const session = this.seat(table);
    session.open();
    session.save();
    await this.loadRest();
  }

  /** Goes back to the set-up screen. The save stays until another game starts. */
  leave(): void {
    this.session?.close();
    this.session = this.offer = undefined;
    if (this.checkSettings() && this.host.skipsSetUp && !this.guest) void this.start();
  }

  private restart(choices: Record<string, string>): void {
    this.picked = choices;
    const seats = this.session!.table.snapshot.seats;
    const players = seats.filter(({ computer }) => !computer).map(({ name }) => name);
    // After a reload, only the match itself knows who was entered.
    this.lineup ??= { players, computers: seats.length - players.length, extraTime: [] };
    this.session?.close();
    this.session = undefined;
    void this.start();
  }

  private open(saved: string): Table<T> {
    const { LocalTable, staging } = this.loaded!;
    this.host.speak();
    return LocalTable.restore(staging, saved, this.next.matchId, this.host.options.questionBank);
  }

  async isSupplied(): Promise<boolean> {
    try {
      // The settings may name another bank while one is on its way.
      for (let work; (work = this.host.supply?.());) await this.waitFor(work);
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  private async waitFor<Result>(work: Promise<Result>): Promise<Result> {
    this.isLooking = true;
    this.host.requestUpdate();
    try {
      return await work;
    } finally {
      this.isLooking = false;
      this.host.requestUpdate();
    }
  }

  seat(table: Table<T>): Session<T> {
    const { Session, staging } = this.loaded!;
    this.session?.close();
    this.findSave();
    this.offer = this.problem = undefined;
    this.next = nextDeal();
    if (staging.loadFor) void this.attempt(staging.loadFor(table.snapshot.view));
    this.host.requestUpdate();
    return (this.session = new Session(this.host, staging, table, {
      slot: this.guest ? undefined : this.slot,
      onUnsaved: () => this.noteUnsaved(),
      restart: (choices) => this.restart(choices),
      onFailure: (error) => this.notice ?? this.warn(error),
      onPlay: () =>
        void (this.loadingRest ?? Promise.resolve(ownTask()).then(() => this.loadRest())),
    }));
  }

  private checkSettings(): boolean {
    this.host.speak();
    if (this.problem?.code === 'load-failed') return false;
    try {
      this.preview = this.host.kind.preview(this.options, String(this.options.seed).trim());
      this.problem = undefined;
    } catch (error) {
      this.refuse(error);
    }
    this.host.requestUpdate();
    return !this.problem;
  }

  private findSlot(): SaveSlot | undefined {
    const slot = SaveSlot.for(this.host, this.host.storage, this.host.identity);
    if (slot?.key !== this.slot?.key) this.slot = slot;
    return this.slot;
  }

  /** Also moves an unreadable save out of harm's way. */
  private findSave(): Table<T> | undefined {
    const saved = this.findSlot()?.read();
    if (!saved || !this.loaded || this.slot?.isHeld) return undefined;
    try {
      return this.open(saved);
    } catch (error) {
      this.slot?.setAside();
      this.warn(error, WORDING.setAside);
      return undefined;
    }
  }
}
