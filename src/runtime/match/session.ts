import type { ReactiveElement } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { matchesAction } from '../../engine/match.js';
import type { Answered } from '../../engine/questions/record.js';
import type { Translator } from '../../engine/translator.js';
import { isOff, keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { yieldToMain } from '../../ui/browser/yield-to-main.js';
import { emit, SHOWN, type GameDetails } from '../../ui/events.js';
import type { Confirmation } from '../../ui/frame/confirmation.js';
import { computersIn, withOutcome, type Circumstances } from '../../ui/play/outcome.js';
import type { SoundName } from '../../ui/play/synth.js';
import { keepResult } from '../../ui/results/store.js';
import type { GameRenderer, Permissions, Scene } from '../../ui/scene.js';
import { WORDING } from '../../ui/wording.js';
import type { SaveSlot } from '../save-slot.js';
import type { MatchDriver, Update } from './match-driver.js';
import { isOvertaken } from './other-tabs.js';
import { Presenter } from './presenter.js';

export interface SessionHost extends ReactiveElement {
  muted: boolean;
  storage?: string;
  isGraded: boolean;
  passMark?: number;
  permissions: Permissions;
  t: Translator;
}

export interface Surroundings {
  /** Absent when nothing may be stored. */
  slot?: SaveSlot;
  onUnsaved(): void;
  /** Another tab has taken the match up, so this one must stop. */
  onOvertaken(): void;
  onPlay(): void;
  onFailure(error: unknown): void;
  confirm(confirmation: Confirmation): void;
  closeConfirmation(): void;
  restart(choices: Record<string, string>): void;
}

const isAnswer = (happening: { type: string }): happening is Answered =>
  happening.type === 'answer';

/** One match in one element: turns its table's updates into saves, events and a scene. */
export class Session<T extends GameTypes> {
  readonly presenter: Presenter<T>;
  /** Whether this browser holds the match as it now stands. */
  isSaved = false;
  /** The snapshot that events have caught up with. */
  private told;
  private seat?: number;
  /** The kind of action that a shared kit last played, which tells a second press from another button. */
  private lastPressed?: string;
  private hasYielded = false;
  private listening?: AbortController;

  constructor(
    readonly host: SessionHost,
    readonly renderer: GameRenderer<T>,
    readonly table: MatchDriver<T>,
    private readonly around: Surroundings,
  ) {
    this.told = table.snapshot;
    this.seat = table.seat ?? keptInTab(`seat:${this.told.matchId}`);
    this.presenter = new Presenter(host, table.snapshot, (name) => void this.sound(name));
    // Starting the browser's sound service stops the page. Better now than during the first move.
    if (!host.muted) new Audio().setSinkId?.('default').catch(() => {});
  }

  get t(): Translator {
    return this.host.t;
  }

  get actions(): T['action'][] {
    return this.withinReach(this.table.snapshot.actions);
  }

  /** What decides how the ending is told on this device. */
  get circumstances(): Circumstances {
    const computers = computersIn(this.table.snapshot.seats);
    return { computers, seat: this.seat, passMark: this.host.passMark };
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
      matchId: shown.matchId,
      owner: this.host.id,
      isGraded: this.host.isGraded,
      // A gradebook turns storage off to keep a game from the computer's next user. A draft opens only in its own match.
      keepsDrafts: this.host.isGraded || !isOff(this.host.storage),
      isRemote: this.table.seat !== undefined,
      waitingFor: shown.waitingFor,
      confirm: this.around.confirm,
      mayRestart: this.host.permissions.newGame,
      restart: this.around.restart,
      relay: (actions) => this.table.play(...actions),
      rewind: (saved) => this.table.rewind?.(saved),
      seat: this.seat,
      takeSeat: (seat) => this.takeSeat(seat),
      actions: acting ? [] : this.withinReach(shown.actions),
      resting,
      words,
      now: () => this.table.now(),
      send: (action) => this.send(action),
    };
  }

  begin(): void {
    this.open();
    this.save();
    this.emit('game-start', { players: this.table.snapshot.seats.map(({ name }) => name) });
  }

  open(): void {
    if (this.listening || !this.host.isConnected) return;
    const { signal } = (this.listening = new AbortController());
    // No action marks the time that passes between moves, so the clock is saved on the way out.
    const saveClock = () => this.saveClock();
    addEventListener('storage', () => this.yieldIfOvertaken(), { signal });
    addEventListener('pagehide', saveClock, { signal });
    document.addEventListener('visibilitychange', saveClock, { signal });
    signal.addEventListener('abort', saveClock);

    const before = this.told;
    this.table.open({
      onUpdate: (update) => this.hear(update),
      onFailure: this.around.onFailure,
    });
    if (this.told === before) this.present({ snapshot: this.table.snapshot, happenings: [] });
  }

  close(): void {
    this.table.close();
    this.listening?.abort();
    this.listening = undefined;
    this.presenter.cut();
  }

  play(action: T['action']): void {
    const isOpenIn = (actions: T['action'][]) =>
      actions.some((open) => matchesAction(open, action));
    if (isOpenIn(this.table.snapshot.actions) && !isOpenIn(this.actions)) {
      throw new GameError('illegal-action', WORDING.notOpen);
    }
    this.table.play(action);
  }

  /** Plays a press of a kit that the whole table shares. */
  press(action: T['action']): void {
    if (this.presenter.isHandingOver && action.type === this.lastPressed) return;
    this.lastPressed = action.type;
    this.play(action);
    if (this.hasChoicePassedFrom(action.player)) this.presenter.handOver();
  }

  save(): void {
    const isKept = this.around.slot?.write(this.table.save()!);
    this.isSaved = !!isKept;
    if (isKept === false) this.around.onUnsaved();
  }

  private saveClock(): void {
    const { slot } = this.around;
    if (!slot || this.hasYielded) return;
    if (slot.isOurs) this.save();
    else if (!this.told.end && !this.isOvertaken) slot.displaced = this.table.save()!;
  }

  /** Over a call, each tab is a board of its own, so two may rightly hold one match. */
  private get isOvertaken(): boolean {
    const { slot } = this.around;
    const { matchId, view, end } = this.told;
    if (!slot || end || this.renderer.isSpreadOut?.(view)) return false;
    return isOvertaken(slot, this.renderer.game.tag, matchId);
  }

  /** Play from a stale position would undo the other tab's moves, and give a second try at its questions. */
  private yieldIfOvertaken(): boolean {
    if (!this.hasYielded && this.isOvertaken) {
      this.hasYielded = true;
      this.around.onOvertaken();
    }
    return this.hasYielded;
  }

  private withinReach(actions: T['action'][]): T['action'][] {
    const playsAll = !this.renderer.isSpreadOut?.(this.table.snapshot.view);
    return actions.filter(
      (action) => (playsAll || action.player === this.seat) && !this.renderer.awaitsRest?.(action),
    );
  }

  private takeSeat(seat?: number): void {
    this.seat = seat;
    if (this.around.slot) keepInTab(`seat:${this.told.matchId}`, seat);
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

  /** A press on something drawn for an earlier state is dropped. */
  private send(action: T['action']): void {
    const offer = this.actions.find((open) => matchesAction(open, action));
    if (this.presenter.acting || !offer) return;
    this.table.play(action);
    if (this.hasYielded) return;
    if (this.hasChoicePassedFrom(offer.player)) return this.presenter.handOver();
    if (this.table.snapshot.actions.some(({ type }) => type === action.type)) return;
    this.presenter.rest();
  }

  private present({ snapshot, happenings, told, rests }: Update<T>): void {
    const { view, standings, end } = snapshot;
    if (told && !told.length) this.presenter.swap(snapshot);
    else {
      const beats = this.renderer.beats(told ?? happenings, view, this.t);
      const all = end
        ? withOutcome(beats, standings, end.reason, this.t, this.circumstances)
        : beats;
      this.presenter.show({ snapshot, happenings }, all);
    }
    if (rests) this.presenter.rest();
    emit(this.host, SHOWN);
  }

  private hear(update: Update<T>): void {
    if (this.yieldIfOvertaken()) return;
    if (update.isPredicted) return this.present(update);
    const before = this.told;
    const { matchId, standings, paused, end } = (this.told = update.snapshot);
    this.save();
    if (end && !before.end) {
      this.around.closeConfirmation();
      const source = { game: this.renderer.game.tag, matchId, owner: this.host.id };
      keepResult({ ...source, ...end, ...this.circumstances, standings }, !!this.around.slot);
      this.renderer.keep?.(update.snapshot, !!this.around.slot);
    }
    if (end || paused || update.happenings.some((each) => 'player' in each)) this.around.onPlay();
    this.present(update);

    for (const { type: _, ...answer } of update.happenings.filter(isAnswer)) {
      this.emit('game-answer', answer);
    }
    for (const { player, name, points, score } of standings) {
      const was = before.standings.find((standing) => standing.player === player);
      const isNew = was?.points !== points || was.score !== score;
      if (isNew) this.emit('game-score', { player, name, points, score });
    }
    this.emit('game-change', {});
    if (end && !before.end) this.emit('game-end', { reason: end.reason, ms: end.ms, standings });
  }

  private emit<Name extends keyof GameDetails>(name: Name, detail: GameDetails[Name]): void {
    emit(this.host, name, { game: this.renderer.game.tag, matchId: this.told.matchId, ...detail });
  }
}
