import { css } from 'lit';

export const controlStyles = css`
  fieldset {
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .field > label {
    padding: 0 0 0.2em;
    font-weight: 700;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12.5em), 1fr));
    gap: 0.6em 0.8em;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .field {
    display: flex;
    flex-direction: column;
    min-inline-size: 0;
  }
  .field textarea {
    padding: 0.5em 0.7em;
    font-size: max(1em, 16px);
    resize: vertical;
  }
  .field .code {
    font-family: ui-monospace, monospace;
  }
  ::placeholder {
    color: var(--soft);
  }
  [aria-invalid='true'] {
    border-color: var(--wrong);
    box-shadow: 0 0 0 1px var(--wrong);
  }
  .hint {
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
  .field .hint {
    margin-block-start: 0.15em;
  }
  p.wrong {
    color: var(--wrong);
  }
  .caution {
    padding: 0.5em 0.8em;
    border: 1px solid transparent;
    border-radius: 0.5em;
    background: #ffeaa3;
    color: #3d2f00;
    overflow-wrap: anywhere;
  }
  .more > summary {
    font-weight: 700;
  }
  .tick {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-block-size: 1.9em;
    cursor: pointer;
  }
  .tick input,
  .cards input {
    flex: none;
    inline-size: 1.25em;
    block-size: 1.25em;
    min-block-size: 0;
    margin: 0;
    accent-color: var(--right);
    cursor: pointer;
  }
  .buttons > * {
    flex: 0 1 auto;
  }
  .file {
    position: relative;
    display: inline-flex;
    align-items: center;
    min-block-size: 2.4em;
    padding: 0 0.7em;
    border: 0.08em solid var(--soft);
    border-radius: 0.55em;
    background: var(--raised);
    font-weight: 700;
    cursor: pointer;
  }
  .file:focus-within {
    outline: 0.18em solid var(--blue);
    outline-offset: 0.1em;
  }
  .quiet {
    column-gap: 1.2em;
  }
  .quiet > *,
  .plain {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }
  .quiet > * {
    min-block-size: 1.9em;
    color: var(--soft);
    font-size: 0.9em;
    font-weight: 400;
    text-decoration: underline;
  }
  .plain {
    flex: none;
    inline-size: 2.2em;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .cards label {
    position: relative;
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.45em 0.7em;
    border: 0.08em solid var(--soft);
    border-radius: 0.6em;
    background: var(--raised);
    cursor: pointer;
  }
  .cards label:has(:checked) {
    border-color: var(--right);
    box-shadow: 0 0 0 0.12em var(--right);
  }
  .cards small {
    display: block;
  }
  .cards.rows label {
    inline-size: 100%;
  }
  .cards.pictures {
    gap: 0.6em;
  }
  .pictures label {
    flex: 1 1 100%;
  }
  .cover {
    display: flex;
    flex: none;
    align-items: center;
    inline-size: 4.5em;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    border-radius: 0.3em;
    forced-color-adjust: none;
  }
  .cover svg {
    flex: 1;
  }
  @container chalk (min-width: 480px) {
    .pictures label {
      flex: 1 1 0;
      flex-wrap: wrap;
      align-content: start;
      align-items: start;
      min-inline-size: 0;
      padding: 0.5em;
    }
    .pictures .cover {
      order: -1;
      inline-size: 100%;
      aspect-ratio: 5 / 3;
    }
    .pictures .cover + span {
      flex: 1 1 0;
    }
  }
`;
