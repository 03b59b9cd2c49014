// A workbook's cell means what it shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { dateCell, numberCell } from '../../src/banks/sheets/values.ts';
import { numberFormat } from '../../src/banks/sheets/xlsx-numbers.ts';
import { brief, report } from '../helpers/banks.js';
import { links, ods, odsCell, odsRow, odsTable, text, xlsx } from '../helpers/workbooks.js';

const HEADER = text('Question') + text('Answer');
const PNG = Uint8Array.from(Buffer.from('\x89PNG\r\n', 'latin1'));
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;0.00"/></numFmts>
  <fonts><font/><font><vertAlign val="superscript"/></font><font><u/></font></fonts>
  <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="3"/><xf fontId="1"/><xf fontId="2"/></cellXfs></styleSheet>`;

const book = (rows, { settings, parts, after } = {}) =>
  xlsx([{ rows, after }], { settings, parts: { 'xl/styles.xml': STYLES, ...parts } });
const number = (value, style) => `<c s="${style}"><v>${value}</v></c>`;
const run = (words, font = '') => `<r><rPr>${font}</rPr><t>${words}</t></r>`;
const rich = (...runs) => `<c t="inlineStr"><is>${runs.join('')}</is></c>`;
const raised = (words) => run(words, '<vertAlign val="superscript"/>');
const lowered = (words) => run(words, '<vertAlign val="subscript"/>');

/** Gives the texts of cells, by offering them as a question's choices. */
async function shown(cells, options) {
  const header = HEADER + cells.map((_, at) => text(`Wrong ${at + 1}`)).join('');
  const source = book([header, text('When?') + text('x') + cells.join('')], options);
  return (await report(source)).questions[0].choices.slice(1);
}

test('numbers, times and dates are written in their formats', () => {
  for (const [format, value, wanted] of [
    [2, 10 / 3, '3.33'],
    [18, 0.625, '3:00 PM'],
    [10, 0.125, '12.50%'],
    [12, 1.5, '1 1/2'],
    [17, 16558, 'May-45'],
    [14, 16229, '6-Jun-1944'],
    ['[$-C0A]d "de" mmmm', 16229, '6 de junio'],
    ['000', 7, '007'],
    ['0.0" kg"', 2, '2.0 kg'],
    ['[h]:mm', 1.5, '36:00'],
    [0, 0.1 + 0.2, '0.3'],
    [0, 123456789012, '123456789012'],
    ['0;0;0;0;0;"', 4, '4'],
  ]) {
    const [id, code] = typeof format === 'number' ? [format] : [164, format];
    assert.equal(numberFormat(id, code, false)(value, false).text, wanted);
  }
  assert.equal(numberFormat(0, undefined, false)(10 / 3, true).text, '3.333333333');
});

test('a workbook’s styles and its calendar are followed', async () => {
  const cells = [
    number(2.5, 1),
    number(0, 2),
    number(23, 4),
    '<c t="d" s="2"><v>1969-07-20T00:00:00Z</v></c>',
  ];
  const settings = '<workbookPr date1904="1"/>';
  assert.deepEqual(await shown(cells, { settings }), ['£2.50', '1-Jan-1904', '²³', '20-Jul-1969']);
});

test('an answer to be typed is spelt so that it can mean only one thing', async () => {
  for (const [shownAs, value, exact] of [
    ['12,500', 12500, '12500'],
    ['12,500', 12.5, '12.500'],
    ['1.234,50 €', 1234.5, '1234.50 €'],
    ['(40)', -40, '-40'],
    ['2,5%', 0.025, '2.5%'],
    ['3.33', 10 / 3, undefined],
  ])
    assert.equal(numberCell(shownAs, value).exact, exact);
  const date = { year: 1776, month: 7, day: 4 };
  assert.equal(dateCell('04/07/1776', date).exact, '4-Jul-1776');
  assert.equal(dateCell('4 July 1776', date).exact, undefined);
  assert.deepEqual(await brief(book([HEADER, text('Far?') + number(12500, 3)])), [
    'number: Far? => 12500',
  ]);
  assert.deepEqual(await shown([number(12500, 3)]), ['12,500']);
});

test('raised and lowered text keeps its meaning', async () => {
  assert.deepEqual(
    await shown([
      rich(run('5'), raised('2')),
      rich(run('10'), raised('-'), raised('3')),
      rich(run('e'), raised('kt')),
      rich(run('101'), lowered('2')),
      rich(run('19'), raised('th')),
    ]),
    ['5²', '10⁻³', 'e^(kt)', '101₂', '19th'],
  );
});

test('a power in an answer to be typed is not a digit, but a formula’s index is', async () => {
  const rows = [rich(run('2'), raised('3')), rich(run('CO'), lowered('2'))];
  const { questions } = await report(book([HEADER, ...rows.map((cell) => text('P?') + cell)]));
  assert.match(questions[0].answers[0], /^2(³|\^3)$/);
  assert.deepEqual(questions[1].answers, ['CO2']);
});

test('underlining is kept where it picks out part of a cell', async () => {
  const whole = '<c t="inlineStr" s="5"><is><t>Verb?</t></is></c>';
  const part = rich(run('Dogs '), run('dig', '<u/>'), run('.', '<u val="none"/>'));
  const { questions } = await readBank(book([HEADER, part + text('verb'), whole + text('dig')]));
  assert.deepEqual(
    questions.map(({ prompt }) => prompt),
    [['Dogs ', { tag: 'u', children: ['dig'] }, '.'], ['Verb?']],
  );
});

test('a formula gives its stored result, and stops its question if it has none', async () => {
  const rows = [`${text('P?')}<c><f>2*3</f><v>6</v></c>`, `${text('Q?')}<c><f>2*4</f><v/></c>`];
  assert.deepEqual(await brief(book([HEADER, ...rows])), [
    'number: P? => 6',
    'row 3! A cell has a formula that was never worked out',
  ]);
});

test('a passage that is merged over rows goes with each of them', async () => {
  const rows = [HEADER + text('Passage'), text('Who?') + text('Jo') + text('Jo ran.')];
  rows.push(text('Did?') + text('ran'), text('Next?') + text('no'));
  const after = '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>';
  assert.deepEqual(
    (await report(book(rows, { after }))).questions.map(({ prompt }) => prompt),
    ['Jo ran. Who?', 'Jo ran. Did?', 'Next?'],
  );
});

test('a picture on a question’s row comes with it, or stops it', async () => {
  const anchor = (row, column, content) =>
    `<xdr:twoCellAnchor><xdr:from><xdr:col>${column}</xdr:col><xdr:row>${row}</xdr:row><xdr:rowOff>150000</xdr:rowOff></xdr:from><xdr:to><xdr:row>${row + 1}</xdr:row><xdr:rowOff>180000</xdr:rowOff></xdr:to>${content}</xdr:twoCellAnchor>`;
  const picture = (id) => `<xdr:pic><xdr:cNvPr descr="a kite"/><a:blip r:embed="${id}"/></xdr:pic>`;
  // Each starts at the foot of one row, and lies mostly on the next.
  const drawings = [
    anchor(0, 2, picture('r0')),
    anchor(1, 1, picture('r0')),
    anchor(2, 2, picture('r1')),
    anchor(3, 2, '<xdr:sp/>'),
    anchor(6, 2, picture('r0')),
  ];
  const source = book([HEADER, ...[...'PQRS'].map((name) => text(`${name}?`) + text('kite'))], {
    after: '<drawing r:id="r0"/>',
    parts: {
      'xl/worksheets/_rels/0.xml.rels': links(['../drawings/d.xml']),
      'xl/drawings/d.xml': `<xdr:wsDr>${drawings.join('')}</xdr:wsDr>`,
      'xl/drawings/_rels/d.xml.rels': links(['../media/a.png', '../media/b.emf']),
      'xl/media/a.png': PNG,
      'xl/media/b.emf': 'not for browsers',
    },
  });
  assert.deepEqual(await brief(source), [
    'text: P? a kite => kite',
    'text: S? => kite',
    'row 3! A picture lies over its answers',
    'row 4! It has a chart or a picture that cannot be shown',
  ]);
  const { pictures, warnings } = await readBank(source);
  assert.equal(pictures.size, 1);
  assert.deepEqual(warnings.map(({ where }) => where).sort(), ['row 5', 'row 8']);
});

test('a sheet that is not read is a warning if it may hold questions', async () => {
  const rows = [HEADER, text('Wet?') + text('rain')];
  const { questions, warnings } = await report(
    xlsx([
      { name: 'Help', rows: [text('Fill in the next sheet.')] },
      { name: 'Main', rows },
      { name: 'More', rows: [text('Dry?') + text('sand'), text('Hot?') + text('fire')] },
      { name: 'Old', rows, state: 'hidden' },
    ]),
  );
  assert.deepEqual([questions.length, warnings.map(({ where }) => where)], [1, ['More', 'Old']]);
});

test('the columns that a teacher names go for each sheet with the same header', async () => {
  const sheet = (word) => ({
    rows: [
      ['Kysymys', 'Vastaus', 'Aihe'],
      [`${word}?`, word, 'x'],
    ].map((row) => row.map(text).join('')),
  });
  const columns = { roles: ['question', 'answer', 'topic'], hasHeader: true };
  assert.equal(
    (await readBank(xlsx([sheet('yksi'), sheet('kaksi')]), { columns })).questions.length,
    2,
  );
});

test('an OpenDocument cell is its text as shown, without its comment', async () => {
  const styles = `<style:style style:name="up"><style:text-properties style:text-position="33% 58%"/></style:style>
    <style:style style:name="gone"><style:table-properties table:display="false"/></style:style>`;
  const rows = [
    odsCell(
      'Is<text:s text:c="2"/>5<text:span text:style-name="up">2</text:span><text:line-break/>odd?',
    ) + odsCell('WAHR', 'office:boolean-value="true"'),
    `<table:table-cell><office:annotation><text:p>Too easy</text:p></office:annotation><text:p>How</text:p><text:p>far?</text:p></table:table-cell>` +
      odsCell('12.500', 'office:value="12500"'),
  ];
  const empty = odsRow(
    '<table:table-cell table:number-columns-repeated="16384"/>',
    'table:number-rows-repeated="1000000"',
  );
  const source = ods(
    odsTable(rows.map((row) => odsRow(row)).join('') + empty + odsRow(odsCell('Lost?'))) +
      odsTable(
        odsRow(odsCell('Secret?') + odsCell('yes')),
        'table:name="Old" table:style-name="gone"',
      ),
    styles,
  );
  assert.deepEqual(await brief(source), [
    'true-false: Is 5² odd? => true',
    'number: How far? => 12500',
    'row 1,000,004! It has no right answer',
  ]);
  assert.deepEqual(
    (await report(source)).warnings.map(({ where }) => where),
    ['Old'],
  );
});

test('an OpenDocument picture comes with its question', async () => {
  const frame =
    '<draw:frame><draw:image xlink:href="Pictures/a.png"/><svg:desc>a kite</svg:desc></draw:frame>';
  const row = `<table:table-cell>${frame}<text:p>Shape?</text:p></table:table-cell>${odsCell('kite')}`;
  assert.deepEqual(await brief(ods(odsTable(odsRow(row)), '', { 'Pictures/a.png': PNG })), [
    'text: Shape? a kite => kite',
  ]);
});

const warningsOf = async (source) => (await report(source)).warnings.map(({ reason }) => reason);

test('columns that are too far to the right are not dropped without a word', async () => {
  const gap = '<table:table-cell table:number-columns-repeated="300"/>';
  for (const source of [
    `Question,Answer${','.repeat(300)}Wrong\nWet?,rain${','.repeat(300)}dust`,
    book([HEADER, text('Wet?') + text('rain') + text('dust').replace('<c ', '<c r="ZZ2" ')]),
    ods(odsTable(odsRow(odsCell('Wet?') + odsCell('rain') + gap + odsCell('dust')))),
  ])
    assert.match(String(await warningsOf(source)), /^Only the first 200 columns were read/);
  const padded = ods(odsTable(odsRow(odsCell('Wet?') + odsCell('rain') + gap + gap)));
  assert.deepEqual(await warningsOf(padded), []);
});

test('a repeated OpenDocument row is asked once, with a warning', async () => {
  const row = odsRow(odsCell('Wet?') + odsCell('rain'), 'table:number-rows-repeated="3"');
  assert.deepEqual(await brief(ods(odsTable(row))), ['text: Wet? => rain']);
  assert.deepEqual(await warningsOf(ods(odsTable(row))), [
    'It fills 3 rows that are alike, and is asked once.',
  ]);
});

test('numbered statements of a program are no list of terms', async () => {
  const sheet = (write) => book([4, 5, 6].map((id) => number(id, 0) + text(write(id))));
  await assert.rejects(
    readBank(sheet((id) => `delete from marks where id = ${id};`)),
    /This is a table/,
  );
  assert.equal((await readBank(sheet((id) => ['vier', 'fünf', 'sechs'][id - 4]))).format, 'terms');
});
