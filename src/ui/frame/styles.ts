import { css } from 'lit';

export const frameStyles = css`
  .bar chalk-clock {
    margin-inline: 0.4em;
  }
  .tool {
    flex: none;
    inline-size: 2.3em;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
  }
  .bar .tool {
    outline-color: var(--gold);
    outline-offset: -0.2em;
  }
  .tool:hover {
    background: #8884;
  }
  .notice {
    --blue: #1c5fc9;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 0.9em;
    background: #ffeaa3;
    color: #3d2f00;
    font-size: 0.9em;
  }
  .body {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-block-size: 0;
  }
  .screen,
  .veil {
    grid-area: 1 / 1;
    min-block-size: 0;
  }
  .spread {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    block-size: 100%;
    padding: 0.5em;
  }
  .waiting {
    align-items: center;
    justify-content: center;
    min-block-size: 12em;
  }
  .picture > svg {
    display: block;
    inline-size: 100%;
    block-size: 100%;
  }
  .lobby .picture {
    border-radius: 0.5em;
    background: #1d4b3e;
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.3em;
  }
  @container chalk (max-width: 360px) {
    .bar .title {
      font-size: 1em;
    }
    .bar .tool {
      inline-size: 2em;
    }
  }
  @container chalk (max-width: 539.9px) {
    .lobby .picture {
      aspect-ratio: 2.75;
      overflow: hidden;
    }
    .lobby .picture > svg {
      block-size: auto;
    }
  }
  .names li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding-block: 0.2em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .veil {
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0.7em;
    background: #10221dcc;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    min-inline-size: min(18em, 100%);
    max-inline-size: 36em;
    max-block-size: 100%;
    padding: 1.1em;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: var(--surface);
  }
  .steps {
    padding-inline-start: 1.5em;
    overflow: auto;
  }
  .steps li + li {
    margin-block-start: 0.4em;
  }
  .problem {
    max-block-size: calc(100% - 2em);
    margin: 1em;
    padding: 1em;
    overflow: auto;
    border-inline-start: 0.35em solid var(--wrong);
    border-radius: 0.4em;
    background: var(--raised);
  }
  .problem h2 {
    margin-block-end: 0.5em;
  }
  .problem .primary {
    margin-block-start: 0.7em;
  }
  .ending {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    padding: 0.8em;
  }
  .ending > header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
  }

  @container chalk (min-width: 540px) {
    /* The 20 px leaves room for a page's margins, so that an LMS frame does not scroll. */
    .frame {
      --vh: var(--fitted-vh, 1vh);
      block-size: var(--chalk-height, clamp(300px, 100 * var(--vh) - 20px, max(66cqi, 440px)));
      max-block-size: var(--fitted-height, none);
    }
    .spread {
      flex-direction: row;
      justify-content: center;
    }
    .spread .picture {
      flex: 0 1 auto;
      min-inline-size: 0;
      max-inline-size: 62%;
      block-size: 100%;
      aspect-ratio: 1.02;
    }
    .panel {
      flex: 1 0 15em;
      min-inline-size: 0;
      max-inline-size: 24em;
      overflow: auto;
    }
  }
  ::slotted(*) {
    margin-block-start: 0.75em;
  }
  :host(:fullscreen) {
    overflow: auto;
  }
  :host(:fullscreen) .frame {
    --vh: 1vh;
    block-size: 100vh;
    max-block-size: none;
    overflow: auto;
    border-radius: 0;
  }
`;
