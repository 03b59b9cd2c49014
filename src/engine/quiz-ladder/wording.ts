import { wording } from '../phrase.js';

export const WORDING = wording('quizErrors', {
  badBoard:
    'The setting “board” has a problem: {problem}. It accepts “random”, or a list such as “ladders: 4-14, 9-31; snakes: 17-7; mines: 5, 12”.',
  problems: {
    tooLong: 'it is longer than {max} characters',
    notJson: 'it starts like JSON, but is not valid JSON',
    strayText: '“{text}” is not ladders, snakes or mines',
    notList: '“{name}” is not followed by a list',
    notJump: '“{text}” in {name} is not two squares, such as 4-14',
    notSquare: '“{text}” in {name} is not a square from 1 to 100',
    ladders: 'the ladder {from}-{to} does not go up',
    snakes: 'the snake {from}-{to} does not go down; its head comes first',
    onFinish: 'square 100 must be plain',
    twoRoles: 'square {square} has two roles',
    chained: 'square {square} ends a ladder or a snake, so it must be plain',
  },
  manualWithComputers: 'only “auto” when computers play, as they cannot pick their own turn',
});
