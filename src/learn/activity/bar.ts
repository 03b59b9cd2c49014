// The bar of an activity's page. Over a game it also carries the news, as a frame has no height to spare.
import { html } from 'lit';
import type { Translator } from '../../engine/translator.js';
import type { FullScreenButton } from '../../ui/frame/full-screen-button.js';
import { drawBackButton } from '../page-parts.js';
import { WORK } from '../wording.js';
import type { ActivitySession } from './activity-session.js';
import { drawGrade, isFromEarlierGame } from './grade.js';
import { ACTIVITY } from './wording.js';

function drawNews(session: ActivitySession, t: Translator) {
  const { work, grade, isAtLastScreen, isInLiveGame } = session;
  const live = work?.live;
  if (live && !isInLiveGame)
    return html`<p>${t(WORK.live)}</p>
      <button class="join" @click=${() => session.openGame(live)}>${t(WORK.join)}</button>`;
  // The last screen shows its own game's score, which need not be the one that counts.
  const note = work && isFromEarlierGame(work) ? t(ACTIVITY.earlier) : undefined;
  if (isAtLastScreen) return grade && drawGrade(grade, t, note);
  return isInLiveGame && !live ? html`<p>${t(ACTIVITY.liveStopped)}</p>` : null;
}

export function drawBar(session: ActivitySession, fullScreen: FullScreenButton, t: Translator) {
  const { work } = session;
  const isPlaying = !!work && !!session.game;
  const news = isPlaying ? drawNews(session, t) : null;
  return html`<div class="bar">
    ${isPlaying ? drawBackButton(session, t) : html`<span class="brand">Chalkplay</span>`}
    <div class=${news ? 'news' : 'unseen'} role="status">${news}</div>
    ${work && html`<bdi class="name">${work.name}</bdi>`} ${fullScreen.draw(t)}
  </div>`;
}
