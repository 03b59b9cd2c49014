import { html, svg } from 'lit';
import { FINISH, placeOf, specialAt, type Board } from '../../../engine/quiz-ladder/board.js';
import type { Translator } from '../../../engine/translator.js';
import { BOARD } from '../wording.js';
import { cornerOf, GRID_HEIGHT, SQUARE, STRIP, VIEW_BOX, WIDTH } from './layout.js';
import { drawLadder, drawMine, drawSnake } from './specials.js';

const SQUARES = Array.from({ length: FINISH }, (_, index) => index + 1);
const PLAIN = ['#fff7e2', '#f8e5b4'];
const TINTS = { ladder: '#b9e6ae', snake: '#e3cdf5', mine: '#ffcfc2' };

function colourOf(board: Board, square: number): string {
  if (square === FINISH) return '#ffd23f';
  const { column, row } = placeOf(square);
  const role = specialAt(board, square)?.role;
  return role ? TINTS[role] : PLAIN[(column + row) % 2]!;
}

function drawSquare(board: Board, square: number) {
  const [x, y] = cornerOf(square);
  const colour = colourOf(board, square);
  return svg`<rect x=${x + 2} y=${y + 2} rx="11" fill=${colour}
    width=${SQUARE.width - 4} height=${SQUARE.height - 4} />`;
}

function drawNumber(square: number) {
  const [x, y] = cornerOf(square);
  return svg`<tspan x=${x + 9} y=${y + 35}>${square}</tspan>`;
}

/** The numbers are drawn last, so that no artwork hides one. */
export function drawBoard(board: Board, t: Translator) {
  return svg`<rect width=${WIDTH} height=${GRID_HEIGHT + STRIP} rx="14" fill="#1d4b3e" />
    ${SQUARES.map((square) => drawSquare(board, square))}
    <path d="M70 38l8 16 18 3-13 12 3 18-16-8-16 8 3-18-13-12 18-3z"
      fill="#fff" stroke="#a86c00" stroke-width="3" stroke-linejoin="round" />
    ${board.ladders.map(drawLadder)} ${board.snakes.map(drawSnake)} ${board.mines.map(drawMine)}
    <text aria-hidden="true" font-size="33" font-weight="700" fill="#33291a" stroke="#fffaef" stroke-width="6"
      stroke-linejoin="round" paint-order="stroke" direction="ltr">${SQUARES.map(drawNumber)}</text>
    <text aria-hidden="true" x="20" y=${GRID_HEIGHT + 53} font-size="38" font-weight="700" fill="#ffd23f" direction="ltr">${t(BOARD.start)}</text>`;
}

export function describeBoard({ ladders, snakes, mines }: Board, t: Translator): string {
  const list = (items: unknown[]) => items.join(', ') || t(BOARD.none);
  const ways = (jumps: Board['ladders']) =>
    list(jumps.map(([from, to]) => t(BOARD.jump, { from, to })));
  return t(BOARD.described, {
    ladders: ways(ladders),
    snakes: ways(snakes),
    mines: list(mines),
  });
}

/** Draws the board with no tokens, as the game's cover and thumbnail. */
export const drawPicture = (board: Board, t: Translator) =>
  html`<svg viewBox=${VIEW_BOX} aria-hidden="true">${drawBoard(board, t)}</svg>`;
