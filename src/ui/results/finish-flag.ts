import { html } from 'lit';

/** Stands in the cup's place when a game is over and there is nothing to celebrate. */
export const drawFinishFlag = () =>
  html`<svg class="finish-flag" viewBox="0 0 100 100" aria-hidden="true">
    <path d="M22 16h64v48H22z" fill="#fffaef" stroke="#5b6b66" stroke-width="3" />
    <path
      d="M22 16h16v16H22zM54 16h16v16H54zM38 32h16v16H38zM70 32h16v16H70zM22 48h16v16H22zM54 48h16v16H54z"
      fill="#12302a"
    />
    <path d="M20 12v78" stroke="#7a4a21" stroke-width="6" stroke-linecap="round" />
  </svg>`;
