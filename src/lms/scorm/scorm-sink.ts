import { LONGEST_NAME } from '../../engine/seats.js';
import { toNumber } from '../../engine/settings.js';
import { percent } from '../../engine/standings.js';
import type { Answer, Grade, GradeSink, Receipt, SendOptions, SinkState } from '../grade-sink.js';
import type { Dialect, Values } from './dialects.js';
import type { RunTime } from './find-api.js';
import { Outbox } from './outbox.js';
import { call, isServerReachable } from './run-time.js';

const SUSPEND_DATA = 'cmi.suspend_data';
const INTERACTIONS = 'cmi.interactions';
const NAME_SUFFIX = /^\s*(Jr|Sr|II|III|IV)\.?\s*$/;

/** Platforms write `Last, First`, and 2004 may put a language before it. */
function spokenName(listed: string): string {
  const [last = '', ...others] = listed.replace(/^\{lang=[^}]*\}/, '').split(',');
  const suffixes = others.filter((part) => NAME_SUFFIX.test(part));
  const parts = [...others.filter((part) => !NAME_SUFFIX.test(part)), last, ...suffixes];
  return parts.join(' ').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);
}

/**
 * One session with a SCORM run-time. SCORM's calls are synchronous, so the asynchronous methods here
 * have made theirs by the time that they return.
 */
export class ScormSink implements GradeSink {
  readonly learner: string;
  readonly learnerId: string;
  readonly held: GradeSink['held'];
  readonly passMark?: number;

  /** This is so in review, browse or no-credit mode, where Moodle would let a write replace the grade. */
  private readonly isReadOnly: boolean;
  /** Open edX's SCORM block differs from other platforms in several ways, each noted where it matters. */
  private readonly isOpenEdx: boolean;
  private isClosed = false;
  private isAbandoned = false;

  private readonly dialect: Dialect;
  private readonly outbox: Outbox;
  private readonly statusAtLaunch: string;
  private openedAt = performance.now();
  private hasWrittenFinishedGrade = false;
  /** The index of the next interaction, for a platform that does not count them. */
  private nextInteraction = 0;

  private constructor(private readonly runTime: RunTime) {
    this.dialect = runTime.dialect;
    const { names, passMarkScale } = this.dialect;
    this.learner = spokenName(this.get(names.learner));
    this.learnerId = this.get(names.learnerId);
    this.isReadOnly =
      /^(review|browse)$/.test(this.get(names.mode)) || this.get(names.credit) === 'no-credit';
    this.statusAtLaunch = this.get(names.status);
    this.isOpenEdx = 'ScormXBlock' in runTime.host || this.hidesStatus();
    this.outbox = new Outbox(runTime, this.isOpenEdx);
    const isFinished = /^(passed|failed|completed)$/.test(this.statusAtLaunch);
    const raw = toNumber(this.get(names.raw));
    // Some platforms start a learner at 0, which is no score.
    const score = raw > 0 || (raw === 0 && isFinished) ? Math.min(1, raw / 100) : null;
    this.held = { score, isFinished, bookmark: this.get(SUSPEND_DATA) };
    // It is rounded, as 0.55 × 100 is a little over 55.
    this.passMark =
      percent((toNumber(this.get(names.passMark)) * passMarkScale) / 100) || undefined;
  }

  /** Gives nothing if the platform refuses. */
  static open(runTime: RunTime): ScormSink | undefined {
    return initialize(runTime) ? new ScormSink(runTime) : undefined;
  }

  /** It also writes the session's length, and that the learner will be back. */
  writeGrade(grade: Grade): boolean {
    const { dialect, openedAt } = this;
    const session = dialect.session(performance.now() - openedAt);
    const values = this.isOpenEdx ? this.gradeForOpenEdx(grade) : dialect.grade(grade);
    // Under 2004, Moodle never sends a value that is the same as at the launch. It reads `unknown`
    // as it does `incomplete`.
    const isUnfinishedAgain = this.hasWrittenFinishedGrade && !grade.isFinished;
    if (isUnfinishedAgain && dialect.version === '2004' && this.statusAtLaunch === 'incomplete')
      values[dialect.names.status] = 'unknown';
    this.hasWrittenFinishedGrade ||= grade.isFinished;
    return this.set({ ...session, ...values });
  }

