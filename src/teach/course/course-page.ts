import { html } from 'lit';
import { state } from 'lit/decorators.js';
import type { Desk } from '../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../protocol/classes/wording.js';
import { OWN_SERVER } from '../../runtime/classes/calls.js';
import { FullScreenButton } from '../../ui/frame/full-screen-button.js';
import type { Place } from '../context.js';
import { NO_DESK, PageBase } from '../page-base.js';
import { TEACH } from '../wording.js';
import type { CourseContext, OpenActivity } from './context.js';
import { CourseData } from './course-data.js';
import { LiveGame } from './live-game.js';
import { drawNavigation } from './navigation.js';
import { keepPlace, keptPlace, type CoursePlace, type CourseTab } from './place.js';
import { drawActivityForm, drawOpenTab } from './screens.js';
import { courseStyles } from './styles.js';
import { COURSE } from './wording.js';

/** The page that a teacher's launch opens, in a platform's frame. */
export class CoursePage extends PageBase implements CourseContext {
  static override styles = [PageBase.styles, courseStyles];

  token = '';
  readonly isInCourse = true;
  readonly outside = OWN_SERVER;

  @state() private shown: CoursePlace = keptPlace();
  private hasShownForm = false;

  private readonly data: CourseData = new CourseData(this);
  private readonly liveGame: LiveGame = new LiveGame(this);
  private readonly fullScreenButton = new FullScreenButton(this);

  get desk(): Desk {
    return this.data.course?.desk ?? NO_DESK;
  }

  get tab(): CourseTab {
    return this.shown.tab;
  }

  /** It is undefined until the activity has a game, and once the launch is over. */
  get openActivity(): OpenActivity | undefined {
    const { launch, details } = this.data.course ?? {};
    const activity = launch?.activity;
    if (!launch || !activity?.setUp || !details || this.data.isOver) return undefined;
    return { launch, activity, details };
  }

  /** Of the screens that are shared with `/teach`, only the reports have places of their own. */
  get place(): Place {
    const { classId = '', activity } = this.data.course?.launch ?? {};
    const { detail = activity?.setUp?.assignmentId, opened } = this.shown;
    return { screen: 'class', classId, tab: 'reports', detail, opened };
  }

  refresh(): Promise<void> {
    return this.data.refresh();
  }

  go(place: Place): void {
    if (place.screen !== 'class') return;
    const { tab, detail = '', opened } = place;
    if (tab === 'reports') this.show({ tab, detail, opened });
    else if (tab === 'pupils') this.showTab(tab);
  }

  showTab(tab: CourseTab): void {
    this.messages.clear();
    this.show({ tab, detail: this.shown.detail });
  }

  private show(place: CoursePlace): void {
    this.shown = place;
    keepPlace(place);
    void this.refresh();
  }

  protected override firstUpdated() {
    super.firstUpdated();
    void this.refresh();
  }

  /** The form is hidden rather than taken away, so that it keeps whatever is open in it. */
  private drawTabs(open: OpenActivity) {
    const { tab } = this;
    this.hasShownForm ||= tab === 'edit';
    return html`${drawOpenTab(this, this.liveGame, open)}
      <div ?hidden=${tab !== 'edit'}>
        ${this.hasShownForm ? drawActivityForm(this, this.data.course!) : null}
      </div>`;
  }

  private drawLaunchOver() {
    const { t } = this;
    return html`<div class="empty-state launch-over" role="alert">
      <h2 id="place-title" tabindex="-1">${t(COURSE.over)}</h2>
      <p>${t(CLASS_REFUSALS.launchOver)}</p>
    </div>`;
  }

  private contentOf(): { heading: string; screen?: unknown } {
    const { t, tab, openActivity } = this;
    const { course, problem } = this.data;
    if (!course) return { heading: t(TEACH.loading), screen: problem ? null : t(TEACH.loading) };
    if (!openActivity) return { heading: t(COURSE.pick), screen: drawActivityForm(this, course) };
    const heading = t(tab === 'live' ? TEACH.tabs.live : COURSE.tabs[tab]);
    return { heading, screen: this.drawTabs(openActivity) };
  }

  private drawContent() {
    const { heading, screen } = this.contentOf();
    return html`${this.drawProblem(this.data.problem)}
      <h2 id="place-title" class="unseen" tabindex="-1">${heading}</h2>
      <div id="screen">${screen}</div>`;
  }

  protected override render() {
    const { data, openActivity } = this;
    const title = data.course?.launch.activity?.title;
    document.title = title ? `${title} · Chalkplay` : 'Chalkplay';
    return this.drawFrame(
      html`<div class="bar">
          <h1 id="title" class="title"><bdi>${title || 'Chalkplay'}</bdi></h1>
          ${openActivity && drawNavigation(this, this.liveGame, openActivity)}
          ${this.fullScreenButton.draw(this.t)}
        </div>
        <div class="teach-page">${data.isOver ? this.drawLaunchOver() : this.drawContent()}</div>`,
    );
  }
}
