import { wording } from '../../../engine/phrase.js';

export const ESCAPE_KIT = wording('escapeKit', {
  roll: 'Green/RESET:roll',
  turn: "{name}'s turn",
  rolls: '{name} rolls {value}',
  moves: '{name} moves {steps}',
  move: 'Move up to {steps}',
  battle: 'Battle {name}?',
  yesOrNo: 'Green=Yes Red=No',
  draws: '{one} {first} v {other} {second}',
  spoils: 'Move {steps}. Red=stay',
  chance: 'Chance spot!',
  draw: 'Green: turn over',
  fight: 'Green: fight',
  nextRoll: '{name}: Green=roll',
  waitFor: 'Wait for {name}',
  stepsLeft: '{steps} left',
});
