// Whatever befalls the network or the platform's server, no grade is claimed that it does not hold.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { uploadPage } from '../helpers/lms.js';
import { quiz, reporter, says } from '../helpers/lms-lesson.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const NOT_RECORDED = /^Your latest score is not recorded yet.*Try now$/;

/** Leaves a learner who has answered two questions, and finished the game during an outage. */
async function finishDuring(version, beginOutage) {
  const ada = uploadPage(version, quiz() + reporter('pass-mark="60"')).enrol();
  const visit = await ada.launch();
  await play(visit.frame, { answers: 2 });
  await beginOutage(ada, visit.page);
  await play(visit.frame, { right: 'yn' });
  await says(visit.frame, NOT_RECORDED);
  assert.deepEqual([ada.grade, ada.status, ada.interactions.length], [50, 'incomplete', 2]);
  return { ada, ...visit, position: await positionIn(visit.frame) };
}

function assertWhole(ada) {
  assert.deepEqual([ada.grade, ada.status], [75, 'passed']);
  assert.deepEqual(
    ada.interactions.map(({ result }) => result.replace('incorrect', 'wrong')),
    ['correct', 'correct', 'correct', 'wrong'],
  );
  for (const interaction of ada.interactions) {
    assert.deepEqual(Object.keys(interaction).sort(), Object.keys(ada.interactions[0]).sort());
    assert.equal(interaction.type, 'fill-in');
    assert.match(interaction.id, /__?q\w{4}$/);
    assert.match(interaction['correct_responses.0.pattern'], /\)$/);
  }
}

for (const version of ['1.2', '2004']) {
  describe(`SCORM ${version}`, () => {
    for (const outage of ['unreachable', 503]) {
      const begin = (ada) => (ada.outage = outage);

      test(`after an outage (${outage}), everything is sent again by itself`, async () => {
        const { ada, frame } = await finishDuring(version, begin);
        ada.outage = undefined;
        await says(frame, /^Score recorded: 75%\. Passed\./);
        assertWhole(ada);
      });

      test(`leaving straight after an outage (${outage}) gets everything through`, async () => {
        const { ada, leave, position } = await finishDuring(version, begin);
        ada.outage = undefined;
        await leave();
        assertWhole(ada);
        assert.deepEqual(await positionIn((await ada.launch()).frame), position);
      });
    }

    test('offline, leaving asks first, and reconnecting sends all', site.DEVTOOLS, async () => {
      const { ada, page, frame } = await finishDuring(version, async (_, page) => {
        await page.setOfflineMode(true);
        await says(page.frames()[1], NOT_RECORDED);
      });
      const asked = new Promise((resolve) => page.once('dialog', resolve));
      await page.evaluate(() => void setTimeout(() => location.assign('about:blank')));
      await (await asked).dismiss();
      await page.setOfflineMode(false);
      await says(frame, /^Score recorded: 75%/);
      await site.until(() => ada.grade === 75);
      assertWhole(ada);
    });
  });
}

test('a beacon that was lost while the page was hidden is made good when it is shown', async () => {
  const { ada, page, frame } = await finishDuring('1.2', (ada) => (ada.outage = 503));
  const setHidden = (isHidden) =>
    page.evaluate((isHidden) => {
      for (const { document } of [window, window[0]]) {
        Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }
    }, isHidden);
  const before = ada.turnedAway;
  await setHidden(true);
  await site.until(() => ada.turnedAway > before);
  await setHidden(false);
  await says(frame, NOT_RECORDED);
  ada.outage = undefined;
  await says(frame, /^Score recorded: 75%/);
  assertWhole(ada);
});

test('the platform’s page is left as it was found', async () => {
  const { page } = await finishDuring('1.2', (ada) => (ada.outage = 'unreachable'));
  const senders = await page.evaluate(
    '[navigator.sendBeacon, new XMLHttpRequest().send].map(String)',
  );
  for (const source of senders) assert.match(source, /native code/);
});

test('an older tab gives way, and closing it does not undo the newer one’s work', async () => {
  const ada = uploadPage('1.2', quiz() + reporter()).enrol();
  const older = await ada.launch();
  await play(older.frame, { answers: 1 });
  const newer = await ada.launch(await older.page.browserContext().newPage());
  await play(newer.frame, { answers: 2 });
  await older.page.bringToFront();
  await says(older.frame, /^This activity is also open in another tab/);
  const position = await positionIn(newer.frame);
  await newer.leave();
  await older.page.goto('about:blank');
  assert.deepEqual(await positionIn((await ada.launch()).frame), position);
  assert.deepEqual([ada.grade, ada.interactions.length], [75, 3]);
});
