import { checkTopic } from './check-topic.js';
import { evaluate, range, sumsIn } from './number-solvers.js';

const factorsOf = (number) => range(1, number).filter((each) => number % each === 0);
const isPrime = (number) => factorsOf(number).length === 2;
const highestCommonFactor = (a, b) => factorsOf(a).findLast((each) => b % each === 0);

/** The largest comes first, and none is a power, so the marking must accept another spelling. */
function primeFactorsOf(number) {
  const prime = factorsOf(number).findLast(isPrime);
  return prime ? [prime, ...primeFactorsOf(number / prime)] : [];
}

checkTopic('factors-and-primes', {
  'spot-multiple':
    ({ numbers: [number] }) =>
    (choice) =>
      factorsOf(Number(choice)).includes(number),
  'spot-factor':
    ({ numbers: [number] }) =>
    (choice) =>
      factorsOf(number).includes(Number(choice)),
  'next-prime': ({ numbers: [start] }) => range(start + 1, 100).find(isPrime),
  hcf: ({ numbers: [a, b] }) => highestCommonFactor(a, b),
  lcm: ({ numbers: [a, b] }) => range(1, a * b).find((each) => each % a === 0 && each % b === 0),
  'prime-factors'({ numbers: [number] }) {
    const product = primeFactorsOf(number).join('x');
    // A pupil may write the number too, on either side.
    const spellings = [product, `${number}=${product}`, `${product}=${number}`];
    return spellings[number % spellings.length];
  },
  'hcf-from-primes': ({ text }) => highestCommonFactor(...sumsIn(text).map(evaluate)),
});
