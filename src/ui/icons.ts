import { html, svg } from 'lit';

const SPEAKER = 'M4 9.5v5h3.5L12 18V6L7.5 9.5z';

const PATHS = {
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5.5v13l10-6.5z',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  help: 'M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.5M12 18.5v.1',
  grow: 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4',
  shrink: 'M9 5v4H5M19 9h-4V5M15 19v-4h4M5 15h4v4',
  cross: 'M7 7l10 10M17 7L7 17',
  tick: 'M5.5 12.5l4.5 4.5 8.5-9.5',
  plus: 'M12 6v12M6 12h12',
  arrow: 'M5 12h14M13 6l6 6-6 6',
  undo: 'M9 5L4.5 9.5 9 14M5 9.5h9a5 5 0 0 1 0 10h-3',
  bulb: 'M9.5 16c0-2.5-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4.5-3 7zM10 20h4',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  again: 'M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4h-4',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  door: 'M11 5H5v14h6M10 12h10M16 8l4 4-4 4',
  minus: 'M6 12h12',
  erase: 'M9 6h11v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5',
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName, degrees = 0) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} transform="rotate(${degrees} 12 12)" />
  </svg>`;

/** A player's token, about 80 units across and centred on the origin. */
export const diamond = (seat: number) =>
  svg`<g class="diamond seat-${seat}">
    <path d="M0-40 35 0 0 40-35 0z" />
    <path class="facet" d="M0-35V0h-30z" />
    <text y="14">${seat + 1}</text>
  </g>`;

export const seatMark = (seat: number) =>
  html`<svg class="seat-mark" viewBox="-44 -44 88 88" aria-hidden="true">${diamond(seat)}</svg>`;
