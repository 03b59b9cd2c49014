// Where a learner's grade goes. A SCORM platform is one such place, and a server could be another.

export interface Grade {
  /** It runs from 0 to 1, and is null while there is nothing to grade. */
  score: number | null;
  isFinished: boolean;
  /** It is absent with no pass mark, and until a game is finished. */
  isPassed?: boolean;
}

/** One answer, in plain text for a teacher to read. */
export interface Answer {
  question: { id: string; prompt: string };
  /** It is empty when time ran out. */
  response: string;
  rightAnswer: string;
  correct: boolean;
  ms: number;
}

/**
 * Only an `open` sink takes writes. A `readOnly` one was opened for review, an `abandoned` one has
 * been left to another tab, and a `closed` one may be reopened.
 */
export type SinkState = 'open' | 'readOnly' | 'abandoned' | 'closed';

/** Only `confirmed` says that the work has arrived. `unconfirmed` work was sent, and no more is known. */
export type Receipt = 'confirmed' | 'unconfirmed' | 'failed';

export interface SendOptions {
  /** The page is hidden or closing, so the work must go by a means that outlives it. */
  isLeaving: boolean;
  /** Unless this is set, a sink need make no further request to learn what became of the work. */
  needsConfirmation: boolean;
}

/**
 * One learner's record, open for one page. Work is written to the sink, which holds it, and is then
 * sent. A closing page runs nothing after an `await`, so `send` and `close` must start their work
 * before their first one.
 */
export interface GradeSink {
  readonly state: SinkState;
  /** The name as it is spoken. It and the id are empty where they are withheld. */
  readonly learner: string;
  readonly learnerId: string;
  /** What the record held when it was opened. An empty bookmark means that there is none. */
  readonly held: Grade & { bookmark: string };
  /** The platform's own pass mark, as a percentage. */
  readonly passMark?: number;
  /**
   * Whether a finished grade ends the platform's attempt. The learner then cannot go on with it, but
   * may have other attempts, of which this page is told nothing.
   */
  readonly closesFinishedAttempts: boolean;
  /** Whether a score reaches the gradebook before a game has been finished. */
  readonly gradesUnfinishedGames: boolean;
  /** Whether it is known that nothing can be sent at present. */
  readonly isOffline: boolean;

  /** Says whether the sink accepted the grade. */
  writeGrade(grade: Grade): boolean;
  /** Says whether the sink accepted the bookmark. */
  writeBookmark(bookmark: string): boolean;
  /** `askedAt` is in local time, as `2030-01-02 03:04:05`. A sink need not keep answers. */
  writeAnswer(answer: Answer, askedAt: string): void;

  /**
   * Sends all that has been written and is not known to have arrived. A rejection counts as `failed`.
   * Calls may overlap and settle in any order, but older work must never replace newer in the record.
   */
  send(options: SendOptions): Promise<Receipt>;

  /** Tells the platform that the learner has left. */
  close(): void;
  /** Opens a closed sink again. If the platform refuses, it stays closed. */
  reopen(): Promise<void>;
  /** Stops for good without a word to the platform, which another tab is now writing to. */
  abandon(): void;
}

/** Why no sink was opened. `taken` means that another reporter on the page has it. */
export type NoSinkReason = 'noPlatform' | 'refused' | 'taken';

/** What each kind of sink gives when it is asked to open. It never rejects. */
export type SinkOpening = Promise<GradeSink | NoSinkReason>;
