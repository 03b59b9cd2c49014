import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import { fill } from '../../engine/phrase.js';
import type { Slimming } from '../../engine/slimming.js';
import { attemptsBehind, gradeOf, withSighting } from '../../lms/attempts.js';
import type { Attempts, Counting } from '../../lms/attempts.js';
import { readBookmark, writeBookmark, type Played } from '../../lms/bookmark.js';
import type { Answer, Grade } from '../../lms/scorm/dialects.js';
import type { Gradebook } from '../../lms/scorm/gradebook.js';
import type { AnyGame } from '../shared/game-element.js';
import { localTime } from '../shared/time-text.js';
import { Courier } from './courier.js';
import { REPORTER } from './wording.js';

/** The learner always sits first. */
const SEAT = 0;

export interface Terms {
  counting: Counting;
  passMark?: number;
}

/** One learner's play of one game, on its way to the gradebook. */
export class Report {
  /** What the platform is known to have. */
  recorded: Grade;
  /** Something that the learner should know about resuming. */
  note?: string;
  readonly courier = new Courier(
    () => this.send(),
    () => this.onChange(),
  );

  private attempts: Attempts;
  /** Absent until the last visit has been read, which nothing may overwrite before then. */
  private slimming?: Slimming<GameTypes>;
  private answeredIn?: string;
  private isUrgent = false;
  private isQueued = false;

  constructor(
    readonly gradebook: Gradebook,
    readonly game: AnyGame,
    private readonly terms: () => Terms,
    private readonly onChange: () => void,
  ) {
    this.attempts = attemptsBehind((this.recorded = gradebook.held));
    const { learner } = gradebook;
    const { players } = game;
    const place = Math.max(0, players.indexOf(learner));
    game.players = [learner || (players[0] ?? ''), ...players.filter((_, at) => at !== place)];
    // The browser may be shared, and only the platform knows whose turn at it this is.
    game.storage = 'off';
    game.isGraded = true;
    game.hold = this.resume().finally(() => (game.hold = undefined));
    game.startOver();
  }

  listen(signal: AbortSignal): void {
    const { game } = this;
    const options = { signal };
    game.addEventListener('game-answer', ({ detail }) => this.hearAnswer(detail), options);
    game.addEventListener('game-change', () => this.queue(), options);
    for (const name of ['game-start', 'game-end'])
      game.addEventListener(name, () => this.queue(true), options);
    document.addEventListener('visibilitychange', () => this.flush(), options);
    addEventListener('online', () => this.courier.hasFailed && this.flush(), options);
    // A page that is kept for the Back button may never return, and some platforms grade only at the finish.
    addEventListener('pagehide', () => this.leave(false), options);
    // As a tab closes, Firefox may cut one listener short. It still calls the next.
    addEventListener('pagehide', () => this.leave(false), options);
    addEventListener('pageshow', ({ persisted }) => persisted && this.comeBack(), options);
    signal.addEventListener('abort', () => this.leave(true));
    // Moving the element stopped the retries.
    if (this.courier.hasFailed) this.courier.soon();
  }

  flush(): void {
    if (this.gradebook.mayWrite) this.courier.now();
  }

  private leave(mayReturn: boolean): void {
    this.flush();
    this.courier.stop();
    if (!mayReturn) this.gradebook.finish();
  }

  private comeBack(): void {
    this.gradebook.reopen();
    this.flush();
    this.onChange();
  }

  private get played(): Played<GameTypes> {
    const { kind, options } = this.game;
    return { tag: kind.tag, slimming: this.slimming!, options };
  }

  private get grade(): Grade {
    const { counting, passMark = this.gradebook.passMark } = this.terms();
    return gradeOf(this.attempts, counting, passMark);
  }

  private async resume(): Promise<void> {
    const { game, gradebook } = this;
    const slimming = await game.kind.loadSlimming().catch(() => undefined);
    // A game whose questions have not come says so itself, and cannot be played.
    if (!(await game.lobby.isSupplied())) return this.flush();
    this.slimming = slimming;
    try {
      if (slimming && gradebook.held.suspended) {
        const { attempts, save } = readBookmark(gradebook.held.suspended, this.played);
        this.attempts = attempts;
        if (save) await game.restore(save);
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.note = fill(REPORTER.lostPlace, { reason: error.message });
    }
    this.flush();
    this.onChange();
  }

  private hearAnswer(answer: Answer & { matchId: string }): void {
    if (answer.player !== SEAT) return;
    this.answeredIn = answer.matchId;
    this.gradebook.writeAnswer(answer, localTime(Date.now() - answer.ms, 'seconds'));
    this.queue(true);
  }

  /** The score is noted at once, as the page may start another game before the rest is written. */
  private queue(isUrgent = false): void {
    this.noteScore();
    this.isUrgent ||= isUrgent;
    if (this.isQueued || !this.gradebook.mayWrite) return;
    this.isQueued = true;
    queueMicrotask(() => {
      const { isUrgent } = this;
      this.isQueued = this.isUrgent = false;
      if (isUrgent) return this.courier.now();
      // A platform that closes the visit by itself then still has the latest.
      this.write();
      this.courier.soon();
    });
  }

  private noteScore(): void {
    const snapshot = this.game.lobby.session?.table.snapshot;
    if (!snapshot) return;
    const { matchId, standings, end } = snapshot;
    const { score } = standings.find(({ player }) => player === SEAT)!;
    const hasAnswered = this.answeredIn === matchId;
    this.attempts = withSighting(this.attempts, { matchId, score, hasAnswered, isOver: !!end });
  }

  private write(): boolean {
    // Saving lets any deadline fall due, so it comes before the grade.
    const save = this.slimming && this.game.save();
    this.noteScore();
    const isGraded = this.gradebook.writeGrade(this.grade);
    if (!save) return isGraded;
    const { data, holdsGame } = writeBookmark({ attempts: this.attempts, save }, this.played);
    if (!holdsGame) this.note = REPORTER.tooLarge;
    else if (this.note === REPORTER.tooLarge) this.note = undefined;
    return this.gradebook.writeSuspended(data) && isGraded;
  }

  private send(): boolean {
    const isSent = [this.write(), this.gradebook.commit()].every(Boolean);
    if (isSent) this.recorded = this.grade;
    return isSent;
  }
}
