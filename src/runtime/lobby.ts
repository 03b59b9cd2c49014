import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import type { MatchInputs } from '../engine/match.js';
import { unpredictableText } from '../engine/random.js';
import { given } from '../engine/settings.js';
import { keptInTab } from '../ui/browser/storage.js';
import { yieldToMain } from '../ui/browser/yield-to-main.js';
import type { Confirmation } from '../ui/frame/confirmation.js';
import type { GameRenderer, Preview } from '../ui/scene.js';
import { WORDING } from '../ui/wording.js';
import { ErrorReporter } from './error-reporter.js';
import type * as Play from './match/index.js';
import type { MatchDriver } from './match/match-driver.js';
import type { Session } from './match/session.js';
import { NextGame } from './next-game.js';
import type { RoomClient } from './room/room-client.js';
import { roomKeyOf, SaveSlot } from './save-slot.js';

const nextDeal = () => ({ matchId: unpredictableText(), seed: unpredictableText() });

/** Everything between matches: checks settings, loads the rules, and starts or resumes play. */
export class Lobby<T extends GameTypes> extends ErrorReporter<T> {
  session?: Session<T>;
  /** Present from a live room's door until it is left. */
  roomClient?: RoomClient<T>;
  /** A saved game that waits for Resume or New game. */
  offer?: MatchDriver<T>;
  /** The offer is of a match that was being played here until another tab took it up. */
  isOvertaken = false;
  /** The rules or the deal are on their way, and play may follow with no set-up screen. */
  isLooking = false;
  preview?: Preview;
  readonly nextGame: NextGame<T> = new NextGame(this.host);
  /** The question that covers the game until the player answers it. */
  confirmation?: Confirmation;
  loaded?: typeof Play & { renderer: GameRenderer<T> };

  private loading?: Promise<void>;
  private loadingSetUp?: Promise<void>;
  private loadingRest?: Promise<unknown>;
  private slot?: SaveSlot;
  /** Drawn ahead, so that the set-up screen shows the board that will be played. */
  private next = nextDeal();
  /** The id of the unfinished match that the players have agreed to lose. */
  private discarded?: string;

  protected get isPlaying(): boolean {
    return !!this.session;
  }

  protected get matchId(): string {
    return (this.session?.table.snapshot ?? this.next).matchId;
  }

  private get options(): T['options'] {
    const { options } = this.host;
    const seed = given(options, 'seed') ?? this.next.seed;
    return { ...options, ...this.nextGame.chosen, seed };
  }

  choose(choice?: Record<string, string>): void {
    if (choice) this.nextGame.choose(choice);
    this.checkSettings();
  }

  confirm(confirmation: Confirmation): void {
    this.confirmation = confirmation;
    this.host.requestUpdate();
  }

  closeConfirmation(): void {
    this.confirmation = undefined;
    this.host.requestUpdate();
  }

  load(): Promise<void> {
    return (this.loading ??= Promise.all([import('./match/index.js'), this.host.kind.load()]).then(
      ([play, renderer]) => void (this.loaded = { ...play, renderer }),
      () => this.refuse(new GameError('load-failed', WORDING.loadFailed)),
    ));
  }

  /** Fetches it if not, as `autostart` does without it. */
  hasSetUpScreen(): boolean {
    if (customElements.get('chalk-setup')) return true;
    this.loadingSetUp ??= this.attempt(import('../ui/setup/setup.js'));
    return false;
  }

  /** Only the opening screen of `autostart` does without this. */
  loadRest(): Promise<unknown> {
    return (this.loadingRest ??= this.load().then(
      () =>
        this.loaded &&
        this.attempt(
          Promise.all([
            this.loaded.renderer.loadRest?.(),
            import('../ui/play/more-time.js'),
            import('../ui/results/results.js'),
            import('../ui/setup/setup.js'),
          ]),
        ),
    ));
  }

