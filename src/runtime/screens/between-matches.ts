// What an element shows while it has no match on screen.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/game.js';
import '../../ui/frame/loading.js';
import type { CoverArt } from '../../ui/setup/preview.js';
import { WORDING } from '../../ui/wording.js';
import type { GameLoader } from '../game-loader.js';
import type { State } from '../life-cycle-state.js';
import type { ScreenContext } from './screen-context.js';
import type { ScreenHost } from './screen-host.js';

const drawLoading = () => html`<chalk-loading></chalk-loading>`;

/** It shows Loading… until there is a panel to draw. */
const besideCover = (art: CoverArt | undefined, panel: unknown) =>
  html`<div class="spread lobby">
    <div class="picture">${guard([art], () => art?.picture)}</div>
    <div class="panel">${panel ?? drawLoading()}</div>
  </div>`;

function drawError<T extends GameTypes>(host: ScreenHost<T>, { code, phrase }: GameError) {
  const { t } = host;
  const retry = code === 'bad-questions' ? host.retryQuestions : undefined;
  return html`<div class="problem" part="error" role="alert" tabindex="0" data-focus>
    <h2>${t(WORDING.cannotStart)}</h2>
    <p>${t(phrase)}</p>
    ${retry && html`<button class="primary" part="button" @click=${retry}>${t(WORDING.tryAgain)}</button>`}
  </div>`;
}

export function drawBetweenMatches<T extends GameTypes>(
  state: State<T>,
  context: ScreenContext<T>,
  { drawOffer, drawSetUp }: Pick<GameLoader<T>, 'drawOffer' | 'drawSetUp'>,
) {
  const { host, nextGame } = context;
  const { t, permissions, hold, skipsSetUp } = host;
  if (state.name === 'room') return state.client.draw();
  if (state.name === 'error') return drawError(host, state.error);
  if (state.name === 'offer') return besideCover(nextGame.art, drawOffer?.(context, state));
  if (!permissions.newGame && !hold)
    return html`<div class="spread waiting"><p role="status">${t(WORDING.noGamesLeft)}</p></div>`;
  // A board that is about to be drawn for play is not worth drawing twice.
  if (skipsSetUp) return html`<div class="spread waiting">${drawLoading()}</div>`;
  const isReady = state.name === 'setup' && nextGame.art;
  return besideCover(nextGame.art, isReady ? drawSetUp?.(context) : undefined);
}
