import { css } from 'lit';

/** Styles the warnings, the column chooser, and the sign that a file is being read. */
export const importStyles = css`
  :is(.kept, .imports) > li {
    flex-wrap: wrap;
  }
  .listing .editor {
    flex-basis: 100%;
  }
  .warnings {
    --blue: #1c5fc9;
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.3em 0.6em;
    align-items: center;
    min-inline-size: 0;
    padding: 0.35em 0.4em 0.35em 0.7em;
  }
  .warnings > div {
    flex: 1 1 14em;
    min-inline-size: 0;
  }
  .warnings button {
    border-color: currentColor;
    background: none;
    color: inherit;
    font-size: 0.9em;
  }
  .doubted {
    flex-wrap: wrap;
  }
  .doubted > div {
    flex: 1 1 14em;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.8em;
    border: 0.12em solid var(--blue);
    border-radius: 0.7em;
  }
  .first-rows {
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--raised);
  }
  .first-rows table {
    min-inline-size: 100%;
    border-collapse: collapse;
  }
  .first-rows :is(th, td) {
    padding: 0.25em 0.4em;
    text-align: start;
    vertical-align: top;
  }
  .first-rows :is(th, td):not(:first-child) {
    border-inline-start: 1px solid var(--line);
  }
  .first-rows th {
    padding-block-end: 0.45em;
    background: var(--surface);
  }
  .first-rows label {
    display: block;
    margin-block-end: 0.15em;
    font-size: 0.85em;
  }
  .first-rows select {
    inline-size: 100%;
    min-inline-size: 9.2em;
    padding-inline: 0.2em;
    font-weight: 400;
    scroll-margin-inline: 2em;
  }
  .first-rows td {
    border-block-start: 1px solid var(--line);
  }
  /* A cell takes the width of its column's select, however long its text. */
  .first-rows td > div {
    display: -webkit-box;
    inline-size: 0;
    min-inline-size: 100%;
    overflow: hidden;
    font-size: 0.85em;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }
  .first-rows .names {
    font-weight: 700;
  }
  .first-rows .unused {
    background: var(--surface);
    color: var(--soft);
  }
  .progress p {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0.3em 0.6em 0.3em 0;
  }
  .progress p::before {
    content: '';
    flex: none;
    inline-size: 1.1em;
    block-size: 1.1em;
    border: 0.16em solid #fff5;
    border-block-start-color: #fff;
    border-radius: 50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .progress p::before {
      animation: turning 1s linear infinite;
    }
  }
  @keyframes turning {
    to {
      transform: rotate(1turn);
    }
  }
`;
