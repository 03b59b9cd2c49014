// The live game's tab: its dashboard, or what stands in the way of one.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RoomDoor } from '../../protocol/classes/records.js';
import type { TeacherActivity } from '../../protocol/lti/records.js';
import { LIVE } from '../live/wording.js';
import type { CourseContext } from './context.js';
import type { LiveGame } from './live-game.js';
import { COURSE_LIVE as WORDS } from './wording.js';

interface LiveView {
  page: CourseContext;
  game: LiveGame;
  activity: TeacherActivity;
}

const loadDashboard = () => import('../../components/class-dashboard/index.js');

const explain = ({ page: { t }, activity }: LiveView) =>
  `${t(WORDS.wayIn)} ${t(activity.setUp?.isGraded ? WORDS.graded : WORDS.ungraded)}`;

const drawStartButton = ({ page, game }: LiveView, look = '') =>
  html`<button
    class=${look}
    aria-disabled=${game.running.ariaDisabled}
    @click=${() => game.openRoom()}
  >
    ${page.t(WORDS.start)}
  </button>`;

const drawNotice = (title: string, note: string, buttons?: unknown) =>
  html`<div class="empty-state">
    <h3 id="live-title" tabindex="-1"><bdi>${title}</bdi></h3>
    <p>${note}</p>
    ${buttons ? html`<div class="buttons">${buttons}</div>` : null}
  </div>`;

function drawRoom(view: LiveView, { code }: RoomDoor) {
  const { page, game } = view;
  const edited = html`<div class="caution spread">
    <p>${page.t(WORDS.edited)}</p>
    ${drawStartButton(view)}
  </div>`;
  const dashboard = html`<class-dashboard
    server="."
    storage="off"
    .pass=${{ code, token: page.token }}
    @class-closed=${() => game.onClosed()}
  ></class-dashboard>`;
  return html`<div class="stack">
    <p id="live-room" class="soft hint" tabindex="-1">${explain(view)}</p>
    ${game.isOutOfDate ? edited : null} ${page.screens.draw(loadDashboard, keyed(code, dashboard))}
  </div>`;
}

export function drawLiveScreen(view: LiveView) {
  const { page, game, activity } = view;
  const { t } = page;
  if (game.door) return drawRoom(view, game.door);
  if (game.running.isBusy) return html`<p class="soft" role="status">${t(WORDS.opening)}</p>`;
  if (activity.liveElsewhere)
    return drawNotice(
      t(WORDS.elsewhere, { title: activity.liveElsewhere }),
      t(WORDS.elsewhereNote),
    );
  if (!activity.live)
    return drawNotice(t(LIVE.heading), explain(view), drawStartButton(view, 'primary'));
  const buttons = html`<button class="primary" @click=${() => game.resume()}>
      ${t(WORDS.resume)}
    </button>
    ${drawStartButton(view)}`;
  return drawNotice(t(WORDS.stillOpen), t(WORDS.stillOpenNote), buttons);
}
