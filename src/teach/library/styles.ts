import { css } from 'lit';

export const libraryStyles = css`
  .library {
    gap: 1.6em;
  }
  .library .field {
    max-inline-size: 24em;
  }
  .library .panel {
    display: flex;
    flex-direction: column;
  }
  .library .panel > .buttons {
    margin-block-start: auto;
    font-size: 0.9em;
  }
  .library .panels {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22em), 1fr));
  }
  .library .saved-sets .panels {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 32em), 1fr));
  }
  .library .summary {
    display: flex;
    gap: 0.8em;
    align-items: start;
  }
  .library .summary > div {
    min-inline-size: 0;
  }
  .library h4 {
    font-size: 1.1em;
  }
  .library .unsaved .panel {
    border: 0.12em dashed var(--soft);
  }
`;
