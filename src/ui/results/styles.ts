import { css } from 'lit';

export const resultsStyles = css`
  chalk-results {
    display: grid;
    gap: 0.8em 1.2em;
    grid-template-columns: minmax(0, 1fr);
    min-block-size: 0;
  }
  .podium,
  .reviews {
    position: relative;
  }
  .outcome {
    display: flex;
    gap: 0.5em;
    align-items: center;
    margin-block-end: 0.4em;
    font-size: 1.3em;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .cup {
    flex: none;
    inline-size: 4em;
    animation: raise 0.6s cubic-bezier(0.3, 1.6, 0.5, 1);
  }
  .finish-flag {
    flex: none;
    inline-size: 2.6em;
  }
  @keyframes raise {
    from {
      scale: 0.2;
      rotate: -25deg;
    }
  }
  .podium table {
    inline-size: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  .podium :is(th, td) {
    padding: 0.35em 0.3em;
    border-block-end: 1px solid var(--line);
    text-align: center;
  }
  .podium th:nth-child(2) {
    inline-size: 100%;
    text-align: start;
  }
  .podium td {
    white-space: nowrap;
  }
  .podium caption {
    padding-block-start: 0.3em;
    font-size: 0.8em;
    text-align: start;
    caption-side: bottom;
  }
  .podium thead {
    color: var(--soft);
    font-size: 0.8em;
  }
  /* A class's sprint has more seats than there are shades. */
  :where(.who) .diamond:where(:not(.seat-0, .seat-1, .seat-2, .seat-3)) {
    --shade: #1560e0;
  }
  .who {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .review {
    padding: 0.5em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--raised);
    font-size: 0.9em;
  }
  .review + .review {
    margin-block-start: 0.5em;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.4em;
    margin: 0.2em 0 0;
  }
  .figures div {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
  }
  .figures dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .figures dd {
    margin: 0;
    font-weight: 700;
  }
  .topic {
    display: grid;
    grid-template-columns: 1fr 3.6em minmax(3.2em, auto);
    gap: 0.5em;
    align-items: center;
    padding-block: 0.1em;
  }
  .topic :last-child {
    text-align: end;
  }
  .topic rect {
    fill: var(--line);
  }
  .topic rect + rect {
    fill: var(--right);
  }
  .review summary {
    color: var(--blue);
    font-weight: 700;
  }
  .missed > li {
    display: grid;
    gap: 0.35em;
    padding-block: 0.6em;
    border-block-start: 1px solid var(--line);
  }
  .asked {
    font-weight: 700;
  }
  .thumbnail {
    inline-size: min(100%, 16em);
  }

  /* With one column more, the names need what room can be found. */
  @container chalk (max-width: 699.9px) {
    .podium .crowded {
      font-size: 0.9em;
    }
    .podium .crowded :is(th, td) {
      padding-inline: 0.2em;
    }
    .crowded .seat-mark {
      display: none;
    }
    .crowded thead th:first-child {
      max-inline-size: 0;
      overflow: hidden;
      opacity: 0;
    }
  }
  @container chalk (min-width: 540px) {
    chalk-results {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    chalk-results[finale] {
      flex: 1;
      grid-template-rows: minmax(0, 1fr);
    }
    chalk-results[finale] > * {
      overflow: auto;
    }
  }
`;
