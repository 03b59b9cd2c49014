import { css } from 'lit';

/** Styles wide screens, the projector and full screen. These override the rest, and so come last. */
export const largeScreensStyles = css`
  @container chalk (min-width: 760px) {
    .begun {
      grid-template-columns: minmax(19em, 1fr) 2fr;
    }
    .begun > :is(.head, .results-section) {
      grid-column: 1 / -1;
    }
    /* Without a width, the invitation shrinks to its text, which then drops below the QR code. */
    :is(.begun:not(.projecting), .show) .invitation > div {
      inline-size: 19em;
    }
    /* Pupils read the code from the back of the room, whether or not Projector has been pressed. */
    .lobby:not(.projecting) .invitation {
      --qr: 11em;
      flex: 1 1 29em;
      font-size: clamp(0.9em, min(1.7cqi, 3vh), 1.6em);
    }
    .lobby:not(.projecting) .invitation > div {
      flex: 1 1 16em;
      max-inline-size: 21em;
    }
    .projecting {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      font-size: min(1.9cqi, 3.3vh);
    }
    .projecting > .head {
      grid-column: auto;
      align-self: start;
    }
    .projecting.lobby {
      grid-template-rows: auto 1fr;
      row-gap: 0.6em;
    }
    .projecting.lobby > .head {
      grid-row: span 2;
    }
    .projecting .invitation {
      --qr: 13em;
      font-size: 1em;
    }
    .projecting .leaders {
      font-size: 1.05em;
    }
    .projecting .tables,
    .projecting .entrants ul {
      grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
      font-size: 0.7em;
    }
  }
  .projecting chalk-copy {
    display: none;
  }
  .projecting .scroller {
    max-block-size: none;
  }
  :host(:fullscreen) {
    overflow: auto;
  }
  :host(:fullscreen) .frame {
    min-block-size: 100vh;
    border-radius: 0;
  }
`;
