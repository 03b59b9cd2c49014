import { wording } from '../../engine/phrase.js';

export const LIVE = wording('liveGame', {
  heading: 'Play a game together',
  hint: 'Press a topic. Pupils join from their own page, under their own names. Their answers go into the class’s reports.',
  saved: 'Or play a game from your library',
  play: 'Play live',
  another: 'Play something else',
  anotherHint: 'It takes the place of the game below. End that one first, if it is under way.',
  ready: '“{title}” is ready. Pupils can now join it from their own page.',
  past: 'Games that the class has played ({count})',
  deleteNote:
    'Every pupil’s answers and scores in this game are deleted for good. If its dashboard is still open, that closes.',
  closed: 'The live game has closed.',
});
