import { css } from 'lit';

/**
 * A sprint on a phone that is held sideways. It has no height for a figure above a keypad, so the
 * two stand side by side, and the board gives up some of its width.
 */
export const sidewaysStyles = css`
  @media (pointer: coarse) and (max-height: 449.9px) {
    @container chalk (min-width: 540px) {
      .sprint .sprint-card {
        gap: 0.25em 0.5em;
        padding: 0.4em 0.5em;
      }
      chalk-sprint .sprint .sprint-card .prompt:not(.long) {
        font-size: 1.05em;
      }
      .sprint .sprint-card:not(.with-figure) .choices {
        grid-auto-rows: auto;
        font-size: 1em;
      }
      .sprint .keypad button {
        min-block-size: 2.1em;
      }
      .sprint.has-figure {
        grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
        gap: 0.4em;
        max-inline-size: none;
      }
      .has-figure .race-side {
        font-size: 0.75em;
      }
      .has-figure .sprint-news {
        block-size: 3.8em;
      }
      .has-figure .sprint-news p {
        max-block-size: 3.6em;
      }
      .has-figure .sprint-card {
        --halves: minmax(0, 1fr) minmax(0, 1.15fr);
        display: grid;
        grid-template:
          'heading heading' auto
          'prompt prompt' auto
          'figure reply' minmax(0, 1fr)
          'figure foot' auto / var(--halves);
      }
      .has-figure .sprint-card h2 {
        grid-area: heading;
      }
      .has-figure .heading small {
        display: inline;
        margin-inline-start: 0.5em;
      }
      .has-figure .sprint-card .prompt {
        grid-area: prompt;
      }
      .has-figure .prompt.long {
        max-block-size: 4.5em;
      }
      .has-figure .figure {
        grid-area: figure;
      }
      .has-figure :is(.feedback, .choices) {
        grid-area: reply;
        overflow: auto;
      }
      .has-figure .foot {
        grid-area: foot;
      }
      .has-figure .entry {
        column-gap: 0.3em;
      }
      .has-figure .entry input {
        padding-inline: 0.3em;
        font-size: max(16px, 0.9em);
      }
      .has-figure .entry .primary {
        padding-inline: 0.5em;
        font-size: 0.9em;
      }
      /* A graph's arrows go over Check, which leaves the graph the whole height. */
      .has-figure .movable {
        grid-column: 1 / -1;
      }
      .has-figure chalk-grid {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / var(--halves);
        gap: 0.5em;
      }
      .has-figure chalk-grid .graph {
        max-block-size: 100%;
      }
      .has-figure .nudges {
        align-self: start;
      }
      .has-figure .nudges button {
        padding: 0;
      }
    }
  }
`;
