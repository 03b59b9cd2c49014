import type { Compaction } from '../../engine/compaction.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import { historyIn, readBookmark, writeBookmark, type BookmarkedGame } from '../../lms/bookmark.js';
import {
  gamesLeft,
  gradeOf,
  historyFromGrade,
  isWithinLimit,
  resumableGradeOf,
  withGameRefunded,
  withProgress,
  type GameHistory,
} from '../../lms/game-history.js';
import type { Grade, GradeSink } from '../../lms/grade-sink.js';
import type { GradingPolicy } from '../../lms/grading-policy.js';
import type { GameEventMap } from '../../ui/events.js';
import { localTime } from '../../ui/time-text.js';
import { describeAnswer } from './answers.js';
import { Delivery, type LearnerWork } from './delivery.js';
import { holdGame, type GradedGame, type GradedSession } from './graded-game.js';
import { REPORTER } from './wording.js';

/** This stands in where a game has no way to make its save smaller. */
const NO_COMPACTION: Compaction<GameTypes> = { compact() {} };

/** The learner always sits first. */
const LEARNER_SEAT = 0;

/**
 * Follows one learner's play of one game. It seats them, resumes the game in their bookmark, and
 * writes their grade, answers and bookmark to a sink. Its `Delivery` decides when those are sent.
 */
export class Grader implements LearnerWork {
  readonly delivery: Delivery;
  isReady = false;
  /** Something that the learner should know about resuming. */
  resumeWarning?: string;

  private history: GameHistory;
  /** It stays absent if the game or its questions fail to load, so that the bookmark is left alone. */
  private compaction?: Compaction<GameTypes>;
  /** A game that was opened with no games left, as a page's script can do. */
  private uncountedSession?: GradedSession;
  private answeredMatchId?: string;

  constructor(
    readonly sink: GradeSink,
    private readonly game: GradedGame,
    private readonly readPolicy: () => GradingPolicy,
    private readonly onChange: () => void,
  ) {
    this.history = historyFromGrade(sink.held);
    this.delivery = new Delivery(sink, this, onChange);
    this.seatLearner();
    // The browser may be shared, and only the platform knows whose turn at it this is.
    game.storage = 'off';
    game.isGraded = true;
    this.applyPolicy();
    holdGame(game, this.resume());
    game.startOver();
  }

  get t(): Translator {
    return this.game.t;
  }

  get policy(): GradingPolicy {
    const policy = this.readPolicy();
    return { ...policy, passMark: policy.passMark ?? this.sink.passMark };
  }

  get grade(): Grade {
    const { history, policy } = this;
    return this.sink.closesFinishedAttempts
      ? resumableGradeOf(history, policy)
      : gradeOf(history, policy);
  }

  get gamesLeft(): number {
    return gamesLeft(this.history, this.policy);
  }

  get hasStarted(): boolean {
    return !!this.history.current;
  }

  get isBeyondLimit(): boolean {
    return !!this.uncountedSession && this.uncountedSession === this.game.lifeCycle.session;
  }

  get isUnderWay(): boolean {
    const { current } = this.history;
    return !!current && !current.isOver && !this.isBeyondLimit;
  }

  /** Whether the match on screen has ended. */
  get isMatchOver(): boolean {
    return !!this.game.lifeCycle.session?.driver.snapshot.end;
  }

  /** Tells the game what the teacher allows. */
  applyPolicy(): void {
    const { game } = this;
    const newGame = this.gamesLeft > 0;
    const { extraTime, passMark } = this.policy;
    game.passMark = passMark;
    if (game.permissions.newGame !== newGame || game.permissions.extraTime !== extraTime)
      game.permissions = { newGame, extraTime };
  }

  listen(signal: AbortSignal): void {
    const { game } = this;
    const options = { signal };
    game.addEventListener('game-answer', ({ detail }) => this.onAnswer(detail), options);
    game.addEventListener('game-change', () => this.onPlay({ isUrgent: false }), options);
    for (const name of ['game-start', 'game-end'])
      game.addEventListener(name, () => this.onPlay({ isUrgent: true }), options);
    this.delivery.listen(signal);
  }

