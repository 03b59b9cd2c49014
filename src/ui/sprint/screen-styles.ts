import { css } from 'lit';

export const screenStyles = css`
  chalk-sprint {
    display: block;
    block-size: 100%;
  }
  .sprint,
  .race-side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    min-block-size: 0;
  }
  .sprint {
    align-content: start;
    block-size: 100%;
    padding: 0.4em;
  }
  /* A pause stops the clock, so it must not be time to think. */
  .screen[inert] :is(.sprint-card > *, .sprint-news > *) {
    visibility: hidden;
  }
  .track {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-block-size: 0;
  }

  .scoreboard {
    display: flex;
    gap: 0.3em;
    font-variant-numeric: tabular-nums;
  }
  .scoreboard li {
    position: relative;
    display: flex;
    gap: 0 0.3em;
    align-items: center;
    justify-content: center;
    min-block-size: 2.1em;
    padding: 0 0.5em;
    border: 1px solid var(--line);
    border-radius: 0.55em;
    background: var(--raised);
    white-space: nowrap;
  }
  .scoreboard :is(.goal, .tally) {
    flex: 1;
    flex-wrap: wrap;
    min-inline-size: 0;
    overflow: hidden;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .scoreboard .goal {
    justify-content: space-between;
    align-content: center;
    padding-block-end: 0.3em;
    /* This is the meter's track, which shows how far there is to go. */
    background-image: linear-gradient(to top, var(--line) 0.3em, transparent 0.3em);
  }
  .goal small {
    color: var(--soft);
    font-size: 0.9em;
  }
  .meter {
    position: absolute;
    inset: auto 0 0;
    block-size: 0.3em;
    background: var(--right);
    transform: scaleX(var(--share));
    transform-origin: left;
    forced-color-adjust: none;
  }
  .scoreboard .reached {
    border-color: var(--right);
  }
  .flame {
    inline-size: 1.3em;
    fill: var(--line);
  }
  .flame path + path {
    fill: var(--raised);
  }
  .hot .flame {
    fill: #e4572e;
  }
  .hot .flame path + path {
    fill: var(--gold);
  }
  .hot > *,
  .place b {
    animation: pop 0.4s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  @keyframes pop {
    from {
      transform: scale(0.4);
    }
  }

  .sprint-news {
    display: flex;
    gap: 0.35em;
    align-items: center;
    block-size: 2.7em;
    padding-inline: 0.3em;
    font-size: 0.9em;
    line-height: 1.2;
  }
  .sprint-news p {
    flex: 1;
    max-block-size: 2.5em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .sprint-news > .icon {
    padding: 0.1em;
    border-radius: 50%;
    background: var(--wrong);
    color: var(--surface);
    font-size: 1.3em;
    stroke-width: 3.2;
    animation: pop 0.3s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .sprint-news.right > .icon {
    background: var(--right);
  }
  .reward {
    display: flex;
    flex: none;
    gap: 0.25em;
    align-items: center;
    font-weight: 700;
  }
  .sprint .reward .die {
    inline-size: 2.3em;
  }

  .runners {
    display: none;
  }
  .sprint-card.choosing h2 {
    font-size: 1em;
  }
  @media (prefers-reduced-motion: no-preference) {
    .meter {
      transition: transform 0.4s;
    }
  }

  @container chalk (max-width: 539.9px) {
    .scoreboard li {
      min-block-size: 36px;
    }
    .cheers {
      padding: 0.1em;
      font-size: 0.8em;
    }
    @media (max-height: 799.9px) {
      .crowded .sprint :is(.track, .sprint-news) {
        display: none;
      }
    }
    @media (max-height: 559.9px) {
      .crowded .has-figure .race-side {
        display: none;
      }
    }
  }
  @container chalk (min-width: 540px) {
    .sprint {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
      gap: 0.6em;
      max-inline-size: max(56em, 190 * var(--vh));
      margin-inline: auto;
      padding: 0.5em;
    }
    .race-side {
      grid-template-rows: auto minmax(0, 1fr) auto auto;
    }
    .runners {
      display: flex;
      gap: 0.25em;
      font-size: 0.8em;
      list-style: none;
    }
    .sprint .runners li {
      position: relative;
      display: flex;
      flex: 1 1 0;
      gap: 0.2em;
      align-items: center;
      min-inline-size: 0;
      min-block-size: 1.9em;
      padding: 0 0.35em 0 0.2em;
      border-radius: 0.5em;
      background: var(--raised);
    }
    .sprint .runners [aria-current] {
      outline: 0.12em solid var(--blue);
      outline-offset: -0.12em;
    }
    .sprint .runners bdi {
      flex: 1;
      min-inline-size: 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .runners .seat-mark {
      inline-size: 1.5em;
      block-size: 1.5em;
    }
    .runners .rank {
      padding-inline: 0.2em;
      color: var(--soft);
    }
    .sprint-card.choosing h2 {
      margin-block-start: auto;
      font-size: 1.3em;
      text-align: center;
    }
    .choosing .buttons {
      margin-block-start: auto;
    }
  }
`;
