import { css } from 'lit';

/** Styles the leaderboard, and the topics most missed. */
export const leaderboardStyles = css`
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
`;
