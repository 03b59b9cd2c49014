import { wording } from '../../engine/phrase.js';

export const TITLES = wording('titles', { 'tile-puzzle': 'Tile Puzzle' });

export const POINTS = wording('points', { 'tile-puzzle': 'Points' });

export const TILE_PUZZLE = wording('tile', {
  tagline: 'Slide the tiles until the middle matches the target.',
  howToPlay: [
    'Make the tiles inside the gold frame match the target. The outer ring does not matter.',
    'Click, tap or swipe a tile in line with the gap, or use the arrow keys. Z undoes.',
    'Each tile that moves is one move, and so is taking it back.',
    'Fewer moves and less time earn more points. Par is the fewest moves that the computer found.',
    'A hint costs three moves, and rules out a high score.',
    'With two players, fewer moves wins. Side by side, one has W, A, S, D and Q; the other has the arrows and Backspace.',
  ],
});

export const CHALLENGE = wording('tileChallenge', {
  title: 'A challenge!',
  note: 'You get the same deal as whoever sent you the link.',
  damaged: 'This challenge link is damaged or cut short, so it was not used. Ask for it again.',
});

export const CHOICES = wording('tileChoices', {
  difficulty: 'Difficulty',
  mode: 'How the two play',
  modes: { turns: 'Take turns', race: 'Race side by side' },
});
