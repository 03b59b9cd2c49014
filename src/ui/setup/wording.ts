import { wording } from '../../engine/phrase.js';

export const SETUP = wording('setUp', {
  nameOf: 'Name of player {number}',
  remove: 'Remove {name}',
  addPlayer: 'Add player',
  addComputer: 'Add computer',
  extraTime: 'Extra time',
  extraTimeNote: 'It is not shown during the game, or in the results.',
  sprintTimeNote:
    'Alone, it makes the sprint longer. With others, it lowers your goal, if there is one.',
  timeFor: 'Question time for {name}',
  times: { 1: 'Usual time', 1.5: 'Half as long again', 2: 'Twice as long', unlimited: 'No limit' },
  start: 'Start game',
});
