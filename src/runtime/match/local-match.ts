import { GameError } from '../../engine/errors.js';
import { isQuestionAction, type Extension, type Game, type GameTypes } from '../../engine/game.js';
import { dealMatch, Match, matchesAction, type MatchInputs } from '../../engine/match.js';
import type { Mark } from '../../engine/questions/record.js';
import { unseal, type Saved, type Stamp } from '../../engine/save.js';
import { playerName } from '../../engine/seats.js';
import { endOf } from '../../engine/snapshot.js';
import type { GameRenderer } from '../../ui/scene.js';
import type { Lineup } from '../../ui/setup/preview.js';
import { WORDING } from '../../ui/wording.js';
import type { Listener, MatchDriver, Snapshot, Update } from './match-driver.js';

/** How long a computer waits after the last thing was shown, so that people can follow. */
const THINKING_MS = 900;
/** Browsers blur their clocks by less than this. */
const CLOCK_BLUR_MS = 250;

/** How long a job that has failed waits before it is run again. */
const RETRY_MS = 3000;

const steadyTime = () => Math.round(performance.now());
const calendarLead = () => Date.now() - steadyTime();

/** The parts of a game that a local match uses. */
export interface LocalBoard<T extends GameTypes> {
  game: Game<T>;
  renderer: Pick<GameRenderer<T>, 'beats'>;
  /** Gives nothing once the code that sets and marks questions has come. */
  loadQuestions(): Promise<void> | undefined;
  /** Gives nothing once the library's topics that a match asks have come. */
  loadTopics(state: T['state']): Promise<unknown> | undefined;
}

/** A match refereed in this page. It supplies the time, and moves for the computers. */
export class LocalMatch<T extends GameTypes> implements MatchDriver<T> {
  snapshot: Snapshot<T>;
  private listener?: Listener<T>;
  private readonly updateQueue: Update<T>[] = [];
  /** The steady time at which the game's clock would have read 0. */
  private origin = 0;
  /** How far the calendar was ahead of the steady clock when last compared. It grows during sleep. */
  private calendarLead = 0;
  private deadlineTimer?: ReturnType<typeof setTimeout>;
  private computer?: { action: string; timer: ReturnType<typeof setTimeout> };
  private readonly jobs = new Map<string, AbortController>();

  /** A move has been made, and is waiting for the questions to download. */
  private isMoveWaiting = false;

  private constructor(
    private readonly board: LocalBoard<T>,
    private match: Match<T>,
    /** While closed, `savedAt` is when it closed. */
    private readonly stamp: Stamp,
    private readonly inputs: MatchInputs,
  ) {
    this.snapshot = this.buildSnapshot();
  }

  static deal<T extends GameTypes>(
    board: LocalBoard<T>,
    options: T['options'],
    matchId: string,
    inputs: MatchInputs,
  ) {
    const match = dealMatch(board.game, options, inputs);
    return new LocalMatch(board, match, { matchId, savedAt: Date.now() }, inputs);
  }

  /** `matchId` is for a save that was made with the engine alone, and so has none. */
  static restore<T extends GameTypes>(
    board: LocalBoard<T>,
    text: string,
    matchId: string,
    inputs: MatchInputs,
  ) {
    const saved = unseal<Saved<T['state']>>(board.game.tag, text);
    const stamp = saved.stamp ?? { matchId, savedAt: Date.now() };
    return new LocalMatch(board, new Match(board.game, saved, inputs), stamp, inputs);
  }

  get extendable() {
    return this.match.extendable;
  }

  get lineup(): Lineup {
    const { seats } = this.snapshot;
    const people = seats.filter(({ computer }) => !computer);
    const pupils = this.match.read((state) => this.board.game.limits?.(state).pupils);
    return {
      players: people.map(({ name }, seat) =>
        name === playerName(seat, this.inputs.t) ? '' : name,
      ),
      computers: seats.length - people.length,
      extraTime: people.map((_, seat) => pupils?.[seat]?.extraTime ?? 1),
    };
  }

