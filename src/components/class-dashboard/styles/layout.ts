import { css } from 'lit';

/** Styles the page, the head of a class, and its controls. */
export const layoutStyles = css`
  .project {
    flex: none;
    min-block-size: 2.1em;
    border-color: currentColor;
    outline-color: currentColor;
    outline-offset: -0.2em;
    background: none;
    color: inherit;
  }
  .planning {
    inline-size: min(100%, 46em);
    margin-inline: auto;
    padding-inline: 0.8em;
  }
  .class,
  .class section,
  .leaders,
  .controls,
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
    align-content: start;
  }
  .class {
    gap: 1.2em 1.5em;
    padding: 0.8em;
  }
  .next-topic {
    gap: 0.5em;
  }
  .next-topic > .heading {
    display: flex;
    justify-content: space-between;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 2em;
    align-items: center;
    justify-content: space-around;
    padding: 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .begun .invitation {
    --qr: 8.5em;
    font-size: 0.85em;
  }
  .controls {
    flex: 1 1 16em;
    max-inline-size: 26em;
    min-inline-size: 0;
  }
  /* The buttons stay where they are when a notice comes or goes below them. */
  .begun .controls {
    align-self: start;
  }
  .projected-start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    align-items: center;
    justify-content: space-between;
  }
  .status {
    font-size: 1.2em;
    font-weight: 700;
  }
  .confirm {
    display: grid;
    gap: 0.4em;
    inline-size: 100%;
  }
  .class .buttons {
    align-items: start;
  }
  .controls .buttons {
    align-items: stretch;
  }
  .small {
    margin-block: 0.4em;
    font-size: 0.85em;
  }
`;
