import { css } from 'lit';

export const browserStyles = css`
  chalk-topic-browser {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    margin-block-end: 0.5em;
  }
  .strands {
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  /* A control that gets the focus is scrolled clear of the panel of ticks. */
  .frame .strands * {
    scroll-margin-block-end: 11em;
  }
  .strand + .strand,
  .built-in-topic {
    border-block-start: 1px solid var(--line);
  }
  .strand > details > summary {
    padding: 0.45em 0.7em;
    border-radius: 0.7em;
  }
  .strands .preview {
    display: block;
    padding-inline-start: 1.2em;
  }
  .strands [open] > summary > .preview {
    display: none;
  }
  .strands b {
    margin-inline-end: 0.2em;
  }
  .strands small {
    white-space: nowrap;
  }
  .ticked-count {
    color: var(--right);
    font-weight: 700;
  }
  .built-in-topic {
    margin-inline: 0.7em;
    padding-block: 0.25em;
  }
  .built-in-topic > details > summary {
    margin-inline-start: 1.95em;
    padding-block: 0 0.3em;
    color: var(--soft);
    font-size: 0.9em;
  }
  .built-in-topic .buttons {
    gap: 0.4em;
    margin-block: 0.4em;
    font-size: 0.9em;
  }
  .built-in-topic .buttons button {
    min-block-size: 2.2em;
    font-weight: 400;
  }
  .family {
    margin-block-start: 0.4em;
    padding: 0.3em 0.6em 0.2em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
  }
  .family-sample {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: start;
  }
  .family-sample > .prose {
    display: grid;
    flex: 1 1 12em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding-block: 0.15em;
  }
  .family-solution {
    padding-inline-start: 0.6em;
    border-inline-start: 0.2em solid var(--line);
    font-size: 0.9em;
  }
  .family-sample .prose .family-choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .family-choices > li {
    display: block;
    align-self: center;
    padding: 0.15em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
  }
  .ticked-panel {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
    padding: 0.5em 0.7em;
    border: 1px solid var(--line);
    border-inline-start: 0.35em solid var(--right);
    border-radius: 0.6em;
    background: var(--raised);
  }
  .ticked-panel > p {
    flex-basis: 100%;
    font-size: 0.9em;
  }
  /* The ticks follow a long list down the screen, where there is room for both. */
  @media (min-height: 600px) {
    .ticked-panel.has-ticks {
      position: sticky;
      z-index: 1;
      inset-block-end: var(--hidden-foot, 0);
      max-block-size: 10em;
      overflow-y: auto;
      box-shadow: 0 0 0.6em #0003;
    }
  }
  .ticked-topics {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    font-size: 0.9em;
  }
  .ticked-topics > li {
    display: flex;
    border: 0.08em solid var(--right);
    border-radius: 1.1em;
  }
  .ticked-topics button {
    min-block-size: 2em;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }
  .ticked-topics button:first-child {
    padding-inline-end: 0;
  }
`;
