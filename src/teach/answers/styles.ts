import { css } from 'lit';

export const answerStyles = css`
  chalk-pupil-answers,
  chalk-question-answers,
  chalk-corrections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }
  chalk-pupil-answers,
  chalk-question-answers {
    max-inline-size: 56em;
  }
  chalk-pupil-answers h3 {
    overflow-wrap: anywhere;
  }
  .reading-problem {
    --blue: #1c5fc9;
  }
  .asked {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em 1em;
    align-items: start;
  }
  @container chalk (min-width: 640px) {
    .asked.has-graph {
      grid-template: auto 1fr / minmax(0, 1fr) auto;
    }
    .asked > .thumbnail {
      grid-area: 1 / 2 / 3;
    }
  }
  .asked-prompt {
    font-weight: 700;
  }
  .dealing .asked-prompt {
    font-size: 1.15em;
  }
  :is(.asked-prompt, chalk-corrections) .diagram {
    margin-inline: 0;
    font-size: 0.85em;
  }
  .asked-choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-block-start: 0.4em;
  }
  .asked-choices li {
    min-inline-size: 0;
    padding: 0.1em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    font-size: 0.9em;
  }
  :is(.asked-choices, .answer-facts, .answer-groups, chalk-key-form) .prose img {
    max-block-size: 5em;
  }
  .answer-facts {
    display: grid;
    flex: 1 1 14em;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 0.2em 0.7em;
    align-items: baseline;
    margin: 0;
  }
  .answer-facts dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .answer-facts dd {
    margin: 0;
  }
  :is(.answer-facts, .answer-groups) .badge {
    margin-inline-start: 0.3em;
    vertical-align: middle;
  }
  :is(.answer-facts, .answer-groups) .badge .icon {
    margin-inline-start: -0.25em;
  }
  .accept-button {
    margin-inline-start: auto;
    font-size: 0.9em;
  }
  .attempt {
    padding: 0.4em 0.8em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .attempt summary > * {
    white-space: nowrap;
    margin-inline-end: 0.5em;
  }
  .attempt-score {
    font-size: 1.15em;
  }
  .given-answers {
    margin-block-start: 0.6em;
    padding: 0;
    list-style: none;
    counter-reset: answer;
  }
  .given-answers > li {
    display: grid;
    grid-template-columns: 1.8em minmax(0, 1fr);
    padding-block: 0.7em;
    border-block-start: 1px solid var(--line);
    counter-increment: answer;
  }
  .given-answers > li::before {
    content: counter(answer);
    color: var(--soft);
  }
  .given-answers .trial {
    grid-column: 1 / -1;
    margin-block-start: 0.6em;
  }
  .answer-groups > li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.7em;
    align-items: center;
    min-block-size: 3em;
    padding-block: 0.4em;
    border-block-start: 1px solid var(--line);
  }
  .group-count {
    flex: 0 0 4.5em;
    color: var(--soft);
    font-variant-numeric: tabular-nums;
  }
  .group-answer {
    flex: 1 1 8em;
    min-inline-size: 0;
  }
  .trial {
    flex: 1 1 100%;
    min-inline-size: 0;
    padding: 0.8em;
    border: 0.12em solid var(--blue);
    border-radius: 0.7em;
    background: var(--surface);
  }
  .score-changes {
    max-inline-size: 36em;
    max-block-size: 22em;
  }
  .score-changes th .soft {
    display: block;
    font-size: 0.9em;
    font-weight: 400;
  }
  .score-changes td {
    white-space: nowrap;
  }
  @container chalk (max-width: 479.9px) {
    .trial {
      padding: 0.5em;
    }
    .score-changes {
      font-size: 0.85em;
    }
    .score-changes :is(th, td) {
      padding-inline: 0.4em;
    }
  }
  .correction-records .panel {
    gap: 0.3em;
  }
  chalk-key-form .tick > span {
    min-inline-size: 0;
  }
`;