  writeBookmark(bookmark: string): boolean {
    return this.set({ [SUSPEND_DATA]: bookmark });
  }

  /** Platforms need not keep interactions, so a refusal is no failure. */
  writeAnswer(answer: Answer, askedAt: string): void {
    const index = this.freeInteraction();
    const prefix = `${INTERACTIONS}.${index}`;
    const { id = '', ...details } = this.dialect.interaction(answer, askedAt);
    const setId = (text: string) => this.set({ [`${prefix}.id`]: text });
    // Some refuse punctuation, or an id that they have had before, as when a question is asked again.
    if (!setId(id) && !setId(`${id.replace(/\W+/g, '_')}_${index}`)) return;
    this.nextInteraction = index + 1;
    for (const [name, value] of Object.entries(details))
      if (value) this.set({ [`${prefix}.${name}`]: value });
  }

  async send({ isLeaving, needsConfirmation }: SendOptions): Promise<Receipt> {
    if (!this.mayWrite) return 'failed';
    const receipt = this.outbox.commit(isLeaving);
    if (receipt !== 'unconfirmed' || !needsConfirmation) return receipt;
    // No answer comes to such a commit, so the best sign is whether the platform's server answers at all.
    if (await isServerReachable()) return 'confirmed';
    if (this.mayWrite) this.outbox.prepareToResend();
    return 'failed';
  }

  close(): void {
    if (!this.isClosed && !this.isAbandoned) call(this.runTime, 'finish', '');
    this.isClosed = true;
  }

  /** Not every platform allows a second session without a new launch. */
  async reopen(): Promise<void> {
    // In 1.2, a refusal has the same error as a session that is open already.
    this.isClosed = call(this.runTime, 'open', '') !== 'true';
    this.openedAt = performance.now();
  }

  abandon(): void {
    this.isAbandoned = true;
  }

  get state(): SinkState {
    if (this.isReadOnly) return 'readOnly';
    if (this.isAbandoned) return 'abandoned';
    return this.isClosed ? 'closed' : 'open';
  }

  get mayWrite(): boolean {
    return this.state === 'open';
  }

  /** Open edX has one attempt, and always lets a learner go on with it. */
  get closesFinishedAttempts(): boolean {
    return !this.isOpenEdx;
  }

  get isOffline(): boolean {
    return this.outbox.isOffline;
  }

  /** Under SCORM 1.2, Open edX takes a score only from a finished game. */
  get gradesUnfinishedGames(): boolean {
    return !this.isOpenEdx || this.dialect.version === '2004';
  }

  /** Open edX gives back neither a count of interactions nor a status, even one that was just set. */
  private hidesStatus(): boolean {
    const { status } = this.dialect.names;
    if (this.isReadOnly || this.statusAtLaunch || this.get(`${INTERACTIONS}._count`)) return false;
    return call(this.runTime, 'set', status, 'incomplete') === 'true' && !this.get(status);
  }

  /** Open edX turns a fail into 0. Under 2004 it publishes the score when a success status is set. */
  private gradeForOpenEdx(grade: Grade): Values {
    const values = this.dialect.grade({ ...grade, isPassed: grade.isPassed || undefined });
    if (this.dialect.version === '2004' && grade.score !== null)
      values['cmi.success_status'] ??= 'unknown';
    return values;
  }

  private freeInteraction(): number {
    const count = toNumber(this.get(`${INTERACTIONS}._count`));
    if (count >= 0) return count;
    // Open edX gives back the ids of earlier sessions.
    let index = this.nextInteraction;
    while (this.isOpenEdx && this.get(`${INTERACTIONS}.${index}.id`)) index++;
    return index;
  }

  private get(name: string): string {
    return call(this.runTime, 'get', name);
  }

  private set(values: Values): boolean {
    const write = ([name, value]: [string, string]) => this.outbox.set(name, value);
    return this.mayWrite && Object.entries(values).map(write).every(Boolean);
  }
}

const initialize = (runTime: RunTime) =>
  call(runTime, 'open', '') === 'true' || call(runTime, 'error') === runTime.dialect.alreadyOpen;
