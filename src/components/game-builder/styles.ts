import { css } from 'lit';

export const builderStyles = css`
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 1.5em;
    padding: 0 1em 1em;
  }
  chalk-preview {
    display: block;
    padding-block-start: 1em;
  }
  chalk-preview header {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    margin-block-end: 0.4em;
  }
  .stage {
    display: grid;
    place-items: center;
    block-size: min(36em, 600px, max(100vh - 6em, 330px));
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: Canvas;
  }
  .stage p {
    padding: 1.5em;
    text-align: center;
  }
  .stage iframe {
    inline-size: 100%;
    block-size: 100%;
    border: 0;
    border-radius: inherit;
  }
  .lti-offer {
    display: grid;
    gap: 0.5em;
    justify-items: start;
    padding: 0.8em;
    border: 1px solid var(--line);
    border-inline-start: 0.35em solid var(--blue);
    border-radius: 0.6em;
    background: var(--raised);
  }
  .how {
    padding-inline-start: 1.4em;
  }
  .how li + li {
    margin-block-start: 0.3em;
  }
  @container chalk (max-width: 539.9px) {
    .desk {
      padding-inline: 0.6em;
    }
    .stage {
      margin-inline: -0.6em;
      border-inline: 0;
      border-radius: 0;
    }
  }
  @container chalk (min-width: 1040px) {
    .desk {
      grid-template-columns: minmax(0, 1fr) minmax(560px, 1.15fr);
    }
    chalk-preview {
      grid-area: 1 / 2 / 3 / 3;
    }
    chalk-preview section {
      position: sticky;
      inset-block-start: 0.5em;
    }
  }
`;
