import { css } from 'lit';

export const computerStyles = css`
  chalk-computer,
  .teach-page > .other-classes {
    display: grid;
    margin-block-end: 0.8em;
  }
  chalk-computer :is(.question, .line, .notice) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    align-items: center;
  }
  chalk-computer :is(.question, .notice) > p {
    flex: 1 1 20em;
  }
  chalk-computer .question {
    padding-block: 0.6em;
    border-inline-start: 0.35em solid var(--accent);
  }
  chalk-computer .question .soft {
    display: block;
    font-size: 0.9em;
  }
  chalk-computer .line {
    row-gap: 0;
    padding-block-end: 0.4em;
    border-block-end: 1px solid var(--line);
  }
  chalk-computer .line > .quiet {
    margin-inline-start: auto;
  }
  chalk-computer [aria-expanded='true'] {
    color: inherit;
    text-decoration-thickness: 0.15em;
  }
  chalk-computer b {
    overflow-wrap: anywhere;
  }
  chalk-computer ol {
    margin: 0;
    padding-inline-start: 1.4em;
  }
  #pupils-address {
    min-inline-size: 0;
    outline: none;
  }
  .other-classes > .buttons {
    max-block-size: 9em;
    padding: 0.3em;
    margin: -0.3em;
    overflow-y: auto;
  }
  @container chalk (max-width: 559.9px) {
    chalk-computer {
      font-size: 0.9em;
    }
    chalk-computer .line > .quiet {
      margin-inline-start: 0;
    }
  }
`;
