import { wording } from '../../phrase.js';
import type { Scripts } from './script.js';

const MOVE = '{across} {left|right|left} and {along} {down|up|down}';
const FROM_ORIGIN = `From the origin, P is ${MOVE}.`;

export const COORDINATES_WORDING = wording<Scripts<'coordinates'>>('coordinateQuestions', {
  'read-point': {
    prompt: 'What are the coordinates of P?',
    working: [FROM_ORIGIN, 'Across comes first, so P is `{answer}`.'],
  },
  'plot-point': {
    prompt: 'Drag P to `{point}`.',
    working: [
      'The first number says how far across, and the second how far up or down.',
      FROM_ORIGIN,
    ],
  },
  quadrant: {
    prompt: [
      'Drag P to any point in the {quadrant|first|second|third|fourth} quadrant.',
      'Drag P to any point where `x` is {quadrant|positive|negative|negative|positive} and `y` is {quadrant|positive|positive|negative|negative}.',
    ],
    working: [
      'The {quadrant|first|second|third|fourth} quadrant is at the {quadrant|top right|top left|bottom left|bottom right}, and leaves out the axes.',
      'There `x` is {quadrant|positive|negative|negative|positive} and `y` is {quadrant|positive|positive|negative|negative}.',
    ],
  },
  'point-on-axis': {
    prompt:
      'A point is on the `{axis|x|y}`-axis, {units} units {way|to the right of|to the left of|above|below} the origin. What are its coordinates?',
    working: [
      'On the `{axis|x|y}`-axis, `{axis|y|x} = 0`.',
      'Going {way|right|left|up|down} is {way|positive|negative|positive|negative}, so the point is `{answer}`.',
    ],
  },
  'reflect-in-axis': {
    prompt: 'The point `{point}` is reflected in the `{axis|x|y}`-axis. Where does it land?',
    working: [
      'A reflection in the `{axis|x|y}`-axis keeps `{axis|x|y}` and changes the sign of `{axis|y|x}`.',
      'So `{point}` lands on `{answer}`.',
    ],
  },
  'move-point': {
    prompt: `Start at \`{point}\`, then go ${MOVE}. Drag P to where you end.`,
    working: ['Across: `{sumX}`.', 'Up or down: `{sumY}`.'],
  },
  'rectangle-corner': {
    prompt: 'Drag D so that ABCD is a rectangle.',
    working: ['D is straight above or below A, so `x = {x}`.', 'D is level with C, so `y = {y}`.'],
  },
  distance: {
    prompt: 'How many units apart are `{A}` and `{B}`?',
    working: [
      'Only `{axis|x|y}` changes: from `{low}` to `{high}`.',
      '`{high} - ({low}) = {answer}`',
    ],
  },
  midpoint: {
    prompt: 'What is the midpoint of `{A}` and `{B}`?',
    working: ['Halfway across: `{meanX}`.', 'Halfway up: `{meanY}`.'],
  },
  'other-end': {
    prompt: 'Drag B so that M is the midpoint of AB.',
    working: [`From A to M is ${MOVE}.`, 'The same step again from M leads to `{answer}`.'],
  },
  'reflect-in-line': {
    prompt: 'Drag P to the reflection of A in the line `{axis|x|y} = {at}`.',
    working: [
      'The line `{axis|x|y} = {at}` is {axis|vertical|horizontal}, and A is {units} units from it.',
      'Go {units} units past it on the other side, to `{answer}`.',
    ],
  },
  'parallelogram-corner': {
    prompt: 'ABCD is a parallelogram. What are the coordinates of D?',
    working: [`From B to C is ${MOVE}.`, 'The same step from A leads to `{answer}`.'],
  },
});
