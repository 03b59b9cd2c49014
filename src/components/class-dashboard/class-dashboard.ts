import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { takeDrops } from '../../authoring/intake.js';
import { drawMessage } from '../../authoring/steps.js';
import { designerStyles } from '../../authoring/styles.js';
import { Workbench } from '../../authoring/workbench.js';
import { gameOf } from '../../games/index.js';
import { FOR_TEACHERS } from '../../i18n/for-teachers.js';
import type { Overview } from '../../protocol/messages.js';
import { drawInvitation, invitationStyles } from '../../runtime/room/invitation.js';
import { ROOM } from '../../runtime/room/wording.js';
import { box } from '../../ui/frame/box.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { icon } from '../../ui/icons.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { medalStyles } from '../../ui/results/medal.js';
import { theme } from '../../ui/theme.js';
import { Classroom } from './classroom.js';
import { drawControls } from './controls.js';
import { drawLeaders } from './leaderboard.js';
import { drawPaperwork } from './paperwork.js';
import { drawSetUp } from './set-up.js';
import { dashboardStyles } from './styles.js';
import { drawTables } from './tables.js';
import { DASHBOARD } from './wording.js';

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
  static override styles = [theme, designerStyles, invitationStyles, medalStyles, dashboardStyles];

  /** The address of a `chalkplay serve`. Without it, the page's own. */
  @property() server?: string;

  /** The name under which its class and class list are kept in this browser, or `off`. */
  @property() storage?: string;

  /** It shows only what the class may see. */
  @state() private isProjecting = false;

  /** @internal */
  protected override readonly shipped = FOR_TEACHERS;

  private readonly bench = new Workbench(this);
  private readonly classroom = new Classroom(this, this.bench);

  constructor() {
    super();
    new FocusKeeper(this);
    allowSinglePresses(this);
    takeDrops(this, this.bench);
    this.addEventListener('fullscreenchange', () => {
      if (!this.isFullScreen) this.isProjecting = false;
    });
  }

  /** Safari before 16.4 throws on the selector `:fullscreen`. */
  private get isFullScreen(): boolean {
    return (this.getRootNode() as Document).fullscreenElement === this;
  }

  private project() {
    this.isProjecting = !this.isProjecting;
    if (this.isProjecting) this.requestFullscreen?.().catch(() => {});
    else if (this.isFullScreen) void document.exitFullscreen();
  }

  private drawClass(overview: Overview) {
    const { classroom, isProjecting } = this;
    const hasBegun = overview.round > 0;
    const invitation = drawInvitation(classroom.server, overview, this.t);
    const look = `${hasBegun ? 'begun' : ''} ${isProjecting ? 'projecting' : ''}`;
    return html`<div class="class ${look}">
      <div class="head">
        ${invitation} ${isProjecting ? null : drawControls(classroom, overview)}
      </div>
      ${hasBegun ? drawLeaders(classroom, overview, isProjecting) : null}
      ${isProjecting && hasBegun ? null : drawTables(classroom, overview, isProjecting)}
      ${isProjecting ? null : drawPaperwork(classroom, overview)}
    </div>`;
  }

  protected override render() {
    const { bench, classroom, isProjecting } = this;
    const { overview, pass, isConnected } = classroom;
    const waiting = html`<div class="class">
      <p>${this.t(DASHBOARD.opening)}</p>
      <div class="buttons">
        <button @click=${() => classroom.forget()}>${this.t(DASHBOARD.another)}</button>
      </div>
    </div>`;
    return box(
      html`
        <div class="bar" part="bar">
          <h2 id="title" class="title">
            ${overview ? overview.title || this.t(gameOf(overview.game).words.title) : this.t(DASHBOARD.title)}
          </h2>
          ${
            overview &&
            html`<button class="project" @click=${this.project}>
              ${icon(isProjecting ? 'shrink' : 'grow')}${this.t(isProjecting ? DASHBOARD.back : DASHBOARD.project)}
            </button>`
          }
        </div>
        <div role="status">
          ${overview && !isConnected ? html`<p class="caution">${this.t(ROOM.reconnecting)}</p>` : null}
        </div>
        ${overview ? this.drawClass(overview) : pass ? waiting : drawSetUp(bench, classroom)}
        ${drawMessage(bench)}
      `,
      this.t,
    );
  }
}
