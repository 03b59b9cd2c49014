import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { pack, sets } from '../helpers/builder.js';
import { GAME, upload, uploadPage } from '../helpers/lms.js';
import { again, quiz, reporter, says } from '../helpers/lms-lesson.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

for (const version of ['1.2', '2004']) {
  describe(`SCORM ${version}`, () => {
    const enrol = (body = quiz() + reporter(), name) => uploadPage(version, body).enrol(name);

    test('a score is sent as a raw percentage, with the time and each answer', async () => {
      const ada = enrol();
      const { frame, leave } = await ada.launch();
      await play(frame, { right: 'yyny' });
      await leave();
      const { values, interactions } = ada;
      assert.deepEqual([ada.grade, ada.status], [75, 'completed']);
      const is12 = version === '1.2';
      assert.equal(values[is12 ? 'cmi.core.score.max' : 'cmi.score.max'], '100');
      assert.equal(values['cmi.score.scaled'], is12 ? undefined : '0.75');
      assert.match(values[ada.names.time], is12 ? /^00:\d\d:\d\d\.\d\d$/ : /^PT0H\d+M[\d.]+S$/);
      assert.deepEqual(
        interactions.map(({ result }) => result),
        ['correct', 'correct', is12 ? 'wrong' : 'incorrect', 'correct'],
      );
      const { student_response, learner_response = student_response, id } = interactions[2];
      assert.deepEqual([learner_response, /midpoint_of_/.test(id)], ['(77, 77)', true]);
    });

    test('a learner who only looks is left incomplete, with no grade', async () => {
      const ada = enrol();
      await (await ada.launch()).leave();
      assert.deepEqual([ada.status, ada.grade], ['incomplete', undefined]);
      assert.equal(ada.values[ada.names.exit], 'suspend');
    });

    test('an answer is committed at once, and a later move when the page hides', async () => {
      const ada = enrol();
      const { frame, leave } = await ada.launch();
      await play(frame, { answers: 1 });
      assert.equal(ada.grade, 25);
      await play(frame, { actions: 1 });
      const position = await positionIn(frame);
      await leave();
      assert.deepEqual(await positionIn((await ada.launch()).frame), position);
    });

    test('a move is committed before the tab begins to close, as Firefox may then stop its scripts', async () => {
      const ada = enrol('<tile-puzzle autostart seed="lms"></tile-puzzle>' + reporter());
      const { frame } = await ada.launch();
      await play(frame, { actions: 1 });
      await frame.$eval(GAME, async (game) => {
        dispatchEvent(new Event('online'));
        await game.play(game.actions[0]);
        dispatchEvent(new Event('beforeunload'));
        // No later call reaches the platform.
        for (const api of [parent.API, parent.API_1484_11])
          for (const name in api) api[name] = () => 'true';
      });
      const position = await positionIn(frame);
      assert.deepEqual(await positionIn((await ada.launch()).frame), position);
    });

    test('review mode says so first, and writes nothing', async () => {
      const ada = enrol();
      const first = await ada.launch();
      await play(first.frame);
      await first.leave();
      const before = { ...ada.values };
      const { page, frame, leave } = await ada.launch();
      await says(frame, /^Review only: .* Your score stays at 100%\./);
      await again(frame);
      await play(frame, { right: 'n', answers: 3 });
      const calls = await page.evaluate('lms.calls');
      await leave();
      assert.deepEqual(
        calls.filter((name) => /SetValue|Commit/.test(name)),
        [],
      );
      assert.deepEqual(ada.values, before);
    });

    test('no-credit mode writes nothing', async () => {
      const ada = enrol();
      ada.values[version === '1.2' ? 'cmi.core.credit' : 'cmi.credit'] = 'no-credit';
      const { frame } = await ada.launch();
      await play(frame);
      await says(frame, /^Review only/);
      assert.equal(Object.keys(ada.values).length, 1);
    });
  });
}

const enrol = (body, name) => uploadPage('1.2', body).enrol(name);

for (const [attempt, grade, status] of [
  ['', 75, 'passed'],
  ['first', 50, 'failed'],
  ['last', 25, 'failed'],
]) {
  test(`of 50, 75 and 25%, attempt="${attempt}" counts ${grade}, and a look at another costs nothing`, async () => {
    const ada = enrol(quiz() + reporter(`pass-mark="60%" attempt="${attempt}"`));
    ada.mode = 'normal';
    const page = await site.newPage();
    for (const games of [['yynn', 'yyyn'], ['ynnn']]) {
      const { frame, leave } = await ada.launch(page);
      for (const right of games) {
        await play(frame, { right });
        await again(frame);
      }
      await leave();
    }
    assert.deepEqual([ada.grade, ada.status], [grade, status]);
  });
}

