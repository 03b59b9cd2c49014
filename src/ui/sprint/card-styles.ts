import { css } from 'lit';

export const sprintCardStyles = css`
  chalk-sprint-card {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-block-size: 0;
  }
  .sprint-card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    padding: 0.5em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .sprint-card > * {
    flex: none;
  }
  .sprint-card h2 {
    font-size: 0.9em;
  }
  .sprint-card .prompt {
    animation: arrive 0.18s ease-out;
  }
  @keyframes arrive {
    from {
      transform: translateX(0.8em);
      opacity: 0;
    }
  }
  .sprint-card.settled {
    border-color: var(--wrong);
  }
  .sprint-card .entry {
    align-items: center;
  }
  .sprint-card .entry input {
    align-self: stretch;
    background: var(--surface);
  }
  .sprint-card input ~ .reading {
    min-block-size: 1.7em;
  }
  .settled .entry input {
    color: var(--soft);
    caret-color: transparent;
  }
  .go-on.alone {
    flex: 1;
  }
  .sprint-card .dial.hurry,
  .sprint-card .dial {
    color: var(--blue);
  }
  .sprint-card .feedback {
    flex: none;
  }
  .sprint-card .feedback > .soft {
    margin-block-start: 0.4em;
    font-size: 0.8em;
  }
  .sprint-card .verdict {
    font-size: 1.15em;
  }
  .choices {
    display: grid;
    gap: 0.4em;
    padding: 0.2em;
  }
  .choices.short {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .choices button {
    justify-content: start;
    gap: 0.55em;
    min-block-size: 3em;
    padding: 0.25em 0.5em 0.4em;
    border: 0.08em solid var(--soft);
    box-shadow: inset 0 -0.2em #0002;
    background: var(--surface);
    text-align: start;
  }
  /* The rest after a tap is too short to be worth showing. */
  .choices button[aria-disabled] {
    opacity: 1;
  }
  .choices button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 0.15em var(--blue);
  }
  /* The number is no part of the choice's text, which voice control must match with its name. */
  .choice-key[data-number]::before {
    content: attr(data-number);
  }
  .choice-key {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 1.7em;
    block-size: 1.7em;
    border-radius: 0.4em;
    background: var(--bar);
    color: #fff;
    font-size: 0.9em;
  }
  .choices img {
    max-block-size: 6em;
  }
  @container chalk (max-width: 539.9px) {
    .sprint-card .figure:not(.movable, .photo) {
      inline-size: clamp(10em, 100vh - 27em, 17em);
    }
    .sprint-card .figure.movable {
      inline-size: min(100%, max(14em, 100vh - 28em));
    }
    /* Check, Continue and the keypad stay in the window while a tall card scrolls behind them. */
    .sprint-card .foot {
      position: sticky;
      inset-block-end: 0;
      padding-block: 0.2em;
      background: var(--raised);
    }
  }
  @container chalk (min-width: 540px) {
    .sprint-card {
      padding: 0.6em 0.8em;
      overflow: auto;
    }
    /* A short question is set large, in the middle of the room that it has. */
    .sprint-card:not(.with-figure, .settled) .prompt:not(.long) {
      margin-block: auto;
      font-size: 1.6em;
      line-height: 1.25;
      text-align: center;
    }
    .sprint-card:is(.with-figure, .settled) .prompt:not(.long) {
      font-size: 1.15em;
    }
    .sprint-card .prompt.long {
      flex: 1 1 auto;
      min-block-size: 3em;
      overflow: auto;
      background: none;
      font-size: 1em;
      font-weight: 400;
    }
    .sprint-card .figure,
    .sprint-card .figure:not(.movable) {
      display: flex;
      flex: 1 1 0;
      justify-content: center;
      inline-size: 100%;
      max-inline-size: none;
      min-block-size: 8em;
    }
    .sprint-card .figure > * {
      min-inline-size: 0;
      max-block-size: 100%;
    }
    .sprint-card .photo img {
      object-fit: contain;
      background: none;
    }
    .sprint-card .feedback {
      flex: 0 1 auto;
      min-block-size: 4em;
    }
    .sprint-card.settled:not(.with-figure) .feedback {
      flex: 1 1 auto;
      font-size: 1.15em;
    }
    .sprint-card:not(.with-figure) .choices {
      grid-auto-rows: minmax(max-content, 4.2em);
      font-size: 1.15em;
    }
    .sprint-card:not(.with-figure, .settled) .foot {
      margin-block-end: auto;
    }
  }
`;
