import { css } from 'lit';

/** Styles the fields for variables, their references and their samples. */
export const variablesStyles = css`
  .variables {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.2em;
    align-items: baseline;
  }
  .variables > :is(.field, [open]) {
    flex-basis: 100%;
    min-inline-size: 0;
  }
  .variables ::placeholder {
    font-family: system-ui, sans-serif;
  }
  .syntax {
    font-size: 0.9em;
  }
  .syntax > summary {
    color: var(--soft);
  }
  .syntax > p {
    margin-block-end: 0.4em;
  }
  .syntax dl,
  .syntax dd {
    margin: 0;
  }
  .syntax dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.6em;
    padding-block: 0.3em;
    border-block-start: 1px solid var(--line);
  }
  .syntax dt {
    flex: 0 0 8.5em;
    font-weight: 700;
  }
  .syntax .examples {
    display: flex;
    flex: 1 1 14em;
    flex-wrap: wrap;
    gap: 0.25em;
    align-items: start;
  }
  .syntax code {
    padding: 0.05em 0.35em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--raised);
    font-family: ui-monospace, monospace;
    font-size: 0.95em;
    overflow-wrap: anywhere;
  }
  .live-samples {
    position: relative;
    padding: 0.6em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--raised);
  }
  .live-samples h5 {
    margin: 0;
    font-size: 1em;
  }
  .live-samples ol {
    margin: 0.4em 0 0;
    padding: 0;
    counter-reset: sample;
    list-style: none;
  }
  .live-samples ol > li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.8em;
    align-items: baseline;
    padding-block: 0.4em;
    padding-inline-start: 1.5em;
    border-block-start: 1px solid var(--line);
    counter-increment: sample;
  }
  .live-samples ol > li::before {
    content: counter(sample);
    inline-size: 0.7em;
    margin-inline-start: -1.5em;
    color: var(--soft);
    font-weight: 700;
  }
  .sample-prompt {
    flex: 1 1 60%;
    min-inline-size: 0;
  }
  .live-samples .diagram,
  .listing .about .diagram {
    max-block-size: 8em;
    margin-inline-start: 0;
  }
  .live-samples img {
    max-inline-size: 100%;
  }
  .sample-choices {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .sample-choices > li {
    display: flex;
    gap: 0.15em;
    align-items: center;
    padding: 0.05em 0.5em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
  }
  .sample-choices > .is-right {
    padding-inline-start: 0.2em;
    border-color: var(--right);
    font-weight: 700;
  }
  .sample-working {
    display: grid;
    flex: 1 1 100%;
    gap: 0.2em;
    padding-inline-start: 0.6em;
    border-inline-start: 0.2em solid var(--line);
    font-size: 0.9em;
  }
  .sample-controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
    justify-content: space-between;
    padding-block-start: 0.5em;
    border-block-start: 1px solid var(--line);
  }
  .variables-mark {
    margin-inline-end: 0.2em;
    padding: 0 0.5em;
    border: 1px solid var(--soft);
    border-radius: 1em;
    color: var(--ink);
    font-weight: 700;
  }
`;
