// Compiled and bundled in a project that has installed Chalkplay.
import 'chalkplay/arduino-simulator';
import 'chalkplay/quiz-ladder-board';
import 'chalkplay/tile-puzzle';
import type { EscapeBoard } from 'chalkplay';

const tag = location.hash.slice(1) as 'quiz-ladder-board' | 'tile-puzzle';
const game = document.createElement(tag);
game.players = ['Ana'];
game.seed = 'installed';
game.autostart = true;
document.body.append(game, document.createElement('arduino-simulator'));

document.addEventListener('game-end', ({ detail }) => {
  document.title = `${detail.standings[0]?.name} scored ${detail.standings[0]?.score?.toFixed(1)}`;
});

export function misuse(board: EscapeBoard) {
  // @ts-expect-error -- there is no such action
  board.play({ type: 'fly' });
  // @ts-expect-error -- a score has no standings
  board.addEventListener('game-score', ({ detail }) => detail.standings);
}
