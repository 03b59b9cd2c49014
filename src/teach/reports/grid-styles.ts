import { css } from 'lit';

/** Styles a table with a row for each pupil, whose headers stay in view as it scrolls. */
export const gridStyles = css`
  .report-grid {
    --names: min(11em, 33cqi);
    max-block-size: calc(82 * var(--vh));
    overflow: auto;
    scroll-padding-inline-start: var(--names);
  }
  /* This starts it scrolled to its last column, which is the latest week. */
  .report-from-end {
    display: flex;
    flex-direction: row-reverse;
    align-items: start;
  }
  /* Collapsed borders would scroll away from a header that stays. */
  .report-grid table {
    flex: none;
    border-collapse: separate;
    border-spacing: 0;
  }
  .report-grid :is(th, td) {
    padding: 0.3em 0.6em;
    border-block-end: 1px solid var(--line);
    border-inline-end: 1px solid var(--line);
  }
  .report-grid tr > :last-child {
    border-inline-end: 0;
  }
  .report-grid tbody > :last-child > * {
    border-block-end: 0;
  }
  .report-grid th {
    position: sticky;
    background: var(--raised);
  }
  .report-grid thead th {
    z-index: 1;
    inset-block-start: 0;
    box-shadow: 0 1px var(--line);
    color: var(--ink);
    font-size: 0.9em;
    vertical-align: bottom;
  }
  .report-grid th:first-child {
    inset-inline-start: 0;
    inline-size: var(--names);
    min-inline-size: var(--names);
    overflow-wrap: anywhere;
  }
  .report-grid thead th:first-child {
    z-index: 2;
    overflow-wrap: normal;
  }
  .report-grid tbody th {
    z-index: 0;
    font-weight: 400;
  }
  .report-grid .report-whole-class > * {
    background: var(--surface);
    font-weight: 700;
  }
  .report-column {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    min-inline-size: 6em;
    max-inline-size: 13em;
    overflow: hidden;
  }
  .report-grid small {
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 400;
    white-space: nowrap;
  }
  .report-grid :is(th, td, button) > small {
    display: block;
  }
  .report-grid thead small {
    font-size: 0.9em;
  }
  .report-grid td {
    white-space: nowrap;
  }
  .report-grid .report-bar {
    max-inline-size: 12em;
    block-size: 0.3em;
    margin-block: 0.1em;
  }
  .report-grid .report-pressable {
    padding: 0;
  }
  .report-grid button {
    display: block;
    inline-size: 100%;
    min-block-size: 2.8em;
    padding: 0.2em 0.6em;
    border: 0;
    border-radius: 0;
    background: none;
    line-height: 1.2;
    text-align: start;
  }
  .report-grid button:focus-visible {
    outline: 0.18em solid var(--blue);
    outline-offset: -0.18em;
  }
  @media (hover: hover) {
    .report-grid button:hover {
      background: #8882;
    }
  }
  .report-grid
    :is(
      [data-status='notStarted'],
      [data-status='absent'],
      [data-status='missing'],
      [data-status='joinedLater'],
      [data-status='left']
    ) {
    color: var(--soft);
    font-size: 0.9em;
  }
  .report-grid :is([data-status='missing'], [data-status='behind']) {
    background: #e0304018;
  }
  .report-grid :is([data-status='unfinished'], [data-status='slipping']) {
    background: #ffc40024;
  }
  .report-grid :is([data-status='missing'], [data-status='behind'] > small, .report-owed) {
    color: var(--wrong);
    font-weight: 700;
  }
  .report-grid :is([data-status='slipping'], button) > small {
    color: var(--ink);
    font-weight: 700;
  }
  .report-grid [data-status='tooFew'] b {
    color: var(--soft);
    font-weight: 400;
  }
  /* A phone has room for two columns beside the names, if each figure has a line of its own. */
  @container chalk (max-width: 479.9px) {
    .report-grid :is(th, td, button) {
      padding-inline: 0.4em;
    }
    .report-grid span > small {
      display: block;
    }
    .report-grid thead small,
    .report-grid td {
      white-space: normal;
    }
    .report-column {
      min-inline-size: 5.4em;
    }
  }
`;
