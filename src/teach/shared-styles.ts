import { css } from 'lit';

/** The page gives these to every screen. A row of buttons is the theme's `.buttons`. */
export const sharedStyles = css`
  /* A column of things, evenly spaced. */
  .stack,
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    align-content: start;
  }
  /* A card. */
  .panel {
    padding: 0.9em 1em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  :is(.stack, .panel) > button {
    justify-self: start;
  }
  /* Cards side by side, where there is room. */
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
    gap: 0.8em;
  }
  /* A heading with its buttons at the far end. */
  .spread {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1em;
    align-items: center;
    justify-content: space-between;
  }
  .spread > *,
  .panel :is(h3, h4) {
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .buttons {
    align-items: center;
  }
  .buttons > .primary {
    max-inline-size: 100%;
    min-block-size: 2.4em;
    font-size: 1em;
  }
  /* A field with its button beside it, level with the control and not with the label. */
  .field-and-button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.5em;
  }
  .field-and-button > .field {
    display: contents;
  }
  .field-and-button > .field > :is(label, .hint) {
    grid-column: 1 / -1;
  }
  .field-and-button > button {
    grid-area: 2 / 2;
  }
  @container chalk (max-width: 399.9px) {
    .field-and-button > .field > * {
      grid-column: 1 / -1;
    }
    .field-and-button > button {
      grid-area: auto;
      justify-self: start;
      margin-block-start: 0.2em;
    }
  }
  /* It goes round a table, and needs tabindex="0", role="region" and a label. */
  .table-scroller {
    position: relative;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  :where(.table-scroller) table {
    inline-size: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  :where(.table-scroller) :is(th, td, caption) {
    padding: 0.45em 0.7em;
    text-align: start;
  }
  :where(.table-scroller thead) th {
    color: var(--soft);
    font-size: 0.9em;
  }
  :where(.table-scroller tbody) tr {
    border-block-start: 1px solid var(--line);
  }
  /* A word or two of status. It may also be .good, .bad or .notable. */
  .badge {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.6em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 700;
    white-space: nowrap;
  }
  .badge.good {
    color: var(--right);
  }
  .badge.bad {
    color: var(--wrong);
  }
  .badge.notable {
    border-color: #3d2f0040;
    background: #ffeaa3;
    color: #3d2f00;
  }
  /* What stands in for a list that has nothing in it yet. */
  .empty-state {
    display: grid;
    gap: 0.6em;
    justify-items: center;
    padding: 2em 1em;
    border: 0.12em dashed var(--line);
    border-radius: 0.7em;
    text-align: center;
  }
  .empty-state p {
    max-inline-size: 34em;
    color: var(--soft);
  }
  :where(a) {
    color: var(--blue);
  }
`;
