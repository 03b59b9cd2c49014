import { css } from 'lit';

/** A platform's frame is short and has headings of its own, so the page's head is a single bar. */
export const courseStyles = css`
  :host > .frame {
    min-block-size: 100vh;
    border-radius: 0;
  }
  :host > .frame > .bar {
    column-gap: 0.6em;
  }
  .teach-page {
    padding-block: 0.8em 1.2em;
  }
  .main-links > button {
    border: 0;
    border-radius: 0;
    background: none;
  }
  #tab-live {
    min-block-size: 2.2em;
    margin-block: 0.3em;
    padding-inline: 0.5em 0.8em;
    outline-color: var(--gold);
    font-size: 1em;
  }
  #tab-live[aria-current] {
    border: 0.12em solid var(--gold);
  }
  .bar > .full-screen {
    flex: none;
    min-block-size: 2.2em;
    padding-inline: 0.4em;
    border-color: #fff8;
    outline-color: var(--gold);
    background: none;
    color: inherit;
  }
  #screen > [hidden] {
    display: none;
  }
  #screen .caution.spread {
    --blue: #1c5fc9;
  }
  .empty-state > .buttons {
    justify-content: center;
  }
  .empty-state button:not(.primary) {
    padding-block: 0.3em;
  }
  .launch-over {
    max-inline-size: 40em;
    margin: 2em auto;
  }
  .launch-over > #place-title {
    margin: 0;
    font-size: 1.3em;
  }
  @container chalk (max-width: 899.9px) {
    .full-screen > span {
      display: none;
    }
  }
  @container chalk (max-width: 719.9px) {
    .main-links {
      flex: 1 0 100%;
      order: 1;
    }
    .main-links > button {
      flex: auto;
    }
  }
  @container chalk (max-width: 399.9px) {
    #tab-live {
      padding-inline: 0.6em;
      font-size: 0.9em;
    }
    #tab-live > .icon {
      display: none;
    }
    .main-links {
      flex-basis: calc(100% + 1.6em);
      margin-inline: -0.8em;
    }
    .main-links > button {
      gap: 0.2em;
      padding-inline: 0.1em;
      font-size: 0.9em;
    }
  }
`;
