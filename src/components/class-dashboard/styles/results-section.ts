import { css } from 'lit';

/** Styles the exports, the class list and the secret link. */
export const resultsSectionStyles = css`
  .previous {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
  }
  .match {
    min-inline-size: 0;
  }
  .match button {
    overflow-wrap: anywhere;
  }
  .results-section {
    padding-block-start: 0.8em;
    border-block-start: 1px solid var(--line);
  }
  .results-section summary {
    font-weight: 700;
  }
  .results-section details > :not(summary) {
    margin-block-start: 0.5em;
  }
`;
