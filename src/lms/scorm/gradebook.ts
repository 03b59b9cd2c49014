import { LONGEST_NAME } from '../../engine/seats.js';
import { toNumber } from '../../engine/settings.js';
import { percent } from '../../engine/standings.js';
import type { Dialect, Grade, Values } from './dialects.js';
import type { Found } from './find-api.js';
import type { Answer } from './interaction-text.js';
import { Outbox, type Receipt } from './outbox.js';
import { call, isServerReachable } from './run-time.js';

const SUSPEND_DATA = 'cmi.suspend_data';
const INTERACTIONS = 'cmi.interactions';
const SUFFIX = /^\s*(Jr|Sr|II|III|IV)\.?\s*$/;

/** Platforms write `Last, First`, and 2004 may put a language before it. */
function spokenName(listed: string): string {
  const [last = '', ...others] = listed.replace(/^\{lang=[^}]*\}/, '').split(',');
  const suffixes = others.filter((part) => SUFFIX.test(part));
  const parts = [...others.filter((part) => !SUFFIX.test(part)), last, ...suffixes];
  return parts.join(' ').replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);
}

/** One visit to a SCORM run-time. Every write says whether the platform took it. */
export class Gradebook {
  readonly learner: string;
  readonly learnerId: string;
  /** In review, browse or no-credit mode, where Moodle would let a write replace the grade. */
  readonly isReadOnly: boolean;
  /** What the platform held at the start of this visit. */
  readonly held: Grade & { suspended: string };
  /** The platform's own, as a percentage. */
  readonly passMark?: number;

  /** Its SCORM block differs from other platforms in several ways, each noted where it matters. */
  readonly isOpenEdx: boolean;

  isFinished = false;
  /** Another tab speaks for the learner, and this one would overwrite its work. */
  isSuperseded = false;

  private readonly dialect: Dialect;
  private readonly outbox: Outbox;
  private readonly statusAtLaunch: string;
  private openedAt = performance.now();
  private hasSentFinish = false;
  /** The index of the next interaction, for a platform that does not count them. */
  private nextInteraction = 0;

  private constructor(private readonly found: Found) {
    const { names, passMarkScale } = (this.dialect = found.dialect);
    this.learner = spokenName(this.get(names.learner));
    this.learnerId = this.get(names.learnerId);
    this.isReadOnly =
      /^(review|browse)$/.test(this.get(names.mode)) || this.get(names.credit) === 'no-credit';
    this.statusAtLaunch = this.get(names.status);
    this.isOpenEdx = 'ScormXBlock' in found.host || this.hidesStatus();
    this.outbox = new Outbox(found, this.isOpenEdx);
    const isFinished = /^(passed|failed|completed)$/.test(this.statusAtLaunch);
    const raw = toNumber(this.get(names.raw));
    // Some platforms start a learner at 0, which is no attempt.
    const score = raw > 0 || (raw === 0 && isFinished) ? Math.min(1, raw / 100) : null;
    this.held = { score, isFinished, suspended: this.get(SUSPEND_DATA) };
    // Rounded, as 0.55 × 100 is a little over 55.
    this.passMark =
      percent((toNumber(this.get(names.passMark)) * passMarkScale) / 100) || undefined;
  }

  /** None if the platform refuses. */
  static open(found: Found): Gradebook | undefined {
    return initialise(found) ? new Gradebook(found) : undefined;
  }

  /** It also notes the time, and that the learner will be back. */
  writeGrade(grade: Grade): boolean {
    const { dialect, openedAt } = this;
    const session = dialect.session(performance.now() - openedAt);
    const values = this.isOpenEdx ? this.gradeForOpenEdx(grade) : dialect.grade(grade);
    // Under 2004, Moodle never sends a value that is the same as at the launch. It reads this one alike.
    const isReopened = this.hasSentFinish && !grade.isFinished;
    if (isReopened && dialect.version === '2004' && this.statusAtLaunch === 'incomplete')
      values[dialect.names.status] = 'unknown';
    this.hasSentFinish ||= grade.isFinished;
    return this.set({ ...session, ...values });
  }

  writeSuspended(data: string): boolean {
    return this.set({ [SUSPEND_DATA]: data });
  }

  /** Platforms need not keep interactions, so a refusal is no failure. */
  writeAnswer(answer: Answer, localTime: string): void {
    const index = this.freeInteraction();
    const under = `${INTERACTIONS}.${index}`;
    const { id = '', ...details } = this.dialect.interaction(answer, localTime);
    const setId = (text: string) => this.set({ [`${under}.id`]: text });
    // Some refuse punctuation, or an id that they have had before, as when a question is asked again.
    if (!setId(id) && !setId(`${id.replace(/\W+/g, '_')}_${index}`)) return;
    this.nextInteraction = index + 1;
    for (const [name, value] of Object.entries(details))
      if (value) this.set({ [`${under}.${name}`]: value });
  }

  commit(isLeaving: boolean): Receipt {
    return this.mayWrite ? this.outbox.commit(isLeaving) : 'failed';
  }

  /** Settles an unconfirmed commit as well as can be done, by whether the platform's server answers. */
  async confirm(): Promise<boolean> {
    const isReachable = await isServerReachable();
    if (!isReachable && this.mayWrite) this.outbox.prepareToResend();
    return isReachable;
  }

  finish(): void {
    if (!this.isFinished && !this.isSuperseded) call(this.found, 'finish', '');
    this.isFinished = true;
  }

  /** Not every platform allows a second visit without a new launch. */
  reopen(): void {
    // In 1.2, a refusal has the same error as a visit that is open already.
    this.isFinished = call(this.found, 'open', '') !== 'true';
    this.openedAt = performance.now();
  }

  get mayWrite(): boolean {
    return !this.isReadOnly && !this.isFinished && !this.isSuperseded;
  }

  get isOffline(): boolean {
    return this.outbox.isOffline;
  }

  /** Open edX does not under SCORM 1.2. */
  get gradesUnfinishedGames(): boolean {
    return !this.isOpenEdx || this.dialect.version === '2004';
  }

  /** Open edX gives back neither a count of interactions nor a status, even one that was just set. */
  private hidesStatus(): boolean {
    const { status } = this.dialect.names;
    if (this.isReadOnly || this.statusAtLaunch || this.get(`${INTERACTIONS}._count`)) return false;
    return call(this.found, 'set', status, 'incomplete') === 'true' && !this.get(status);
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
    // Open edX gives back the ids of earlier visits.
    let index = this.nextInteraction;
    while (this.isOpenEdx && this.get(`${INTERACTIONS}.${index}.id`)) index++;
    return index;
  }

  private get(name: string): string {
    return call(this.found, 'get', name);
  }

  private set(values: Values): boolean {
    const write = ([name, value]: [string, string]) => this.outbox.set(name, value);
    return this.mayWrite && Object.entries(values).map(write).every(Boolean);
  }
}

const initialise = (found: Found) =>
  call(found, 'open', '') === 'true' || call(found, 'error') === found.dialect.alreadyOpen;
