import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { drawMessageBar } from '../../authoring/message-bar.js';
import { authoringStyles } from '../../authoring/styles.js';
import { Workbench } from '../../authoring/workbench.js';
import type { TrackProjector } from '../../games/definition.js';
import { gameOf } from '../../games/index.js';
import { titleOfGame } from '../../games/names.js';
import { FOR_TEACHERS } from '../../i18n/for-teachers.js';
import type { Overview } from '../../protocol/messages.js';
import { drawInvitation, invitationStyles } from '../../runtime/room/invitation.js';
import { ROOM } from '../../runtime/room/wording.js';
import { keepInTab, keptInTab } from '../../ui/browser/storage.js';
import { drawBox } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { icon } from '../../ui/icons.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import '../../ui/play/clock.js';
import { medalStyles } from '../../ui/results/medal.js';
import { theme } from '../../ui/theme.js';
import type { ClassPass } from './class-pass.js';
import { Classroom } from './classroom.js';
import { drawControls, drawProjectedStart } from './controls.js';
import { drawLeaders } from './leaderboard.js';
import { drawMissedQuestions } from './missed-section.js';
import { drawNextTopic } from './next-topic.js';
import { drawSprintProjector } from './projector/index.js';
import { drawResultsSection } from './results-section.js';
import { ScreenState } from './screen-state.js';
import { drawSetUp } from './set-up.js';
import { dashboardStyles } from './styles/index.js';
import { drawTables } from './tables.js';
import { DASHBOARD } from './wording.js';

/** The key under which a tab keeps the code of the room that it has on the projector. */
const PROJECTED_ROOM = 'projected-room';

/**
 * Runs a whole class from one code: tables, a leaderboard, the topics most missed, and results.
 *
 * @tag class-dashboard
 * @csspart frame - The whole element.
 * @csspart bar - The title bar.
 * @csspart button - The main button of each screen.
 * @csspart standings - The leaderboard.
 */
export class ClassDashboard extends LocalizedElement {
  static override styles = [theme, authoringStyles, invitationStyles, medalStyles, dashboardStyles];

  /** The address of a `chalkplay serve`. Without it, the page's own. */
  @property() server?: string;

  /** The name under which its class and class list are kept in this browser, or `off`. */
  @property() storage?: string;

  /**
   * Opens this room, for a page that keeps the teacher's secret itself. The dashboard neither stores
   * nor shows it, and fires `class-closed` when the room no longer lets it in.
   * @internal
   */
  @property({ attribute: false }) pass?: ClassPass;

  /**
   * A sprint that is started from this screen goes straight to the projector's view.
   * @internal
   */
  @property({ attribute: false }) projectsSprints = false;

  /**
   * It opens on the form for its room's next game.
   * @internal
   */
  @property({ attribute: false }) opensOnForm = false;

  /** While this is on, it shows only what the class may see. */
  @state() private isProjecting = false;

  /** @internal */
  protected override readonly shipped = FOR_TEACHERS;

