import { wording } from '../phrase.js';

export const WORDING = wording('tileErrors', {
  badDeal:
    'The setting “deal” has a problem: {problem}. It accepts BOARD/TARGET, each row by row, with A to F for the colours and one full stop for the board’s gap.',
  problems: {
    tooLong: 'it is longer than {max} characters',
    twoParts: 'it needs one “/”, between the board and the target',
    strange: 'the {part|board|target} has “{mark}”, which is not a colour from A to F',
    boardSize: 'the board has {count} squares, not 25, 36 or 49',
    targetSize: 'the target has {count} squares, but a {side}×{side} board needs {wanted}',
    gaps: 'the board has {count} gaps, not one',
    short: 'the target needs {wanted} of colour {colour}, but the board has only {count}',
    solved: 'it is already solved',
    outOfRange: 'its par is {par}, outside the “par-range” of {least} to {most}',
  },
  parRange:
    'two numbers of moves such as 20-25, the lower first and, for “{difficulty}”, from 1 to {max}',
  daily: 'the day’s date, such as 2030-01-31',
});
