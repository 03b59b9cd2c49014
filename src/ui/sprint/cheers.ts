// The words that burst over the board, and their confetti. They fade by themselves, and take no press.
import { css, html } from 'lit';
import type { Telling } from './track-renderer.js';

const COLOURS = ['#ffd23f', '#e4572e', '#3db0f5', '#3fa34d', '#e0558f', '#fff'];
const PIECES = 24;

function drawPiece(_: unknown, at: number) {
  const style = `--turn: ${at / PIECES}turn; --reach: ${5 + ((at * 7) % 6)}em; background: ${COLOURS[at % COLOURS.length]}`;
  return html`<i .style=${style}></i>`;
}

export const drawConfetti = () =>
  html`<div class="confetti" aria-hidden="true">${Array.from({ length: PIECES }, drawPiece)}</div>`;

/** A screen reader has been told of these with the verdict. */
export function drawCheers(tellings: Telling[]) {
  const cheers = tellings.flatMap(({ cheer }) => cheer ?? []);
  if (!cheers.length) return null;
  return html`<div class="cheers" aria-hidden="true">
    ${tellings.some(({ isGrand }) => isGrand) ? drawConfetti() : null}
    ${cheers.map((cheer, at) => html`<b .style=${`--order: ${at}`}>${cheer}</b>`)}
  </div>`;
}

export const cheerStyles = css`
  .cheers {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    align-content: start;
    justify-content: center;
    padding: 0.4em;
    overflow: hidden;
    pointer-events: none;
  }
  .cheers b {
    padding: 0.1em 0.7em;
    border: 0.12em solid #12302a;
    border-radius: 2em;
    background: var(--gold);
    color: #2a2100;
    font-size: 1.15em;
    animation: burst 2.2s calc(var(--order) * 0.25s) both;
  }
  @keyframes burst {
    0% {
      transform: scale(0.2) rotate(-12deg);
      opacity: 0;
    }
    12% {
      transform: scale(1.2) rotate(3deg);
      opacity: 1;
    }
    20%,
    85% {
      transform: rotate(-2deg);
      opacity: 1;
    }
    100% {
      transform: translateY(-0.8em);
      opacity: 0;
    }
  }
  .confetti {
    position: absolute;
    inset-block-start: 35%;
    inset-inline-start: 50%;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    inline-size: 0.45em;
    block-size: 0.8em;
    border-radius: 0.1em;
    opacity: 0;
    animation: scatter 1.3s cubic-bezier(0.1, 0.8, 0.4, 1);
  }
  @keyframes scatter {
    0% {
      transform: translateY(0) rotate(var(--turn)) translateY(0) rotate(0);
      opacity: 1;
    }
    70% {
      opacity: 1;
    }
    100% {
      transform: translateY(2.5em) rotate(var(--turn)) translateY(var(--reach)) rotate(2turn);
    }
  }
`;
