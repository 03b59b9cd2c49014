import assert from 'node:assert/strict';
import { assertClose, checkDrawnTopic, DEGREE, onlyNumber, whole } from './figures.js';

/** The figures are true to their angles, whose ratios a pupil is given rounded. */
const ROUNDED = 0.025;

/** Checks the ratios that the prompt gives, and picks the one result that the drawing bears out. */
function byRatio({ text, told, alt, size }) {
  const ratios = [...text.matchAll(/(sin|cos|tan) (\d+)° as (\d\.\d+)/g)].map(
    ([, name, angle, ratio]) => {
      assertClose(Math[name](angle * DEGREE), Number(ratio), ROUNDED);
      return Number(ratio);
    },
  );
  const known = told.find((number) => new RegExp(` ${number} c?m`).test(alt));
  const results = ratios.flatMap((ratio) => [known * ratio, known / ratio]);
  const borneOut = results.filter((result) => Math.abs(result / size('x') - 1) < ROUNDED);
  assert.equal(borneOut.length, 1, `${text} ${alt}`);
  return borneOut[0].toFixed(2);
}

checkDrawnTopic(
  'trigonometry',
  {
    'name-the-side': ({ labelled, parts, alt }) => {
      const { from, to } = labelled('x');
      const touches = ({ corner }) => corner === from || corner === to;
      const touchesAngle = touches(labelled('θ'));
      const touchesRight = touches(parts.find(({ is }) => is === 'right-angle'));
      const ends = alt.split('joins')[1];
      assert.deepEqual([ends.includes('θ'), ends.includes('right')], [touchesAngle, touchesRight]);
      if (!touchesAngle) return 'The opposite';
      return touchesRight ? 'The adjacent' : 'The hypotenuse';
    },
    'trig-ratio': ({ text, size, told }) => {
      const ratio = Math[/sin|cos|tan/.exec(text)[0]](size('θ') * DEGREE);
      const sides = [...new Set(told)];
      const gives = (top, bottom) => Math.abs(top / bottom - ratio) < 1e-6;
      const top = onlyNumber((each) => sides.includes(each) && sides.some((b) => gives(each, b)));
      return `${top}/${whole(top / ratio)}`;
    },
    'trig-side': byRatio,
    'trig-height': byRatio,
    'trig-angle':
      ({ size }) =>
      (choice) => {
        const [, name, top, bottom] = /(sin|cos|tan).*\((\d+)\/(\d+)\)/.exec(choice);
        return Math.abs(Math[`a${name}`](top / bottom) / DEGREE - size('θ')) < 0.01;
      },
    'trig-hypotenuse': byRatio,
    'cosine-rule': ({ size, numbers }) => {
      const [angle, cosine] = numbers.slice(-2);
      assertClose(Math.cos(angle * DEGREE), cosine);
      return whole(size('x') ** 2);
    },
  },
  { share: ROUNDED },
);
