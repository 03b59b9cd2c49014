// Lists of terms: what is one, how it is cut, and Anki's exports.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { claim } from '../../src/banks/cards/terms.ts';
import { claim as claimAnki } from '../../src/banks/cards/anki.ts';
import { Collector } from '../../src/banks/collector.ts';
import { readBank } from '../../src/banks/index.ts';
import { reportOn } from '../../src/banks/report.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { brief, report } from '../helpers/banks.js';

const cardsIn = async (source) =>
  (await report(source)).questions.map(({ prompt, answers }) => `${prompt} => ${answers}`);
const warningsIn = async (source) => (await report(source)).warnings.map(({ reason }) => reason);

const ROCKS = [
  ['basalt', 'cooled lava'],
  ['chalk', 'tiny shells'],
  ['slate', 'baked mud'],
];
const written = (write, between = '\n') => ROCKS.map(write).join(between);

test('a list is the same however it was typed', async () => {
  for (const source of [
    ...['\t', ',', ', ', ';', '|', ' - ', ' – ', ': ', ' = ', '---', '::', ' -> '].map((sign) =>
      written((sides) => sides.join(sign)),
    ),
    written(([term, text]) => `• ${term} - ${text}`),
    written(([term, text]) => `* **${term}**: ${text}`),
    written(([term, text]) => `- **${term}:** ${text}`),
    written(([term, text], at) => `${at + 1}.\t${term}\t${text}`),
    written(([term, text], at) => `${at + 1} - ${term} - ${text}`),
    written(([term, text]) => `"${term}","${text.replace(' ', '\n')}"`),
    written((sides) => sides.join(','), ';'),
    written((sides) => sides.join('\t'), '\n\n'),
    `| Word | Definition |\n| --- | --- |\n${written(([term, text]) => `| ${term} | ${text} |`)}`,
  ]) {
    assert.deepEqual(
      await cardsIn(source),
      written((sides) => sides.join(' => ')).split('\n'),
      source,
    );
    assert.deepEqual(await warningsIn(source), [], source);
  }
});

test('the separator is not a sign of the text itself', async () => {
  for (const [source, first] of [
    ['ran|She ____ home\nate|He ____ it', 'ran => She ____ home'],
    ['9 - 4 = 5\n8 - 2 = 6', '9 - 4 => 5'],
    ['3+4,7\n5+6,11', '3+4 => 7'],
    ['go: went, gone, going\nsee: saw, seen, seeing', 'go => went, gone, going'],
    ['If it rains, what forms?,mud\nWhat is dry?,dust', 'If it rains, what forms? => mud'],
    ['owl,a bird, mostly nocturnal\nbat,a mammal', 'owl => a bird, mostly nocturnal'],
    ['Hydrogen,1\nHelium,2\nLithium,3', 'Hydrogen => 1'],
  ])
    assert.equal((await cardsIn(source))[0], first);
});

test('a cut or a join that had to be guessed is a warning', async () => {
  const rest = 'fog,low cloud\ndew,night water\nhail,ice';
  assert.match(String(await warningsIn(`rain,drops,falling\n${rest}`)), /“,” more than once/);
  const wrapped = `rain,drops that\nfall from clouds\n${rest}`;
  assert.equal((await cardsIn(wrapped))[0], 'rain => drops that fall from clouds');
  assert.match(String(await warningsIn(wrapped)), /rest of its definition/);
  assert.match((await brief(`rain,drops\nUnit 2\n${rest}`)).at(-1), /^line 2! It is not a term/);
});

test('a header is neither asked nor offered, and a guessed one is a warning', async () => {
  const rows = 'sun,Sonne\nmoon,Mond\nstar,Stern\nsky,Himmel';
  for (const [header, body, warnings] of [
    ['English,Deutsch', rows, 0],
    ['inglés,alemán', rows, 0],
    ['Begriff,Bedeutung', rows, 0],
    ['word,wort', rows, 1],
    ['Grown,Young', 'cat,kitten\ndog,puppy\ncow,calf', 1],
    ['Battle,Fought', 'Hastings,1066\nBosworth,1485\nNaseby,1645', 1],
  ]) {
    const source = `${header}\n${body}`;
    assert.deepEqual((await report(source)).questions, (await report(body)).questions, header);
    assert.equal((await warningsIn(source)).length, warnings, header);
  }
  assert.equal((await cardsIn('French,francés\nGerman,alemán\nGreek,griego')).length, 3);
});

