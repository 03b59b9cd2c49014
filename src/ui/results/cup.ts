import { html } from 'lit';

export const drawCup = () =>
  html`<svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
    <g stroke="#a86c00" stroke-width="3" stroke-linejoin="round" fill="#ffd23f">
      <path d="M28 22H13c0 17 7 26 21 28M72 22h15c0 17-7 26-21 28" fill="none" stroke-width="5" />
      <path d="M45 60h10l3 18H42z" />
      <path d="M26 12h48v20c0 19-9 31-24 31S26 51 26 32z" />
      <rect x="29" y="77" width="42" height="14" rx="3" fill="#7a4a21" stroke="#55300f" />
    </g>
    <path d="M50 21l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill="#fff8dc" />
    <g fill="none" stroke-width="4" stroke-linecap="round">
      <path d="M8 62l5 6M88 5l-4 5" stroke="#e0582c" />
      <path d="M12 6l5 4M93 64l-6 4" stroke="#3db0f5" />
      <path d="M17 84l-5 3M82 80l4 5" stroke="#2f9e5b" />
    </g>
  </svg>`;
