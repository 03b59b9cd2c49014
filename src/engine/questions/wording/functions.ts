import { wording } from '../../phrase.js';
import type { Scripts } from './script.js';

export const SLOPE = 'For every {run} across, the line goes {climb} {falls|up|down}.';
const SUBSTITUTE = 'When `x = {x}`, `y = {product}{plusC} = {y}`.';

export const FUNCTIONS_WORDING = wording<Scripts<'functions'>>('functionQuestions', {
  'function-value': {
    prompt: 'If `f(x) = {rule}`, what is `f({x})`?',
    working: ['Put `{x}` in place of `x`.', '`{product}{plusC} = {answer}`'],
  },
  'gradient-from-equation': {
    prompt: 'What is the gradient of `{written}`?',
    working: ['The gradient is the number that multiplies `x`, with its sign: `{answer}`.'],
  },
  'intercept-from-equation': {
    prompt: 'What is the `y`-intercept of `{written}`?',
    working: ['A line crosses the `y`-axis where `x = 0`.', 'That leaves `y = {answer}`.'],
  },
  'intercept-from-graph': {
    prompt: 'What is the `y`-intercept of this line?',
    working: ['The line crosses the `y`-axis at `{first}`, so its `y`-intercept is `{answer}`.'],
  },
  'plot-value': {
    prompt: 'Drag P to the point on `{line}` where `x = {x}`.',
    working: [SUBSTITUTE],
  },
  'gradient-from-graph': {
    prompt: 'What is the gradient of this line?',
    working: [
      'The line passes through `{first}` and `{second}`.',
      SLOPE,
      'The gradient is rise over run: `{answer}`.',
    ],
  },
  'which-point': {
    prompt: 'Which point lies on `{line}`: `{A}` or `{B}`? Type it.',
    working: [`${SUBSTITUTE} That fits.`, 'When `x = {otherX}`, `y = {otherY}`, not `{offY}`.'],
  },
  'point-on-line': {
    prompt: 'Drag P to any point on the line `{line}`.',
    working: ['Choose any `x`, and work out `y`.', SUBSTITUTE],
  },
  'story-value': {
    prompt: [
      'A plant is {start} cm tall and grows {rate} cm a week. How many centimetres tall is it after {count} weeks?',
      'A tank holds {start} litres and gains {rate} litres a minute. How many litres does it hold after {count} minutes?',
      'You have {start} points and win {rate} more each round. How many points do you have after {count} rounds?',
    ],
    working: [
      'The rule is `y = {rate}x + {start}`, where `x` counts the {variant|weeks|minutes|rounds}.',
      '`{rate} × {count} + {start} = {answer}`',
    ],
  },
  'draw-line': {
    prompt: 'Drag A and B to draw the line `{line}`.',
    working: ['It crosses the `y`-axis at `{first}`, and its gradient is `{m}`.', SLOPE],
  },
  'x-intercept': {
    prompt: 'At what value of `x` does `{line}` cross the `x`-axis?',
    working: ['On the `x`-axis `y = 0`, so `{rule} = 0`.', '`{term} = {mx}`, so `x = {answer}`.'],
  },
  'story-rate': {
    prompt: [
      'A plant grows steadily. It is {before} cm tall after {early} weeks, and {after} cm after {late}. How many centimetres does it grow each week?',
      'A tank fills steadily. It holds {before} litres after {early} minutes, and {after} after {late}. How many litres does it gain each minute?',
      'A balloon rises steadily. It is {before} m up after {early} seconds, and {after} m after {late}. How many metres does it rise each second?',
    ],
    working: [
      'The change is `{after} - {before} = {gain}`, in {gap} {variant|weeks|minutes|seconds}.',
      '`{gain}/{gap} = {answer}`',
    ],
  },
  'gradient-between-points': {
    prompt: 'What is the gradient of the line through `{A}` and `{B}`?',
    working: ['The rise is `{rise}`, and the run is `{run}`.', 'Rise over run is `{answer}`.'],
  },
});
