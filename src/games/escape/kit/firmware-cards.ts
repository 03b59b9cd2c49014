import type { Outcome } from '../../../engine/escape/outcomes.js';

/** The firmware's own cards are written from these, for a kit that plays with no page. */
export const KIT_CARDS: Record<Outcome, [title: string, effect: string]> = {
  horse: ['Horse', 'Next roll x2'],
  skis: ['Skis', 'Mountains open'],
  water: ['Water', 'Move 4, 3 turns'],
  ankle: ['Sprained ankle', 'Miss next turn'],
  dehydrated: ['Dehydrated', 'To nearest water'],
  'no-sleep': ['No sleep', 'Miss next turn'],
  map: ['Map', 'Forest is open'],
  storm: ['Thunderstorm', 'Miss next turn'],
  raft: ['Raft', 'Lake, river open'],
  food: ['Food', 'Move 5, 3 turns'],
  ambush: ['Ambush', 'Battle nearest'],
  weapon: ['Weapon', 'Better odds once'],
};
