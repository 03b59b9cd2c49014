import type { Grade } from '../../lms/scorm/dialects.js';
import type { Gradebook } from '../../lms/scorm/gradebook.js';
import { CommitScheduler } from './commit-scheduler.js';
import { takeOverFromOtherTabs } from './tabs.js';

/** What is to be delivered. */
export interface Source {
  /** Nothing may be written before the last visit's scores have been read. */
  readonly isReady: boolean;
  readonly hasStarted: boolean;
  readonly grade: Grade;
  /** Gives the platform the grade and the place, and says whether it took them. */
  write(): boolean;
}

/** Commits a learner's work as the page and the network come and go, and knows what has arrived. */
export class Delivery {
  /** What the platform is known to have. */
  recorded: Grade;

  private readonly scheduler = new CommitScheduler(() => this.send());
  private isUrgent = false;
  private isQueued = false;
  private isClosing = false;
  /** Goes up with each commit and each failure, so that late news of an older commit is ignored. */
  private sending = 0;

  constructor(
    private readonly gradebook: Gradebook,
    private readonly source: Source,
    private readonly onChange: () => void,
  ) {
    this.recorded = gradebook.held;
  }

  get hasFailed(): boolean {
    return this.scheduler.hasFailed && this.gradebook.mayWrite;
  }

  listen(signal: AbortSignal): void {
    const options = { signal };
    document.addEventListener('visibilitychange', () => this.flush(), options);
    for (const name of ['online', 'offline']) addEventListener(name, () => this.flush(), options);
    addEventListener('beforeunload', (event) => this.askBeforeLeaving(event), options);
    addEventListener('beforeunload', () => this.commitBeforeLeaving(), options);
    // A page that is kept for the Back button may never return, and some platforms grade only at the finish.
    addEventListener('pagehide', () => this.leave(false), options);
    // As a tab closes, Firefox may cut one listener short. It still calls the next.
    addEventListener('pagehide', () => this.leave(false), options);
    addEventListener('pageshow', ({ persisted }) => persisted && this.comeBack(), options);
    signal.addEventListener('abort', () => this.leave(true));
    this.watchOtherTabs(signal);
    // Moving the element stopped the retries.
    if (this.hasFailed) this.scheduler.soon();
  }

  /** Commits now. */
  flush(): void {
    if (this.maySend) this.scheduler.now();
  }

  /** Commits once the current task's changes are all in, or if it is not urgent, soon after. */
  queue(isUrgent: boolean): void {
    this.isUrgent ||= isUrgent;
    if (this.isQueued || !this.maySend) return;
    this.isQueued = true;
    queueMicrotask(() => {
      const { isUrgent } = this;
      this.isQueued = this.isUrgent = false;
      if (isUrgent) return this.scheduler.now();
      // A platform that closes the visit by itself then still has the latest.
      this.source.write();
      this.scheduler.soon();
    });
  }

  private get maySend(): boolean {
    return this.gradebook.mayWrite && this.source.isReady;
  }

  private send(): void {
    const isLeaving = this.isClosing || document.hidden;
    const isWritten = this.source.write();
    const receipt = this.gradebook.commit(isLeaving);
    const [grade, sending] = [this.source.grade, ++this.sending];
    const conclude = (isSent: boolean) => {
      if (!this.gradebook.mayWrite || (isSent && sending !== this.sending)) return;
      if (isSent) this.recorded = grade;
      else this.sending++;
      this.scheduler.noteOutcome(isSent);
      this.onChange();
    };
    if (receipt !== 'unconfirmed') return conclude(isWritten && receipt === 'confirmed');
    // A page that was hidden in good order commits again when it is shown.
    if (this.isClosing || (isLeaving && !this.hasFailed)) return;
    void this.gradebook.confirm().then((isReachable) => conclude(isWritten && isReachable));
  }

  /** Online, the page's last commit can still get through. Offline, leaving would lose the work. */
  private askBeforeLeaving(event: BeforeUnloadEvent): void {
    if (!this.maySend || !this.gradebook.isOffline || !this.source.hasStarted) return;
    event.preventDefault();
    // Chrome before version 119 asks only if this is set.
    event.returnValue = true;
  }

  /**
   * Once a tab has begun to close, Firefox may stop its scripts at any line, so the latest moves go
   * now. The learner may yet stay, and then the commit that was due is made and checked as usual.
   */
  private commitBeforeLeaving(): void {
    if (!this.maySend || this.hasFailed || this.gradebook.isOffline) return;
    this.source.write();
    this.gradebook.commit(true);
  }

  private watchOtherTabs(signal: AbortSignal): void {
    const { gradebook } = this;
    if (!gradebook.mayWrite) return;
    const giveWay = () => {
      gradebook.isSuperseded = true;
      this.scheduler.stop();
      this.onChange();
    };
    const tab = { hasUnsentWork: () => this.hasFailed, giveWay };
    takeOverFromOtherTabs(gradebook.learnerId || gradebook.learner, tab, signal);
  }

  private leave(mayReturn: boolean): void {
    this.isClosing = !mayReturn;
    this.flush();
    this.scheduler.stop();
    if (!mayReturn) this.gradebook.finish();
  }

  private comeBack(): void {
    this.isClosing = false;
    this.gradebook.reopen();
    this.flush();
    this.onChange();
  }
}
