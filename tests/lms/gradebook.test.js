import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIALECTS } from '../../src/lms/scorm/dialects.ts';
import { openScormSink } from '../../src/lms/scorm/open.ts';
import { ScormSink } from '../../src/lms/scorm/scorm-sink.ts';

for (const dialect of DIALECTS) {
  const sealLabelOf = (field, value) => {
    const { calls, names } = dialect;
    const get = (name) => (name === names[field] ? value : '');
    const api = { [calls.open]: () => 'true', [calls.get]: get };
    return ScormSink.open({ dialect, api, host: {} });
  };

  test(`SCORM ${dialect.version}: a listed name is put as it is spoken`, () => {
    for (const [listed, spoken] of [
      ['Okafor, Ada', 'Ada Okafor'],
      ['{lang=de}Berg,Ben', 'Ben Berg'],
      ['Reyes, Luis M., Jr.', 'Luis M. Reyes Jr.'],
      ['Reyes, Jr., Luis', 'Luis Reyes Jr.'],
      [20417, '20417'],
      [' , ', ''],
    ])
      assert.equal(sealLabelOf('learner', listed).learner, spoken);
  });

  test(`SCORM ${dialect.version}: the platform’s pass mark is read, and browsing writes nothing`, () => {
    assert.equal(sealLabelOf('passMark', dialect.version === '1.2' ? '55' : '0.55').passMark, 55);
    assert.equal(sealLabelOf('mode', 'browse').mayWrite, false);
  });
}

test('a SCORM sink makes its calls before any promise settles, as a closing page needs', async () => {
  const calls = [];
  const record = (name) => () => {
    calls.push(name);
    return 'true';
  };
  const names = ['Initialize', 'SetValue', 'Commit', 'Terminate'];
  const window = { API_1484_11: Object.fromEntries(names.map((name) => [name, record(name)])) };
  const opening = openScormSink(window, { isConnected: true });
  assert.equal(calls[0], 'Initialize');
  assert.equal(await openScormSink(window, { isConnected: true }), 'taken');

  const sink = await opening;
  calls.length = 0;
  sink.writeBookmark('place');
  void sink.send({ isLeaving: true, needsConfirmation: false });
  sink.close();
  void sink.reopen();
  assert.deepEqual(calls, ['SetValue', 'Commit', 'Terminate', 'Initialize']);
});
