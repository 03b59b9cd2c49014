import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIALECTS } from '../../src/lms/scorm/dialects.ts';
import { Gradebook } from '../../src/lms/scorm/gradebook.ts';

for (const dialect of DIALECTS) {
  const holding = (field, value) => {
    const { calls, names } = dialect;
    const get = (name) => (name === names[field] ? value : '');
    const api = { [calls.open]: () => 'true', [calls.get]: get };
    return Gradebook.open({ dialect, api, host: {} });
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
      assert.equal(holding('learner', listed).learner, spoken);
  });

  test(`SCORM ${dialect.version}: the platform’s pass mark is read, and browsing writes nothing`, () => {
    assert.equal(holding('passMark', dialect.version === '1.2' ? '55' : '0.55').passMark, 55);
    assert.equal(holding('mode', 'browse').mayWrite, false);
  });
}
