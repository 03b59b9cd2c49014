import type { ReactiveElement } from 'lit';
import { GameError } from '../../../engine/errors.js';
import type { GameTypes } from '../../../engine/game.js';
import { takesUp } from '../../../engine/match.js';
import type { Answered } from '../../../engine/questions/record.js';
import { emit, SHOWN, type GameDetails } from '../events.js';
import type { Scene, Staging } from '../game-kind.js';
import { ownTask } from '../own-task.js';
import { keepResult } from '../results/store.js';
import type { SaveSlot } from '../save-slot.js';
import { keepInTab, keptInTab } from '../storage.js';
import { WORDING } from '../wording.js';
import { outcomeOf } from './outcome.js';
import { Presenter } from './presenter.js';
import type { SoundName } from './synth.js';
import type { Table, Update } from './table.js';

export interface SessionHost extends ReactiveElement {
  muted: boolean;
  isGraded: boolean;
  speak(): void;
}

export interface Surroundings {
  /** Absent when nothing may be stored. */
  slot?: SaveSlot;
  onUnsaved(): void;
  onPlay(): void;
  onFailure(error: unknown): void;
  restart(choices: Record<string, string>): void;
}

const isAnswer = (happening: { type: string }): happening is Answered =>
  happening.type === 'answer';

/** One match in one element: turns its table's updates into saves, events and a scene. */
export class Session<T extends GameTypes> {
  readonly presenter: Presenter<T>;
  /** The snapshot that events have caught up with. */
  private told;
  private seat?: number;
  private listening?: AbortController;

  constructor(
    private readonly host: SessionHost,
    readonly staging: Staging<T>,
    readonly table: Table<T>,
    private readonly around: Surroundings,
  ) {
    this.told = table.snapshot;
    this.seat = table.seat ?? keptInTab(`seat:${this.told.matchId}`);
    this.presenter = new Presenter(host, table.snapshot, (name) => void this.sound(name));
    // Starting the browser's sound service stops the page. Better now than during the first move.
    if (!host.muted) new Audio().setSinkId?.('default').catch(() => {});
  }

  get actions(): T['action'][] {
    return this.withinReach(this.table.snapshot.actions);
  }

  get scene(): Scene<T> {
    const { shown, latest, happenings, acting, resting, words } = this.presenter;
    return {
      view: shown.view,
      next: latest.view,
      happenings,
      acting,
      paused: shown.paused,
      matchId: shown.matchId,
      owner: this.host.id,
      isGraded: this.host.isGraded,
      isRemote: this.table.seat !== undefined,
      waitingFor: shown.waitingFor,
      restart: this.around.restart,
      relay: (actions) => this.table.play(...actions),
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
    const saveClock = () => this.around.slot?.isOurs && this.save();
    addEventListener('pagehide', saveClock, { signal });
    document.addEventListener('visibilitychange', saveClock, { signal });
    signal.addEventListener('abort', saveClock);

    const before = this.told;
    this.table.open({
      onUpdate: (update) => this.hear(update),
      onFailure: this.around.onFailure,
      onActing: this.host.speak,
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
    const isOpenIn = (actions: T['action'][]) => actions.some((open) => takesUp(open, action));
    if (isOpenIn(this.table.snapshot.actions) && !isOpenIn(this.actions)) {
      throw new GameError('illegal-action', WORDING.notOpen);
    }
    this.table.play(action);
  }

  save(): void {
    if (this.around.slot?.write(this.table.save()!) === false) this.around.onUnsaved();
  }

  private withinReach(actions: T['action'][]): T['action'][] {
    const playsAll = !this.staging.isSpreadOut?.(this.table.snapshot.view);
    return actions.filter(
      (action) => (playsAll || action.player === this.seat) && !this.staging.awaitsRest?.(action),
    );
  }

  private takeSeat(seat?: number): void {
    this.seat = seat;
    if (this.around.slot) keepInTab(`seat:${this.told.matchId}`, seat);
    this.host.requestUpdate();
  }

  private async sound(name: SoundName): Promise<void> {
    if (this.host.muted) return;
    await ownTask();
    // Play goes on in silence if the sounds cannot be had.
    const synth = await import('./synth.js').catch(() => undefined);
    synth?.playSound(name);
  }

  /** A press on something drawn for an earlier state is dropped. */
  private send(action: T['action']): void {
    if (this.presenter.acting || !this.actions.some((open) => takesUp(open, action))) return;
    this.table.play(action);
    if (this.table.snapshot.actions.some(({ type }) => type === action.type)) return;
    this.presenter.rest();
  }

  private present({ snapshot, happenings, told, rests }: Update<T>): void {
    const { view, standings, end } = snapshot;
    this.host.speak();
    if (told && !told.length) this.presenter.swap(snapshot);
    else {
      const beats = this.staging.beats(told ?? happenings, view);
      if (end) beats.push({ words: outcomeOf(standings, end.reason) });
      this.presenter.show({ snapshot, happenings }, beats);
    }
    if (rests) this.presenter.rest();
    emit(this.host, SHOWN);
  }

  private hear(update: Update<T>): void {
    if (update.isForeseen) return this.present(update);
    const before = this.told;
    const { matchId, standings, paused, end } = (this.told = update.snapshot);
    this.save();
    if (end && !before.end) {
      const source = { game: this.staging.game.tag, matchId, owner: this.host.id };
      keepResult({ ...source, ...end, standings }, !!this.around.slot);
      this.staging.keep?.(update.snapshot, !!this.around.slot);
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
    emit(this.host, name, { game: this.staging.game.tag, matchId: this.told.matchId, ...detail });
  }
}
