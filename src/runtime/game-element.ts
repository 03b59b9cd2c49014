import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/game.js';
import { namesIn } from '../engine/seats.js';
import type { Standing } from '../engine/standings.js';
import { pageParsed } from '../ui/browser/page-parsed.js';
import { yieldToMain } from '../ui/browser/yield-to-main.js';
import { ARRIVED, emit } from '../ui/events.js';
import { Frame } from '../ui/frame/frame.js';
import { ScreenRevealer } from '../ui/frame/screen-revealer.js';
import { frameStyles } from '../ui/frame/styles.js';
import { LocalizedElement } from '../ui/localized-element.js';
import type { GameKind, Permissions } from '../ui/scene.js';
import { theme } from '../ui/theme.js';
import { WORDING } from '../ui/wording.js';
import { numeric } from './converters.js';
import type { LinkedSetting } from './link/linked-setting.js';
import { Lobby } from './lobby.js';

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
 * @csspart notice - A trouble that play goes on through.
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
  set players(players: readonly string[] | string | number | null | undefined) {
    const isEmpty = Array.isArray(players) && !players.length;
    this.givenPlayers = isEmpty ? undefined : (players ?? undefined);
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
  @property({ type: Boolean }) autostart = false;

  /** The name under which it saves in this browser, or `off`. */
  @property() storage?: string;

  /** The id of a kit, or several in seat order. One nested in the game needs no id. */
  @property() device?: string;

  /** Starts silent. */
  @property({ type: Boolean }) muted = false;

  /** The address of a `chalkplay serve`. With it, the set-up screen offers live rooms. */
  @property() server?: string;

  /** Joins the live room with this code, as the one name in `players`. */
  @property() room?: string;

  /** @internal */
  declare readonly kind: GameKind<T>;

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
  link?: Pick<LinkedSetting, 'pending' | 'serveAgain'>;

  /**
   * A gradebook may withdraw these.
   * @internal
   */
  @state() permissions: Permissions = { newGame: true, extraTime: true };

  /**
   * A companion's work, which the start waits for.
   * @internal
   */
  hold?: Promise<unknown>;

  private givenPlayers?: readonly string[] | string | number;
  /** @internal */
  readonly lobby: Lobby<T> = new Lobby<T>(this);
  private readonly frame: Frame<T> = new Frame<T>(this, this.lobby);
  /** @internal */
  readonly revealer = new ScreenRevealer(this);
  private arrival?: Promise<void>;

  /** Resolves once the rules have loaded, and any saved game or `autostart` has been dealt with. */
  get ready(): Promise<void> {
    return this.whenReady();
  }

  /** The moves open to this device now; empty while it waits. */
  get actions(): T['action'][] {
    return JSON.parse(JSON.stringify(this.lobby.session?.actions ?? []));
  }

  /** @internal */
  get options(): T['options'] {
    const { givenPlayers: players, computers, minutes, seed } = this;
    return { players, computers, minutes, seed };
  }

  /** @internal */
  get skipsSetUp(): boolean {
    return this.autostart;
  }

  /** @internal */
  get identity(): object {
    return this.options;
  }

  /**
   * The ids of the questions that are written into the page. Absent in a game that asks none.
   * @internal
   */
  get inlineQuestionIds(): string[] | undefined {
    return undefined;
  }

  /**
   * Fetches whatever the options still lack.
   * @internal
   */
  supply?(): Promise<void> | undefined;

  /**
   * Forgets a failed `supply`, so that the next one tries afresh.
   * @internal
   */
  resupply?(): void;

  /**
   * What the game adds to its set-up screen.
   * @internal
   */
  drawExtras?(): unknown;

  /**
   * Those of a match under way.
   * @internal
   */
  get liveStandings(): Standing[] | undefined {
    const snapshot = this.lobby.session?.table.snapshot;
    return snapshot?.end ? undefined : snapshot?.standings;
  }

  /** Begins a new match with the settings as they now are. In a room, only its opener can. */
  async start(): Promise<void> {
    if (this.hold || this.learning) await Promise.all([this.hold, this.learning]);
    // Players that were set a moment ago must replace the last match's.
    if (this.hasUpdated && !this.learning) this.performUpdate();
    await Promise.all([this.lobby.start(), this.lobby.loadRest()]);
  }

  /** Opens a live room with these settings, joins it, and resolves to its code. */
  async openRoom(): Promise<string> {
    await this.ready;
    return this.lobby.openRoom();
  }

  /** Stops the clock. It does nothing during a question. */
  pause(): void {
    this.lobby.session?.table.pause();
  }

  /** Goes on after a pause, or takes up the saved game on offer. */
  resume(): void {
    void this.lobby.resume();
  }

  /** Takes one of `actions`. Any other throws, and changes nothing. */
  play(action: T['action']): void {
    if (!this.lobby.session) throw new GameError('illegal-action', WORDING.notOpen);
    this.lobby.session.play(action);
  }

  /** The match as text for `restore()`, or null before one has begun, and in a room. */
  save(): string | null {
    return this.lobby.session?.table.save() ?? null;
  }

  /** Opens a save. One that cannot be read fires `game-error`, and changes nothing. */
  restore(saved: string): Promise<void> {
    return this.learning?.then(() => this.lobby.restore(saved)) ?? this.lobby.restore(saved);
  }

  constructor() {
    super();
    // A press must meet the game as it is now, even if that has yet to be drawn.
    const catchUp = () => this.hasUpdated && !this.learning && this.performUpdate();
    for (const name of ['pointerdown', 'pointerup', 'keydown'])
      this.addEventListener(name, catchUp, true);
  }

  override connectedCallback() {
    super.connectedCallback();
    this.lobby.session?.open();
    if (this.hasUpdated && !this.lobby.session) this.arrive();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.lobby.session?.close();
  }

  protected override scheduleUpdate() {
    const later = this.lobby.session && yieldToMain();
    return later ? later.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has('players') || changed.has('computers')) this.lobby.nextGame.replacePlayers();
    if (changed.has('device') || !this.hasUpdated) emit(this, ARRIVED);
    if ([...changed.keys()].some((name) => name !== 'muted' && name !== 'permissions'))
      this.arrive();
  }

  protected override render() {
    return html`${this.frame.draw()}<slot></slot>`;
  }

  /**
   * Leaves the match, which stays saved, for whatever the settings now call for.
   * @internal
   */
  startOver(): void {
    this.lobby.session?.close();
    this.lobby.session = undefined;
    this.arrive();
  }

  private arrive(): void {
    this.arrival = pageParsed().then(async () => {
      // It cannot hold the start back until it has loaded.
      if ((this.getRootNode() as ParentNode).querySelector('lms-reporter:not(:defined)'))
        await this.lobby.attempt(import('../components/lms-reporter/index.js'));
      await this.hold;
      if (this.isConnected) await this.lobby.arrive();
    });
  }

  private async whenReady(): Promise<void> {
    await Promise.all([this.lobby.loadRest(), this.updateComplete]);
    await this.arrival;
    await this.updateComplete;
  }
}

/** @internal */
export type AnyGame = GameElement<GameTypes>;
