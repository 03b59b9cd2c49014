import type { Receipt } from '../grade-sink.js';
import type { RunTime } from './find-api.js';
import { call, watchedCommit } from './run-time.js';

/** A change to a score that is lost when Moodle rounds it to two places. */
const NUDGE = 0.001;

/** For each SCORM 1.2 value, another that is valid, and does least harm should it be stored for a while. */
const PLACEHOLDERS: [name: RegExp, replace: (value: string) => string][] = [
  [/\.score\.\w+$/, (score) => Math.abs(Number(score) - NUDGE).toFixed(3)],
  [/\.lesson_status$/, (status) => (status === 'incomplete' ? 'browsed' : 'incomplete')],
  [/\.exit$/, () => ''],
  [/\.id$/, (id) => `${id}_`],
  [/\.type$/, () => 'performance'],
  [/\.result$/, () => 'neutral'],
  [/\.time$/, (time) => `${time}.0`],
  [/\.latency$/, (timespan) => `0${timespan}`],
  [/\.(suspend_data|student_response|pattern)$/, (text) => `${text} `],
];

/**
 * Keeps the values that are not known to have reached the platform's server, and gets them there
 * after a failure. Calling commit again is not enough, as platforms forget what they failed to send.
 */
export class Outbox {
  private readonly pending = new Map<string, string>();
  private readonly delivered = new Map<string, string>();
  /** The platform may believe that it has sent values which never arrived. */
  private isInDoubt = false;
  /** A browser that loaded this page while it claimed to be offline cannot be believed about that. */
  private readonly trustsOnLineFlag = globalThis.navigator?.onLine;

  constructor(
    private readonly runTime: RunTime,
    /** Open edX sends each value once, as it is set, and its commit does nothing. */
    private readonly sendsOnSet: boolean,
  ) {}

  get isOffline(): boolean {
    return this.trustsOnLineFlag && !navigator.onLine;
  }

  set(name: string, value: string): boolean {
    if (call(this.runTime, 'set', name, value) !== 'true') return false;
    if (this.pending.has(name) || this.delivered.get(name) !== value) this.pending.set(name, value);
    return true;
  }

  /** `isLeaving` says that the page is hidden or closing, when platforms cannot wait for an answer. */
  commit(isLeaving: boolean): Receipt {
    if (this.isOffline) {
      this.isInDoubt = true;
      return 'failed';
    }
    if (this.sendsOnSet) {
      if (this.isInDoubt) this.setPending();
      this.isInDoubt = false;
      return this.send(isLeaving) === 'failed' ? 'failed' : 'unconfirmed';
    }
    let receipt = this.send(isLeaving);
    // Only now is it known that commits arrive in order, so that no placeholder can arrive last.
    if (receipt === 'confirmed' && this.isInDoubt) {
      this.prepareToResend();
      receipt = this.send(isLeaving);
    }
    if (receipt === 'confirmed') this.noteDelivery();
    else if (receipt === 'failed') this.prepareToResend();
    else this.isInDoubt = true;
    return receipt;
  }

  /**
   * Sees to it that the next commit carries everything, even if that is the one beacon of a closing
   * page. Under SCORM 1.2, Moodle sends only what differs from the values that it last tried to send.
   * So it is made to try placeholders, and is then given the true values again.
   */
  prepareToResend(): void {
    this.isInDoubt = this.sendsOnSet;
    if (this.sendsOnSet || this.runTime.dialect.version !== '1.2') return;
    for (const [name, value] of this.pending) {
      const [, replace] = PLACEHOLDERS.find(([names]) => names.test(name)) ?? [];
      if (replace) call(this.runTime, 'set', name, replace(value));
    }
    call(this.runTime, 'commit', '');
    this.setPending();
  }

  private send(isLeaving: boolean): Receipt {
    const { isAccepted, hasThrown, usedBeacon } = watchedCommit(this.runTime);
    if (usedBeacon && isLeaving) return 'unconfirmed';
    if (!isAccepted || hasThrown) return 'failed';
    return usedBeacon ? 'unconfirmed' : 'confirmed';
  }

  private setPending(): void {
    for (const [name, value] of this.pending) call(this.runTime, 'set', name, value);
  }

  private noteDelivery(): void {
    for (const [name, value] of this.pending) this.delivered.set(name, value);
    this.pending.clear();
  }
}
