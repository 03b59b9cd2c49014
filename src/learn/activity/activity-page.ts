import { html } from 'lit';
import { FOR_PUPILS_PAGE } from '../../i18n/for-pupils-page.js';
import { define } from '../../ui/define.js';
import { FocusKeeper } from '../../ui/frame/focus-keeper.js';
import { FullScreenButton } from '../../ui/frame/full-screen-button.js';
import { allowSinglePresses } from '../../ui/frame/single-press.js';
import { LocalizedElement } from '../../ui/localized-element.js';
import { theme } from '../../ui/theme.js';
import { drawGame } from '../class-game.js';
import { listStyles } from '../list-styles.js';
import { drawColumn, drawOpening } from '../page-parts.js';
import { pageStyles } from '../page-styles.js';
import { ActivitySession } from './activity-session.js';
import { drawBar } from './bar.js';
import { drawOverview } from './overview.js';
import { activityStyles } from './styles.js';
import { ACTIVITY } from './wording.js';

/** The whole of the page that a pupil's launch opens. */
export class ActivityPage extends LocalizedElement {
  static override styles = [theme, pageStyles, listStyles, activityStyles];

  protected override readonly shipped = FOR_PUPILS_PAGE;

  private readonly session: ActivitySession;
  private readonly fullScreen = new FullScreenButton(this);

  constructor(token?: string) {
    super();
    this.session = new ActivitySession(this, token);
    new FocusKeeper(this);
    allowSinglePresses(this);
  }

  override connectedCallback() {
    super.connectedCallback();
    void this.session.refresh();
  }

  /** The title goes into the browser's history, so it names nobody. */
  protected override updated() {
    document.title = this.session.work?.title || 'Chalkplay';
  }

  private drawScreen() {
    const { t, session } = this;
    const { token, work, isOver } = session;
    if (work) return drawOverview(session, work, t);
    if (token) return drawOpening(t(ACTIVITY.opening));
    return html`<section class="card sign-in">
      <h1 tabindex="-1" data-focus>${t(ACTIVITY.openFromCourse)}</h1>
      <p>${t(isOver ? ACTIVITY.launchOver : ACTIVITY.noLaunch)}</p>
    </section>`;
  }

  protected override render() {
    const { t, session } = this;
    const game = session.work && session.game;
    return html`<div class="frame ${game ? 'playing' : ''}" lang=${t.tag}>
      ${drawBar(session, this.fullScreen, t)}
      ${game ? drawGame(session, game, t) : drawColumn(session, this.drawScreen(), t)}
    </div>`;
  }
}

define('chalk-activity', ActivityPage);
