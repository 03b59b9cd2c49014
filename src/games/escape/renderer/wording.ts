import type { Outcome } from '../../../engine/escape/outcomes.js';
import { wording } from '../../../engine/phrase.js';

export const CARDS = wording<Record<Outcome, [title: string, effect: string]>>('escapeCards', {
  horse: ['Horse', 'The next roll is doubled'],
  skis: ['Skis', 'Mountains are open from now on'],
  water: ['Water', 'Move 4 on each of the next 3 turns'],
  ankle: ['Sprained ankle', 'Miss the next turn'],
  dehydrated: ['Dehydrated', 'Go to the nearest lake or stream'],
  'no-sleep': ['No sleep', 'Miss the next turn'],
  map: ['Map', 'Forest is open from now on'],
  storm: ['Thunderstorm', 'Miss the next turn'],
  raft: ['Raft', 'Lakes and rivers are open from now on'],
  food: ['Food', 'Move 5 on each of the next 3 turns'],
  ambush: ['Ambush', 'Go to the nearest player, and battle'],
  weapon: ['Weapon', 'Better odds in the next battle'],
});

export const TERRAINS = wording('escapeTerrains', {
  empty: 'open ground',
  start: 'START',
  chance: 'chance spot',
  victory: 'victory spot',
  mountain: 'mountain',
  forest: 'forest',
  lake: 'lake',
  river: 'river',
});

export const SCREEN = wording('escapeStage', {
  board: 'Map of {rows} rows and {columns} columns',
  boardHelp: 'The arrow keys pick a square, and Enter moves there.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  roll: 'Roll',
  rations: 'Use {ration|food|water}',
  draw: 'Turn over the card',
  ask: 'Chance question',
  stakes: 'Get it right, and the card is sure to help',
  finalHeading: 'Final round',
  battle: 'Battle {name}',
  fight: 'Fight',
  decline: 'No battle',
  stay: 'Stay',
  pick: 'Pick a square',
  versus: 'v',
  toGo: '{steps} to go',
  turnsOf: '{name}: {turns} {turns|one:turn|other:turns}',
  misses: 'To miss',
  log: 'Log',
  square: '{way}: {terrain}{rivals}. {steps} to go.',
  besideRival: ', beside {name}',
  outOfReach: '{way}: {terrain}, out of reach.',
  here: 'Where you stand',
  choiceOf: '{name} decides',
  unsentLine: {
    title: 'Leave without your last line?',
    note: 'The other boards wait until you send it in the chat.',
    action: 'Leave anyway',
  },
});

const COUNT = 'zero|one|two|three|four|five|six|seven|eight|nine|ten';

/** The narration, which is shown, read aloud, and sent as lines in a call. */
export const NARRATION = wording('escapeTold', {
  count: `{count|${COUNT}}`,
  leg: '{count} {size|one:unit|other:units} {way|left|right|up|down}',
  legs: '{first} and {second}',
  place: 'row {row}, column {column}',
  threw: '{name} has {value}',
  opening: 'Roll for order: {rolls}.',
  again: 'A tie, so again: {rolls}.',
  turn: 'It is {name}’s turn.',
  miss: '{name} misses a turn.',
  roll: '{name} rolls {value}.',
  horse: '{name} rolls {value}, and the horse makes it {steps}.',
  rations: '{name} has {ration|food|water}, and may move {steps}.',
  move: '{name} moves {way}.',
  leave: '{name} leaves START for {way}.',
  stay: '{name} stays put.',
  decline: '{name} does not want a battle.',
  battle:
    '{one} draws {first}{oneArmed|| with a weapon}, and {other} {second}{otherArmed|| with a weapon}{tied||, after a tie}.',
  narrow: '{winner} wins and may move 4; {loser} misses two turns.',
  decisive: '{winner} wins and may move 6; {loser} goes back to START.',
  chance: '{name} draws {title}. {effect}.',
  held: '{name} draws {title}, but already has that.',
  idle: '{name} draws {title}, but need not move.',
  escape: '{name} has escaped!',
  timeUp: 'Time is up.',
  asks: {
    move: 'Move up to {steps}.',
    spoils: '',
    challenge: '{name}, do you want a battle?',
    chance: 'A chance spot!',
    ask: '',
    answer: '',
    feedback: '',
    ambush: '',
    roll: '',
    over: '',
  },
});
