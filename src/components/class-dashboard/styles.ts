import { css } from 'lit';

export const dashboardStyles = css`
  .project {
    flex: none;
    min-block-size: 2.1em;
    border-color: #fff8;
    outline-color: var(--gold);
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
  .projecting .invitation b {
    display: block;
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
  .seating header,
  .arranging,
  .renaming {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: center;
  }
  .seating header {
    justify-content: space-between;
  }
  .arranging .field {
    flex-direction: row;
    align-items: center;
  }
  .arranging label {
    padding: 0 0.4em 0 0;
  }
  .renaming input {
    flex: 1;
    inline-size: 5em;
  }
  .tables,
  .entrants ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14.5em), 1fr));
    gap: 0.6em;
    align-items: start;
  }
  .table,
  .entrants li {
    padding: 0.4em 0.6em 0.5em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .table h4 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding-block-end: 0.2em;
    border-block-end: 1px solid var(--line);
  }
  .table li + li {
    margin-block-start: 0.25em;
  }
  .class small {
    font-weight: 400;
  }
  .pupil {
    flex-wrap: wrap;
    row-gap: 0;
    justify-content: start;
    inline-size: 100%;
    min-block-size: 2em;
    padding: 0;
    border: 0;
    text-align: start;
    font-weight: 400;
  }
  .pupil bdi {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--soft);
    text-underline-offset: 0.2em;
  }
  .pupil small {
    flex: none;
  }
  .pupil svg {
    flex: none;
    color: var(--soft);
  }
  .pupil .soft {
    margin-inline-start: auto;
  }
  .flag {
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: #ffeaa3;
    color: #3d2f00;
  }
  .turn {
    padding: 0 0.4em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
  }
  .previous {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
  }
  .match {
    min-inline-size: 0;
  }
  .match button {
    overflow-wrap: anywhere;
  }
  .small {
    margin-block: 0.4em;
    font-size: 0.85em;
  }
  progress {
    display: block;
    inline-size: 100%;
    block-size: 0.4em;
    overflow: hidden;
    border: 0;
    border-radius: 0.2em;
    background: var(--line);
    color: var(--right);
    appearance: none;
  }
  @media (forced-colors: active) {
    .class progress {
      outline: 1px solid;
      background: Canvas;
      color: CanvasText;
      forced-color-adjust: none;
    }
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: currentColor;
  }
  progress::-moz-progress-bar {
    background: currentColor;
  }
  .topics li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    align-items: baseline;
    justify-content: space-between;
    margin-block-end: 0.5em;
    overflow-wrap: anywhere;
  }
  .topics progress {
    color: var(--wrong);
  }
  .scroller {
    position: relative;
    max-block-size: 22.5em;
    overflow: auto;
  }
  .scroller table {
    inline-size: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  .scroller tbody :is(td, th) {
    padding: 0.2em 0.3em;
    border-block-end: 1px solid var(--line);
    white-space: nowrap;
  }
  .scroller tbody th {
    inline-size: 100%;
    max-inline-size: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  .scroller td:last-child {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  /* Leaves room for the name. */
  @container chalk (max-width: 1000px) {
    .class:not(.projecting) .scroller td:last-child {
      font-size: 0.8em;
    }
  }
  .paperwork {
    padding-block-start: 0.8em;
    border-block-start: 1px solid var(--line);
  }
  .paperwork summary {
    font-weight: 700;
  }
  .paperwork details > :not(summary) {
    margin-block-start: 0.5em;
  }
  @container chalk (min-width: 760px) {
    .begun {
      grid-template-columns: minmax(19em, 1fr) 2fr;
    }
    .begun > :is(.head, .paperwork) {
      grid-column: 1 / -1;
    }
    .projecting {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      font-size: min(1.9cqi, 3.3vh);
    }
    .projecting > .head {
      grid-column: auto;
      align-self: start;
    }
    .projecting .invitation {
      --qr: 13em;
      font-size: 1em;
    }
    .projecting .leaders {
      font-size: 1.05em;
    }
    .projecting .tables,
    .projecting .entrants ul {
      grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
      font-size: 0.7em;
    }
  }
  .projecting :is(chalk-copy, .only-here) {
    display: none;
  }
  .projecting .scroller {
    max-block-size: none;
  }
  :host(:fullscreen) {
    overflow: auto;
  }
  :host(:fullscreen) .frame {
    min-block-size: 100vh;
    border-radius: 0;
  }
`;
