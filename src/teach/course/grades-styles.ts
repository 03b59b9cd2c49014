import { css } from 'lit';

export const gradesStyles = css`
  .grade-counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-inline-end: auto;
  }
  .grade-table tbody :is(th, td) {
    vertical-align: baseline;
  }
  .grade-table tbody th {
    inline-size: 45%;
    overflow-wrap: anywhere;
  }
  .grade-table small {
    display: block;
    font-weight: 400;
  }
  .grade-table .score {
    inline-size: 1%;
    text-align: end;
    white-space: nowrap;
  }
  .grade-table .badge {
    margin-inline-end: 0.3em;
  }
  .grade-table .why {
    border: 0;
  }
  .grade-table .why > td {
    padding-block-start: 0;
  }
  @container chalk (max-width: 479.9px) {
    .grade-table :is(th, td) {
      padding-inline: 0.4em;
    }
    .grade-table span.hint {
      display: block;
    }
  }
`;
