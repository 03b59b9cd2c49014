import { css } from 'lit';

/** Styles a sprint on the projector. Everything is sized to the screen, to be read from the back. */
export const projectorStyles = css`
  .show {
    padding: 0.5em;
  }
  .live-race,
  .finish,
  .going-over {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em 1em;
  }
  .live-race > chalk-race-board {
    aspect-ratio: 1100 / 1080;
  }
  .show .racer .counter {
    font-size: 1.05em;
  }
  .beside {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-inline-size: 0;
    min-block-size: 0;
  }
  .top {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: space-between;
  }
  .time chalk-clock {
    font-size: 2.8em;
    line-height: 1;
  }
  .time p {
    font-size: 0.6em;
  }
  .show .invitation {
    --qr: 7em;
    flex: 0 1 auto;
    font-size: 0.5em;
  }
  .show :is(chalk-copy, .instruction + p) {
    display: none;
  }
  /* An address that only this computer can reach gives its place to the note that says so. */
  .show .invitation.local :is(.qr, .go-to) {
    display: none;
  }
  .show .only-here {
    color: inherit;
    font-size: 1.15em;
    line-height: 1.2;
  }
  .front-runners {
    list-style: none;
  }
  .front-runners li {
    display: flex;
    gap: 0.45em;
    align-items: center;
    padding-block: 0.16em;
    border-block-end: 1px solid var(--line);
    font-size: 1.25em;
    font-variant-numeric: tabular-nums;
  }
  .front-runners li > :first-child {
    min-inline-size: 1.2em;
    color: var(--soft);
    text-align: end;
  }
  .front-runners .counter {
    font-size: 0.58em;
    vertical-align: middle;
  }
  .front-runners bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .show .team-standings h3 {
    font-size: 0.8em;
  }
  .show .team-standings ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 1em;
  }

  .lanes {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(1.5em, 2.6em);
    gap: 0.15em 0.6em;
    align-content: center;
    min-block-size: 0;
    padding: 0.5em;
    overflow: hidden;
    border-radius: 0.5em;
    background: #1d4b3e;
    direction: ltr;
  }
  .lane {
    display: grid;
    align-items: center;
    padding-inline-end: 1.6em;
    border-radius: 1em;
    background: repeating-linear-gradient(
        90deg,
        #fff2 0 calc(100% / var(--laps) - 0.15em),
        var(--gold) 0 calc(100% / var(--laps))
      )
      0.8em 0 / calc(100% - 1.6em) 100% no-repeat #ffffff10;
  }
  .lane > div {
    display: flex;
    transform: translateX(calc(var(--along) * 100%));
    will-change: transform;
  }
  .lane .counter {
    font-size: 0.75em;
  }
  @media (prefers-reduced-motion: no-preference) {
    .lane > div {
      transition: transform 0.8s ease-in-out;
    }
  }

  .stage {
    position: relative;
    display: grid;
    grid-template: auto minmax(14em, 1fr) / minmax(0, 1fr);
    padding: 0.8em 1em 0;
    overflow: hidden;
    border-radius: 0.5em;
    background: #1d4b3e;
    color: #fff;
    text-align: center;
  }
  .stage .confetti {
    font-size: 1.6em;
  }
  .stage .confetti i {
    animation-duration: 3s;
    animation-delay: 0.8s;
  }
  .winners {
    display: flex;
    gap: 0.5em;
    justify-content: center;
    list-style: none;
  }
  .winners li {
    display: flex;
    flex: 0 1 33%;
    flex-direction: column;
    gap: 0.3em;
    align-items: center;
    justify-content: end;
    min-inline-size: 0;
    animation: rise 0.8s ease-out both;
  }
  .winners li:nth-child(2) {
    order: -1;
  }
  @keyframes rise {
    from {
      transform: translateY(100%);
    }
  }
  .winners bdi {
    max-inline-size: 100%;
    font-size: 1.4em;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .winners .cup {
    inline-size: 5.5em;
  }
  .block {
    display: grid;
    align-content: start;
    inline-size: 100%;
    min-block-size: 28%;
    padding-block: 0.3em;
    border-radius: 0.4em 0.4em 0 0;
  }
  .block b {
    font-size: 2.4em;
    line-height: 1.1;
  }
  .place-1 .block {
    min-block-size: 54%;
  }
  .place-2 .block {
    min-block-size: 40%;
  }
  .finish .primary {
    margin-block-start: auto;
  }

  .going-over {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
  .going-over h3 small {
    margin-inline-start: 0.6em;
    font-weight: 400;
  }
  .slide {
    display: flex;
    flex-wrap: wrap;
    gap: 1em;
    padding: 0.6em 0.9em;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--raised);
    font-size: 1.2em;
  }
  .slide.words-only {
    padding-inline: 1.5em;
    font-size: 1.6em;
  }
  .slide > :first-child {
    display: grid;
    flex: 1 1 14em;
    gap: 0.6em;
    min-inline-size: 0;
    margin-block: auto;
  }
  .slide .asked {
    font-size: 1.3em;
    font-weight: 700;
  }
  .slide .asked img {
    max-block-size: 9em;
  }
  .slide .figure {
    flex: 0 1 17em;
    align-self: center;
  }
  .slide .diagram {
    inline-size: 100%;
    block-size: auto;
    max-block-size: 14em;
  }
  .wrong-answers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .wrong-answers li {
    display: flex;
    gap: 0.5em;
    align-items: baseline;
    padding: 0.15em 0.6em;
    border: 1px solid var(--soft);
    border-radius: 0.5em;
  }
  .going-over .buttons {
    justify-content: end;
    font-size: 0.75em;
  }

  @container chalk (min-width: 760px) {
    /* Measuring its contents would lay the board out twice more whenever a pupil answers. */
    .show {
      contain: size;
      display: grid;
      flex: 1 1 auto;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      block-size: min(56cqi, 86vh);
      font-size: min(1.9cqi, 3.3vh);
    }
    .live-race {
      grid-template: minmax(0, 1fr) / minmax(0, 11fr) minmax(0, 9fr);
    }
    .live-race,
    .live-race > .beside {
      contain: size layout;
    }
    .finish {
      grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    }
    .live-race > chalk-race-board {
      aspect-ratio: auto;
    }
  }
`;
