// Tables that are large, or that are small and unfold, are read or refused with the limit named.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tidyText } from '../../src/banks/decode.ts';
import { readBank } from '../../src/banks/index.ts';
import { brief } from '../helpers/banks.js';
import { ods, odsCell, odsRow, odsTable, text, xlsx } from '../helpers/workbooks.js';

const HEADER = text('Question') + text('Answer');

test('line ends are evened out, however many come together', async () => {
  assert.equal(tidyText('a\r\r\nb\r\rc\u2028d'), 'a\nb\n\nc\nd');
  assert.deepEqual(await brief(`Question,Answer${'\r'.repeat(100_000)}Wet?,rain`), [
    'text: Wet? => rain',
  ]);
});

test('no run of accents is left so long that it is slow to normalise', () => {
  const runs = tidyText(`a${'\u0301\u0316'.repeat(150_000)}`).split('\u034F');
  assert.ok(runs.every(({ length }) => length <= 32));
  assert.equal(tidyText('e\u0301'), 'é');
});

test('a huge cell stops its own question, and is offered in no other', async () => {
  const huge = 'x '.repeat(100_000);
  assert.deepEqual(await brief(`Question,Answer\n${huge},a\nWet?,rain`), [
    'text: Wet? => rain',
    'row 2! A cell has more than 50000 characters',
  ]);
  const { questions } = await readBank(`Term,Definition\nbig,${huge}\nowl,bird\nbat,mammal`);
  assert.deepEqual(
    questions.map(({ key }) => key.choices.length),
    [2, 2],
  );
});

test('text or cells that multiply refuse the file', async () => {
  const shared = xlsx(
    [{ rows: [HEADER, ...Array(5000).fill(`<c t="s"><v>0</v></c>${text('a')}`)] }],
    {
      parts: { 'xl/sharedStrings.xml': `<sst><si><t>${'word '.repeat(6000)}</t></si></sst>` },
    },
  );
  const wide = odsRow(odsCell('word '.repeat(6000), 'table:number-columns-repeated="1000"'));
  for (const [source, message] of [
    [shared, /over 20 MB of text/],
    [ods(odsTable(wide.repeat(10))), /over 20 MB of text/],
    [`Question,Answer\nWet?,rain${','.repeat(5_000_001)}`, /more than 5,000,000 cells/],
  ])
    await assert.rejects(readBank(source), { code: 'bad-questions', message });
});

test('a workbook of 20,000 questions is read', async () => {
  const rows = Array.from({ length: 20_000 }, (_, at) => text(`Word ${at}?`) + text('yes'));
  assert.equal((await readBank(xlsx([{ rows: [HEADER, ...rows] }]))).questions.length, 20_000);
});
