import { wording } from '../../phrase.js';
import { SLOPE } from './functions.js';
import type { Scripts } from './script.js';

const FIND_C = 'Put `{point}` into `y = mx + c`: `{y} = {product} + c`, so `c = {c}`.';
const PERPENDICULAR =
  'The given gradient is `{givenM}`. Perpendicular gradients multiply to `-1`, so you need `{m}`.';
const LEVEL = 'Every point on it has `{axis|x|y} = {at}`, whatever `{axis|y|x}` is.';

export const LINES_WORDING = wording<Scripts<'lines'>>('lineQuestions', {
  'gradient-and-intercept': {
    prompt: 'A line has gradient `{m}` and `y`-intercept `{c}`. What is its equation?',
    working: ['Put `m = {m}` and `c = {c}` into `y = mx + c`.'],
  },
  'horizontal-vertical': {
    prompt: 'What is the equation of the {axis|vertical|horizontal} line through `{point}`?',
    working: [LEVEL],
  },
  'draw-horizontal-vertical': {
    prompt: 'Drag A and B to draw the line `{axis|x|y} = {at}`.',
    working: [LEVEL, 'So the line is {axis|vertical|horizontal}.'],
  },
  'meet-on-graph': {
    prompt: 'At what point do these two lines meet?',
    working: ['They cross where `x = {x}` and `y = {y}`.'],
  },
  'gradient-and-point': {
    prompt: 'A line with gradient `{m}` passes through `{point}`. What is its equation?',
    working: [FIND_C],
  },
  'line-from-graph': {
    prompt: 'What is the equation of this line?',
    working: ['It crosses the `y`-axis at `{first}`, so `c = {c}`.', `${SLOPE} So \`m = {m}\`.`],
  },
  'parallel-line': {
    prompt: 'What is the equation of the line through `{first}` that is parallel to `{given}`?',
    working: [
      'Parallel lines have the same gradient, so `m = {m}`.',
      '`{first}` is on the `y`-axis, so `c = {c}`.',
    ],
  },
  'draw-parallel': {
    prompt: 'Drag A and B to draw a different line that is parallel to this one.',
    working: ['Parallel lines have the same gradient, here `{m}`.', SLOPE],
  },
  'two-points': {
    prompt: 'What is the equation of the line through `{point}` and `{B}`?',
    working: ['`m = {quotient} = {m}`', FIND_C],
  },
  'perpendicular-line': {
    prompt:
      'What is the equation of the line through `{first}` that is perpendicular to `{given}`?',
    working: [PERPENDICULAR, '`{first}` is on the `y`-axis, so `c = {c}`.'],
  },
  'draw-perpendicular': {
    prompt: 'Drag A and B to draw a line that is perpendicular to this one.',
    working: [PERPENDICULAR, SLOPE],
  },
  'lines-meet': {
    prompt: 'At what point do `{line}` and `{other}` meet?',
    working: ['Where they meet, `{equation}`, so `x = {x}`.', 'Then `y = {product}{plusC} = {y}`.'],
  },
  rearrange: {
    prompt: 'Write `{given}` in the form `y = mx + c`.',
    working: ['Move the `x` term across: `{moved}`.', 'Divide every term by {k}: `{answer}`.'],
  },
});
