import type { Grade, GradeSink, Receipt } from '../../lms/grade-sink.js';
import { CommitScheduler } from './commit-scheduler.js';
import { takeOverFromOtherTabs } from './tabs.js';

/** What is to be delivered. */
export interface LearnerWork {
  /** Nothing may be written before the scores in the learner's bookmark have been read. */
  readonly isReady: boolean;
  readonly hasStarted: boolean;
  readonly grade: Grade;
  /** Writes the grade and the bookmark to the sink, and says whether it accepted them. */
  write(): boolean;
}

/**
 * Commits a learner's work, which is to write it to a sink and send it, as the page and the network
 * come and go. It keeps track of what has arrived.
 */
export class Delivery {
  /** The grade that is known to have arrived. */
  recorded: Grade;

  private readonly scheduler = new CommitScheduler(() => this.commit());
  private isUrgent = false;
  private isQueued = false;
  private isClosing = false;
  /** The element has been taken out of the page. */
  private isDetached = false;
  /** Goes up with each commit and each failure, so that a late success of an older commit is ignored. */
  private generation = 0;

  constructor(
    private readonly sink: GradeSink,
    private readonly work: LearnerWork,
    private readonly onChange: () => void,
  ) {
    this.recorded = sink.held;
  }

  get hasFailed(): boolean {
    return this.scheduler.hasFailed && this.isOpen;
  }

  listen(signal: AbortSignal): void {
    const options = { signal };
    this.isDetached = false;
    document.addEventListener('visibilitychange', () => this.flush(), options);
    for (const name of ['online', 'offline']) addEventListener(name, () => this.flush(), options);
    addEventListener('beforeunload', (event) => this.askBeforeLeaving(event), options);
    addEventListener('beforeunload', () => this.commitBeforeLeaving(), options);
    // A page that is kept for the Back button may never return, and some platforms grade only at the finish.
    addEventListener('pagehide', () => this.onPageHide(), options);
    // As a tab closes, Firefox may cut one listener short. It still calls the next.
    addEventListener('pagehide', () => this.onPageHide(), options);
    addEventListener('pageshow', (event) => void this.onPageShow(event), options);
    signal.addEventListener('abort', () => this.onDetach());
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
      this.isQueued = false;
      this.isUrgent = false;
      if (isUrgent) return this.scheduler.now();
      // Writing at once means that a platform which ends the session by itself still has the latest.
      this.work.write();
      this.scheduler.soon();
    });
  }

  private get isOpen(): boolean {
    return this.sink.state === 'open';
  }

  private get maySend(): boolean {
    return this.isOpen && this.work.isReady;
  }

  /**
   * This runs while the page closes, so it is not `async`. If it is cut short, the error must stop the
   * first `pagehide` listener from closing the sink, so that the second can try again.
   */
  private commit(): void {
    const isLeaving = this.isClosing || document.hidden;
    const isWritten = this.work.write();
    // A page that was hidden in good order commits again when it is shown.
    const needsConfirmation = !this.isClosing && (!isLeaving || this.hasFailed);
    const sending = this.sink.send({ isLeaving, needsConfirmation });
    void this.awaitReceipt(sending, this.work.grade, isWritten);
  }

  private async awaitReceipt(
    sending: Promise<Receipt>,
    grade: Grade,
    isWritten: boolean,
  ): Promise<void> {
    const generation = ++this.generation;
    const receipt = await sending.catch(() => 'failed' as const);
    if (receipt === 'unconfirmed' || !this.isOpen) return;
    const hasArrived = isWritten && receipt === 'confirmed';
    if (hasArrived && generation !== this.generation) return;
    if (hasArrived) this.recorded = grade;
    else this.generation++;
    this.scheduler.noteOutcome(hasArrived);
    if (this.isDetached && !hasArrived) this.scheduler.stop();
    this.onChange();
  }

  /** Online, the page's last commit can still get through. Offline, leaving would lose the work. */
  private askBeforeLeaving(event: BeforeUnloadEvent): void {
    if (!this.maySend || !this.sink.isOffline || !this.work.hasStarted) return;
    event.preventDefault();
    // Chrome before version 119 asks only if this is set.
    event.returnValue = true;
  }

  /**
   * Once a tab has begun to close, Firefox may stop its scripts at any line, so the latest moves go
   * now. The learner may yet stay, and then the commit that was due is made and checked as usual.
   */
  private commitBeforeLeaving(): void {
    if (!this.maySend || this.hasFailed || this.sink.isOffline) return;
    this.work.write();
    this.sink.send({ isLeaving: true, needsConfirmation: false }).catch(() => {});
  }

  private watchOtherTabs(signal: AbortSignal): void {
    const { sink } = this;
    if (!this.isOpen) return;
    const giveWay = () => {
      sink.abandon();
      this.scheduler.stop();
      this.onChange();
    };
    const tab = { hasUnsentWork: () => this.hasFailed, giveWay };
    takeOverFromOtherTabs(sink.learnerId || sink.learner, tab, signal);
  }

  /** The sink stays open, as the element may only be moving. */
  private onDetach(): void {
    this.isClosing = false;
    this.isDetached = true;
    this.flush();
    this.scheduler.stop();
  }

  private onPageHide(): void {
    this.isClosing = true;
    this.flush();
    this.scheduler.stop();
    this.sink.close();
  }

  /** The Back button can bring back a page whose sink has been closed. */
  private async onPageShow({ persisted }: PageTransitionEvent): Promise<void> {
    if (!persisted) return;
    this.isClosing = false;
    await this.sink.reopen();
    this.flush();
    this.onChange();
  }
}
