import { css } from 'lit';

/** Styles the teams and the missed questions. */
export const sprintStyles = css`
  .team {
    display: inline-flex;
    gap: 0.35em;
    align-items: center;
  }
  .team > span {
    display: flex;
  }
  .team .counter {
    font-size: 0.5em;
  }
  .team-standings ol,
  .missed-questions ol {
    list-style: none;
  }
  .team-standings li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding-block: 0.2em;
    border-block-end: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
  .team-standings b {
    margin-inline-start: auto;
  }
  .missed-questions li {
    padding-block: 0.35em;
    border-block-end: 1px solid var(--line);
  }
  .missed-prompt {
    max-block-size: 5.5em;
    overflow: hidden;
  }
  .missed-questions img {
    max-block-size: 2.5em;
  }
  .missed-questions .diagram {
    margin-inline: 0;
    font-size: 0.8em;
  }
  .missed-questions summary {
    font-size: 0.9em;
  }
  .status chalk-clock {
    margin-inline-start: 0.3em;
  }
`;