  /** Goes to the door of a live room. */
  async visit(): Promise<void> {
    const enter = async () => {
      const { RoomClient } = await import('./room/room-client.js');
      this.roomClient ??= new RoomClient(this.host);
    };
    await this.attempt(enter());
    await this.roomClient?.arrive();
  }

  async openRoom(): Promise<string> {
    if ((await this.isSupplied()) && this.checkSettings()) await this.visit();
    if (this.roomClient) return this.roomClient.open();
    throw this.problem ?? new GameError('load-failed', WORDING.loadFailed);
  }

  /** Takes in the settings as they now are, unless a match is under way. */
  async arrive(): Promise<void> {
    const { host } = this;
    if (this.roomClient || host.room || keptInTab(roomKeyOf(host))) {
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
    this.isOvertaken = false;
    if (this.offer) {
      this.nextGame.recall(this.offer);
      this.host.revealer.noteSavedGame(this.offer.snapshot.view);
      this.checkSettings();
    }
    // An invitation still lets in someone who once left the game.
    if (!this.host.autostart && this.offer?.snapshot.end?.reason === 'quit') this.offer = undefined;
    if (autostart) return this.offer ? this.resume() : this.start();
    const { end, view } = this.offer?.snapshot ?? {};
    // The other boards of a call may still be waiting for its last line.
    if (end && this.loaded?.renderer.isSpreadOut?.(view!)) return this.resume();
    if (end) this.offer = undefined;
    this.host.requestUpdate();
  }

  async start(): Promise<void> {
    if (this.roomClient || this.host.room) return this.visit().then(() => this.roomClient?.start());
    if (!this.host.permissions.newGame) return;
    if (!this.loaded) await this.load();
    if (this.host.supply?.() && !(await this.isSupplied())) return;
    if (!this.loaded || !this.checkSettings()) return;
    const { LocalMatch, renderer } = this.loaded;
    const { next } = this;
    let options: T['options'] = { ...this.options, ...this.nextGame.lineup };
    try {
      const preparing = renderer.prepare?.(options);
      if (preparing) options = await this.waitFor(preparing);
      // Another start, or a restore, may have come first.
      if (next === this.next)
        this.seat(LocalMatch.deal(renderer, options, next.matchId, this.inputs())).begin();
    } catch (error) {
      this.refuse(error);
    }
  }

  async restore(saved: string): Promise<void> {
    if (this.roomClient) return this.warn(new GameError('illegal-action', WORDING.notOpen));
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
    this.confirmation = undefined;
    if (!this.offer) return this.session?.table.resume();
    // Another tab may have played on since the offer was made.
    await this.takeUp(this.findSave() ?? this.offer);
  }

  private async takeUp(table: MatchDriver<T>): Promise<void> {
    const session = this.seat(table);
    session.open();
    session.save();
    await this.loadRest();
  }

  /** Goes back to the set-up screen. The save stays until another game starts. */
  leave(): void {
    this.session?.close();
    this.session = this.offer = undefined;
    this.isOvertaken = false;
    this.nextGame.lineup = this.nextGame.lineupToOffer(this.preview?.seats);
    if (!this.checkSettings() || this.roomClient) return;
    // An unfinished game may be waiting: the one that a link's match interrupted, or another tab's.
    const left = this.slot;
    const mayLoseOne = this.findSlot() !== left || this.host.skipsSetUp;
    const waiting = mayLoseOne ? this.findSave() : undefined;
    if (waiting && !waiting.snapshot.end && waiting.snapshot.matchId !== this.discarded)
      this.offer = waiting;
    else if (this.host.skipsSetUp) void this.start();
  }

  /** Asks first if the browser holds an unfinished game, which another tab may have just saved. */
  async replaceSave(proceed: () => void): Promise<void> {
    if (!this.loaded && this.findSlot()?.read()) await this.load();
    const { matchId, end } = this.findSave()?.snapshot ?? {};
    if (!matchId || end || matchId === this.discarded) return proceed();
    const discard = () => {
      this.discarded = matchId;
      proceed();
    };
    this.confirm({ ...this.t(WORDING.discarding), proceed: discard });
  }

  /** Fetches again the questions that could not be had. */
  async retry(): Promise<void> {
    this.host.resupply?.();
    await this.arrive();
  }

  private yieldToOtherTab(): void {
    this.host.link?.serveAgain();
    this.session?.close();
    this.session = this.confirmation = undefined;
    this.offer = this.findSave();
    this.isOvertaken = true;
    if (!this.offer) this.leave();
    this.host.requestUpdate();
  }

  private restart(choices: Record<string, string>): void {
    if (!this.host.permissions.newGame) return;
    this.host.link?.serveAgain();
    this.nextGame.choose(choices);
    this.nextGame.lineup = this.session!.table.lineup;
    this.session?.close();
    this.session = undefined;
    void this.start();
  }

  private inputs(): MatchInputs {
    const { host } = this;
    return {
      bank: host.options.questionBank,
      get t() {
        return host.t;
      },
    };
  }

  private open(saved: string): MatchDriver<T> {
    const { LocalMatch, renderer } = this.loaded!;
    return LocalMatch.restore(renderer, saved, this.next.matchId, this.inputs());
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

  seat(table: MatchDriver<T>): Session<T> {
    const { Session, renderer } = this.loaded!;
    this.session?.close();
    this.findSave();
    const ids = this.host.inlineQuestionIds;
    if (ids && !this.roomClient) this.slot?.noteQuestions(ids);
    this.offer = this.problem = this.confirmation = undefined;
    this.isOvertaken = false;
    this.nextGame.lastTable = table;
    this.next = nextDeal();
    if (renderer.loadFor) void this.attempt(renderer.loadFor(table.snapshot.view));
    this.host.requestUpdate();
    return (this.session = new Session(this.host, renderer, table, {
      slot: this.roomClient ? undefined : this.slot,
      onUnsaved: () => this.noteUnsaved(),
      onOvertaken: () => this.yieldToOtherTab(),
      confirm: (confirmation) => this.confirm(confirmation),
      closeConfirmation: () => this.closeConfirmation(),
      restart: (choices) => this.restart(choices),
      onFailure: (error) => this.notice ?? this.warn(error),
      onPlay: () =>
        void (this.loadingRest ?? Promise.resolve(yieldToMain()).then(() => this.loadRest())),
    }));
  }

  private checkSettings(): boolean {
    if (this.problem?.code === 'load-failed') return false;
    try {
      this.preview = this.host.kind.preview(this.options, String(this.options.seed).trim(), this.t);
      this.problem = undefined;
    } catch (error) {
      this.refuse(error);
    }
    this.host.requestUpdate();
    return !this.problem;
  }

  private findSlot(): SaveSlot | undefined {
    const slot = SaveSlot.for(
      this.host,
      this.host.storage,
      this.host.identity,
      this.host.link?.pending,
    );
    if (slot?.key !== this.slot?.key) this.slot = slot;
    return this.slot;
  }

  /** Also moves an unreadable save, or another quiz's, out of harm's way. */
  private findSave(): MatchDriver<T> | undefined {
    const slot = this.findSlot();
    const saved = slot?.read();
    if (!slot || !saved || !this.loaded || slot.isHeld) return undefined;
    // A page that names its save has chosen to keep it, whatever the questions become.
    const ids = this.host.storage ? undefined : this.host.inlineQuestionIds;
    if (ids?.length && slot.isOfAnotherQuiz(ids)) return void slot.setAside();
    try {
      const table = this.open(saved);
      const displaced = this.loaded.displacedSave(slot, this.host.kind.tag);
      return displaced ? this.open(displaced) : table;
    } catch (error) {
      slot.setAside();
      this.warn(error, WORDING.setAside);
      return undefined;
    }
  }
}
