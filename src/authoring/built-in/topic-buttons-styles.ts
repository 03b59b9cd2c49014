import { css } from 'lit';

export const topicButtonsStyles = css`
  chalk-topic-buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .topic-options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.5em;
    align-items: start;
  }
  .topic-options > .topic-filter {
    flex: 1 1 16em;
  }
  .topic-row {
    display: grid;
    gap: 0.3em 0.8em;
    align-items: center;
    padding-block-start: 0.6em;
    border-block-start: 1px solid var(--line);
  }
  .topic-row > p {
    font-weight: 700;
  }
  .topic-row > ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.3em, 1fr));
    gap: 0.4em;
  }
  .topic-row li {
    position: relative;
    display: grid;
    align-content: center;
    padding: 0.2em 0.6em 0.4em;
    border: 0.08em solid var(--soft);
    border-inline-start: 0.4em solid var(--strand);
    border-radius: 0.55em;
    background: var(--raised);
    line-height: 1.2;
  }
  .frame .topic-row button {
    justify-content: start;
    min-block-size: 1.6em;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    filter: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  /* The whole card can be pressed. */
  .topic-row button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .topic-row button:focus-visible::after {
    outline: 0.18em solid var(--blue);
    outline-offset: 0.15em;
  }
  @media (hover: hover) {
    .topic-row li:hover {
      box-shadow: 0 0 0 0.12em var(--strand);
    }
  }
  .topic-row small {
    font-size: 0.8em;
  }
  .topic-row[data-strand='graphs'] {
    --strand: #2f7de1;
  }
  .topic-row[data-strand='numbers'] {
    --strand: #e0592a;
  }
  .topic-row[data-strand='proportion'] {
    --strand: #e3a812;
  }
  .topic-row[data-strand='algebra'] {
    --strand: #8e5bd0;
  }
  .topic-row[data-strand='geometry'] {
    --strand: #2c9c5a;
  }
  .topic-row[data-strand='measures'] {
    --strand: #1a9fb0;
  }
  .topic-row[data-strand='data'] {
    --strand: #d6508e;
  }
  @container chalk (min-width: 640px) {
    .topic-row {
      grid-template-columns: 10em minmax(0, 1fr);
    }
  }
  @container chalk (max-width: 399.9px) {
    .topic-options .cards label {
      gap: 0.2em;
      padding-inline: 0.25em;
      font-size: 0.8em;
    }
  }
`;
