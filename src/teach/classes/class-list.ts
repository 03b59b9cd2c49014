import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ClassSummary } from '../../protocol/classes/records.js';
import { describeDay } from '../../runtime/classes/times.js';
import { icon } from '../../ui/icons.js';
import { drawOtherClasses } from '../computer/other-classes.js';
import { drawPlaceLink } from '../navigation.js';
import type { PageContext } from '../page-context.js';
import { CHOOSING } from '../place.js';
import { TEACH } from '../wording.js';
import { drawNewClass } from './new-class.js';
import { drawOwnLink } from './own-link.js';
import { drawOtherPages, drawPlayNow } from './welcome.js';
import { CLASS_LIST } from './wording.js';

/** For this long before an unused class is deleted, its card warns of it. */
const NOTICE_MS = 60 * 24 * 60 * 60 * 1000;

function drawPlayButton(page: PageContext, { id: classId, name }: ClassSummary) {
  const label = page.t(CLASS_LIST.playWith);
  const play = () => page.go({ screen: 'class', classId, tab: 'live', detail: CHOOSING });
  return html`<button aria-label="${label}: ${name}" @click=${play}>
    ${icon('play')}${label}
  </button>`;
}

function drawClass(page: PageContext, summary: ClassSummary) {
  const { desk, t } = page;
  const { id: classId, name, isOwner, pupilCount, waitingCount, deletedAt } = summary;
  const day = describeDay(deletedAt, {}, t);
  const tab = pupilCount ? 'homework' : 'pupils';
  return html`<li class="panel class-card">
    <h3>
      ${drawPlaceLink(page, { place: { screen: 'class', classId, tab }, content: html`<bdi>${name}</bdi>` })}
    </h3>
    <p class="buttons">
      <span>${t(TEACH.pupilCount, { count: pupilCount })}</span>
      ${waitingCount ? html`<span class="badge notable">${t(TEACH.waiting, { count: waitingCount })}</span>` : null}
      ${isOwner ? null : html`<span class="badge">${t(CLASS_LIST.shared)}</span>`}
    </p>
    ${
      deletedAt - desk.now <= NOTICE_MS
        ? html`<p class="caution">${t(CLASS_LIST.goingSoon, { day })}</p>`
        : html`<p class="soft hint">${t(CLASS_LIST.keptUntil, { day })}</p>`
    }
    ${pupilCount ? drawPlayButton(page, summary) : null}
  </li>`;
}

export function drawClassList(page: PageContext) {
  const { desk, t } = page;
  const cards = repeat(
    desk.classes,
    ({ id }) => id,
    (summary) => drawClass(page, summary),
  );
  return html`<div class="class-list stack">
    ${drawPlayNow(page)}
    ${
      desk.classes.length
        ? html`<ul class="panels">
            ${cards}
          </ul>`
        : html`<div class="empty-state"><p>${t(CLASS_LIST.none)}</p></div>`
    }
    ${drawNewClass(page)} ${drawOtherClasses(page)} ${drawOwnLink(page)} ${drawOtherPages(t)}
  </div>`;
}
