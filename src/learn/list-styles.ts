import { css } from 'lit';

/** Styles a pupil's list. */
export const listStyles = css`
  .column > section,
  .assignments {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .column h2 {
    font-size: 1.15em;
  }
  .live,
  .assignment {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em 1em;
    align-items: center;
  }
  .live {
    padding: 1em;
    border: 0.2em solid var(--gold);
    border-radius: 0.7em;
    background: var(--bar);
    color: #fff;
  }
  .live h2 {
    font-size: 1.3em;
  }
  .live .primary {
    outline-color: var(--gold);
    background: var(--gold);
    color: #1e2b30;
  }
  .live > div,
  .about {
    display: grid;
    flex: 1 1 9em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
  }
  .assignment h3 {
    font-size: 1.15em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .assignment button {
    min-inline-size: 7.5em;
  }
  .result {
    font-weight: 700;
  }
  .attempts {
    margin-block: 0.2em;
    padding-inline-start: 0.6em;
    border-inline-start: 0.2em solid var(--line);
    font-size: 0.9em;
  }
  .badge {
    display: inline-block;
    padding: 0 0.6em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--right);
    font-size: 0.9em;
    font-weight: 700;
  }
  .badge.bad {
    color: var(--wrong);
  }
  .score {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 4.2em;
    block-size: 4.2em;
  }
  .score svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: var(--line);
    stroke-width: 3.5;
  }
  .score circle + circle {
    stroke: var(--right);
  }
  .empty {
    display: grid;
    gap: 0.3em;
    justify-items: center;
    padding: 1.4em 1em;
    border: 0.12em dashed var(--line);
    border-radius: 0.7em;
    text-align: center;
  }
  .empty .icon {
    color: var(--right);
    font-size: 1.6em;
  }
  @container chalk (max-width: 479.9px) {
    :is(.live, .assignment) button {
      inline-size: 100%;
    }
  }
  @container chalk (min-width: 480px) {
    .score {
      order: 1;
    }
  }
`;
