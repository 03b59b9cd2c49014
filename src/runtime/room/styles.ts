import { css } from 'lit';

export const roomStyles = css`
  chalk-room {
    display: block;
    block-size: 100%;
  }
  .door label {
    display: grid;
    gap: 0.1em;
    font-weight: 700;
  }
  .door input {
    font-weight: 400;
  }
  #room-code {
    font-weight: 700;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  .trouble {
    color: var(--wrong);
    font-size: 0.9em;
  }
  .door .buttons {
    font-size: 0.9em;
  }
  chalk-room :is(.primary, .waiting) {
    margin-block-start: auto;
  }
  chalk-room .waiting {
    padding: 0.7em;
    border: 0.1em dashed var(--soft);
    border-radius: 0.6em;
    font-weight: 700;
    text-align: center;
  }
  chalk-room .names small {
    font-weight: 400;
  }
  chalk-room .names .tool {
    min-block-size: 1.9em;
    margin-inline-start: auto;
  }
  chalk-room .invitation {
    padding: 0.6em;
    border-radius: 0.6em;
    background: var(--raised);
  }
  chalk-room-news .notice {
    flex-wrap: wrap;
    gap: 0.2em 0.4em;
    padding: 0.2em 0.4em 0.2em 0.9em;
  }
  chalk-room-news p {
    flex: 1 1 13em;
    overflow-wrap: anywhere;
  }
  chalk-room-news button {
    min-block-size: 2em;
  }
  .homework-done {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    padding: 0.8em 0.8em 0;
  }
  chalk-room-news.homework ~ .body .ending > header {
    display: none;
  }
  @container chalk (min-width: 540px) {
    chalk-room .invitation {
      --qr: 12em;
      flex: 0 1 26em;
      align-content: start;
      align-content: safe center;
      overflow: auto;
    }
  }
`;
