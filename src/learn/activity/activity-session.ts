import type { PupilActivity } from '../../protocol/lti/records.js';
import { callServer } from '../../runtime/classes/calls.js';
import { keepWithPage, keptWithPage } from '../../runtime/lti/page-state.js';
import { Poller } from '../poller.js';
import { Visit, type Caller, type OpenGame, type VisitHost } from '../visit.js';
import { gradeOf, type OwnGrade } from './grade.js';

const POLL_MS = { active: 4000, idle: 15_000, forGrade: 800 };
/** A grade that has not gone this long after its game is held up, and is watched less closely. */
const WATCH_GRADE_MS = 20_000;

/** What the page needs to come back from a reload. */
interface Place {
  game?: OpenGame;
  /** The code of the live room that they went back from, where they are not seated again unasked. */
  leftRoom?: string;
}

const PLACE_KEY = 'activity';

/** A visit to one activity, by the pupil whom the platform launched. */
export class ActivitySession extends Visit<PupilActivity> {
  isAtLastScreen = false;
  /** The launch's token has stopped working. */
  isOver = false;

  protected readonly tokenRefusals = ['launchOver', 'noClass', 'noPupil'];

  private place = keptWithPage<Place>(PLACE_KEY) ?? {};
  /** When their last game ended, and how many readings had been asked for by then. */
  private ending = { at: -Infinity, readings: 0 };
  private readonly poller: Poller;

  constructor(
    host: VisitHost,
    private readonly launchToken?: string,
  ) {
    super(host);
    this.poller = new Poller(
      host,
      () => void this.refresh(),
      (isIdle) => this.pollMs(isIdle),
    );
  }

  get token(): string | undefined {
    return this.isOver ? undefined : this.launchToken;
  }

  get game(): OpenGame | undefined {
    return this.place.game;
  }

  get isInLiveGame(): boolean {
    return !!this.game && !this.game.assignmentId;
  }

  get grade(): OwnGrade | undefined {
    return this.work && !this.isReadingStale ? gradeOf(this.work) : undefined;
  }

  /** It was asked for before their last game ended, and so knows nothing of that game's score. */
  private get isReadingStale(): boolean {
    return this.readings.shown <= this.ending.readings;
  }

  openGame(game: OpenGame): void {
    this.notice = undefined;
    this.goTo({ ...this.place, game });
  }

  closeGame(notice?: string): void {
    this.goTo({ leftRoom: this.isInLiveGame ? this.game!.code : this.place.leftRoom });
    this.tell(notice);
    this.poller.tick();
  }

  onLastScreen(isThere: boolean): void {
    this.isAtLastScreen = isThere;
    this.host.requestUpdate();
    if (!isThere) return;
    // On a phone, the news of their grade is at the top of a page that scrolls.
    scrollTo(0, 0);
    this.ending = { at: performance.now(), readings: this.readings.asked };
    this.poller.tick();
  }

  protected read(caller: Caller): Promise<PupilActivity> {
    return callServer('readOwnActivity', {}, caller);
  }

  /** Seats them in the live game, unless that would take them away from something. */
  protected override onRead({ live }: PupilActivity, before?: PupilActivity): void {
    if (!live || this.opening || [this.game?.code, this.place.leftRoom].includes(live.code)) return;
    // One who chose to finish their own attempt first is left to read its results.
    const hasJustBegun = live.code !== before?.live?.code;
    if (!this.game || this.isInLiveGame || (this.isAtLastScreen && hasJustBegun))
      this.openGame(live);
  }

  protected onTokenRefused(): void {
    this.isOver = true;
    this.isOffline = false;
    this.work = undefined;
    this.goTo({});
    this.tell(undefined);
  }

  private goTo(place: Place): void {
    this.place = place;
    this.isAtLastScreen = false;
    keepWithPage(PLACE_KEY, place);
    scrollTo(0, 0);
    this.host.requestUpdate();
  }

  private pollMs(isIdle: boolean): number {
    const hasJustEnded = performance.now() - this.ending.at < WATCH_GRADE_MS;
    const isGradeDue = this.isReadingStale || this.grade?.state === 'waiting';
    if (hasJustEnded && isGradeDue) return POLL_MS.forGrade;
    return isIdle ? POLL_MS.idle : POLL_MS.active;
  }
}
