import Ajv from 'ajv';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/run.js';
import { Collector } from '../../src/banks/collector.ts';
import { readBank } from '../../src/banks/index.ts';
import { SKIPS } from '../../src/banks/wording.ts';
import { markResponse } from '../../src/engine/questions/marking/response.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { brief, report, workbook, zip } from '../helpers/banks.js';

const pathOf = (name) => join(ROOT, name.includes('/') ? '' : 'tests/banks/fixtures', name);
const fixture = (name) => readFileSync(pathOf(name), 'utf8');
const TEMPLATE = fixture('docs/questions-template.csv');
const AIKEN =
  '1. Largest ocean?\nA) Pacific\nB) Indian\nANSWER: A\nNo key here?\nA. Yes\nB. No\nDeepest lake?\na. Baikal\nb. Erie\nAnswer: c';
const QTI_2 = (declaration, body) =>
  `<assessmentItem><responseDeclaration identifier="R" ${declaration}</correctResponse></responseDeclaration><itemBody>${body}</itemBody></assessmentItem>`;

test('the template', async () => {
  assert.deepEqual(await brief(TEMPLATE), [
    'choice: Which planet is nearest the Sun? => Mercury',
    'choices: Which of these are gas giants? => Jupiter | Saturn',
    'true-false: The Moon makes its own light. => false',
    'text: Which gas do plants take in to make food? => carbon dioxide | CO2',
    'number: What is π, to two decimal places? => 3.14',
  ]);
  const { level, topic, seconds } = (await report(TEMPLATE)).questions[1];
  assert.deepEqual([level, topic, seconds], ['hardest', 'Space', 30]);
});

test('a sheet reads the same however it was saved', async () => {
  const clean = 'Question,Answer\nCafé’s price?,2.5\n"Say ""hi""",hi\n';
  const utf16 = Buffer.from(clean.replaceAll(',', '\t'), 'utf16le');
  for (const saved of [
    Buffer.from(`\uFEFF${clean.replaceAll('\n', '\r\n')}`),
    Buffer.from(clean.replace('’', '\x92').replaceAll('\n', '\r'), 'latin1'),
    Buffer.concat([Buffer.of(0xff, 0xfe), utf16]),
    Buffer.from(utf16).swap16(),
    `sep=;\nMy quiz;;;\n;;;\n; ANSWER ;;question\n;2,5;; Café’s price? \n;;;\n;hi;; "Say ""hi"""`,
    workbook([
      ['Title'],
      [],
      ['', 'Question', 'Answer'],
      ['', 'Café’s price?', 2.5],
      ['', 'Say &quot;hi&quot;', 'hi'],
    ]),
  ]) {
    assert.deepEqual(await report(saved), await report(clean));
  }
});

