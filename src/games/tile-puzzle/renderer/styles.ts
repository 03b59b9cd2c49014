import { css } from 'lit';

export const screenStyles = css`
  chalk-tile-puzzle {
    display: block;
    block-size: 100%;
  }
  .puzzle,
  .side,
  .middle {
    display: grid;
    gap: 0.5em 0.7em;
    min-inline-size: 0;
    min-block-size: 0;
  }
  .puzzle {
    block-size: 100%;
    padding: 0.6em;
  }
  .alone {
    grid-template: 'target stats' 'board board' 'notes notes' 'tools tools' / 2fr 3fr;
  }
  .side {
    grid-template: 'board stats' 1fr 'board tools' / minmax(0, 5fr) minmax(0, 2fr);
  }
  .middle {
    grid-template: 'target stats tools' 1fr 'target notes notes' / 2fr 1fr 2fr;
    align-items: center;
  }
  .puzzle .board {
    grid-area: board;
  }
  .square {
    position: relative;
    aspect-ratio: 1;
  }
  .target {
    display: grid;
    grid-area: target;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.15em;
    min-block-size: 0;
  }
  .target > p,
  .stats dt {
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 700;
    text-align: center;
  }
  .target .tiles {
    border: 0.2em solid var(--gold);
    border-radius: 9%;
    background: #1d4b3e;
  }
  .stats {
    display: grid;
    grid-area: stats;
    gap: 0.3em;
    align-content: center;
    min-inline-size: 0;
  }
  .name {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-inline-size: 0;
    font-weight: 700;
  }
  .name bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .stats dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin: 0;
  }
  .stats dl > div {
    flex: 1 0 auto;
    padding: 0.2em 0.25em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--raised);
  }
  .stats dd {
    margin: 0;
    font-size: 1.15em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    text-align: center;
  }
  .notes {
    grid-area: notes;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notes :is(.best, .stakes) {
    font-size: 0.8em;
  }
  .puzzle .challenge {
    display: inline-block;
    flex: none;
    margin-inline-start: auto;
    padding-inline: 0.7em;
    border-radius: 1em;
    background: var(--gold);
    color: #2a2100;
    font-size: 0.8em;
  }
  .alone .commentary {
    min-block-size: 1.35em;
  }
  .tools {
    display: flex;
    grid-area: tools;
    gap: 0.3em;
    min-inline-size: 0;
  }
  .tools button {
    flex: 1 1 0;
    padding: 0.2em;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .keys {
    display: none;
  }
  .placard {
    position: absolute;
    inset: auto 12% 14%;
    display: grid;
    gap: 0.6em;
    padding: 0.9em;
    border-radius: 0.8em;
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .ribbon {
    position: absolute;
    inset: auto 0 4%;
    inline-size: fit-content;
    margin-inline: auto;
    padding: 0.1em 0.9em;
    border: 0.12em solid #12302a;
    border-radius: 2em;
    background: #fffaef;
    color: #2a2100;
    font-size: 1.15em;
    font-weight: 700;
  }
  .ribbon.solved {
    background: var(--gold);
    animation: cheer 0.5s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  @keyframes cheer {
    from {
      scale: 0.1;
    }
  }
  .solved .window {
    box-shadow:
      0 0 0.9em 0.35em var(--gold),
      0 0 0 100vmax #12302a80;
  }

  @container chalk (max-width: 759.9px) {
    .side .tools span {
      position: absolute;
      clip-path: inset(50%);
      inline-size: 1px;
      overflow: hidden;
    }
  }
  @container chalk (max-width: 539.9px) {
    .alone .tools button {
      flex-direction: column;
      gap: 0;
      font-size: 0.8em;
    }
    .side .name {
      font-size: 0.8em;
    }
  }
  @container chalk (min-width: 540px) {
    .puzzle .slot {
      display: grid;
      place-items: center;
      container-type: size;
    }
    .puzzle .square {
      inline-size: min(100cqi, 100cqb);
    }
    .alone {
      grid-template:
        'board stats' 'board target' minmax(0, 1fr) 'board notes' 'board tools' /
        minmax(0, 3fr) minmax(14em, 2fr);
      max-inline-size: max(50em, 160 * var(--vh));
      margin-inline: auto;
    }
    .alone .tools {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    .alone .tools :last-child:nth-child(odd) {
      grid-column: 1 / -1;
    }
    /* In a short window, the target needs the room. */
    @media (max-height: 440px) {
      .alone {
        row-gap: 0.3em;
      }
      .alone .tools {
        display: flex;
      }
      .alone .tools button {
        flex-direction: column;
        gap: 0;
      }
      .alone :is(.tools button, .notes) {
        font-size: 0.8em;
      }
    }
    /* Each board stays on the side of the keyboard that plays it. */
    .race :is(p, dt, span) {
      unicode-bidi: plaintext;
    }
    .race {
      direction: ltr;
      grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 2.3fr) minmax(0, 5fr);
    }
    .side {
      grid-template: 'stats' 'board' minmax(0, 1fr) 'tools' / minmax(0, 1fr);
      grid-template-rows: auto minmax(0, 1fr) 2.2em;
    }
    .side .stats {
      grid-template-columns: minmax(0, 1fr) 9em;
    }
    .middle {
      grid-template: 'stats' 'target' minmax(0, 1fr) 'notes' 'tools' 2.2em / minmax(0, 1fr);
      align-items: stretch;
    }
    .middle .target {
      align-self: center;
      aspect-ratio: 0.85;
      max-block-size: 100%;
      inline-size: 100%;
    }
    @media not (pointer: coarse) {
      .side .tools {
        margin-inline-end: 6em;
      }
      .keys {
        display: block;
        grid-area: tools;
        place-self: center end;
        font-size: 0.8em;
      }
    }
  }
`;
