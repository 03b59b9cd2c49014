import type { Compaction } from '../../engine/compaction.js';
import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import type { Translator } from '../../engine/translator.js';
import {
  attemptsBehind,
  gamesLeft,
  gradeOf,
  isWithinLimit,
  resumableGradeOf,
  withGameLost,
  withSighting,
  type Attempts,
  type Terms,
} from '../../lms/attempts.js';
import { attemptsIn, readBookmark, writeBookmark, type Played } from '../../lms/bookmark.js';
import type { Grade } from '../../lms/scorm/dialects.js';
import type { Gradebook } from '../../lms/scorm/gradebook.js';
import type { AnyGame } from '../../runtime/game-element.js';
import type { GameEventMap } from '../../ui/events.js';
import { localTime } from '../../ui/time-text.js';
import { describeAnswer } from './answers.js';
import { Delivery, type Source } from './delivery.js';
import { REPORTER } from './wording.js';

/** For a game that has no way to make its save smaller. */
const KEEP_WHOLE: Compaction<GameTypes> = { compact() {} };

/** The learner always sits first. */
const SEAT = 0;

/** One learner's play of one game, on its way to the gradebook. */
export class Report implements Source {
  readonly delivery: Delivery;
  isReady = false;
  /** Something that the learner should know about resuming. */
  note?: string;

  private attempts: Attempts;
  /** Absent until the last visit has been read, which nothing may overwrite before then. */
  private compaction?: Compaction<GameTypes>;
  /** A game that was opened with no games left, as a page's script can do. */
  private uncounted?: object;
  private answeredIn?: string;

  constructor(
    readonly gradebook: Gradebook,
    readonly game: AnyGame,
    private readonly readTerms: () => Terms,
    private readonly onChange: () => void,
  ) {
    this.attempts = attemptsBehind(gradebook.held);
    this.delivery = new Delivery(gradebook, this, onChange);
    const { learner } = gradebook;
    const { players } = game;
    const place = Math.max(0, players.indexOf(learner));
    game.players = [learner || (players[0] ?? ''), ...players.filter((_, at) => at !== place)];
    // The browser may be shared, and only the platform knows whose turn at it this is.
    game.storage = 'off';
    game.isGraded = true;
    this.applyTerms();
    game.hold = this.resume().finally(() => (game.hold = undefined));
    game.startOver();
  }

  get t(): Translator {
    return this.game.t;
  }

  get terms(): Terms {
    const terms = this.readTerms();
    return { ...terms, passMark: terms.passMark ?? this.gradebook.passMark };
  }

  get gamesLeft(): number {
    return gamesLeft(this.attempts, this.terms);
  }

  get hasStarted(): boolean {
    return !!this.attempts.current;
  }

  get isBeyondLimit(): boolean {
    return !!this.uncounted && this.uncounted === this.game.lifeCycle.session;
  }

  get isUnderWay(): boolean {
    const { current } = this.attempts;
    return !!current && !current.isOver && !this.isBeyondLimit;
  }

  /** Tells the game what the teacher allows. */
  applyTerms(): void {
    const { permissions } = this.game;
    const [newGame, { extraTime, passMark }] = [this.gamesLeft > 0, this.terms];
    this.game.passMark = passMark;
    if (permissions.newGame !== newGame || permissions.extraTime !== extraTime)
      this.game.permissions = { newGame, extraTime };
  }

  listen(signal: AbortSignal): void {
    const { game } = this;
    const options = { signal };
    game.addEventListener('game-answer', ({ detail }) => this.hearAnswer(detail), options);
    game.addEventListener('game-change', () => this.queue(), options);
    for (const name of ['game-start', 'game-end'])
      game.addEventListener(name, () => this.queue(true), options);
    this.delivery.listen(signal);
  }

  private get played(): Played<GameTypes> {
    const { definition, options } = this.game;
    return { tag: definition.tag, compaction: this.compaction!, options, t: this.t };
  }

  get grade(): Grade {
    // Open edX always lets a learner go on.
    return (this.gradebook.isOpenEdx ? gradeOf : resumableGradeOf)(this.attempts, this.terms);
  }

  private async resume(): Promise<void> {
    const { game, gradebook } = this;
    const compaction = await (game.definition.load.compaction?.().catch(() => undefined) ??
      KEEP_WHOLE);
    // A game whose questions have not come says so itself, and cannot be played.
    if (await game.lifeCycle.loadBank()) this.compaction = compaction;
    if (gradebook.held.suspended) await this.reopen(gradebook.held.suspended);
    this.isReady = true;
    this.noteScore();
    this.delivery.flush();
    this.onChange();
  }

  private async reopen(bookmark: string): Promise<void> {
    const { game } = this;
    try {
      const attempts = (this.attempts = attemptsIn(bookmark, game.definition.tag));
      if (!this.compaction) return;
      try {
        const { save } = readBookmark(bookmark, this.played);
        if (save) await game.restore(save);
      } finally {
        if (!game.lifeCycle.session) this.attempts = withGameLost(attempts);
      }
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.note = this.t(REPORTER.lostPlace, { reason: error.phrase });
    }
  }

  private hearAnswer(event: GameEventMap['game-answer']['detail']): void {
    if (event.player !== SEAT) return;
    this.answeredIn = event.matchId;
    this.noteScore();
    if (!this.isBeyondLimit) {
      const marks = this.game.lifeCycle.session?.driver.marksOf?.(SEAT) ?? [];
      const askedAt = localTime(Date.now() - event.ms, 'seconds');
      this.gradebook.writeAnswer(describeAnswer(event, marks), askedAt);
    }
    this.queue(true);
  }

  /** The score is noted at once, as the page may start another game before the rest is written. */
  private queue(isUrgent = false): void {
    this.noteScore();
    this.onChange();
    this.delivery.queue(isUrgent);
  }

  private noteScore(): void {
    const { session } = this.game.lifeCycle;
    if (session) {
      const { matchId, standings, end } = session.driver.snapshot;
      const sighting = {
        matchId,
        score: standings.find(({ player }) => player === SEAT)!.score,
        hasAnswered: this.answeredIn === matchId,
        hasMoved: session.presenter.happenings.some((happening) => 'player' in happening),
        isOver: !!end,
      };
      if (!isWithinLimit(this.attempts, sighting, this.terms)) this.uncounted = session;
      if (!this.isBeyondLimit) this.attempts = withSighting(this.attempts, sighting);
    }
    this.applyTerms();
  }

  write(): boolean {
    // Saving lets any deadline fall due, so it comes before the grade.
    const save = this.compaction && this.game.save();
    this.noteScore();
    const isGraded = this.gradebook.writeGrade(this.grade);
    if (!save || this.isBeyondLimit) return isGraded;
    const { data, holdsGame } = writeBookmark({ attempts: this.attempts, save }, this.played);
    if (!holdsGame) this.note = this.t(REPORTER.tooLarge);
    else if (this.note === this.t(REPORTER.tooLarge)) this.note = undefined;
    return this.gradebook.writeSuspended(data) && isGraded;
  }
}