test('only the learner’s seat is graded', async () => {
  const ada = enrol(quiz('players="One, Friend" minutes="0.001"') + reporter());
  const { frame } = await ada.launch();
  await site.until(() => frame.$eval(GAME, (game) => game.actions[0].type === 'ask'));
  await play(frame, { right: 'n' });
  const { seats, marks } = await positionIn(frame);
  assert.deepEqual(
    seats.map(({ name }) => name),
    ['Ada Okafor', 'Friend'],
  );
  assert.deepEqual(
    marks.map((each) => each.filter(Boolean).length),
    [0, 4],
  );
  assert.deepEqual([ada.grade, ada.interactions.length], [0, 4]);
});

test('on a shared computer, the next learner gets a game of their own', async () => {
  const activity = uploadPage('1.2', reporter() + quiz('storage="shared"'));
  const [ada, ben] = [activity.enrol(), activity.enrol('Berg, Ben')];
  const { page, frame, leave } = await ada.launch();
  await play(frame, { answers: 2 });
  const save = await frame.$eval(GAME, (game) => game.save());
  assert.deepEqual(await frame.evaluate('Object.keys(localStorage)'), []);
  await frame.evaluate(
    (save) => localStorage.setItem('chalkplay:save:quiz-ladder-board:named:shared', save),
    save,
  );
  await leave();
  const next = await ben.launch(page);
  const { seats, marks } = await positionIn(next.frame);
  assert.deepEqual([seats[0].name, marks, ben.grade], ['Ben Berg', [[]], undefined]);
  assert.equal((await site.heard(next.frame, 'game-start')).length, 1);
});

test('a resumed game is not started again by autostart, and repeats no event', async () => {
  const ada = enrol(quiz() + reporter());
  const first = await ada.launch();
  await play(first.frame, { answers: 2 });
  await first.leave();
  const { frame } = await ada.launch();
  assert.deepEqual([await site.heard(frame, 'game-start'), ada.interactions.length], [[], 2]);
  await says(frame, /^Recorded so far: 50%/);
});

test('a bookmark that cannot be read is reported, and the grade stays', async () => {
  const ada = enrol(quiz() + reporter());
  ada.values = { 'cmi.suspend_data': 'of another tool', 'cmi.core.score.raw': '80' };
  const { frame } = await ada.launch();
  await says(frame, /could not be opened, but its score is kept/);
  await play(frame, { right: 'ynnn' });
  assert.equal(ada.grade, 80);
});

test('a bad pass mark is named, and the score is still sent', async () => {
  const ada = enrol(quiz() + reporter('pass-mark="high"'));
  const { frame } = await ada.launch();
  await play(frame);
  await says(frame, /“pass-mark” cannot be “high”/);
  assert.deepEqual([ada.grade, ada.status], [100, 'completed']);
  assert.equal((await site.heard(frame, 'game-error')).length, 1);
});

test('“Try now” sends at once, and leaves the focus on the line', async () => {
  const ada = enrol(quiz() + reporter());
  const { page, frame } = await ada.launch();
  // Commits are refused in the page, so that ending the fault and pressing can be one step.
  await page.evaluate(() => {
    window.commit = window.API.LMSCommit;
    window.API.LMSCommit = () => 'false';
  });
  await play(frame, { answers: 1 });
  await page.bringToFront();
  const button = await site.button(frame, 'Try now');
  await button.evaluate((button) => {
    button.focus();
    parent.API.LMSCommit = parent.commit;
    button.click();
  });
  assert.equal(ada.grade, 25);
  await site.find(frame, 'lms-reporter >>> .good:focus');
});

test('after the Back button, a visit goes on where the platform allows, and says so where not', async () => {
  const ada = enrol(quiz() + reporter());
  const { frame, leave } = await ada.launch();
  // Whether a browser keeps a page is its own affair, so these are the events of one that it kept.
  const goAndReturn = (mayReopen) =>
    frame.evaluate((mayReopen) => {
      dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
      document.dispatchEvent(new Event('visibilitychange'));
      if (mayReopen) parent.lms.renew();
      document.dispatchEvent(new Event('visibilitychange'));
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    }, mayReopen);
  const line = () => site.textOf(frame, 'lms-reporter >>> .frame');
  await play(frame, { answers: 1 });
  await leave(() => goAndReturn(true));
  assert.match(await line(), /^Recorded so far: 25%/);
  await play(frame, { answers: 1 });
  await leave(() => goAndReturn(false));
  await play(frame, { answers: 1 });
  assert.match(await line(), /not being recorded.*open it again\.$/);
  assert.equal(ada.grade, 50);
});

