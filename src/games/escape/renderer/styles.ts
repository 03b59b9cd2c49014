import { css } from 'lit';
import { playerListStyles } from '../../../ui/play/player-list-styles.js';

const styles = css`
  chalk-escape {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    block-size: 100%;
  }
  @container chalk (max-width: 539.9px) {
    .expedition[inert] {
      display: none;
    }
  }
  .expedition {
    grid-area: 1 / 1;
    display: grid;
    grid-template: min(100cqi, max(55 * var(--vh), 16em)) auto / minmax(0, 1fr);
    gap: 0.3em;
    block-size: 100%;
    padding: 0.5em;
  }
  .expedition .panel {
    gap: 0.4em;
    max-inline-size: none;
  }
  .expedition .panel > * {
    flex: none;
  }
  .news {
    display: flex;
    gap: 0.6em;
    align-items: center;
    min-block-size: 6.2em;
  }
  .news .commentary {
    font-size: 0.9em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .choices {
    gap: 0.3em;
    min-block-size: 2.9em;
  }
  .choices .primary {
    flex: 3 1 auto;
    padding-inline: 0.5em;
    overflow-wrap: anywhere;
  }
  #asked {
    display: flex;
    flex: 1 0 100%;
    gap: 0.4em;
    align-items: center;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .pick {
    display: grid;
    place-items: center;
    border: 0.1em dashed #b45f00;
    border-radius: 0.55em;
    background: #ffc40033;
    font-weight: 700;
  }
  .holdings {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
    justify-content: end;
  }
  .log {
    block-size: 7em;
    overflow: auto;
    border-block-start: 1px solid var(--line);
    color: var(--soft);
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
  .log li {
    padding-block: 0.25em;
  }

  @container chalk (min-width: 540px) {
    .expedition {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 16.5em;
    }
    .expedition .panel > .log {
      flex: 1 0 3.5em;
      block-size: auto;
    }
  }
`;

export const screenStyles = [playerListStyles, styles];
