// The panel that offers a saved game.
import { html } from 'lit';
import type { GameTypes } from '../../engine/game.js';
import { seatMark } from '../../ui/icons.js';
import '../../ui/play/open-question.js';
import { BEFORE_PLAY } from '../../ui/setup/screen-wording.js';
import { WORDING } from '../../ui/wording.js';
import type { State } from '../life-cycle-state.js';
import { confirmNewGame } from './confirm-new-game.js';
import type { ScreenContext } from './screen-context.js';

export function drawOffer<T extends GameTypes>(
  context: ScreenContext<T>,
  { match, isInOtherTab }: State<T> & { name: 'offer' },
) {
  const { host, lifeCycle } = context;
  const { t } = host;
  const resume = () => lifeCycle.resume();
  const newGame = () => confirmNewGame(context, () => lifeCycle.leave());
  return html`<h2>${t(isInOtherTab ? BEFORE_PLAY.elsewhere : BEFORE_PLAY.welcomeBack)}</h2>
    <div id="offer-note">
      <p class="soft">${t(isInOtherTab ? BEFORE_PLAY.elsewhereNote : BEFORE_PLAY.savedGame)}</p>
      ${isInOtherTab ? null : html`<chalk-open-question .match=${match}></chalk-open-question>`}
    </div>
    <ul class="names">
      ${match.snapshot.seats.map(({ name }, seat) => html`<li>${seatMark(seat)}<bdi>${name}</bdi></li>`)}
    </ul>
    <div class="buttons">
      <button
        class="primary"
        part="button"
        data-focus
        aria-describedby="offer-note"
        @click=${resume}
      >
        ${t(isInOtherTab ? BEFORE_PLAY.playHere : WORDING.resume)}
      </button>
      <button @click=${newGame}>${t(BEFORE_PLAY.newGame)}</button>
    </div>`;
}
