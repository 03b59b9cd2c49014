import { html } from 'lit';

/** `share` is from 0 to 1. */
export const drawProgressBar = (share: number, label: string) =>
  html`<progress aria-label=${label} max="100" .value=${Math.round(share * 100)}></progress>`;
