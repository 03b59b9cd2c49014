import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { copy } from '../engine/copy.js';
import { GameError, translated } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import { valuesFor } from '../engine/options.js';
import { isSprint } from '../engine/pace.js';
import { namesIn } from '../engine/seats.js';
import { camelCase } from '../engine/settings.js';
import type { Standing } from '../engine/standings.js';
import type { GameDefinition } from '../games/definition.js';
import { pageParsed } from '../ui/browser/page-parsed.js';
import { emit, GAME_CONNECTED } from '../ui/events.js';
import { Confirmations } from '../ui/frame/confirmation.js';
import { FocusKeeper } from '../ui/frame/focus-keeper.js';
import { FoldFitter } from '../ui/frame/fold-fitter.js';
import { ScreenRevealer } from '../ui/frame/screen-revealer.js';
import { allowSinglePresses } from '../ui/frame/single-press.js';
import { frameStyles } from '../ui/frame/styles.js';
import { LocalizedElement } from '../ui/localized-element.js';
import { theme } from '../ui/theme.js';
import { today } from '../ui/time-text.js';
import { WORDING } from '../ui/wording.js';
import { numeric, onOrOff } from './attributes.js';
import { contentOf } from './content-of.js';
import { ErrorReporter } from './error-reporter.js';
import { GameLoader, loadCode } from './game-loader.js';
import { LifeCycle, type LifeCycleParts } from './life-cycle.js';
import type { PageLink } from './link/page-link.js';
import { NextGame } from './next-game.js';
import type { PupilPermissions } from './permissions.js';
import { SavedGames } from './saving/saved-games.js';
import { GameView } from './screens/game-view.js';

export type PlayersSetting = readonly string[] | string | number | null | undefined;

/**
 * What every game has.
 *
 * @fires {GameEventMap['game-start']} game-start - Play begins.
 * @fires {GameEventMap['game-change']} game-change - After every action; the time to `save()`.
 * @fires {GameEventMap['game-answer']} game-answer - A question is settled.
 * @fires {GameEventMap['game-score']} game-score - A player's points or score change.
 * @fires {GameEventMap['game-end']} game-end - Once a match, and not again on a reload.
 * @fires {GameEventMap['game-error']} game-error - Bad settings or a failure; also shown.
 *
 * @slot - Companions, such as a kit, which are shown under the game.
 *
 * @csspart frame - The whole game.
 * @csspart bar - The title bar.
 * @csspart clock - The game's clock.
 * @csspart button - The main button of each screen.
 * @csspart sheet - The pause and How to play cards.
 * @csspart standings - The table of players at the end.
 * @csspart notice - A problem that does not stop play.
 * @csspart error - The reason that a game cannot start.
 *
 * @cssprop --chalk-font - The font family.
 * @cssprop --chalk-height - The height, where the element is at least 540 px wide.
 * @cssprop --chalk-radius - The rounding of the outer corners.
 * @cssprop --chalk-surface - The background.
 * @cssprop --chalk-raised - The background of fields, plain buttons and graphs.
 * @cssprop --chalk-ink - Text.
 * @cssprop --chalk-soft-ink - Lesser text.
 * @cssprop --chalk-line - Dividing lines.
 * @cssprop --chalk-bar - The title bar, under white text.
 * @cssprop --chalk-accent - The main button, under white text.
 */
export abstract class GameElement<T extends GameTypes> extends LocalizedElement {
  static override styles = [theme, frameStyles];

  /** Names with commas between, or a count. The property is an array of names. */
  @property()
  set players(players: PlayersSetting) {
    const isEmpty = Array.isArray(players) && !players.length;
    this.givenPlayers = isEmpty ? undefined : (players ?? undefined);
    this.hasPendingPlayers = true;
  }
  get players(): string[] {
    return namesIn(this.givenPlayers, this.t);
  }

  /** How many computer players join them. */
  @property({ converter: numeric }) computers?: number;

  /** The game's time limit. */
  @property({ converter: numeric }) minutes?: number;

  /** The same seed deals the same game. */
  @property() seed?: string;

  /** Skips the set-up screen, and resumes a saved game. */
  @property({ converter: onOrOff }) autostart = false;

  /** The name under which it saves in this browser, or `off`. */
  @property() storage?: string;