test('the visit is finished even if the browser cuts the first try short', async () => {
  const ada = enrol(`<lms-reporter></lms-reporter>${quiz()}`);
  const { frame, leave } = await ada.launch();
  await play(frame, { answers: 1 });
  await leave(() =>
    frame.$eval('quiz-ladder-board', (game) => {
      addEventListener('error', (event) => event.preventDefault());
      game.save = () => {
        delete game.save;
        throw new Error('Cut short');
      };
      dispatchEvent(new PageTransitionEvent('pagehide'));
    }),
  );
  assert.deepEqual([ada.finishes, ada.grade], [1, 25]);
});

test('a reporter in a div grades the game that `for` names, for a learner known by a number', async () => {
  const ada = enrol(
    `<tile-puzzle></tile-puzzle><div data-chalkplay="lms-reporter" data-for="q">.</div>${quiz('id="q"')}`,
    '3',
  );
  const { frame } = await ada.launch();
  await frame.$eval('tile-puzzle', (other) => other.remove());
  await says(frame, /recorded as you play/);
  await play(frame, { answers: 1 });
  const { seats } = await positionIn(frame);
  assert.deepEqual([seats.map(({ name }) => name), ada.grade], [['3'], 25]);
});

test('a reporter that comes late puts the platform’s game in place of the browser’s', async () => {
  const ada = enrol(quiz() + reporter());
  const first = await ada.launch();
  await play(first.frame, { answers: 1 });
  const position = await positionIn(first.frame);
  await first.leave();
  ada.files = uploadPage('1.2', quiz('players="Ben"') + reporter('for="none"')).enrol().files;
  const { frame } = await ada.launch(first.page);
  await says(frame, /no game here/);
  await play(frame, { answers: 3 });
  await frame.$eval('lms-reporter', (old) => (old.outerHTML = '<lms-reporter></lms-reporter>'));
  await says(frame, /^Recorded so far: 25%/);
  await frame.$eval(GAME, (game) => game.ready);
  assert.deepEqual([await positionIn(frame), ada.grade], [position, 25]);
});

test('the platform is found through an opener', async () => {
  const ada = enrol(quiz() + reporter());
  const { page, frame } = await ada.launch();
  const address = frame.url();
  await frame.$eval('lms-reporter', (element) => element.remove());
  const opened = new Promise((resolve) => page.once('popup', resolve));
  await page.evaluate((address) => void window.open(address), address);
  const popup = await opened;
  await says(popup, /recorded as you play/);
  await play(popup);
  await site.until(() => ada.grade === 100);
});

test('a graded puzzle takes no deal from its address, and offers no link', async () => {
  const ada = upload(
    pack('tile-puzzle', 'scorm12', ...sets({ seed: 'x', autostart: '' })).bytes,
  ).enrol();
  const { frame } = await ada.launch();
  const position = await positionIn(frame);
  await frame.evaluate(() => {
    location.hash = 'chalkplay-deal=ABCDEFAECDEFBABCD.EFABCDF/ACCFEADBE';
    return new Promise((resolve) => addEventListener('hashchange', resolve));
  });
  assert.deepEqual(await positionIn(frame), position);
  await play(frame);
  await site.find(frame, 'chalk-replay');
  assert.equal(await frame.$('>>> chalk-copy'), null);
  assert.deepEqual(await site.violationsIn(frame), []);
});

test('when the gradebook will not open, a package says so, and keeps no game in the browser', async () => {
  const { bytes } = pack('quiz-ladder-board', 'scorm12', ...sets({ autostart: '' }));
  const page = await site.newPage();
  await page.evaluateOnNewDocument(() => (window.API = { LMSInitialize: () => 'false' }));
  await page.goto(site.publish(strFromU8(unzipSync(bytes)['index.html'])));
  await says(page, /would not open/);
  await play(page, { actions: 1 });
  assert.deepEqual(await page.evaluate('Object.keys(localStorage)'), []);
});

test('with no platform the game just plays, and saves in the browser', async () => {
  const page = await site.visit(site.MODULE + reporter() + quiz('players="Zoë"'));
  await says(page, /^Practice only/);
  await play(page, { answers: 1 });
  const position = await positionIn(page);
  await page.reload();
  await site.find(page, '.card');
  assert.deepEqual([await positionIn(page), await site.heard(page, 'game-error')], [position, []]);
});
