// The solvers list every equally likely outcome, and count those that are wanted.
import { pairsOf } from './algebra.js';
import { checkTopic } from './check-topic.js';
import { simplestFraction, upTo } from './search.js';

const shareOf = (outcomes, isWanted) => outcomes.filter(isWanted).length / outcomes.length;
const chanceOf = (outcomes, isWanted) => simplestFraction(shareOf(outcomes, isWanted));

const countersIn = (text) =>
  [...text.matchAll(/(\d+) (red|blue|green)/g)].flatMap(([, count, colour]) =>
    upTo(Number(count)).map(() => ({ isWanted: text.includes(`${colour}?`) })),
  );

checkTopic('probability', {
  'single-event': ({ text }) => chanceOf(countersIn(text), ({ isWanted }) => isWanted),
  'opposite-event': ({ numbers: [chance] }) => shareOf(upTo(100), (day) => day / 100 > chance),
  'expected-times': ({ numbers: [sections, red, spins] }) =>
    upTo(spins).filter((spin) => spin % sections < red).length,
  'sample-space': ({ numbers: [, first, , second, total] }) =>
    chanceOf(pairsOf(upTo(first), upTo(second)), ([a, b]) => a + b === total),
  'both-events': ({ numbers: [bus, train] }) =>
    shareOf(pairsOf(upTo(10), upTo(10)), ([a, b]) => a / 10 <= bus && b / 10 <= train),
  'no-replacement': ({ text }) => {
    const counters = countersIn(text);
    const draws = pairsOf(counters, counters).filter(([a, b]) => a !== b);
    return chanceOf(draws, ([a, b]) => a.isWanted && b.isWanted);
  },
  // The pupils stand in a line: swimmers first, and runners from the last few swimmers on.
  'overlapping-sets': ({ numbers: [total, swim, run, both] }) => {
    const swimmers = upTo(swim);
    const runners = upTo(run).map((place) => place + swim - both);
    return chanceOf(upTo(total), (pupil) => !swimmers.includes(pupil) && !runners.includes(pupil));
  },
});
