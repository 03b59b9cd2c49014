import { css, html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { drawDie } from '../../../ui/die.js';
import { seatMark } from '../../../ui/icons.js';
import type { EscapeScene } from '../scene.js';

/** Draws each player's last roll for order. */
const drawOpening = ({ opening, survivors, turn }: EscapeView, t: Translator) =>
  survivors.map((_, seat) => {
    const value = opening.flatMap((round) => round[seat] ?? []).at(-1)!;
    return html`<div class="opener rolling ${seat === turn ? 'won' : ''}">
      ${drawDie(value, t)}${seatMark(seat)}
    </div>`;
  });

/** With no happening, a card waits to be turned over. */
const drawArt = (happening?: EscapeHappening) =>
  html`<chalk-luck .happening=${happening}></chalk-luck>`;

function drawHappening(happening: EscapeHappening, t: Translator) {
  if (happening.type !== 'roll') return drawArt(happening);
  return html`<span class="rolling">${drawDie(happening.value, t)}</span>
    ${happening.steps > happening.value ? drawArt(happening) : null}`;
}

/** Draws the last roll, card or battle. The commentary says the same in words. */
export function drawSpotlight({ t, next, acting }: EscapeScene) {
  const last = next.log.filter(({ type }) => /^(roll|rations|battle|chance)$/.test(type)).at(-1);
  const isCardWaiting = next.phase.is === 'chance' && !acting;
  const latest = last ? drawHappening(last, t) : drawOpening(next, t);
  const art = isCardWaiting ? drawArt() : latest;
  // A new key makes new nodes, which play their animations again.
  const key = `${isCardWaiting} ${next.log.indexOf(last!)} ${JSON.stringify(last)}`;
  return html`<div class="spotlight ${last ? '' : 'opening'}" part="spotlight" aria-hidden="true">
    ${keyed(key, art)}
  </div>`;
}

export const spotlightStyles = css`
  .spotlight {
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    min-inline-size: 5.4em;
    font-weight: 700;
    perspective: 30em;
  }
  .spotlight .die {
    display: block;
    inline-size: 3.8em;
  }
  .spotlight.opening {
    flex-wrap: wrap;
    inline-size: 6.6em;
    gap: 0.1em;
  }
  .opener,
  .fighter {
    display: grid;
    justify-items: center;
    padding: 0.15em;
    border: 0.12em solid transparent;
    border-radius: 0.5em;
  }
  .opener {
    grid-auto-flow: column;
    align-items: center;
    padding: 0.05em;
    font-size: 0.7em;
  }
  .opener .die {
    inline-size: 2.3em;
  }
  .spotlight .won {
    border-color: #8a5a00;
    background: var(--gold);
    color: #2a2100;
    forced-color-adjust: none;
  }
`;
