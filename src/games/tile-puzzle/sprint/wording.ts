import { wording } from '../../../engine/phrase.js';

export const PUZZLE_SPRINT = wording('tileSprint', {
  howToPlay: [
    'A right answer earns three moves. Spend them at once, or save them up.',
    'Tap a tile in line with the gap, or use the arrow keys. Each tile that moves is a move, and so is taking it back.',
    'Make the tiles inside the gold frame match the target. Solving one puzzle brings the next.',
  ],
  stakes: 'Get it right for {moves} more moves',
  spend: 'Make your moves, or save them for later.',
  save: 'Save my moves',
  earned: '{moves} more moves.',
  spare: '{moves|one:move|other:moves}',
  left: '{moves} {moves|one:move|other:moves} left.',
  board: 'Puzzle {number}: {count} of {of} tiles in place',
  help: 'The arrow keys slide a tile, while you have moves.',
  solved: 'Puzzle solved!',
});
