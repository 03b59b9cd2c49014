import { agrees, compile, expanded, only, pairsOf, typed } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { range } from './number-solvers.js';

function substituted({ text }) {
  const [, letter, value, printed] = /When (\w) = (\S+), what is the value of (.*)\?/.exec(text);
  return compile(printed)({ [letter]: Number(value) });
}

const askedIn = (text) => /(?:xpand|implify|Factorise) ([-\d].*?)(?: fully)?\./.exec(text)[1];

checkTopic('expressions', {
  substitute: substituted,
  'like-terms'({ text }) {
    const expression = compile(askedIn(text));
    return typed(`${expression({ a: 0, b: 1 })}b+${expression({ a: 1, b: 0 })}a`);
  },
  'write-expression': ({ text }) =>
    [...text.matchAll(/(add|multiply by) (\d+)/gi)].reduce(
      (soFar, [, verb, number]) => `(${soFar})${/add/i.test(verb) ? '+' : '*'}${number}`,
      'n',
    ),
  'expand-bracket': ({ text }) => expanded(askedIn(text)),
  'multiply-terms'({ text }) {
    const expression = compile(askedIn(text));
    const [atOne, atTwo] = [1, 2].map((x) => expression({ x }));
    return `${atOne}x^${Math.log2(atTwo / atOne)}`;
  },
  factorise({ text }) {
    const expression = compile(askedIn(text));
    const hasLetter = expression({ x: 0 }) === 0;
    const insides = pairsOf(range(1, 9), range(-9, 9));
    // The largest number that can stand outside is the one wanted.
    for (const k of range(2, 50).reverse()) {
      const found = insides.filter(([a, b]) =>
        agrees(expression, (x) => k * (hasLetter ? x : 1) * (a * x + b)),
      );
      if (found.length) return typed(`${k}${hasLetter ? 'x' : ''}(${only(found).join('x+')})`);
    }
    return undefined;
  },
  'expand-simplify': ({ text }) => expanded(askedIn(text)),
  'negative-values': substituted,
});