  /** By tag. One is undefined while it loads, and for a game that has none. */
  private readonly projectors = new Map<string, TrackProjector | undefined>();
  private readonly workbench = new Workbench(this);
  private readonly screen = new ScreenState(this);
  private readonly classroom = new Classroom(this, this.workbench, this.screen);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
    this.workbench.importer.acceptDrops(this);
    this.addEventListener('fullscreenchange', () => {
      if (!this.isFullScreen) this.setProjecting(false);
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    if (this.isProjecting) this.setProjecting(false);
  }

  protected override willUpdate() {
    if (!this.hasUpdated && this.opensOnForm) this.screen.planning = 'form';
    // A reload must not put the teacher's view, which names who is stuck, in front of the class.
    const code = this.classroom.overview?.code;
    if (code && code === keptInTab(PROJECTED_ROOM)) this.isProjecting = true;
  }

  /** Safari before 16.4 throws on the selector `:fullscreen`. */
  private get isFullScreen(): boolean {
    return (this.getRootNode() as Document).fullscreenElement === this;
  }

  private setProjecting(isProjecting: boolean) {
    this.isProjecting = isProjecting;
    keepInTab(PROJECTED_ROOM, isProjecting ? this.classroom.overview?.code : undefined);
  }

  private toggleProjecting() {
    this.setProjecting(!this.isProjecting);
    if (this.isProjecting) this.requestFullscreen?.().catch(() => {});
    else if (this.isFullScreen) void document.exitFullscreen();
  }

  /** Starts the download of a game's projector. Without it, the race is shown as lanes. */
  private projectorOf(tag: string): TrackProjector | undefined {
    const { projectors } = this;
    if (!projectors.has(tag)) {
      projectors.set(tag, undefined);
      const keep = (projector: TrackProjector) => {
        projectors.set(tag, projector);
        this.requestUpdate();
      };
      gameOf(tag)
        .load.projector?.()
        .then(keep, () => {});
    }
    return projectors.get(tag);
  }

  private drawClock({ sprint, isUnderWay, isPaused }: Overview) {
    if (!sprint || !isUnderWay) return null;
    const reading = () => this.classroom.leftMs;
    return html`<chalk-clock .reading=${reading} .rate=${isPaused ? 0 : 1}></chalk-clock>`;
  }

  private drawClass(overview: Overview) {
    const { t, classroom, screen, isProjecting } = this;
    const { focus, forms, messages } = this.workbench;
    const { review } = classroom;
    const context = { t, screen, focus, messages, classroom, form: forms.get(overview.game) };
    // The class is shown its lobby again for a next game, while the teacher keeps the last results.
    const hasBegun = overview.round > 0 && !(isProjecting && overview.isNextGameReady);
    const invitation = drawInvitation(classroom.server, overview, t);
    const clock = this.drawClock(overview);
    const projector = overview.sprint && this.projectorOf(overview.game);
    if (isProjecting && hasBegun && overview.sprint)
      return drawSprintProjector({ t, review, projector, invitation, clock }, overview);
    const missed = drawMissedQuestions(
      { t, review, project: () => this.toggleProjecting() },
      overview,
    );
    const onStart = () => {
      if (this.projectsSprints && overview.sprint && !this.isProjecting) this.toggleProjecting();
    };
    const isLobby = !overview.round || overview.isNextGameReady;
    const look = { begun: hasBegun, lobby: isLobby, projecting: isProjecting };
    return html`<div class="class ${classMap(look)}">
      <div class="head">
        ${invitation}
        ${isProjecting ? null : drawControls({ ...context, onStart }, overview, clock)}
      </div>
      ${isProjecting && isLobby ? drawProjectedStart({ ...context, onStart }, overview) : null}
      ${hasBegun ? drawLeaders(context, overview, isProjecting, missed) : null}
      ${isProjecting && hasBegun ? null : drawTables(context, overview, isProjecting)}
      ${isProjecting ? null : drawResultsSection(context, overview, classroom.list!)}
    </div>`;
  }

  private drawScreen() {
    const { t, classroom, screen } = this;
    const { overview, pass } = classroom;
    // A game that is started in another tab comes before the planning of the next.
    const planning = overview?.isUnderWay || this.isProjecting ? undefined : screen.planning;
    if (overview && !planning) return this.drawClass(overview);
    if (overview && planning === 'topic')
      return drawNextTopic({ t, screen, focus: this.workbench.focus, classroom }, overview);
    if (!overview && this.pass)
      return pass && html`<div class="class"><p>${t(DASHBOARD.opening)}</p></div>`;
    if (overview || !pass) return drawSetUp(this.workbench, classroom, screen);
    return html`<div class="class">
      <p>${t(DASHBOARD.opening)}</p>
      <div class="buttons">
        <button @click=${() => classroom.leave()}>${t(DASHBOARD.another)}</button>
      </div>
    </div>`;
  }

  private drawProjectorButton() {
    const { t, isProjecting } = this;
    const label = t(isProjecting ? DASHBOARD.back : DASHBOARD.project);
    return html`<button class="project" @click=${this.toggleProjecting}>
      ${icon(isProjecting ? 'shrink' : 'grow')}${label}
    </button>`;
  }

  protected override render() {
    const { t } = this;
    const { overview, isConnected } = this.classroom;
    const title = overview ? overview.title || titleOfGame(overview.game, t) : t(DASHBOARD.title);
    return drawBox(
      html`
        <div class="bar" part="bar">
          <h2 id="title" class="title">${title}</h2>
          ${overview && this.drawProjectorButton()}
        </div>
        <div role="status">
          ${overview && !isConnected ? html`<p class="caution">${t(ROOM.reconnecting)}</p>` : null}
        </div>
        ${this.drawScreen()} ${drawMessageBar(this.workbench)}
      `,
      t,
    );
  }
}
