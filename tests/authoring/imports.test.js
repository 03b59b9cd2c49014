// What a question set remembers of each reading: its warnings, and which questions it brought.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Assembly, piecesOf } from '../../src/authoring/background/pieces.ts';
import { EMPTY_QUESTION_SET, NEW_DESIGN } from '../../src/authoring/draft.ts';
import { describeFormat } from '../../src/authoring/format-names.ts';
import { mergeReading } from '../../src/authoring/merge-reading.ts';
import { playableIn } from '../../src/authoring/question-facts.ts';
import { SLICE_LENGTH } from '../../src/authoring/slices.ts';
import { acceptImport, acceptQuestions, countWarnings } from '../../src/authoring/warnings.ts';
import { readBank } from '../../src/banks/index.ts';
import { BESIDE, selfContained } from '../../src/banks/pictures.ts';
import { plainText } from '../../src/engine/questions/prose.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { edit } from '../helpers/editing.js';

/** `alter` stands in for a reader that has more to say. */
async function read(questionSet, text, given = {}, alter = (reading) => reading) {
  const reading = alter(await readBank(text, { base: BESIDE, columns: given.columns }));
  const source = { name: 'q.csv', hasPicture: () => false, ...given };
  return (await mergeReading({ design: NEW_DESIGN, questionSet }, reading, source, ENGLISH))
    .questionSet;
}

const readAgain = (questionSet, text, ...roles) =>
  read(questionSet, text, {
    replaces: questionSet.imports[0].id,
    columns: { roles, hasHeader: true },
  });

const promptsOf = ({ questions }) => questions.map(({ prompt }) => plainText(prompt));
const levelled = (...rows) => ['Question,Answer,Level', ...rows].join('\n');
const TOWNS = 'Question,Answer\nCairo,Nile\nRome,Tiber\nParis,Seine\nVienna,Danube';

test('a warning that was called fine stays away when its row moves, but a new one is raised', async () => {
  const first = await read(EMPTY_QUESTION_SET, levelled('Cairo?,Nile,odd'));
  const accepted = { ...first, ...acceptQuestions(first, first.questions) };
  const moved = await read(accepted, levelled('Rome?,Tiber,1', 'Cairo?,Nile,odd'));
  const changed = await read(moved, levelled('Cairo?,Nile,odder'));
  const corrected = await read(changed, levelled('Cairo?,Nile,2'));
  assert.deepEqual(
    [first, accepted, moved, changed, corrected].map(countWarnings),
    [1, 0, 0, 1, 0],
  );
});

test('an edited question is not warned of again', async () => {
  const text = levelled('Cairo?,Nile,odd');
  const edited = edit(await read(EMPTY_QUESTION_SET, text), 0, { prompt: 'Luxor?' });
  assert.deepEqual([edited, await read(edited, text)].map(countWarnings), [0, 0]);
});

for (const name of ['q.csv', undefined]) {
  test(`a warning about the whole of ${name ?? 'a paste'} is neither doubled nor brought back`, async () => {
    const warned = (reading) => ({ ...reading, warnings: [{ where: 'line 1', reason: 'Odd.' }] });
    const once = await read(EMPTY_QUESTION_SET, TOWNS, { name }, warned);
    const twice = await read(once, TOWNS, { name }, warned);
    const accepted = { ...twice, ...acceptImport(twice, twice.imports[0]) };
    const again = await read(accepted, TOWNS, { name }, warned);
    assert.deepEqual([once, twice, accepted, again].map(countWarnings), [1, 1, 0, 0]);
  });
}

test('a new choice of columns spares edited questions, and those that another file brought first', async () => {
  const other = await read(EMPTY_QUESTION_SET, 'Question,Answer\nCairo,Nile', {
    name: 'other.csv',
  });
  const edited = edit(await read(other, TOWNS), 1, { topic: 'Italy' });
  const swapped = await readAgain(edited, TOWNS, 'answer', 'question');
  assert.deepEqual(promptsOf(swapped), ['Cairo', 'Rome', 'Nile', 'Tiber', 'Seine', 'Danube']);
});

test('a table that is read again as terms gets their choices', async () => {
  const table = await read(EMPTY_QUESTION_SET, TOWNS);
  const terms = await readAgain(table, TOWNS, 'term', 'definition');
  assert.deepEqual(
    terms.questions.map(({ key }) => key.kind),
    Array(4).fill('choice'),
  );
});

test('Anki’s cards are known again though their wrong choices are not the same', async () => {
  const asAnki = (reading) => ({ ...reading, format: 'anki' });
  const cards = (...terms) =>
    ['Term\tDefinition', ...terms.map((term) => `${term}\tthe ${term}`)].join('\n');
  const first = await read(EMPTY_QUESTION_SET, cards('oak', 'elm', 'ash'), { name: 'a' }, asAnki);
  const second = await read(first, cards('oak', 'yew', 'fir'), { name: 'b' }, asAnki);
  assert.deepEqual(promptsOf(second).length, 5);
});

test('a format is named in plain words, and a new one by its reader’s name for it', () => {
  assert.deepEqual(
    ['qti-1.2', 'abacus'].map((format) => ENGLISH(describeFormat({ format }))),
    ['Read as a QTI 1.2 export.', 'Read as a file in the format “abacus”.'],
  );
});

test('the builder finds the same playable questions as the command does', async () => {
  const text = 'Question,Answer,Image\nA?,a,"data:image/png;base64,AAAA"\nB?,b,b.png\nC?,c';
  const questionSet = edit(await read(EMPTY_QUESTION_SET, text), 2, { topic: 'Letters' });
  assert.equal(JSON.stringify(playableIn(questionSet)), JSON.stringify(selfContained(questionSet)));
  assert.deepEqual(promptsOf(playableIn(questionSet)).length, 2);
});

test('a large value crosses between threads in small pieces, and arrives the same', () => {
  const numbers = [...Array(3 * SLICE_LENGTH + 1).keys()];
  const record = Object.fromEntries(numbers.map((n) => [`q${n}`, { n }]));
  const value = {
    inner: { numbers, record, none: undefined },
    map: new Map([['a', 'b']]),
    empty: [],
  };
  const assembly = new Assembly();
  for (const piece of piecesOf(value)) {
    assert.ok(Object.keys(piece.more ?? piece.value ?? {}).length <= SLICE_LENGTH);
    assembly.add(structuredClone(piece));
  }
  assert.deepEqual(assembly.whole, value);
});