  marksOf(seat: number): readonly Mark[] {
    return this.match.marksOf(seat);
  }

  /** Downloads the library's topics that it has yet to ask. It gives nothing once they have come. */
  loadTopics(): Promise<unknown> | undefined {
    return this.match.over ? undefined : this.match.read(this.board.loadTopics);
  }

  get closedMs(): number {
    return this.listener ? 0 : Math.max(0, Date.now() - this.stamp.savedAt);
  }

  now(): number {
    const isRunning = this.listener && !this.match.paused && !this.match.over;
    return isRunning ? steadyTime() - this.origin : this.match.ms;
  }

  open(listener: Listener<T>): void {
    this.listener = listener;
    this.match.away(Date.now() - this.stamp.savedAt);
    this.snapshot = this.buildSnapshot();
    this.startClock();
    this.schedule([]);
    this.catchUp();
  }

  close(): void {
    if (!this.listener) return;
    this.catchUp();
    this.listener = undefined;
    this.stamp.savedAt = Date.now();
    this.schedule([]);
  }

  play(...actions: T['action'][]): void {
    if (!this.listener) throw new GameError('illegal-action', WORDING.notOpen);
    const download =
      actions.some(isQuestionAction) && (this.board.loadQuestions() ?? this.loadTopics());
    if (download) return this.playAfter(download, actions);
    this.noticeSleep();
    this.publish(actions.flatMap((action) => this.match.play(this.forPerson(action), this.now())));
  }

  pause(): void {
    this.catchUp();
    if (!this.match.canPause) return;
    this.match.pause();
    this.publish([]);
  }

  resume(): void {
    if (!this.match.paused) return;
    this.match.resume();
    this.startClock();
    this.publish([]);
  }

  extend(extension: Extension): void {
    this.match.extend(extension);
    this.publish([]);
  }

  rewind(text: string): void {
    const now = this.now();
    const { game } = this.board;
    this.match = new Match(game, unseal<Saved<T['state']>>(game.tag, text), this.inputs);
    this.publish(this.match.advance(now));
  }

  quit(): void {
    this.catchUp();
    if (!this.match.over) this.publish(this.match.quit());
  }

  save(): string {
    this.catchUp();
    if (this.listener) this.stamp.savedAt = Date.now();
    return this.match.stampedSave(this.stamp);
  }

  /** The question is asked, and its clock starts, only once it can be shown. */
  private playAfter(download: Promise<unknown>, actions: T['action'][]): void {
    const isOpen = () =>
      this.buildSnapshot().actions.some((open) => matchesAction(open, actions[0]!));
    if (!isOpen()) throw new GameError('illegal-action', WORDING.notOpen);
    this.setMoveWaiting(true);
    void download
      .finally(() => this.setMoveWaiting(false))
      .then(
        () => this.listener && isOpen() && this.play(...actions),
        (error) => this.listener?.onFailure(error),
      );
  }

  private setMoveWaiting(isWaiting: boolean): void {
    this.isMoveWaiting = isWaiting;
    this.snapshot = this.buildSnapshot();
    this.listener?.onUpdate({
      snapshot: this.snapshot,
      happenings: [],
      announced: [],
      isPredicted: true,
    });
  }

  private startClock(): void {
    this.origin = steadyTime() - this.match.ms;
    this.calendarLead = calendarLead();
  }

  /**
   * The steady clock stops while a laptop sleeps, but an open question's time must not. This takes
   * any sleep off it, and says whether that moved the deadline.
   */
  private noticeSleep(): boolean {
    const slept = calendarLead() - this.calendarLead;
    if (Math.abs(slept) < CLOCK_BLUR_MS) return false;
    this.calendarLead += slept;
    const due = this.match.deadline;
    this.match.away(slept);
    return this.match.deadline !== due;
  }

