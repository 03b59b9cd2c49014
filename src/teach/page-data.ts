import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameError } from '../engine/errors.js';
import type { OutputOf } from '../protocol/calls.js';
import type { ClassDetails } from '../protocol/classes/records.js';
import { callServer } from '../runtime/classes/calls.js';
import type { OpenedLink } from './opened-link.js';
import type { PageContext } from './page-context.js';
import { isRefusal, type Teacher } from './sign-in.js';

const REFRESH_MS = 5000;

interface Host extends ReactiveControllerHost, Pick<PageContext, 't' | 'signIn' | 'place'> {
  readonly openedLink: OpenedLink;
  /** Leaves a class that has been deleted, or is no longer shared with this teacher. */
  leaveLostClass(): void;
}

/** What the teacher's page has read from the server. It is kept fresh while the page is in view. */
export class PageData implements ReactiveController {
  server?: OutputOf<'describeServer'>;
  teacher?: Teacher;
  details?: ClassDetails;
  /** The server has said whether there is a teacher here. */
  isKnown = false;
  /** Why the last reading failed. What was read before it still stands. */
  problem?: GameError;

  private started = 0;
  private shown = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private listening?: AbortController;

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  hostConnected() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const refresh = () => this.refreshIfSeen();
    addEventListener('focus', refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
    this.host.signIn.store.watch(() => void this.refresh(), signal);
  }

  hostDisconnected() {
    this.listening?.abort();
    clearTimeout(this.timer);
  }

  async refresh(): Promise<void> {
    const turn = ++this.started;
    const reading = await this.read().catch((problem: unknown) => {
      if (problem instanceof GameError) return { problem };
      throw problem;
    });
    // A slow reply must not undo a later one.
    if (turn < this.shown) return;
    this.shown = turn;
    Object.assign(this, reading);
    this.host.requestUpdate();
    clearTimeout(this.timer);
    // A token that the server has refused is not tried over and over, which would look like guessing.
    const mayRecover = this.problem && !isRefusal(this.problem, 'noClasses');
    if (this.teacher || mayRecover) this.timer = setTimeout(() => this.refreshIfSeen(), REFRESH_MS);
  }

  private refreshIfSeen(): void {
    if (!document.hidden) void this.refresh();
  }

  private async read(): Promise<Partial<PageData>> {
    const { signIn, openedLink } = this.host;
    this.server ??= await callServer('describeServer', {}, { t: this.host.t });
    await openedLink.follow();
    const teacher = await signIn.findTeacher();
    const details = teacher && !openedLink.clash ? await this.readClass(teacher) : undefined;
    return { teacher, details, isKnown: true, problem: undefined };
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
