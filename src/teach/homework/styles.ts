import { css } from 'lit';

/** Styles the fields of `fields.ts`, within anything of this class. */
export const fieldStyles = css`
  /* A floated legend is laid out inside its fieldset, as any other child is. */
  .homework-fields legend {
    float: left;
    padding: 0;
    font-size: 1.1em;
  }
  .homework-fields .fields {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16em), 1fr));
  }
  .homework-fields .tick small {
    display: block;
  }
  /* An empty warning takes no row, but stays where a screen reader hears it fill. */
  .homework-fields .warning:empty {
    position: absolute;
  }
`;

export const homeworkStyles = css`
  .homework-list {
    gap: 1.2em;
  }
  .homework-list > .caution {
    --blue: #1c5fc9;
  }
  .panel.homework {
    display: flex;
    flex-wrap: wrap;
    gap: 0.7em 1.5em;
    align-items: center;
  }
  .homework > .about {
    flex: 1 1 20em;
    min-inline-size: 0;
  }
  .homework h4 {
    font-size: 1.1em;
  }
  .homework button {
    font-size: 0.9em;
  }
  .homework .finished {
    display: grid;
    flex: 0 1 20em;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2em 0.8em;
    align-items: center;
  }
  .homework .finished > button {
    grid-area: 1 / 2 / span 2;
  }
  .finished-bar {
    block-size: 0.55em;
    overflow: hidden;
    border: 1px solid var(--soft);
    border-radius: 1em;
  }
  .finished-bar > span {
    display: block;
    block-size: 100%;
    background: var(--right);
    forced-color-adjust: none;
  }
  .homework-form {
    max-inline-size: 46em;
  }
`;