const CASES = {
  'Kahoot, whose key is always a position': [
    workbook([
      ['', 'Quiz template'],
      [
        '',
        'Question - max 120 characters',
        'Answer 1 - max 75 characters',
        'Answer 2 - max 75 characters',
        'Time limit (sec)',
        'Correct answer(s) - choose at least one',
      ],
      [1, '1+1?', 2, 1, 20, 1],
      [2, 'Both?', 'a', 'b', 20, 1.2],
      [3, '', '', '', 20],
    ]),
    ['choice: 1+1? => 2', 'choices: Both? => a | b'],
  ],
  Blooket: [
    '"Blooket\nImport Template",,,\nQuestion #,Question Text,Answer 1,Answer 2,"Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)",,\n1,Up?,down,sky,20,2,,\n2,Hue?,grey,gray,20,,,typing\n3,,,,,,,',
    ['choice: Up? => sky', 'text: Hue? => grey | gray'],
  ],
  Quizizz: [
    'Question Text,Question Type,Option 1,Option 2,Correct Answer\nText of the question (required),x,x,x,x\nOne?,Checkbox,a,b,1\nFill,Fill-in-the-Blank,7,,\nVote,Poll,a,b,',
    [
      'choices: One? => a',
      'number: Fill => 7',
      'row 5! Its kind, “Poll”, cannot be marked in a game',
    ],
  ],
  'Gimkit, whose key is text': [
    'Gimkit Spreadsheet Import Template\nQuestion,Correct Answer,Incorrect Answer 1\n1+1?,2,1',
    ['choice: 1+1? => 2'],
  ],
  'a key that could be a position or a text': [
    'Question,A,B,C,Answer\nX?,3,1,2,1\nY?,1,5,6,1\nZ?,p,q,r,B\nW?,p,q,r,R\nV?,p,q,r,s',
    [
      'choice: Y? => 1',
      'choice: Z? => q',
      'choice: W? => r',
      'row 2! The right answer “1” could mean choice number 1, “3”, or the choice that reads “1”',
      'row 6! The right answer “s” is not one of the choices',
    ],
  ],
  'a fraction that became a date': [
    workbook([
      ['Question', 'Answer'],
      ['Half?', [46024, 1]],
      ['When?', [46024, 1]],
      ['Share?', [0.5, 2]],
    ]),
    [
      'date: When? => 2-Jan',
      'quantity: Share? => 50%',
      'row 2! “2-Jan” looks like a fraction that a spreadsheet turned into a date',
    ],
  ],
  'stray quotes and commas, which spoil only their own rows': [
    'Question,Answer\n"Open,1\nOne, two,3\nMany?,"1,000"\nFine?,1/3\n,4',
    [
      'number: "Open => 1',
      'number: Many? => 1000',
      'number: Fine? => 1/3',
      'row 3! It has more cells than the header, so a comma or a quote is out of place',
      'row 6! It has no question text',
    ],
  ],
  Aiken: [
    AIKEN,
    [
      'choice: 1. Largest ocean? => Pacific',
      'line 5! It has no right answer',
      'line 8! The right answer “c” is not one of the choices',
    ],
  ],
  GIFT: [
    fixture('rivers.gift'),
    [
      'choice: The Nile flows into the _____ Sea. => Mediterranean',
      "true-false: A delta forms at a river's source: true or false? => false",
      'number: What is \\frac{1}{2} of 9, if x = 9? => 4.5',
      'choices: Pick the rivers. => Rhône | Po',
      'choice: Solve 2x = 6. => x = 3',
      'gaps: Match each river. Seine _____ Tiber _____ => Paris | Rome',
      'gaps: The _____ is in _____. => Amazon | South America',
      'text: Write { a brace }: => { | left brace',
      'line 14! It is cut short, or something in it is not closed',
      'line 29! Its kind, “essay”, cannot be marked in a game',
    ],
  ],
  'Moodle XML, ill-formed and cut short, with an entity that is not expanded': [
    fixture('cells.xml'),
    [
      'choice: Name this: a bean shape => Mitochondrion',
      'true-false: Sugar ↑ & water &secret; => false',
      'text: The code of life? => DNA',
      'number: Width in metres? => 0.00001',
      'gaps: _____ cells have _____ wall and _____ nucleus. => Plant | a | 1',
      'gaps: _____ before _____. => Growth | Division',
      'gaps: Match. Nerve _____ Blood _____ => Signal | Oxygen',
      'line 26! Its kind, “essay”, cannot be marked in a game',
      'line 27! It is cut short, or something in it is not closed',
    ],
  ],
  'QTI 1.2 and 2.1 in a zip': [
    zip({
      'imsmanifest.xml': '<manifest/>',
      'a/meta.xml': '<quiz><title>Metals</title></quiz>',
      'a/quiz.xml': fixture('metals.qti.xml'),
      'b.xml': QTI_2(
        '><correctResponse><value>y</value>',
        '<choiceInteraction responseIdentifier="R"><prompt>Soft?</prompt><simpleChoice identifier="x">Iron</simpleChoice><simpleChoice identifier="y">Gold</simpleChoice></choiceInteraction>',
      ),
      'c.xml': QTI_2(
        'cardinality="ordered"><correctResponse><value>y</value><value>x</value>',
        'Sort.<orderInteraction responseIdentifier="R"><simpleChoice identifier="x">Hot</simpleChoice><simpleChoice identifier="y">Cold</simpleChoice></orderInteraction>',
      ),
      'd.xml': QTI_2('><correctResponse>', '<hotspotInteraction/>'),
    }),
    [
      'choices: Which conduct? => Tin | Lead',
      'number: Density of iron? => 7.9',
      'gaps: Brass [sic] is _____ and _____. => copper | zinc',
      'choice: Soft? => Gold',
      'gaps: Sort. 1. _____ 2. _____ => Cold | Hot',
      'd.xml, line 1! Its kind, “hotspot”, cannot be marked in a game',
    ],
  ],
};
for (const [name, [source, wanted]] of Object.entries(CASES))
  test(name, async () => assert.deepEqual(await brief(source), wanted));

test('term lists, with any separators', async () => {
  const cards = [
    ['well-being', 'health, and ease'],
    ['owl', 'a bird: it hoots'],
    ['ice', 'cold water'],
  ];
  for (const [within, between] of [
    ['\t', '\n'],
    [' - ', '\n\n'],
    ['##', '\r\n'],
    [',', '\n'],
    ['\t', ';'],
    ['=>', '@@'],
  ]) {
    const text = cards.map((card) => card.join(within)).join(between);
    assert.deepEqual(
      await brief(text),
      cards.map(([term, meaning]) => `choice: ${term} => ${meaning}`),
      JSON.stringify(text),
    );
  }
});