  write(): boolean {
    const { sink, t } = this;
    // Saving lets any deadline fall due, so it comes before the grade.
    const save = this.compaction && this.game.save();
    this.updateHistory();
    const isGradeAccepted = sink.writeGrade(this.grade);
    if (!save || this.isBeyondLimit) return isGradeAccepted;
    const { data, holdsGame } = writeBookmark(
      { attempts: this.history, save },
      this.bookmarkedGame,
    );
    if (!holdsGame) this.resumeWarning = t(REPORTER.tooLarge);
    else if (this.resumeWarning === t(REPORTER.tooLarge)) this.resumeWarning = undefined;
    return sink.writeBookmark(data) && isGradeAccepted;
  }

  private get bookmarkedGame(): BookmarkedGame<GameTypes> {
    const { definition, options, t } = this.game;
    return { tag: definition.tag, compaction: this.compaction!, options, t };
  }

  /** The learner moves to the first seat if the page names them, and otherwise takes it over. */
  private seatLearner(): void {
    const { learner } = this.sink;
    const { players, isSprinting } = this.game;
    // A sprint that names nobody has a computer to race, and naming the learner must not lose it.
    if (isSprinting && !players.length) this.game.computers ??= 1;
    const replaced = Math.max(LEARNER_SEAT, players.indexOf(learner));
    const others = players.filter((_, seat) => seat !== replaced);
    this.game.players = [learner || (players[0] ?? ''), ...others];
  }

  private async resume(): Promise<void> {
    const { game, sink } = this;
    const { load } = game.definition;
    const compaction = await (load.compaction?.().catch(() => undefined) ?? NO_COMPACTION);
    // A game whose questions have not come says so itself, and cannot be played.
    if (await game.lifeCycle.loadBank()) this.compaction = compaction;
    if (sink.held.bookmark) await this.openBookmark(sink.held.bookmark);
    this.isReady = true;
    this.updateHistory();
    this.delivery.flush();
    this.onChange();
  }

  private async openBookmark(bookmark: string): Promise<void> {
    const { game } = this;
    try {
      const history = historyIn(bookmark, game.definition.tag);
      this.history = history;
      if (!this.compaction) return;
      try {
        const { save } = readBookmark(bookmark, this.bookmarkedGame);
        if (save) await game.restore(save);
      } finally {
        if (!game.lifeCycle.session) this.history = withGameRefunded(history);
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.resumeWarning = this.t(REPORTER.lostPlace, { reason: error.phrase });
    }
  }

  private onAnswer(event: GameEventMap['game-answer']['detail']): void {
    if (event.player !== LEARNER_SEAT) return;
    this.answeredMatchId = event.matchId;
    this.updateHistory();
    if (!this.isBeyondLimit) {
      const marks = this.game.lifeCycle.session?.driver.marksOf?.(LEARNER_SEAT) ?? [];
      const askedAt = localTime(Date.now() - event.ms, 'seconds');
      this.sink.writeAnswer(describeAnswer(event, marks), askedAt);
    }
    this.onPlay({ isUrgent: true });
  }

  /** The score is noted at once, as the page may start another game before the rest is written. */
  private onPlay({ isUrgent }: { isUrgent: boolean }): void {
    this.updateHistory();
    this.onChange();
    this.delivery.queue(isUrgent);
  }

  private updateHistory(): void {
    const { session } = this.game.lifeCycle;
    if (session) {
      const { matchId, standings, end } = session.driver.snapshot;
      const progress = {
        matchId,
        score: standings.find(({ player }) => player === LEARNER_SEAT)!.score,
        hasAnswered: this.answeredMatchId === matchId,
        hasMoved: session.presenter.happenings.some((happening) => 'player' in happening),
        isOver: !!end,
      };
      if (!isWithinLimit(this.history, progress, this.policy)) this.uncountedSession = session;
      if (!this.isBeyondLimit) this.history = withProgress(this.history, progress);
    }
    this.applyPolicy();
  }
}
