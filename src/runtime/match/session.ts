import type { ReactiveControllerHost } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { matchesAction } from '../../engine/match.js';
import { isSprint } from '../../engine/pace.js';
import type { Snapshot } from '../../engine/snapshot.js';
import type { Translator } from '../../engine/translator.js';
import type { GameDefinition } from '../../games/definition.js';
import { isOff, keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { yieldToMain } from '../../ui/browser/yield-to-main.js';
import { emit, STANDINGS_CHANGED } from '../../ui/events.js';
import type { Confirmations } from '../../ui/frame/confirmation.js';
import type { Circumstances, withOutcome } from '../../ui/play/outcome.js';
import type { SoundName } from '../../ui/play/synth.js';
import { keepResult } from '../../ui/results/store.js';
import type { GameRenderer, Scene } from '../../ui/scene.js';
import { WORDING } from '../../ui/wording.js';
import type { ErrorReporter } from '../error-reporter.js';
import type { PageLink } from '../link/page-link.js';
import type { PupilPermissions } from '../permissions.js';
import { Autosave } from '../saving/autosave.js';
import type { SaveSlot } from '../saving/save-slot.js';
import type { MatchDriver, Update } from './match-driver.js';
import { eventsFor, type MatchEvent } from './match-events.js';
import { Presenter } from './presenter.js';

export interface SessionHost<T extends GameTypes> extends HTMLElement, ReactiveControllerHost {
  readonly t: Translator;
  readonly definition: GameDefinition<T>;
  readonly options: T['options'];
  readonly muted: boolean;
  readonly storage?: string;
  readonly isGraded: boolean;
  readonly passMark?: number;
  readonly permissions: PupilPermissions;
  readonly link?: PageLink;
}

/** What a session needs from the life cycle that it is part of. */
export interface SessionParts {
  /** Absent when nothing may be stored. */
  slot?: SaveSlot;
  errors: Pick<ErrorReporter, 'notice' | 'warn' | 'warnOfUnsaved'>;
  confirmations: Confirmations;
  /** The words for a match's end come with its results screen, in the second step of loading. */
  loaded: { withOutcome?: typeof withOutcome };
  /** Another tab has taken the match up, so this one must stop. */
  onOvertaken(): void;
  /** Someone has moved, or the match has paused or ended, so the rest of the game will be needed. */
  onPlay(): void;
  restart(choices: Record<string, string>): void;
}

/** One match in one element: turns its driver's updates into saves, events and a scene. */
export class Session<T extends GameTypes> {
  readonly presenter: Presenter<T>;
  private readonly autosave?: Autosave;
  /** The latest snapshot that was not a prediction. Saves and events follow it. */
  private confirmed: Snapshot<T>;
  /** The one seat that this device plays, where the others play elsewhere. */
  private seat?: number;
  /** The kind of action that a shared kit last played, which tells a second press from another button. */
  private lastPressed?: string;
  private listening?: AbortController;

  constructor(
    readonly host: SessionHost<T>,
    readonly renderer: GameRenderer<T>,
    readonly driver: MatchDriver<T>,
    private readonly parts: SessionParts,
  ) {
    this.confirmed = driver.snapshot;
    this.seat = driver.seat ?? keptInTab(`seat:${this.confirmed.matchId}`);
    this.presenter = new Presenter(host, driver.snapshot, (name) => void this.sound(name));
    this.autosave =
      parts.slot &&
      new Autosave(parts.slot, {
        tag: host.definition.tag,
        snapshot: () => this.confirmed,
        save: () => driver.save()!,
        mayBeInTwoTabs: () => !!renderer.isSpreadOut?.(this.confirmed.view),
        onUnsaved: () => parts.errors.warnOfUnsaved(WORDING.unsaved),
        onOvertaken: parts.onOvertaken,
      });
    // Starting the browser's sound service holds the page up, so it is done now and not during the first move.
    if (!host.muted) new Audio().setSinkId?.('default').catch(() => {});
  }

  /** Whether this browser holds the match as it now stands. */
  get isSaved(): boolean {
    return !!this.autosave?.isSaved;
  }

  get t(): Translator {
    return this.host.t;
  }

  get actions(): T['action'][] {
    return this.ownActions(this.driver.snapshot.actions);
  }

  /** What decides how the ending is announced on this device. */
  get circumstances(): Circumstances {
    const { seats, view } = this.driver.snapshot;
    const { passMark } = this.host;
    const computers = seats.flatMap(({ computer }, seat) => (computer ? seat : []));
    return { computers, seat: this.seat, passMark, isSprint: isSprint(view) };
  }

  get scene(): Scene<T> {
    const { shown, latest, happenings, acting, resting, words } = this.presenter;
    return {
      t: this.t,
      view: shown.view,
      next: latest.view,
      happenings,
      acting,
      paused: shown.paused,
      review: shown.end?.review,
      matchId: shown.matchId,
      owner: this.host.id,
      pageOptions: this.host.options,
      isFromLink: !!this.host.link?.isInPlay,
      isGraded: this.host.isGraded,
      mayStore: !isOff(this.host.storage),
      // A gradebook turns storage off to keep a game from the computer's next user. A draft opens only in its own match.
      keepsUncheckedAnswers: this.host.isGraded || !isOff(this.host.storage),
      isRemote: this.driver.seat !== undefined,
      waitingFor: shown.waitingFor,
      confirm: (confirmation) => this.parts.confirmations.ask(confirmation),
      mayRestart: this.host.permissions.newGame,
      restart: this.parts.restart,
      relay: (actions) => this.driver.play(...actions),
      rewind: (saved) => this.driver.rewind?.(saved),
      seat: this.seat,
      takeSeat: (seat) => this.takeSeat(seat),
      actions: acting ? [] : this.ownActions(shown.actions),
      resting,
      words,
      now: () => this.driver.now(),
      send: (action) => this.send(action),
    };
  }

  /** Opens a match that has just been dealt. */
  begin(): void {
    this.open();
    this.save();
    const players = this.driver.snapshot.seats.map(({ name }) => name);
    this.emit({ name: 'game-start', detail: { players } });
  }

  /** Starts following the match. It is called again whenever the element is put back in the page. */
  open(): void {
    if (this.listening || !this.host.isConnected) return;
    this.listening = new AbortController();
    this.autosave?.listen(this.listening.signal);
    const before = this.confirmed;
    this.driver.open({
      onUpdate: (update) => this.onUpdate(update),
      // A job that fails is tried again, and one notice says as much as many.
      onFailure: (error) => this.parts.errors.notice ?? this.parts.errors.warn(error),
    });
    if (this.confirmed === before) this.present({ snapshot: this.driver.snapshot, happenings: [] });
  }

  close(): void {
    this.driver.close();
    this.listening?.abort();
    this.listening = undefined;
    this.presenter.cut();
  }

  /** Plays an action that a page's script or a player's own kit has asked for. */
  play(action: T['action']): void {
    const isOpenIn = (actions: T['action'][]) =>
      actions.some((open) => matchesAction(open, action));
    if (isOpenIn(this.driver.snapshot.actions) && !isOpenIn(this.actions)) {
      throw new GameError('illegal-action', WORDING.notOpen);
    }
    this.driver.play(action);
  }

  /** Plays a press of a kit that the whole table shares. */
  press(action: T['action']): void {
    if (this.presenter.isHandingOver && action.type === this.lastPressed) return;
    this.lastPressed = action.type;
    this.play(action);
    if (this.hasChoicePassedFrom(action.player)) this.presenter.handOver();
  }

  save(): void {
    this.autosave?.save();
  }

  /** Where each device plays only the seat that it has taken, the other seats' actions are left out. */
  private ownActions(actions: T['action'][]): T['action'][] {
    const playsAll = !this.renderer.isSpreadOut?.(this.driver.snapshot.view);
    return actions.filter((action) => playsAll || action.player === this.seat);
  }

  private takeSeat(seat?: number): void {
    this.seat = seat;
    if (this.parts.slot) keepInTab(`seat:${this.confirmed.matchId}`, seat);
    this.host.requestUpdate();
  }

  private async sound(name: SoundName): Promise<void> {
    if (this.host.muted) return;
    await yieldToMain();
    // Play goes on in silence if the sounds cannot be had.
    const synth = await import('../../ui/play/synth.js').catch(() => undefined);
    synth?.playSound(name);
  }

  private hasChoicePassedFrom(presser?: number): boolean {
    const { actions } = this;
    return actions.length > 1 && actions.every(({ player }) => player !== presser);
  }

  /** Plays a press on the screen. One on something that was drawn for an earlier state is dropped. */
  private send(action: T['action']): void {
    const offer = this.actions.find((open) => matchesAction(open, action));
    if (this.presenter.acting || !offer) return;
    this.driver.play(action);
    if (this.autosave?.hasYielded) return;
    if (this.hasChoicePassedFrom(offer.player)) return this.presenter.handOver();
    if (this.driver.snapshot.actions.some(({ type }) => type === action.type)) return;
    this.presenter.rest();
  }

  private present({ snapshot, happenings, announced, rests }: Update<T>): void {
    const { view, standings, paused, end } = snapshot;
    if (announced && !announced.length) this.presenter.swap(snapshot);
    else {
      const beats = this.renderer.beats(announced ?? happenings, view, this.t, paused);
      const { withOutcome } = this.parts.loaded;
      const all = end && withOutcome?.(beats, standings, end.reason, this.t, this.circumstances);
      this.presenter.show({ snapshot, happenings }, all ?? beats);
    }
    if (rests) this.presenter.rest();
    emit(this.host, STANDINGS_CHANGED);
  }

  private onUpdate(update: Update<T>): void {
    if (this.autosave?.yieldIfOvertaken()) return;
    if (update.isPredicted) return this.present(update);
    const before = this.confirmed;
    this.confirmed = update.snapshot;
    const { matchId, standings, paused, end } = update.snapshot;
    this.save();
    if (end && !before.end) {
      this.parts.confirmations.close();
      const source = { game: this.host.definition.tag, matchId, owner: this.host.id };
      keepResult({ ...source, ...end, ...this.circumstances, standings }, !!this.parts.slot);
      this.renderer.keep?.(update.snapshot, !!this.parts.slot);
    }
    if (end || paused || update.happenings.some((each) => 'player' in each)) this.parts.onPlay();
    this.present(update);
    for (const event of eventsFor(update, before)) this.emit(event);
  }

  private emit({ name, detail }: MatchEvent): void {
    emit(this.host, name, {
      game: this.host.definition.tag,
      matchId: this.confirmed.matchId,
      ...detail,
    });
  }
}
