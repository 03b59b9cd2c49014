import { css } from 'lit';

export const setupStyles = css`
  chalk-setup {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45em;
  }
  chalk-setup li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: space-between;
  }
  chalk-setup li + li {
    margin-block-start: 0.3em;
  }
  chalk-setup li > :is(input, bdi) {
    flex: 1;
    inline-size: 0;
  }
  chalk-setup li > bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  chalk-setup input::placeholder {
    color: var(--soft);
  }
  chalk-setup .computer {
    padding-inline: 0.8em;
  }
  chalk-setup .buttons {
    font-size: 0.9em;
  }
  chalk-setup details:not(.report) p {
    margin-block-end: 0.4em;
    font-size: 0.9em;
  }
  chalk-setup :is(.picker, .report) {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .picker {
    justify-content: start;
    min-block-size: 24px;
    padding: 0.25em 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-decoration: underline;
    cursor: pointer;
  }
  .picker:focus-within {
    outline: 0.18em solid var(--blue);
  }
  .choice {
    display: flex;
    gap: 0.15em;
    padding: 0.15em;
    border: 0.08em solid var(--soft);
    border-radius: 0.6em;
    background: var(--raised);
    font-size: 0.9em;
  }
  .choice label {
    position: relative;
    flex: auto;
  }
  .choice input {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    min-block-size: 0;
    margin: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  .choice span {
    display: grid;
    place-items: center;
    block-size: 100%;
    min-block-size: 2.1em;
    padding-inline: 0.3em;
    border-radius: 0.4em;
    font-weight: 700;
    text-align: center;
  }
  .choice :checked + span {
    forced-color-adjust: none;
    background: var(--ink);
    color: var(--raised);
  }
  /* Start stays in view while the rest scrolls, and the focus is kept clear of it. */
  chalk-setup .primary {
    position: sticky;
    inset-block-end: 0;
    margin-block-start: auto;
    box-shadow:
      inset 0 -0.22em #0004,
      0 0 0 0.3em var(--surface);
  }
  chalk-setup :is(input, select, summary, .picker, button:not(.primary)) {
    scroll-margin-block-end: 3.6em;
  }
`;
