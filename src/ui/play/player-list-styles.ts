import { css } from 'lit';

/**
 * Styles the players beside a board. Each has a seat's mark, a name, and whatever the game adds.
 */
export const playerListStyles = css`
  [part='players'] li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.1em 0.5em 0.1em 0.3em;
    border-radius: 0.5em;
  }
  [part='players'] [aria-current='true'] {
    outline: 0.12em solid var(--blue);
    outline-offset: -0.12em;
    background: var(--raised);
    font-weight: 700;
  }
  [part='players'] bdi {
    min-inline-size: 2em;
    margin-inline-end: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='players'] small {
    flex: none;
    font-weight: 400;
  }
`;
