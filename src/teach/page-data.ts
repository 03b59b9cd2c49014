import type { ReactiveControllerHost } from 'lit';
import type { OutputOf } from '../protocol/calls.js';
import type { ClassDetails } from '../protocol/classes/records.js';
import { callServer } from '../runtime/classes/calls.js';
import type { OpenedLink } from './opened-link.js';
import type { PageContext } from './page-context.js';
import { PolledData } from './polled-data.js';
import { isRefusal, type Teacher } from './sign-in.js';

interface Host
  extends ReactiveControllerHost, Pick<PageContext, 't' | 'signIn' | 'computer' | 'place'> {
  readonly openedLink: OpenedLink;
  /** Leaves a class that has been deleted, or is no longer shared with this teacher. */
  leaveLostClass(): void;
}

interface Reading {
  teacher?: Teacher;
  details?: ClassDetails;
}

/** What `/teach` has read from the server. */
export class PageData extends PolledData<Reading> {
  server?: OutputOf<'describeServer'>;

  constructor(private readonly host: Host) {
    super(host);
  }

  get teacher(): Teacher | undefined {
    return this.reading?.teacher;
  }

  get details(): ClassDetails | undefined {
    return this.reading?.details;
  }

  /** The server has said whether there is a teacher here. */
  get isKnown(): boolean {
    return !!this.reading;
  }

  /** A token that the server has refused is not tried over and over, which would look like guessing. */
  protected get isWorthRepeating(): boolean {
    const mayRecover = !!this.problem && !isRefusal(this.problem, 'noClasses');
    return !!this.teacher || !!this.host.computer.status || mayRecover;
  }

  protected override listen(signal: AbortSignal): void {
    super.listen(signal);
    this.host.signIn.store.watch(() => void this.refresh(), signal);
  }

  protected async read(): Promise<Reading> {
    const { computer, openedLink } = this.host;
    // The download's address follows the computer from one network to another.
    if (!this.server || this.server.isDownload)
      this.server = await callServer('describeServer', {}, { t: this.host.t });
    await openedLink.follow();
    const teacher = await computer.findTeacher();
    const details = teacher && !openedLink.clash ? await this.readClass(teacher) : undefined;
    return { teacher, details };
  }

  private async readClass({ token }: Teacher): Promise<ClassDetails | undefined> {
    const { place, t } = this.host;
    if (place.screen !== 'class') return undefined;
    try {
      return await callServer('readClass', { classId: place.classId }, { token, t });
    } catch (error) {
      if (!isRefusal(error, 'noClass')) throw error;
      if (this.host.place === place) this.host.leaveLostClass();
      return undefined;
    }
  }
}