  /** The id of a kit, or several in seat order. One nested in the game needs no id. */
  @property() device?: string;

  /** Starts silent. */
  @property({ converter: onOrOff }) muted = false;

  /** The address of a `chalkplay serve`. With it, the set-up screen offers live rooms. */
  @property() server?: string;

  /** Joins the live room with this code, as the one name in `players`. */
  @property() room?: string;

  /**
   * A gradebook follows the first seat, so players cannot change who sits there or what is played.
   * @internal
   */
  isGraded = false;

  /**
   * The percentage that a gradebook asks of the first seat.
   * @internal
   */
  passMark?: number;

  /**
   * The challenge or invitation in the page's address.
   * @internal
   */
  link?: PageLink;

  /**
   * A gradebook may withdraw these.
   * @internal
   */
  @state() permissions: PupilPermissions = { newGame: true, extraTime: true };

  /**
   * A companion's work, such as reading a gradebook. No game opens or starts until it is done.
   * @internal
   */
  hold?: Promise<unknown>;

  /** @internal */
  protected readonly loader: GameLoader<T> = new GameLoader(this.definition, () =>
    this.requestUpdate(),
  );
  private readonly nextGame: NextGame<T> = new NextGame(this, this.loader);
  /** @internal */
  readonly errors: ErrorReporter = new ErrorReporter(this, () => this.matchId);
  /** @internal */
  readonly confirmations = new Confirmations(this);
  /** @internal */
  readonly revealer = new ScreenRevealer(this);
  private readonly parts: LifeCycleParts<T> = {
    loader: this.loader,
    nextGame: this.nextGame,
    saves: new SavedGames(this, this.loader, this.nextGame, this.errors),
    errors: this.errors,
    confirmations: this.confirmations,
    onSaveFound: (view) => this.revealer.noteSavedGame(view),
  };
  /** @internal */
  readonly lifeCycle: LifeCycle<T> = new LifeCycle(this, this.parts);
  private readonly view: GameView<T> = new GameView(this, this.lifeCycle, this.parts);

  private givenPlayers?: readonly string[] | string | number;
  /** Whether `players` has been set since the last update, even to the same names. */
  private hasPendingPlayers = false;
  /** What each setting held at the last update. */
  private readonly contents = new Map<PropertyKey, unknown>();
  /** The latest taking-in of the settings, which `ready` waits for. */
  private opening?: Promise<void>;

  /** @internal */
  constructor(
    /** @internal */
    readonly definition: GameDefinition<T>,
    /** Defines `<lms-reporter>`. It is passed in, as that tag lies above this layer. */
    private readonly loadReporter: () => Promise<unknown>,
  ) {
    super();
    new FocusKeeper(this);
    new FoldFitter(this);
    allowSinglePresses(this);
  }

  /** Resolves once the rules have loaded, and any saved game or `autostart` has been dealt with. */
  get ready(): Promise<void> {
    return this.whenReady();
  }

  /** The moves open to this device now; empty while it waits. */
  get actions(): T['action'][] {
    return copy(this.lifeCycle.session?.actions ?? []);
  }

  /**
   * The page's settings, as the rules take them. A save is found by their JSON, so their order must
   * not change.
   * @internal
   */
  get options(): T['options'] {
    const valueOf = (name: string) => this[camelCase(name) as keyof this];
    return { ...this.sharedOptions, ...valuesFor(this.definition.options, valueOf, today()) };
  }

  /** @internal */
  protected get sharedOptions(): object {
    const { givenPlayers: players, computers, minutes, seed } = this;
    return { players, computers, minutes, seed };
  }

  /** @internal */
  get skipsSetUp(): boolean {
    return this.autostart;
  }

  /**
   * The settings that tell this game's save from that of another game in the same place.
   * @internal
   */
  get identity(): object {
    return this.options;
  }

  /**
   * The standings of a match under way.
   * @internal
   */
  get liveStandings(): Standing[] | undefined {
    const snapshot = this.lifeCycle.session?.driver.snapshot;
    return snapshot?.end ? undefined : snapshot?.standings;
  }

  /**
   * Whether the match on screen is a sprint or, with none, the next will be.
   * @internal
   */
  get isSprinting(): boolean {
    return isSprint(this.lifeCycle.session?.driver.snapshot.view ?? this.options);
  }

