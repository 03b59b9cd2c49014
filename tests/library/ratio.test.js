import { checkTopic } from './check-topic.js';
import { isClose, onlyNumber, simplestFraction } from './search.js';

/** Hands things out in rounds, so many to each side, until `isDone` holds of the two shares. */
function handOut(left, right, isDone) {
  const rounds = onlyNumber((count) => isDone(count * left, count * right));
  return [rounds * left, rounds * right];
}

checkTopic('ratio', {
  'simplify-ratio': ({ numbers: [left, right] }) => simplestFraction(left / right).split('/'),
  'unitary-method': ({ numbers: [known, cost, wanted] }) =>
    onlyNumber((price) => price * known === cost * wanted),
  'ratio-fraction': ({ text, numbers: [red, blue] }) => {
    const beads = [...Array(red).fill('red?'), ...Array(blue).fill('blue?')];
    return `${beads.filter((bead) => text.endsWith(bead)).length}/${beads.length}`;
  },
  'share-in-ratio': ({ text, numbers: [amount, left, right] }) => {
    const shares = handOut(left, right, (a, b) => a + b === amount);
    return text.includes('larger') ? Math.max(...shares) : Math.min(...shares);
  },
  'ratio-difference': ({ numbers: [left, right, more] }) => {
    const [adults, children] = handOut(left, right, (a, b) => b - a === more);
    return adults + children;
  },
  // Each painter does the same share of the school in a day.
  'inverse-proportion': ({ numbers: [known, days, wanted] }) =>
    onlyNumber((time) => isClose((1 / known / days) * wanted * time, 1)),
  'map-scale': ({ numbers: [, scale, length] }) =>
    onlyNumber((km) => isClose((km * 1e5) / scale, length), { most: 100, places: 2 }),
});
