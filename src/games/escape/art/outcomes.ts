import { html } from 'lit';
import type { Outcome } from '../../../engine/escape/outcomes.js';

/** Each chance card has an emblem, and so does a missed turn. They are 24 units square. */
const PATHS: Record<Outcome | 'miss', string> = {
  horse: 'M7 21c0-5 5-6 5-10l-5 3-3-3 6-6 1-3 2 3c6 1 7 8 6 16zM11 8h.1',
  skis: 'M5 21L16 5q2-3 4-1M19 21L8 5Q6 2 4 4M7 14l3 2M17 14l-3 2',
  water: 'M10 2h4v4l3 3v12H7V9l3-3zM7 14q2.5-2 5 0t5 0',
  ankle: 'M7 3h7v9l6 4v4H7zM7 9l7 2M7 13l8 0M3 6l1 1M2 11h2',
  dehydrated:
    'M12 8a4 4 0 1 0 .1 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5',
  'no-sleep': 'M10 4a8.5 8.5 0 1 0 10 11A8 8 0 0 1 10 4M15 4h5l-5 5h5',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  storm: 'M7 15a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1 0 7M13 11l-3 5h4l-3 6',
  raft: 'M3 15h18v3H3zM11 15V3l7 9h-7M3 22q2-2 4.5 0t4.5 0 4.5 0 4.5 0',
  food: 'M12 8C5 4 2 13 7 19q2 3 5 1 3 2 5-1c5-6 2-15-5-11q0-4 4-5',
  ambush: 'M2 12q10-12 20 0-10 12-20 0M12 9a3 3 0 1 0 .1 0',
  weapon: 'M4 21L16 6M12 5l4-3 5 6-3 5q-1-6-6-8',
  miss: 'M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18',
};

export type Emblem = keyof typeof PATHS;

export const emblem = (name: Emblem) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
