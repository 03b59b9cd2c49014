import { css } from 'lit';

/** Styles the table of the most missed questions. A prompt may hold a table of its own. */
export const questionStyles = css`
  .report-questions {
    --chart: var(--wrong);
    position: relative;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .report-questions > table {
    inline-size: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  .report-questions [role='row'] > * {
    padding: 0.6em 0.7em;
    text-align: start;
    vertical-align: top;
  }
  .report-questions tbody > [role='row'] {
    border-block-start: 1px solid var(--line);
  }
  .report-questions [role='columnheader'] {
    font-size: 0.9em;
  }
  .report-questions [role='columnheader']:nth-child(1) {
    inline-size: 4.6em;
  }
  .report-questions [role='columnheader']:nth-child(2) {
    inline-size: 32%;
  }
  .report-questions .prose {
    overflow-x: auto;
  }
  .report-questions .prose img {
    max-block-size: 8em;
  }
  .report-questions .diagram {
    margin-inline: 0;
    font-size: 0.9em;
  }
  .report-label {
    display: none;
  }
  .report-misses .badge {
    margin-block-start: 0.5em;
  }
  .report-wrong-answers li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
  }
  .report-wrong-answers .prose {
    padding-inline: 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    font-weight: 700;
  }
  .report-wrong-answers li + li {
    margin-block-start: 0.2em;
  }
  .report-wrong-answers small {
    flex: none;
  }
  .report-right-answer .prose {
    color: var(--right);
    font-weight: 700;
  }
  .report-right-answer button {
    margin-block-start: 0.4em;
    font-size: 0.9em;
  }
  @container chalk (max-width: 719.9px) {
    .report-questions > table,
    .report-questions [role='rowgroup'],
    .report-label {
      display: block;
    }
    .report-questions thead > [role='row'] > th {
      position: absolute;
      inline-size: 1px;
      block-size: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .report-questions tbody > [role='row'] {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0.5em 0.7em;
      padding: 0.8em;
    }
    .report-questions tbody > [role='row']:first-child {
      border: 0;
    }
    .report-questions [role='row'] > * {
      padding: 0;
    }
    .report-questions [role='cell'] {
      grid-column: 2;
    }
  }
`;
