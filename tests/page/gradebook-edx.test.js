import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as builder from '../helpers/builder.js';
import { upload, uploadPage } from '../helpers/lms.js';
import { OpenEdxLearner } from '../helpers/lms-edx.js';
import { quiz, reporter, says } from '../helpers/lms-lesson.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const enrol = (version) =>
  uploadPage(version, quiz() + reporter('pass-mark="60"'), OpenEdxLearner).enrol();
const sent = ({ page }) => site.until(() => page.evaluate('lms.isIdle()'));
const verdictsOf = ({ interactions }) => interactions.map(({ result }) => result === 'correct');

for (const version of ['1.2', '2004']) {
  test(`Open edX, SCORM ${version}: a fail keeps its score, and answers of two visits stay apart`, async () => {
    const ada = enrol(version);
    const first = await ada.launch();
    await sent(first);
    assert.equal(ada.published, undefined);
    await play(first.frame, { answers: 2, right: 'yn' });
    await says(first.frame, version === '1.2' ? /recorded when you finish/ : /so far: 25%/);
    await sent(first);
    assert.equal(ada.published, version === '1.2' ? undefined : 25);
    await first.page.close();
    const second = await ada.launch();
    await play(second.frame, { right: 'ny' });
    await says(second.frame, /^Score recorded: 50%\. Not passed yet\./);
    await sent(second);
    assert.deepEqual([ada.published, verdictsOf(ada)], [50, [true, false, false, true]]);
  });
}

test('Open edX: what was set during an outage is set again', async () => {
  const ada = enrol('2004');
  const visit = await ada.launch();
  await sent(visit);
  ada.outage = 'unreachable';
  await play(visit.frame);
  await says(visit.frame, /not recorded yet/);
  await sent(visit);
  ada.outage = undefined;
  await says(visit.frame, /^Score recorded: 100%\. Passed\./);
  await sent(visit);
  assert.deepEqual([ada.published, verdictsOf(ada)], [100, [true, true, true, true]]);
});

test('for Open edX, the builder makes SCORM 2004 unless told otherwise', async () => {
  const teacher = await builder.openBuilder();
  await builder.choose(teacher, 'destination', 'edx');
  assert.equal(upload((await builder.download(teacher)).bytes).enrol().version, '2004');
});
