// From the builder's download to a grade, for each game and each SCORM version.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as builder from '../helpers/builder.js';
import { upload } from '../helpers/lms.js';
import { play, positionIn } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const GAMES = {
  'quiz-ladder-board': { before: { answers: 3, right: 'yny' }, soFar: 20 },
  'escape-board': { before: { answers: 3, right: 'yny' }, soFar: 20, questions: builder.RIVERS },
  'tile-puzzle': { before: { actions: 5 }, soFar: undefined },
};

for (const [tag, { before, soFar, questions }] of Object.entries(GAMES)) {
  for (const route of ['scorm12', 'scorm2004']) {
    test(`${tag} as ${route}: built, played, left, resumed elsewhere, and graded`, async () => {
      const teacher = await builder.openBuilder();
      await builder.choose(teacher, 'game', tag);
      if (questions) {
        await builder.pickFiles(teacher, site.fileWith('rivers.csv', questions));
        await builder.fill(teacher, '#players', '2');
        await (await site.find(teacher, '#map')).select('short');
      }
      await builder.click(teacher, '.more summary');
      await builder.fill(teacher, '#seed', 'graded');
      await builder.choose(teacher, 'destination', 'blackboard');
      await builder.choose(teacher, 'route', route);
      await builder.fill(teacher, '#pass-mark', '60');
      const ada = upload((await builder.download(teacher)).bytes).enrol('Okafor, Ada');
      await teacher.close();

      const first = await ada.launch();
      await site.until(() => ada.status === 'incomplete');
      const name = await site.find(first.frame, 'chalk-setup input');
      assert.deepEqual(await name.evaluate((input) => [input.value, input.readOnly]), [
        'Ada Okafor',
        true,
      ]);
      await site.press(first.frame, 'Start game');
      await site.find(first.frame, ':is(.next, .tray)');
      await play(first.frame, before);
      const position = await positionIn(first.frame);
      const own = position.marks?.[0] ?? [];
      assert.equal(await first.frame.evaluate('document.documentElement.scrollHeight'), 500);
      await first.closeTab();
      assert.equal(ada.grade, soFar);
      assert.deepEqual([ada.status, ada.interactions.length], ['incomplete', own.length]);

      const second = await ada.launch();
      assert.deepEqual(await positionIn(second.frame), position);
      await play(second.frame);
      await site.expectText(second.frame, 'lms-reporter >>> p', /^Score recorded: \d+%\. Passed\./);
      const [{ standings }] = await site.heard(second.frame, 'game-end');
      const { score } = standings.find(({ player }) => player === 0);
      assert.deepEqual([ada.grade, ada.status], [Math.round(score * 10_000) / 100, 'passed']);
      const marks = (await positionIn(second.frame)).marks?.[0] ?? [];
      assert.ok(tag === 'tile-puzzle' ? score === 1 : marks.length >= 10);
      assert.deepEqual(
        ada.interactions.map(({ result }) => result === 'correct'),
        marks,
      );
      assert.deepEqual(ada.requests, ['index.html', 'index.html']);
      assert.deepEqual(
        await second.frame.evaluate(
          'performance.getEntriesByType("resource").filter(({ name }) => name.startsWith("http")).length',
        ),
        0,
      );
    });
  }
}
