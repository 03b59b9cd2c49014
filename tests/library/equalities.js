// Checks the arithmetic that a worked solution or a piece of feedback shows to a pupil.
import assert from 'node:assert/strict';

const ONLY_NUMBERS = /^[\d\s.+\-×÷/^()√π]+$/;
const TOLERANCE = 1e-9;

const mathsIn = (prose) =>
  prose.flatMap((part) => part.maths ?? (part.children ? mathsIn(part.children) : []));

/** The value of plain mathematics that has no letters. A fraction bar binds more tightly than ÷. */
function valueOf(maths) {
  const code = maths
    .replace(/(\d) (?=\d{3}\b)/g, '$1')
    .replace(/(\d+) (\d+\/\d+)/g, '($1 + $2)')
    .replace(/\d+\/\d+/g, '($&)')
    .replace(/√([\d.]+)/g, 'Math.sqrt($1)')
    .replace(/(\d)π/g, '$1 × π')
    .replaceAll('π', 'Math.PI')
    .replaceAll('×', '*')
    .replaceAll('÷', '/')
    .replaceAll('^', '**');
  return new Function(`return ${code}`)();
}

/** In each chain such as `x = 3 × 4 = 12`, all the sides that have no letters must be equal. */
export function checkEqualities(prose) {
  for (const chain of mathsIn(prose).flatMap((maths) => maths.split(','))) {
    const sides = chain.split('=').filter((side) => ONLY_NUMBERS.test(side) && /\d/.test(side));
    if (sides.length < 2) continue;
    const [first, ...others] = sides.map(valueOf);
    for (const other of others)
      assert.ok(Math.abs(other - first) <= TOLERANCE * Math.abs(first), `${chain} is false.`);
  }
}
