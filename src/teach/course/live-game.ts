import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameError } from '../../engine/errors.js';
import type { RoomDoor } from '../../protocol/classes/records.js';
import { KEEP_LIVE_MS } from '../../protocol/lti/calls.js';
import { loadCode } from '../../runtime/game-loader.js';
import { keepWithPage, keptWithPage } from '../../runtime/lti/page-state.js';
import { LIVE } from '../live/wording.js';
import { Running } from '../running.js';
import type { CourseContext, OpenActivity } from './context.js';

type Page = CourseContext & ReactiveControllerHost & { readonly openActivity?: OpenActivity };

/** The room that this page runs, and the version that the activity had when it began to. */
interface OwnRoom {
  code: string;
  version: number;
}

/** Opens an activity's live room, and tells the server for as long as its dashboard is shown. */
export class LiveGame implements ReactiveController {
  readonly running: Running;

  private room = keptWithPage<OwnRoom>('room');
  private timer?: ReturnType<typeof setInterval>;
  private wasShown = false;

  constructor(private readonly page: Page) {
    page.addController(this);
    this.running = new Running({ context: page, requestUpdate: () => page.requestUpdate() });
  }

  /** A room that was left open on another day must not draw pupils in, so it has to be asked for. */
  get door(): RoomDoor | undefined {
    const live = this.page.openActivity?.activity.live;
    return live?.code === this.room?.code ? live : undefined;
  }

  get isOutOfDate(): boolean {
    return this.room?.version !== this.page.openActivity?.activity.version;
  }

  private get isShown(): boolean {
    return !!this.door && this.page.tab === 'live';
  }

  /** The timer runs in a hidden tab too, as the teacher may be showing slides in another. */
  hostConnected() {
    this.timer = setInterval(() => void this.keepLive(), KEEP_LIVE_MS);
  }

  hostDisconnected() {
    clearInterval(this.timer);
  }

  hostUpdated() {
    if (this.isShown && !this.wasShown) void this.keepLive();
    this.wasShown = this.isShown;
  }

  /** Opens a room at once, unless there is a live game to ask about first. */
  async play({ activity }: OpenActivity): Promise<void> {
    this.page.showTab('live');
    if (!activity.live && !activity.liveElsewhere) await this.openRoom();
    else if (!this.door) await this.page.focusMover.moveTo('#live-title');
  }

  async openRoom(): Promise<void> {
    const { page } = this;
    const { launch, activity, details } = page.openActivity!;
    const isOpen = await this.running.run(async () => {
      const { activityToPlay } = await loadCode(import('./activity-form/activity-game.js'));
      const game = await activityToPlay(page, launch, details, page.t);
      const { code } = await page.call('playActivityLive', { game });
      this.keepRoom({ code, version: activity.version });
    });
    if (isOpen && page.tab === 'live') await page.focusMover.moveTo('#live-room');
  }

  async resume(): Promise<void> {
    const { live, version } = this.page.openActivity!.activity;
    this.keepRoom({ code: live!.code, version });
    await this.page.focusMover.moveTo('#live-room');
  }

  /** A room also closes when a new one takes its place, here or in another tab. */
  async onClosed(): Promise<void> {
    const { page } = this;
    if (this.running.isBusy) return;
    await page.refresh();
    if (page.openActivity?.activity.live) return;
    if (page.tab === 'live') page.showTab('reports');
    page.messages.inform(page.t(LIVE.closed));
  }

  private keepRoom(room: OwnRoom): void {
    this.room = room;
    keepWithPage('room', room);
    this.page.requestUpdate();
  }

  private async keepLive(): Promise<void> {
    const { page } = this;
    if (!this.isShown) return;
    try {
      await page.call('keepLive', {});
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      // This shows what is wrong, and finds out whether the launch is over.
      await page.refresh();
    }
  }
}