const NOT_LISTS = {
  Markdown:
    '# Tides\n\n- They rise.\n- They fall.\n- The Moon pulls them.\n\n**Note**: twice a day.',
  prose: 'However, the tide came in.\nBy noon, the sand was gone.\nLater, it came back.',
  code: 'const tide = rise(2);\nlet depth = tide * 3;\nvar label = "high";',
  settings: 'server.port=80\nserver.host=here\nmax_size=10',
  subtitles: '1\n00:00:01,000 --> 00:00:02,000\nHi, Jo\n\n2\n00:00:03,000 --> 00:00:04,000\nOh, hi',
  'a log': '2024-03-01 10:00:01\tstarted\n2024-03-01 10:00:02\tstopped',
  'a script': 'Jo: Hello\nAl: Hi\nJo: Tea?\nAl: Yes\nJo: Milk?\nAl: No',
  'a typed quiz': 'Pick: the fruit\na) plum: red\nb) leek: green\nc) kale: green',
  'marks under a header': 'Name,Score\nann,7\nbo,9',
  marks: 'Ann Lee\t71\nBo Chan\t64\nCy Diaz\t88',
  'a key': '1,b\n2,d\n3,a',
  'a wide table': 'Sum: 1+1?,2,3,4\nSum: 2+2?,4,5,6\nSum: 3+3?,6,7,8',
};
for (const [name, text] of Object.entries(NOT_LISTS))
  test(`not a term list: ${name}`, () => assert.equal(claim(text), undefined));

test('Anki’s settings say which columns are fields, and whether they are HTML', async () => {
  const source = [
    '#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5',
    'a1;Science::Gases;CO<sub>2</sub>;carbon&nbsp;dioxide;air',
    '"#b2";Default;"O<sub>2</sub>";"<div>oxygen; we breathe it</div>";',
  ]
    .join('\n')
    .replace('carbon&nbsp;dioxide', '"$&"');
  const { format, questions, skipped, warnings } = await report(source);
  assert.deepEqual([format, skipped, warnings], ['anki', [], []]);
  assert.deepEqual(
    questions.map(({ answers, topic }) => `${topic}: ${answers}`),
    ['Gases: carbon dioxide', 'General: oxygen; we breathe it'],
  );
  const tags = '#separator:tab\n#html:false\n<br>\ta break\n<hr>\ta rule';
  assert.equal((await cardsIn(tags))[0], '<br> => a break');
});

test('of many fields, Anki’s names choose two, and otherwise the choice is a warning', async () => {
  const notes = 'cold\tfrío\tadjective\nsea\tmar\tnoun';
  const named = `#separator:tab\n#columns:Back\tFront\tNote\n${notes}`;
  assert.deepEqual([(await cardsIn(named))[0], await warningsIn(named)], ['frío => cold', []]);
  assert.match(String(await warningsIn(`#separator:tab\n${notes}`)), /Column 1 is asked/);
  const columns = { roles: ['question', 'ignored', 'answer'], hasHeader: false };
  const { questions } = reportOn(await readBank(`#separator:tab\n${notes}`, { columns }));
  assert.deepEqual([questions[1].kind, questions[1].answers], ['text', ['noun']]);
});

test('a cloze note asks each of its numbers, and shows the others', async () => {
  assert.deepEqual(
    await brief('#html:true\n{{c1::Oslo::city}} is in {{c2::<b>Norway</b>}}, {{c2::Europe}}\t'),
    [
      'text: _____ (city) is in Norway, Europe => Oslo',
      'gaps: Oslo is in _____, _____ => Norway | Europe',
    ],
  );
});

test('a card that needs its sound or picture is not asked without it', async () => {
  const source = `#separator:tab\n#html:true
[sound:a.mp3]\tviolin
Which bird is this? [sound:b.mp3]\twren
<img src="map.png">\tChile
pez [sound:pez.mp3]\tfish
gato\tcat <img src="cat.png">`;
  assert.deepEqual(await brief(source), [
    'choice: pez => fish',
    'choice: gato => cat',
    'line 3! It needs sound or video',
    'line 4! It needs sound or video',
    'line 5! Its picture “map.png” is not in the file',
  ]);
  assert.match(String(await warningsIn(source)), /without the sounds or pictures/);
});

test('an export with no settings is known by its markup, but a list about markup is not', () => {
  const collector = new Collector(ENGLISH);
  claimAnki('uno\tone<br>1\ndos\ttwo&nbsp;2').read(collector);
  assert.deepEqual(reportOn(collector).questions[0].answers, ['one 1']);
  assert.equal(claimAnki('<br>\ta break\n<hr>\ta rule'), undefined);
});
