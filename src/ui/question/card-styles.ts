import { css } from 'lit';

export const cardStyles = css`
  /* A teacher's pause stops the question's clock, so it must not be time to think. */
  .screen[inert] .card > div {
    visibility: hidden;
  }
  .watched {
    display: contents;
  }
  .veil.asking {
    display: block;
    padding: 0;
  }
  .heading {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .heading small {
    display: block;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .way-back {
    display: grid;
    flex: none;
    min-block-size: 2.9em;
  }

  @container chalk (max-width: 539.9px) {
    .asking .card {
      min-block-size: min(30em, 80vh);
      border-radius: 0;
    }
    /* Check and Continue stay in the window while a long card scrolls behind them. */
    .options + .entry,
    .way-back {
      position: sticky;
      inset-block-end: 0.3em;
      pointer-events: none;
    }
    :is(.entry, .way-back) button {
      pointer-events: auto;
    }
  }
  chalk-question {
    display: block;
    block-size: 100%;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    block-size: 100%;
    padding: 0.7em;
    border: 1px solid transparent;
    border-radius: 0.7em;
    background: var(--surface);
    animation: deal 0.2s ease-out;
  }
  @keyframes deal {
    from {
      opacity: 0;
    }
  }
  .card > header {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    min-block-size: 2.7em;
  }
  .card h2 {
    min-inline-size: 0;
    font-size: 1em;
  }
  .prompt {
    flex: none;
    font-size: 1.15em;
    font-weight: 700;
  }
  .card .prompt.long {
    flex: 0 1 auto;
    min-block-size: 1.5em;
    overflow: auto;
    font-size: 1em;
    font-weight: 400;
  }
  /* A shadow shows at the foot only while there is more below. */
  .prompt.long,
  .reply > .options {
    background:
      linear-gradient(var(--surface), var(--surface)) bottom / 100% 1em no-repeat local,
      linear-gradient(transparent, var(--soft)) left bottom 1px / 100% 0.7em no-repeat;
  }
  .long ~ .reply {
    flex: 1 0 auto;
  }
  .figure {
    align-self: center;
    inline-size: min(100%, max(50vh, 17em));
  }
  /* On a short phone, a graph that is only read makes room for the keypad or the working. */
  .figure:not(.movable) {
    max-inline-size: max(14em, 100vh - 26em);
  }
  .card .figure.photo {
    display: flex;
    align-items: center;
    justify-content: center;
    inline-size: 100%;
    max-inline-size: none;
    min-block-size: 0;
  }
  .photo img {
    max-inline-size: 100%;
    max-block-size: 35vh;
    border-radius: 0.3em;
    background: #fff;
  }
  .reply {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    min-block-size: 0;
  }
  .reply > .options {
    grid-auto-rows: minmax(max-content, 3.6em);
    padding: 0.2em;
    overflow: auto;
  }
  .entry {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.5em;
    align-content: start;
    min-block-size: 2.9em;
  }
  .entry input {
    flex: 1;
    inline-size: 0;
    border-width: 0.1em;
    font-size: 1.15em;
  }
  .entry input::placeholder {
    color: var(--soft);
  }
  .primary.check {
    background: var(--chalk-check, var(--gold));
    color: #2a2100;
  }
  .reading {
    flex: 1;
    align-self: center;
    order: -1;
    min-inline-size: 0;
  }
  input ~ .reading {
    flex-basis: 100%;
    align-content: center;
    order: 0;
    min-block-size: 2.2em;
    overflow: clip;
  }
  .reading .soft,
  .refusal {
    font-size: 0.9em;
  }
  .refusal {
    color: var(--wrong);
    font-weight: 700;
  }
  .keypad {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 0.2em;
    margin-block-start: auto;
    direction: ltr;
  }
  .keypad button {
    padding: 0;
    font-size: 1em;
  }
  .keypad .sign {
    background: none;
  }
  .keypad i {
    font:
      italic bold 1.2em 'Times New Roman',
      'Noto Serif',
      serif;
  }
  .feedback {
    flex: 1;
    min-block-size: 0;
    overflow: auto;
  }
  .verdict {
    display: flex;
    gap: 0.35em;
    align-items: center;
    margin-block-end: 0.3em;
    color: var(--wrong);
    font-size: 1.3em;
    font-weight: 700;
  }
  .verdict.right {
    color: var(--right);
  }
  .verdict .icon {
    border: 0.1em solid;
    border-radius: 50%;
    stroke-width: 3;
  }

  @container chalk (min-width: 540px) {
    .card {
      max-inline-size: 34em;
      margin-inline: auto;
      padding: 0.9em 1.1em;
      overflow: auto;
    }
    .veil.asking {
      padding: 0 0.5em 0.5em;
      background: var(--bar);
    }
    .card.roomy {
      max-inline-size: 50em;
    }
    .card.with-figure {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.05fr);
      column-gap: 1.1em;
      max-inline-size: 54em;
    }
    .prompt {
      font-size: 1.3em;
    }
    .long ~ .reply {
      max-block-size: 60%;
    }
    .photo img {
      max-block-size: 100%;
    }
    /* Beside a picture, the words and the answers share their column. */
    .card.with-figure:has(.long) {
      grid-template-rows: auto minmax(1.5em, auto) minmax(40%, 1fr);
    }
    .with-figure .long ~ .reply {
      max-block-size: none;
    }
    .card .figure {
      grid-area: 1 / 2 / 4;
      max-inline-size: none;
      inline-size: 100%;
      block-size: 100%;
    }
  }
`;
