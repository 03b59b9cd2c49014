import { css } from 'lit';

/** Styles the tables, and the pupils at them. */
export const tablesStyles = css`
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
  .removing {
    display: grid;
    gap: 0.6em;
  }
  .removing ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    overflow-wrap: anywhere;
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
`;