test('our JSON has every kind, and fits its schema', async () => {
  const data = JSON.parse(fixture('every-kind.json'));
  const fits = new Ajv({ strict: false }).compile(
    JSON.parse(fixture('docs/questions.schema.json')),
  );
  assert.deepEqual([fits(data), fits({ questions: [{ prompt: 'No answer' }] })], [true, false]);
  assert.equal(
    (await report(data)).questions.map(({ kind }) => kind).join(),
    'choice,choices,true-false,text,number,point,line,drag,gaps',
  );
});

test('marking forgives case, spacing and quotes unless told not to; ranges are exact', async () => {
  const marks = async (fields, ...typed) => {
    const [question] = (await readBank([{ prompt: '?', ...fields }])).questions;
    return typed.map((text) => markResponse(question, text, ENGLISH).correct).join();
  };
  assert.equal(
    await marks({ answer: "Hadrian's Wall" }, ' hadrian’s  WALL.', 'Hadrian'),
    'true,false',
  );
  assert.equal(await marks({ answer: 'Co', exactCase: true }, 'Co ', 'CO'), 'true,false');
  assert.equal(
    await marks({ answer: 0.3, tolerance: 0.1 }, '0.2', '2/5', '0.4001', 'x+'),
    'true,true,false,',
  );
  assert.equal(
    await marks({ answer: ['a', 'b'], wrong: ['c'] }, [1, 0], [0], [0, 1, 2], [7]),
    'true,false,false,',
  );
});

test('past a limit, or for the wrong kind of file, the refusal names the cause', async () => {
  for (const [source, message] of [
    [new Uint8Array(20_000_001), /over 20 MB/],
    [zip({ 'a.xml': new Uint8Array(21_000_000) }), /over 20 MB/],
    [`Question,Answer\n${'a,b\n'.repeat(20_001)}`, /more than 20,000/],
    [`<quiz>${'<a>'.repeat(1e5)}`, /nested more than 100/],
    [zip({ 'a.xml': fixture('cells.xml') }).subarray(0, 200), /damaged/],
    ['<!DOCTYPE html><form>Log in', /web page/],
    ['{"questions": [', /not valid/],
    [`[${'{},'.repeat(2_100_000)}{}]`, /too many choices or other parts/],
    ['%PDF-1.7', /not a kind/],
    [' \n', /empty/],
    ['Just a sentence', /header row/],
  ]) {
    await assert.rejects(readBank(source), { code: 'bad-questions', message });
  }
});

test('a file whose questions have too many choices in all is refused', () => {
  const collector = new Collector(ENGLISH);
  const key = { kind: 'choice', choices: Array(1_100_000).fill([]), right: [0] };
  const add = () => collector.add('line', 1, () => ({ prompt: ['Q?'], key }));
  add();
  add();
  assert.throws(add, /too many choices/);
});

const SAMPLES = [
  TEMPLATE,
  AIKEN,
  'a - b\nc - d',
  ...['rivers.gift', 'cells.xml', 'metals.qti.xml', 'every-kind.json'].map(fixture),
];
const SIGNS = [
  ...'{}<>"=~#%:,;|\n\\&[]$0',
  '::',
  '->',
  '</',
  '\\(',
  ']]>',
  '{1:NM:=',
  '1/0',
  '1e99',
];

test('no damage to a file crashes a reader, and no answer crashes the marking', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(30), fc.constantFrom('', ...SIGNS));
  const typed = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'0129xy+-*/^()|.,= ') }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const zips = Object.values(CASES)
    .map(([source]) => source)
    .filter((source) => typeof source !== 'string');
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES, ...zips),
      fc.array(edit, { maxLength: 8 }),
      typed,
      async (sample, edits, typed) => {
        let bytes = Buffer.from(sample);
        for (const [at, length, sign] of edits) {
          const start = at % (bytes.length + 1);
          bytes = Buffer.concat([
            bytes.subarray(0, start),
            Buffer.from(sign),
            bytes.subarray(start + length),
          ]);
        }
        try {
          const { questions, skipped } = await readBank(bytes);
          for (const question of questions) assert.ok(markResponse(question, typed, ENGLISH));
          assert.ok(skipped.every(({ where, reason }) => /\d/.test(where) && reason));
          assert.ok(skipped.every(({ reason }) => reason !== ENGLISH(SKIPS.fault)));
        } catch (error) {
          if (error.code !== 'bad-questions') throw error;
        }
      },
    ),
    { seed: 11, numRuns: 3000 },
  );
});
