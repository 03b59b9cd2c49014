import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { zip } from '../helpers/banks.js';
import { testEach } from './typed-outline.js';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const asRuns = (content) => (content.startsWith('<') ? content : run(content));
const p = (content = '', properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${asRuns(content)}</w:p>`;
const item = (list, depth, content) =>
  p(content, `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${p(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const level = (depth, format, pattern) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${pattern}"/></w:lvl>`;
const picture = (id) =>
  `<w:r><w:drawing><wp:docPr descr="Dot"/><a:blip r:embed="${id}"/></w:drawing></w:r>`;
const maths = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const equation = (content) => `<m:oMath>${content}</m:oMath>`;

const NUMBERING = `<w:numbering>
  <w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
</w:numbering>`;
const STYLES = `<w:styles>
  <w:style w:styleId="Listed"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
  <w:style w:styleId="Ask"><w:basedOn w:val="Listed"/></w:style>
  <w:style w:styleId="Strong"><w:rPr><w:b/></w:rPr></w:style>
  <w:style w:styleId="Big"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
</w:styles>`;

const docx = (...blocks) =>
  zip({
    'word/document.xml': `<w:document><w:body>${blocks.join('')}</w:body></w:document>`,
    'word/numbering.xml': NUMBERING,
    'word/styles.xml': STYLES,
    'word/_rels/document.xml.rels':
      '<Relationships><Relationship Id="gif" Target="media/a.gif"/><Relationship Id="emf" Target="media/b.emf"/></Relationships>',
    'word/media/a.gif': 'GIF89a',
    'word/media/b.emf': '\x01\0\0\0',
  });

const BOTH = ['Wet? *rain, dust', 'Hot? ice, *fire'];
const asked = (content, answer) => docx(item(1, 0, content), p(`Answer: ${answer}`));
const keyedBy = (properties) => [
  docx(p('1. Wet?'), p(run('a) ') + run('ra', properties) + run('in', properties)), p('b) dust')),
  [BOTH[0]],
];

testEach('Word', {
  'automatic numbers and letters, with a list of answers that starts again': [
    docx(
      p('Weather', '<w:pStyle w:val="Big"/>'),
      p('Wet?', '<w:pStyle w:val="Ask"/>'),
      item(1, 1, 'rain'),
      item(1, 1, 'dust'),
      item(1, 0, 'Hot?'),
      item(1, 1, 'ice'),
      item(1, 1, 'fire'),
      p('Answers'),
      item(2, 0, 'a'),
      item(2, 0, 'b'),
    ),
    BOTH,
  ],
  'a bold key': keyedBy('<w:b/>'),
  'a key in a bold style': keyedBy('<w:rStyle w:val="Strong"/>'),
  'an underlined key': keyedBy('<w:u w:val="single"/>'),
  'a highlighted key': keyedBy('<w:highlight w:val="yellow"/>'),
  'a red key': keyedBy('<w:color w:val="FF0000"/>'),
  'grey text, and bold that is turned off': [
    keyedBy('<w:color w:val="333333"/><w:b w:val="0"/>')[0],
    ['! It has no right answer'],
  ],
  'two styles that differ': [
    docx(p('1. Wet?'), p(run('a) rain', '<w:b/>')), p(run('b) dust', '<w:u w:val="single"/>'))),
    ['! Its right answer is given in two ways, which do not agree'],
  ],
  'tabs, line breaks and an underlined letter': [
    docx(
      p(
        `${run('1. Wet?')}<w:r><w:br/></w:r>${run('A', '<w:u w:val="single"/>')}${run('. rain')}<w:r><w:tab/></w:r>${run('B. dust')}`,
      ),
    ),
    [BOTH[0]],
  ],
  'choices in cells': [
    docx(
      p('1. Odd?'),
      table(['A. 2', 'C. 3'], ['B. 4', 'D. 6']),
      p('Answer: C'),
      table(['2.', 'Hot?'], ['a)', 'ice'], ['b)', 'fire']),
      p('Answer: b'),
    ),
    ['Odd? 2, 4, *3, 6', BOTH[1]],
  ],
  'a table that a question asks about': [
    docx(p('1. Who is older?'), table(['Ann', '9'], ['Bo', '7']), p('Answer: Ann')),
    ['Who is older? Ann 9 Bo 7 = Ann'],
  ],
  'tracked changes': [
    asked(
      `${run('Is it ')}<w:del><w:r><w:delText>not </w:delText></w:r></w:del><w:ins>${run('wet?')}</w:ins>`,
      'yes',
    ),
    ['Is it wet? = yes'],
  ],
  'powers, indices and symbols': [
    asked(
      run('Is CO') +
        run('2', '<w:vertAlign w:val="subscript"/>') +
        run(' 2') +
        run('3', '<w:vertAlign w:val="superscript"/>') +
        '<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>' +
        run('p', '<w:rFonts w:ascii="Symbol"/>') +
        run('?'),
      'no',
    ),
    ['Is CO₂ 2³×π? = no'],
  ],
  'a symbol that is not known': [
    asked(`${run('What is ')}<w:r><w:sym w:font="Webdings" w:char="F021"/></w:r>`, 'spider'),
    ['! It has a character from the font “Webdings”, which cannot be shown'],
  ],
  'an equation': [
    asked(
      run('Find ') +
        equation(
          `<m:f><m:fPr/><m:num><m:sSup><m:e>${maths('x')}</m:e><m:sup>${maths('2')}</m:sup></m:sSup></m:num><m:den><m:rad><m:deg/><m:e><m:d><m:e>${maths('9%')}</m:e></m:d></m:e></m:rad></m:den></m:f>`,
        ),
      'one',
    ),
    ['Find \\frac{x^{2}}{\\sqrt{\\left(9\\%\\right)}} = one'],
  ],
  'an equation with a part that is not known': [
    asked(
      run('Find ') + equation(`${maths('2')}<m:groupChr><m:e>${maths('x')}</m:e></m:groupChr>`),
      'one',
    ),
    ['! It has an equation that cannot be read'],
  ],
  'a picture that a browser cannot show': [
    asked(run('What is it?') + picture('emf'), 'dot'),
    ['! It has a drawing, a chart or an object that cannot be shown'],
  ],
  'a picture for two questions': [
    docx(
      p('Look at the picture for questions 1 and 2.'),
      p(picture('gif')),
      p('1. Shape?'),
      p('Answer: round'),
      p('2. Colour?'),
      p('Answer: black'),
    ),
    ['Dot Shape? = round', 'Dot Colour? = black'],
  ],
  'a table of questions': [
    docx(
      p('Colours'),
      table(
        ['Question', 'Answer'],
        ['Sky?', 'blue'],
        [run('This?') + picture('gif'), 'black'],
        ['"Grass"?', 'green'],
      ),
    ),
    [
      'Sky? = blue',
      '"Grass"? = green',
      '? The row that starts “This?Dot black” has a picture or an object in it, and was left out',
    ],
  ],
});

test('a picture goes into the bank, and the key’s bold does not', async () => {
  const { format, questions, pictures } = await readBank(
    docx(
      p(run('1. What is ') + run('this', '<w:u w:val="single"/>') + picture('gif')),
      p(run('a) dot', '<w:b/>')),
      p('b) dash'),
    ),
  );
  assert.deepEqual([format, questions[0].key.choices], ['word', [['dot'], ['dash']]]);
  assert.ok(questions[0].prompt.some(({ tag }) => tag === 'u'));
  assert.deepEqual([...pictures.values()], ['data:image/gif;base64,R0lGODlh']);
});

test('a list of terms is read as one, in a table or in paragraphs', async () => {
  const pairs = [
    ['cat', 'gato'],
    ['dog', 'perro'],
    ['cow', 'vaca'],
    ['hen', 'gallina'],
  ];
  for (const file of [docx(table(...pairs)), docx(...pairs.map((pair) => p(pair.join(' - '))))]) {
    const { questions } = await readBank(file);
    assert.deepEqual(
      questions.map(({ prompt, answer }) => [...prompt, ...answer]),
      pairs,
    );
  }
});

test('a letter is refused, with advice that fits Word', () =>
  assert.rejects(
    readBank(docx(p('Dear parents'), p('The trip is on Monday.'))),
    /in the Word file/,
  ));