  /** Begins a new match with the settings as they now are. In a room, only its opener can. */
  async start(): Promise<void> {
    if (this.hold || this.pendingLanguage) await Promise.all([this.hold, this.pendingLanguage]);
    // Players that were set a moment ago must replace the last match's.
    if (this.hasPendingPlayers) this.contents.delete('players');
    if (this.hasUpdated && !this.pendingLanguage) this.performUpdate();
    await Promise.all([this.lifeCycle.start(), this.lifeCycle.loadRest()]);
  }

  /** Opens a live room with these settings, joins it, and resolves to its code. */
  async openRoom(): Promise<string> {
    await this.ready;
    const { lifeCycle } = this;
    try {
      const isPlayable = (await lifeCycle.loadBank()) && lifeCycle.checkSettings();
      const client = isPlayable ? await lifeCycle.enterRoom() : lifeCycle.roomClient;
      if (client) return await client.open();
      const { state } = lifeCycle;
      throw state.name === 'error' ? state.error : new GameError('load-failed', WORDING.loadFailed);
    } catch (error) {
      throw translated(error, this.t);
    }
  }

  /** Stops the clock. It does nothing during a timed question, and in a sprint it hides the question. */
  pause(): void {
    this.lifeCycle.session?.driver.pause();
  }

  /** Goes on after a pause, or takes up the saved game on offer. */
  resume(): void {
    void this.lifeCycle.resume();
  }

  /** Takes one of `actions`. Any other throws, and changes nothing. */
  play(action: T['action']): void {
    const { session } = this.lifeCycle;
    try {
      if (!session) throw new GameError('illegal-action', WORDING.notOpen);
      session.play(action);
    } catch (error) {
      throw translated(error, this.t);
    }
  }

  /** The match as text for `restore()`, or null before one has begun, and in a room. */
  save(): string | null {
    return this.lifeCycle.session?.driver.save() ?? null;
  }

  /** Opens a save. One that cannot be read fires `game-error`, and changes nothing. */
  async restore(saved: string): Promise<void> {
    if (this.pendingLanguage) await this.pendingLanguage;
    await this.lifeCycle.restore(saved);
  }

  override connectedCallback() {
    super.connectedCallback();
    const { session } = this.lifeCycle;
    if (session) session.open();
    else if (this.hasUpdated) this.takeInSettings();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.lifeCycle.session?.close();
  }

  protected override willUpdate(changed: PropertyValues) {
    const names = [...changed.keys()].filter((name) => this.noteContent(name));
    this.hasPendingPlayers = false;
    if (names.includes('players') || names.includes('computers')) this.nextGame.replacePlayers();
    if (changed.has('device') || !this.hasUpdated) emit(this, GAME_CONNECTED);
    if (names.some((name) => name !== 'muted' && name !== 'permissions')) this.takeInSettings();
  }

  protected override render() {
    return html`${this.view.draw()}<slot></slot>`;
  }

  /**
   * Leaves the match, which stays saved, for whatever the settings now call for.
   * @internal
   */
  startOver(): void {
    this.lifeCycle.closeMatch();
    this.takeInSettings();
  }

  /** Before play begins, this is the id that the next match will have. */
  private get matchId(): string {
    return (this.lifeCycle.session?.driver.snapshot ?? this.nextGame).matchId;
  }

  /** Says whether a setting holds something new, and not just an equal list or object. */
  private noteContent(name: PropertyKey): boolean {
    const content = contentOf(name === 'players' ? this.givenPlayers : this[name as keyof this]);
    const isNew = !this.contents.has(name) || content !== this.contents.get(name);
    this.contents.set(name, content);
    return isNew;
  }

  private takeInSettings(): void {
    this.opening = pageParsed().then(async () => {
      // A reporter cannot hold the start back until it has loaded.
      if ((this.getRootNode() as ParentNode).querySelector('lms-reporter:not(:defined)'))
        await this.errors.warnIfFails(loadCode(this.loadReporter()));
      await this.hold;
      if (this.isConnected) await this.lifeCycle.open();
    });
  }

  private async whenReady(): Promise<void> {
    await Promise.all([this.lifeCycle.loadRest(), this.updateComplete]);
    await this.opening;
    await this.updateComplete;
  }
}

/** @internal */
export type AnyGame = GameElement<GameTypes>;
