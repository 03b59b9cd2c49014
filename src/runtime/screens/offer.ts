// The panel that offers a saved game.
import { html } from 'lit';
import type { Seat } from '../../engine/seats.js';
import type { Translator } from '../../engine/translator.js';
import { seatMark } from '../../ui/icons.js';
import '../../ui/play/open-question.js';
import { WORDING } from '../../ui/wording.js';

export interface Offer {
  match: { snapshot: { seats: readonly Seat[] } };
  isInOtherTab: boolean;
  resume(): void;
  newGame(): void;
}

export function drawOffer({ match, isInOtherTab, resume, newGame }: Offer, t: Translator) {
  return html`<h2>${t(isInOtherTab ? WORDING.elsewhere : WORDING.welcomeBack)}</h2>
    <div id="offer-note">
      <p class="soft">${t(isInOtherTab ? WORDING.elsewhereNote : WORDING.savedGame)}</p>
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
        ${t(isInOtherTab ? WORDING.playHere : WORDING.resume)}
      </button>
      <button @click=${newGame}>${t(WORDING.newGame)}</button>
    </div>`;
}
