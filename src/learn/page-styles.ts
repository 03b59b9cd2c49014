import { css } from 'lit';

/** Styles the page, its bar, the game, and the screens that come before a pupil's list. */
export const pageStyles = css`
  .frame {
    --bar-height: 44px;
    min-block-size: 100vh;
    min-block-size: 100dvh;
    overflow: visible;
    border-radius: 0;
    box-shadow: none;
    font-size: clamp(1rem, 1.2cqi, 1.35rem);
  }
  [hidden] {
    display: none !important;
  }
  h1 {
    margin: 0;
    font-size: 1.6em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .primary {
    padding-block: 0.25em 0.4em;
    line-height: 1.15;
  }
  .hint {
    font-size: 0.9em;
  }

  .bar {
    position: sticky;
    z-index: 2;
    inset-block-start: 0;
    gap: 0.6em;
    block-size: var(--bar-height);
    min-block-size: 0;
    padding-inline: 0.4em;
    background: #12332a;
    font-weight: 700;
  }
  .brand {
    padding-inline-start: 0.4em;
  }
  .name {
    margin-inline-start: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container chalk (max-width: 479.9px) {
    .brand:not(:only-child) {
      display: none;
    }
    .brand + .name {
      margin-inline: 0.4em auto;
    }
  }
  .bar button {
    flex: none;
    min-block-size: 34px;
    border-color: #fff8;
    outline-color: var(--gold);
    background: none;
    color: inherit;
    font-size: 0.9em;
  }

  .game {
    --chalk-radius: 0;
    --chalk-height: max(100vh - var(--bar-height), 322px);
    /* Whatever the game lays over itself stays under the bar. */
    isolation: isolate;
  }
  .game > ::part(frame) {
    min-block-size: calc(100dvh - var(--bar-height));
    box-shadow: none;
  }

  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2em;
    inline-size: min(100%, 44em);
    margin-inline: auto;
    padding: 1.2em 0.8em 2em;
  }
  /* An empty live region takes no room, but stays where a screen reader can watch it. */
  .announced:empty {
    position: absolute;
  }
  .notices {
    position: sticky;
    z-index: 1;
    inset-block-start: var(--bar-height);
  }
  .notice {
    padding: 0.6em max(0.8em, 50% - 21.2em);
    background: #ffeaa3;
    color: #3d2f00;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.5em;
    align-items: center;
    justify-content: space-between;
  }
  .heading .remember {
    font-size: 0.9em;
  }
  .card {
    padding: 0.9em 1em;
    border: 1px solid var(--line);
    border-radius: 0.7em;
    background: var(--raised);
  }
  .opening {
    margin-block-start: 15vh;
    font-size: 1.15em;
    text-align: center;
  }

  .sign-in {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.8em;
    inline-size: min(100%, 24em);
    margin: clamp(0em, 30vh - 10em, 6em) auto 0;
    border-block-start: 0.4em solid var(--bar);
  }
  .field {
    display: grid;
    gap: 0.35em;
  }
  .field label {
    font-weight: 700;
  }
  .code {
    font:
      700 1.4em ui-monospace,
      Consolas,
      monospace;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
  input.code {
    min-block-size: 1.9em;
    outline-width: 3px;
    outline-offset: 1px;
  }
  [aria-invalid='true'] {
    border-color: var(--wrong);
  }
  .trouble {
    color: var(--wrong);
    font-weight: 700;
  }
  .trouble:empty {
    position: absolute;
  }
  .other-ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    justify-content: space-evenly;
    margin-block: -0.3em;
  }
  .link {
    padding: 0;
    border: 0;
    background: none;
    color: var(--blue);
    text-decoration: underline;
  }
  .remember {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.6em;
    align-items: center;
  }
  .remember input {
    inline-size: 1.5em;
    block-size: 1.5em;
    min-block-size: 0;
    margin: 0;
    accent-color: var(--right);
  }
  .remember p {
    grid-column: 2;
  }
  .new-card {
    display: grid;
    gap: 0.6em;
    margin: 0;
    padding: 0.8em;
    border: 0.12em dashed var(--soft);
    border-radius: 0.6em;
    text-align: center;
  }
  .new-card dd {
    margin: 0;
    font-size: 1.7em;
  }
`;
