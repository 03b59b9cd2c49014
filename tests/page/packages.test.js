import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { ROOT } from '../../scripts/lib/run.js';
import { GAME_TAGS } from '../../src/games/names.ts';
import { settingNamesOf } from '../../src/packaging/project.ts';
import { pack, PNG, RIVERS, sets } from '../helpers/builder.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const HOSTILE = '</script><script>window.ran = 1</script><!-- "&\' $& <img src=x onerror="ran=1">';
const QUICK = { seed: 'file', autostart: '' };

async function openFile(path) {
  const [page, requests] = [await site.newPage(), []];
  const { href } = pathToFileURL(path);
  const isOwn = (url) => url === href || /^(data|blob):/.test(url);
  page.on('request', (request) => isOwn(request.url()) || requests.push(request.url()));
  await page.goto(href);
  return { page, requests };
}

for (const tag of GAME_TAGS) {
  test(`${tag} as one file plays from disk, and in a frame with no storage`, async () => {
    const { path, bytes } = pack(tag, 'html', ...sets(QUICK));
    const { page, requests } = await openFile(path);
    await play(page);
    await site.find(page, '.outcome');
    assert.deepEqual([requests, await site.heard(page, 'game-error')], [[], []]);

    const host = await site.visit(
      '<iframe sandbox="allow-scripts" width="800" height="500"></iframe>',
    );
    await host.$eval(
      'iframe',
      (frame, text) =>
        new Promise((onload) => Object.assign(frame, { onload: () => onload(), srcdoc: text })),
      String(bytes),
    );
    const frame = await site.until(async () => {
      const inner = await (await host.$('iframe')).contentFrame();
      return (await inner?.$(tag).catch(() => null)) && inner;
    });
    await play(frame);
    await site.find(frame, '.outcome');
    assert.match(await site.textOf(frame, '.notice'), /not saving/);
    assert.equal(await frame.evaluate('document.documentElement.scrollHeight'), 500);
  });
}

test('a package holds only what its game needs', () => {
  const MARKS = {
    quiz: 'Race to 100',
    escape: 'Your plane is down',
    puzzle: 'chalk-replay',
    reporter: 'LMSInitialize',
    readers: 'questestinterop',
    tex: '\\\\varepsilon',
    kit: 'Install firmware',
  };
  const held = (...args) => {
    const { bytes } = pack(...args);
    const text = String(args[1] === 'html' ? bytes : Buffer.from(unzipSync(bytes)['index.html']));
    return Object.keys(MARKS).filter((name) => text.includes(MARKS[name]));
  };
  const withFile = (text) => ['--questions', site.fileWith('q.csv', text)];
  const classic = readFileSync(join(ROOT, 'dist/chalkplay.classic.js'), 'utf8');
  assert.deepEqual(
    Object.keys(MARKS).filter((name) => !classic.includes(MARKS[name])),
    [],
  );
  assert.deepEqual(held('tile-puzzle', 'html'), ['puzzle']);
  assert.deepEqual(held('escape-board', 'scorm12', ...withFile(RIVERS)), ['escape', 'reporter']);
  assert.deepEqual(
    held('quiz-ladder-board', 'html', ...withFile('Question,Answer\n\\(x^2\\)?,4')),
    ['quiz', 'tex'],
  );
});

test('a zip has its manifest at the top, and no file that Moodle would serve as text', () => {
  for (const format of ['scorm12', 'scorm2004'])
    assert.deepEqual(Object.keys(unzipSync(pack('escape-board', format).bytes)), [
      'imsmanifest.xml',
      'index.html',
    ]);
});

test('a teacher’s text stays text, and pictures and TeX come with it', async () => {
  const prompt = `${HOSTILE} \\(\\sqrt{2}\\)`;
  const bank = {
    questions: [{ prompt, answer: HOSTILE, wrong: 'b', image: 'my pic.png', alt: 'A dot' }],
  };
  const file = site.fileWith('q.json', JSON.stringify(bank));
  writeFileSync(join(dirname(file), 'my pic.png'), PNG);
  const settings = { ...QUICK, title: HOSTILE, players: HOSTILE, seed: HOSTILE };
  const { page, requests } = await openFile(
    pack('quiz-ladder-board', 'html', '--questions', file, ...sets(settings)).path,
  );
  await site.playUntilQuestion(page);
  await site.find(page, '.card msqrt');
  assert.ok((await site.textOf(page, '.card')).includes(HOSTILE));
  assert.equal(
    await page.$eval('>>> .card img', (image) => image.decode().then(() => image.naturalWidth)),
    1,
  );
  assert.deepEqual([await page.title(), await site.textOf(page, 'h1')], [HOSTILE, HOSTILE]);
  assert.deepEqual([await page.evaluate('window.ran'), requests], [undefined, []]);
});

const run = (...args) =>
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'pack', ...args], { encoding: 'utf8' });

test('a picture that is missing, or outside the file’s folder, is named and left out', () => {
  const outside = site.fileWith('secret.png', PNG);
  const rows = ['A?,1,gone.png', `B?,2,../${outside.split(/[\\/]/).slice(-2).join('/')}`, 'C?,3,'];
  const file = site.fileWith('q.csv', `Question,Answer,Image\n${rows.join('\n')}`);
  const { status, stdout, stderr } = run(
    'escape-board',
    '--format',
    'html',
    '--out',
    `${file}.html`,
    '--questions',
    file,
  );
  assert.equal(status, 0);
  assert.match(stdout, /with 1 of your questions/);
  assert.match(stderr, /Left out “A\?”: its picture “gone.png”.*\nLeft out “B\?”/);
});

for (const [args, told] of [
  ['chess --format html', /“chess”.*quiz-ladder-board, escape-board or tile-puzzle/],
  ['tile-puzzle --format pdf', /“pdf”.*html, scorm12 or scorm2004/],
  ['tile-puzzle --format html --set difficulty=wild', /“difficulty” cannot be “wild”/],
  ['tile-puzzle --format html --set onclick=x', /no setting “onclick”.*par-range/],
  ['tile-puzzle --format html --set pass-mark=50', /needs --format scorm12/],
  ['tile-puzzle --format scorm12 --set pass-mark=150', /from 0 to 100/],
  ['tile-puzzle --format html --questions docs/questions-template.csv', /asks no questions/],
  ['escape-board --format scorm12 --set computers=0', /“computers” cannot be “0”/],
  ['escape-board --format html --set questions=q.csv', /--questions FILE/],
  ['escape-board --format html --questions nowhere.csv', /nowhere.csv: There is no such file/],
]) {
  test(`pack ${args} is refused, and writes nothing`, () => {
    const out = join(site.scratch, 'refused');
    const { status, stderr } = run(...args.split(' '), '--out', out);
    assert.match(stderr, told);
    assert.deepEqual([status, existsSync(out)], [1, false]);
  });
}

test('every attribute that needs no network or kit can be set', async () => {
  const elements = Object.values(await import('chalkplay'));
  for (const tag of GAME_TAGS) {
    const { observedAttributes } = elements.find((each) => customElements.get(tag) === each);
    const usable = observedAttributes.filter(
      (name) => !/^(device|questions|server|room)$/.test(name),
    );
    // `lang` is every element's, so none observes it.
    assert.deepEqual(settingNamesOf(tag).sort(), [...usable, 'lang'].sort());
  }
});
