import { css } from 'lit';

export const boardStyles = css`
  chalk-escape-map {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4em;
    min-inline-size: 0;
    min-block-size: 0;
    direction: ltr;
  }
  .viewport {
    display: flex;
    contain: strict;
    overflow: auto;
    border-radius: 0.5em;
    background: #1d4b3e;
    scrollbar-width: none;
    touch-action: pan-x pan-y;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .viewport {
      scroll-behavior: smooth;
    }
  }
  .canvas {
    position: relative;
    flex: none;
    margin: auto;
    overflow: hidden;
  }
  .canvas svg {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
  }
  /* A layer of its own, so that a walking token does not repaint the map. */
  .over {
    will-change: transform;
  }
  .over > g {
    pointer-events: none;
  }
  .lit {
    fill: #ffc40059;
    stroke: #b45f00;
    stroke-width: 1.5;
    cursor: pointer;
  }
  .trail {
    fill: none;
    stroke: #0c2363;
    stroke-width: 6;
    stroke-dasharray: 0.1 11;
    stroke-linecap: round;
  }
  .cursor {
    fill: #1560e055;
    stroke: #0c2363;
    stroke-width: 4;
  }
  .cursor.barred {
    fill: none;
    stroke: #b72435;
    stroke-dasharray: 7 6;
  }
  .token .halo {
    fill: #ffd23f;
    stroke: #0c2363;
    stroke-width: 2;
  }
  .token .diamond {
    filter: drop-shadow(0 3px 3px #000a);
  }
  .zoomers {
    display: flex;
    justify-content: end;
    gap: 0.4em;
  }
  .zoomers button {
    inline-size: 2.2em;
    min-block-size: 2.2em;
    padding: 0;
  }
  @container chalk (min-width: 540px) {
    chalk-escape-map {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .zoomers {
      flex-direction: column-reverse;
    }
  }
`;