  private catchUp(): void {
    if (!this.listener) return;
    const lostTime = this.noticeSleep();
    const happenings = this.match.advance(this.now());
    if (happenings.length || lostTime) this.publish(happenings);
  }

  /** Nobody may move for a computer. Where one is racing too, an action that names nobody is the person's. */
  private forPerson(action: T['action']): T['action'] {
    const offers = this.match.actions().filter((open) => matchesAction(open, action));
    const persons = offers.filter(({ player }) => !this.snapshot.seats[player!]!.computer);
    if (offers.length && !persons.length) throw new GameError('illegal-action', WORDING.notOpen);
    return persons.length === 1 ? { ...action, ...persons[0] } : action;
  }

  private buildSnapshot(): Snapshot<T> {
    const { match } = this;
    const { seats } = match;
    return {
      matchId: this.stamp.matchId,
      seats,
      view: match.view(),
      actions: this.isMoveWaiting
        ? []
        : match.actions().filter(({ player }) => !seats[player!]!.computer),
      standings: match.standings(),
      paused: match.paused,
      canPause: match.canPause,
      end: endOf(match),
    };
  }

  /** A listener may act in answer to an update, so they queue to be told in order. */
  private publish(happenings: T['happening'][]): void {
    this.snapshot = this.buildSnapshot();
    this.schedule(happenings);
    // In a sprint, nobody is told what the computers do.
    const announced = happenings.length ? this.match.happeningsFor(happenings) : undefined;
    this.updateQueue.push({ snapshot: this.snapshot, happenings, announced });
    const isBeingEmptied = this.updateQueue.length > 1;
    if (isBeingEmptied) return;
    try {
      for (const update of this.updateQueue) this.listener?.onUpdate(update);
    } finally {
      this.updateQueue.length = 0;
    }
  }

  private schedule(happenings: T['happening'][]): void {
    this.scheduleDeadline();
    this.scheduleComputer(happenings);
    this.runJobs();
  }

  /** A person's move does not put off one that a racing computer is about to make. */
  private scheduleComputer(happenings: T['happening'][]): void {
    const action = this.listener && this.match.computerAction();
    if (action && this.computer?.action === JSON.stringify(action)) return;
    clearTimeout(this.computer?.timer);
    this.computer = undefined;
    if (!action) return;
    const beats = this.board.renderer.beats(happenings, this.snapshot.view, this.inputs.t);
    const wait = beats.reduce((sum, { ms = 0 }) => sum + ms, THINKING_MS);
    const timer = setTimeout(() => {
      this.computer = undefined;
      this.publish(this.match.play(action, this.now()));
    }, wait);
    this.computer = { action: JSON.stringify(action), timer };
  }

  private runJobs(): void {
    const wanted = this.listener ? this.match.jobs : [];
    for (const [id, running] of this.jobs) {
      if (wanted.some((job) => job.id === id)) continue;
      running.abort();
      this.jobs.delete(id);
    }
    for (const { id, run } of wanted.filter(({ id }) => !this.jobs.has(id))) {
      const running = new AbortController();
      this.jobs.set(id, running);
      run(running.signal).then(
        (finding) => running.signal.aborted || this.publish(this.match.receive(id, finding)),
        (error) => {
          if (running.signal.aborted) return;
          this.listener?.onFailure(error);
          const timer = setTimeout(() => this.jobs.delete(id) && this.runJobs(), RETRY_MS);
          running.signal.onabort = () => clearTimeout(timer);
        },
      );
    }
  }

  private scheduleDeadline(): void {
    clearTimeout(this.deadlineTimer);
    const { deadline } = this.match;
    if (!this.listener || deadline === null) return;
    this.deadlineTimer = setTimeout(() => {
      this.catchUp();
      // A timer can fire a moment early.
      this.scheduleDeadline();
    }, deadline - this.now());
  }
}
