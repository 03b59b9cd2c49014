import { checkTopic } from './check-topic.js';
import { range, tidied } from './number-solvers.js';

const UNITS = { ten: 10, hundred: 100, thousand: 1000, gram: 1, tenth: 0.1 };

/** Walks along the multiples for as long as they get no further away, so a half goes up. */
function nearestMultiple(number, unit) {
  const distanceOf = (count) => Number(Math.abs(count * unit - number).toFixed(9));
  let count = 0;
  while (distanceOf(count + 1) <= distanceOf(count)) count++;
  return tidied(count * unit);
}

const toFigures = (number, figures) => Number(number.toPrecision(figures));

/** Finds where the numbers that round to a value begin and end, in steps of a twentieth of the unit. */
function boundsOf(value, unit) {
  const tried = range(-20, 20).map((steps) => tidied(value + (steps * unit) / 20));
  const roundsToIt = tried.map((each) => nearestMultiple(each, unit) === value);
  return [tried[roundsToIt.indexOf(true)], tried[roundsToIt.lastIndexOf(true) + 1]];
}

const boundAskedIn = (text, values) => Math[text.includes('upper') ? 'max' : 'min'](...values);

const unitIn = (text) => {
  const [, word] = /nearest (\w+)/.exec(text);
  return UNITS[word] ?? Number(word);
};

checkTopic('rounding', {
  'round-whole': ({ text, numbers: [number] }) => nearestMultiple(number, unitIn(text)),
  'nearest-whole': ({ numbers: [number] }) => nearestMultiple(number, 1),
  'decimal-places': ({ numbers: [number, places] }) => number.toFixed(places),
  'sig-figs': ({ numbers: [number, figures] }) => toFigures(number, figures),
  'estimate-product': ({ numbers: [a, b, figures] }) =>
    toFigures(a, figures) * toFigures(b, figures),
  bounds: ({ text, numbers: [mass] }) => boundAskedIn(text, boundsOf(mass, unitIn(text))),
  'combine-bounds'({ text, numbers: [x, y] }) {
    const results = boundsOf(x, 10).flatMap((a) =>
      boundsOf(y, 1).map((b) => (text.includes('x + y') ? a + b : a - b)),
    );
    return boundAskedIn(text, results);
  },
});
