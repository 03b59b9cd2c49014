import { css } from 'lit';
import { gridStyles } from './grid-styles.js';
import { questionStyles } from './question-styles.js';

const styles = css`
  chalk-reports {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }
  .report-all[hidden] {
    display: none;
  }
  .report-all > .field,
  .report-section > .field {
    max-inline-size: 24em;
  }
  .report-section,
  .report-all > chalk-corrections {
    margin-block-start: 1.2em;
  }
  .report-section h3 {
    scroll-margin-block-start: 1em;
  }
  .report-section > .hint,
  .report-gradebook {
    max-inline-size: 60em;
  }
  .report-problem {
    --blue: #1c5fc9;
  }
  .report-summary,
  .report-cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14.5em), 1fr));
    gap: 0.8em;
  }
  .report-summary > button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    padding: 0.7em 0.9em;
    border-color: var(--line);
    border-radius: 0.7em;
    box-shadow: inset 0 -0.22em var(--line);
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .report-summary > button > span {
    display: flex;
    gap: 0.6em;
    align-items: center;
    color: var(--soft);
  }
  .report-summary strong {
    flex: none;
    color: var(--ink);
    font-size: 2.2em;
    line-height: 1.15;
  }
  .report-current {
    overflow-wrap: anywhere;
  }
  .report-current .spread {
    row-gap: 0;
  }
  .report-current .badge {
    margin-inline-end: 0.3em;
  }
  .report-name {
    display: inline-block;
  }
  .report-good-news {
    display: flex;
    gap: 0.3em;
    overflow-wrap: anywhere;
  }
  .report-good-news .icon {
    color: var(--right);
  }
  .report-bar {
    display: block;
    inline-size: 100%;
    block-size: 0.5em;
    margin-block-start: 0.25em;
    border-radius: 0.25em;
    fill: var(--chart, var(--right));
  }
  .report-bar :first-child {
    fill: #8884;
  }
  .report-section [data-status='behind'] {
    --chart: var(--wrong);
  }
  .report-section [data-status='slipping'] {
    --chart: #b87a00;
  }
  .report-section [data-status='tooFew'] {
    --chart: var(--soft);
  }
  .report-concern {
    gap: 0.3em;
  }
  .report-concern li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
  }
  .report-concern button {
    min-block-size: 1.7em;
    padding: 0 0.2em;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    text-decoration: underline;
    overflow-wrap: anywhere;
  }
  .report-trend {
    flex: none;
    inline-size: 5.5em;
    fill: var(--chart);
  }
  .report-trend .before {
    fill: #8888;
  }
  .report-trend path {
    stroke: var(--ink);
    stroke-dasharray: 2 3;
  }
`;

export const reportStyles = [styles, gridStyles, questionStyles];
