import { expect } from 'chai';
import { loadTex, readable } from '../../src/ui/question/readable.ts';
import { splitPicture } from '../../src/ui/question/lone-picture.ts';

const tag = (name, ...children) => ({ tag: name, children });

describe('mathematics as a line of text', () => {
  before(loadTex);

  const LINES = {
    '\\frac{3}{4}': '3/4',
    '2\\frac12': '2 1/2',
    '\\frac{x+1}{2y} = -3': '(x + 1)/(2y) = −3',
    '3x^2 - 2^{n+1}': '3x^2 − 2^(n + 1)',
    '\\sqrt{a^2+b^2}': '√(a^2 + b^2)',
    '\\sqrt[3]{8} \\times \\pi': '8^(1/3) × π',
    '90^\\circ': '90°',
    '5\\text{ cm}': '5 cm',
    '\\left(\\frac{1}{2}\\right)^3': '(1/2)^3',
    '\\nonsense{1}': '\\nonsense{1}',
  };
  for (const [tex, line] of Object.entries(LINES))
    it(`${tex} is ${line}`, () => expect(readable([{ tex, block: false }])).to.equal(line));

  it('keeps the shape of a teacher’s MathML and raised digits', () => {
    const fraction = tag('math', tag('mfrac', tag('mn', '1'), ' ', tag('mn', '2')));
    const prompt = ['The 1', tag('sup', 'st'), ': ', fraction, ' of 2', tag('sup', '3')];
    expect(readable(prompt)).to.equal('The 1st: 1/2 of 2^3');
  });
});

describe('a prompt’s picture', () => {
  const picture = tag('img');

  it('gets a place of its own if it stands alone', () => {
    for (const prompt of [
      ['Name it.', tag('div', picture)],
      [tag('p', picture), 'Name it.'],
      ['Name it.', tag('br'), picture],
    ])
      expect(splitPicture(prompt).picture).to.equal(picture);
    expect(splitPicture(['Name it.', tag('div', picture)]).words).to.eql(['Name it.']);
  });

  it('stays in a sentence, in a table, or beside another', () => {
    for (const prompt of [
      ['Is ', picture, ' a square?'],
      [tag('table', tag('tr', tag('td', picture)))],
      [tag('p', picture), tag('p', tag('img'))],
    ])
      expect(splitPicture(prompt)).to.eql({ words: prompt });
  });
});
