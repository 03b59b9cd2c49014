// The builder and the dashboard know a game only by its definition, so a new game gets sensible words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GameForms } from '../../src/authoring/game-forms.ts';
import { choicesOf } from '../../src/authoring/settings-form.ts';
import { resultsCsv } from '../../src/components/class-dashboard/exports.ts';
import { describeFigures, deservesMedal } from '../../src/components/class-dashboard/figures.ts';
import { tableSizeOptions } from '../../src/components/class-dashboard/table-sizes.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { GAMES, gameOf } from '../../src/games/index.ts';

for (const [figures, line] of [
  [{ right: 3, asked: 4 }, '3 of 4 right'],
  [{ stepsLeft: 7 }, '7 to go'],
  [{ moves: 1, inPlace: 5 }, '1 move, 5 in place'],
  [{ moves: 20, seconds: 65 }, '20 moves, 1:05'],
  [{ pairsFound: 3, hints: 1 }, 'Pairs found: 3, Hints: 1'],
  [{ moves: 4 }, 'Moves: 4'],
  [{ asked: 2 }, 'Asked: 2'],
  [{ constructor: 1 }, 'Constructor: 1'],
  [{}, '25%'],
  [undefined, '25%'],
])
  test(`the figures ${JSON.stringify(figures)} read “${line}”`, () =>
    assert.equal(describeFigures({ figures, progress: 0.25 }, ENGLISH), line));

test('rank alone earns a medal in a game with figures of its own, or none', () => {
  const all = [{ right: 0, asked: 2 }, { moves: 3, inPlace: 1 }, { pairsFound: 1 }, undefined];
  assert.deepEqual(
    all.map((figures) => deservesMedal({ figures })),
    [false, false, true, true],
  );
});

test('the results file has a column for each of a game’s own figures', () => {
  const linesFor = (figures) => {
    const pupil = { id: 0, name: 'Ana', table: 0, points: 6, merit: [6], scores: [1], topics: [] };
    const csv = resultsCsv({ round: 1, pupils: [{ ...pupil, figures }] }, ENGLISH);
    return csv.slice(1).replaceAll('"', '').split('\r\n');
  };
  assert.deepEqual(linesFor({ pairsFound: 3, seconds: 9 }), [
    'Nickname,Score %,Rank,Table,Points,Pairs found,Seconds',
    'Ana,100,1,1,6,3,9',
  ]);
  assert.deepEqual(linesFor({}), ['Nickname,Score %,Rank,Table,Points', 'Ana,100,1,1,6']);
});

test('each game’s form has its own note about questions', async () => {
  const noteFor = async (tag) => ENGLISH((await gameOf(tag).load.form()).questionsNote);
  assert.match(await noteFor('tile-puzzle'), /from the number of moves/);
  assert.match(await noteFor('escape-board'), /each chance spot asks one/);
});

test('an option’s choices are listed, however few of them its form words', () => {
  const option = { type: 'text', choices: ['small', 'large'] };
  const listed = (labels) => choicesOf(option, labels).map((each) => each.join('='));
  assert.deepEqual(listed(undefined), ['=small', 'large=large']);
  assert.deepEqual(listed({ small: 'Small', large: 'Large' }), ['=Small', 'large=Large']);
  assert.deepEqual(listed({ usual: 'Any', large: 'Large' }), ['=Any', 'large=Large']);
  assert.equal(choicesOf({ type: 'text' }), undefined);
});

test('a table of one has a name before the game’s form has arrived', () =>
  assert.deepEqual(tableSizeOptions(undefined, 2, ENGLISH), [
    ['1', 'At tables of 1'],
    ['2', 'At tables of 2'],
  ]));

test('one form that fails to download does not cost the other games theirs', async () => {
  const form = { fields: {} };
  const forms = new GameForms([
    { tag: 'lost', load: { form: () => Promise.reject(new TypeError('Failed to fetch')) } },
    { tag: 'found', load: { form: async () => form } },
  ]);
  assert.equal(forms.isSettled, false);
  await forms.load();
  assert.deepEqual([forms.isSettled, forms.hasFailed], [true, true]);
  assert.deepEqual([forms.get('lost'), forms.get('found')], [undefined, form]);
});

test('the dashboard offers tables for a sprint only where its server seats a class at them', async () => {
  for (const { tag, load } of GAMES) {
    const [form, { sprint }] = await Promise.all([load.form(), load.serverRules()]);
    assert.equal(!!form.sharesTrack, sprint.sharesTrack, tag);
  }
});
