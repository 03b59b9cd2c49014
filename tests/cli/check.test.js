import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { bytesOf, SAMPLES } from '../../scripts/bench/growth/samples.js';
import { ROOT } from '../../scripts/lib/run.js';

const run = (...args) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], { encoding: 'utf8' });
const check = (...args) => run('check', ...args);

test('chalkplay check prints the report, and exits 0 only if something is playable', () => {
  const good = check(join(ROOT, 'tests/banks/fixtures/rivers.gift'), '--json');
  const missing = check('nowhere.csv');
  assert.deepEqual(
    [good.status, JSON.parse(good.stdout).format, missing.status, check().status],
    [0, 'gift', 1, 2],
  );
  assert.match(missing.stdout, /no such file/);
});

const DOUBTFUL = 'Question,Answer,Level\nCairo’s river?,Nile,fiendish\nRome’s river?,Tiber,1';

function fileWith(context, text) {
  const folder = mkdtempSync(join(tmpdir(), 'chalkplay-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'questions.csv'), text);
  return join(folder, 'questions.csv');
}

test('the built command has the reader of every format', (context) => {
  const formats = Object.entries(SAMPLES).map(([name, file]) => {
    const { status, stdout } = check(fileWith(context, bytesOf(file)), '--json');
    assert.equal(status, 0, `${name}: ${stdout}`);
    return JSON.parse(stdout).format;
  });
  const wanted =
    'table gift moodle-xml qti-1.2 qti-3 json typed markdown terms anki blackboard brightspace word h5p';
  assert.equal([...new Set(formats)].join(' '), wanted);
});

test('check and pack both print warnings, and still succeed', (context) => {
  const path = fileWith(context, DOUBTFUL);
  const text = check(path);
  assert.match(
    text.stdout,
    /^Warning, row 2: The level “fiendish”.*\n.* 0 skipped\. 1 warning\.$/m,
  );
  const { warnings } = JSON.parse(check(path, '--json').stdout);
  assert.deepEqual(
    warnings.map(({ where }) => where),
    ['row 2'],
  );
  const packed = run(
    'pack',
    'quiz-ladder-board',
    '--format',
    'html',
    '--out',
    `${path}.html`,
    '--questions',
    path,
  );
  assert.match(packed.stderr, /^Warning, row 2: The level “fiendish”/);
  assert.deepEqual([text.status, packed.status], [0, 0]);
});

test('check shows the first rows of a table that it does not recognise', (context) => {
  const path = fileWith(
    context,
    'Xa,Xb,Xc\nCairo,Nile,Africa\nRome,Ti\x1bber,Europe\nParis,Seine,Europe',
  );
  const { stdout, status } = check(path);
  assert.match(
    stdout,
    /The table begins:\n {2}Xa \| Xb \| Xc\n.*\n {2}Rome \| Ti ?ber \| Europe\n/,
  );
  assert.equal(status, 1);
  const { firstRows } = JSON.parse(check(path, '--json').stdout);
  assert.deepEqual(firstRows[1], ['Cairo', 'Nile', 'Africa']);
});

test('check takes a picture from the file’s folder, and skips a question whose picture is not there', (context) => {
  const path = fileWith(
    context,
    'Question,Answer,Image\nWhich tree?,Oak,oak.png\nAnd this?,Elm,elm.png',
  );
  assert.match(check(path).stdout, /Skipped row 2: .*oak.png[^]*0 read, 2 skipped/);
  writeFileSync(join(path, '../oak.png'), '');
  assert.match(check(path).stdout, /Skipped “And this\?.*elm.png[^]*1 read, 1 skipped/);
  writeFileSync(join(path, '../elm.png'), '');
  assert.match(check(path).stdout, /2 read, 0 skipped/);
});

test('check warns of a formula that cannot be typeset', (context) => {
  const path = fileWith(context, 'Question,Answer\nWhat is \\(\\frac{1}\\)?,1');
  assert.match(check(path).stdout, /^Warning, row 2: .*frac/m);
});

test('check lists a question with variables once, or as often as asked, and names its faults', (context) => {
  const rows = ['[[a]] × [[b]],[[a*b]],a = 2..12; b = 2..12', 'Seven?,7,', '[[a]],[[1/0]],a = 1'];
  const file = fileWith(context, ['Question,Answer,Variables', ...rows].join('\n'));
  const once = JSON.parse(check(file, '--json').stdout);
  assert.deepEqual([once.questions.length, once.skipped[0].where], [2, 'row 4']);
  assert.match(once.skipped[0].reason, /division by zero/);
  const { questions } = JSON.parse(check(file, '--json', '--samples', '30').stdout);
  assert.equal(new Set(questions.map(({ prompt }) => prompt)).size, 31);
  for (const { prompt, answers } of [once.questions[0], ...questions.slice(0, 30)]) {
    const [a, b] = prompt.split(' × ');
    assert.deepEqual(answers, [String(a * b)]);
  }
  assert.match(check(file, '--samples', '3').stdout, /^4\. .*Seven[^]*2 read, 1 skipped/m);
  assert.equal(check(file, '--samples', 'lots').status, 2);
});

test('topics lists every topic and family, with samples if asked', () => {
  const topics = JSON.parse(run('topics', '--json', '--samples', '2').stdout);
  const families = topics.flatMap((topic) => topic.families);
  assert.deepEqual([topics[0].name, families[0].name], ['coordinates', 'read-point']);
  assert.ok(topics.length >= 27 && families.length >= 188);
  for (const { name, title, samples } of families)
    assert.ok(title && samples.length === 2 && samples[0].prompt && samples[0].answers[0], name);
  assert.match(run('topics').stdout, /^times-tables: .*\n {2}multiply-facts \(basic\)/m);
});
