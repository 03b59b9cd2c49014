import { wording } from '../../engine/phrase.js';

export const TITLES = wording('titles', { 'escape-board': 'Escape' });

export const POINTS = wording('points', { 'escape-board': 'Steps' });

export const ESCAPE = wording('escape', {
  start: 'START',
  tagline: 'Your plane is down in the cold forest. Be the first one out.',
  howToPlay: [
    'Roll, then move up to that many steps, straight or diagonally. You may pass a rival, but not stop on one.',
    'Mountains need skis, forests need the map, and lakes and rivers need a raft.',
    'Stop on a green chance spot to turn over a card: it may be gear, or a setback.',
    'Stop next to a rival, and either of you may call a battle. The higher number wins.',
    'Lose by under 5 and you miss two turns, while the winner moves up to 4. Lose by 5 or more and you go back to START, while the winner moves up to 6.',
    'The first to reach a cabin, a victory spot, wins.',
  ],
});

export const CHOICES = wording('escapeChoices', {
  map: 'Map',
  maps: { standard: 'Standard map', short: 'Short', random: 'Random' },
  venue: 'Where you play',
  venues: { screen: 'On this screen', call: 'Over a call' },
});
