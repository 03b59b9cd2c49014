// Adding, editing and copying activities, and the library that they are picked from.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeJwt } from 'jose';
import { newToken } from '../../scripts/lib/room-client.js';
import {
  activityOf,
  activityOn,
  assignmentOf,
  CLAIMS,
  namesOf,
  openCourse,
  ownGradeOf,
  startPlatform,
  untilRosterRead,
} from '../helpers/lti/index.js';
import { bankOf, QUIZ } from '../helpers/rooms.js';
import { call, doHomework, newClass, rightly, sums, wronglyAt } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const DAY = 86_400_000;

const wallTimeIn = (ms) => new Date(Date.now() + ms).toISOString().slice(0, 16);

/** Plays a whole attempt rightly, and gives the number that each of its sums starts with. */
async function sumsAskedOf(course, name, link) {
  const pupil = await course.launch(name, link);
  const prompts = await doHomework(pupil, (await assignmentOf(pupil)).id, rightly);
  return prompts.map((prompt) => parseInt(prompt)).sort();
}

async function save(teacher, questions, terms) {
  const { version } = await activityOf(teacher);
  await teacher.call('saveActivity', { version, ...activityOn(questions, terms) });
}

test('deep linking gives one link, which becomes an activity when it is first opened', async () => {
  const { tool, course } = await openCourse();
  const picker = await course.launch('Ms Ito');
  const picking = await picker.call('readLaunch', { timeZone: 'Asia/Tokyo' });
  assert.deepEqual([picking.className, picking.activity], ['7B', undefined]);

  const play = { draft: 'as it was typed', settings: { pace: 'sprint', computers: '0' } };
  const offer = {
    requestId: newToken(),
    ...activityOn(sums(1, 2), { title: 'Sums & <more>', due: '2099-01-01T09:00', play }),
  };
  const broken = { ...offer, play: { ...offer.play, game: { game: QUIZ, bank: 'nonsense' } } };
  assert.equal((await picker.tryCall('offerActivity', broken)).status, 400);
  const replies = [
    await picker.call('offerActivity', offer),
    await picker.call('offerActivity', offer),
  ];
  const [items, again] = replies.map(({ jwt }) => decodeJwt(jwt)[CLAIMS.items]);
  assert.deepEqual(items, again);
  assert.doesNotMatch(JSON.stringify(items), /\+ 100/);
  const link = await course.returnPick(replies[1]);
  assert.deepEqual(
    [link.title, link.url, link.lineItem.scoreMaximum],
    ['Sums & <more>', `${tool.url}/launch`, 100],
  );

  const pupils = await Promise.all(['Ada', 'Bo'].map((name) => course.launch(name, link)));
  const seen = await pupils[0].call('readOwnActivity');
  assert.deepEqual(
    [seen.name, seen.className, seen.title, seen.assignment.next, seen.assignment.dueAt],
    ['Ada', '7B', 'Sums & <more>', 'start', Date.parse('2099-01-01T00:00Z')],
  );

  Object.assign(course, { title: '7B again' }).links[0].title = 'Renamed';
  const teacher = await course.launch('Ms Ito', link);
  const { className, timeZone, activity } = await teacher.call('readLaunch', { timeZone: 'UTC' });
  assert.deepEqual([className, timeZone, activity.title], ['7B again', 'Asia/Tokyo', 'Renamed']);
  const { assignmentId, ...setUp } = activity.setUp;
  assert.deepEqual(setUp, { settings: play.settings, isGraded: true, questionCount: 2 });
  assert.equal((await teacher.call('readActivityQuestions')).draft, play.draft);
  const { assignments } = await teacher.callClass('readClass');
  assert.deepEqual(
    assignments.map(({ id, title }) => [id, title]),
    [[assignmentId, 'Renamed']],
  );

  const cancelling = await course.launch('Ms Ito');
  assert.equal(await course.returnPick(await cancelling.call('cancelPicking')), undefined);
  assert.equal((await course.addActivity(sums(1, 1), { isGraded: false })).lineItem, undefined);
  const builtIn = await course.addActivity(undefined, { play: { goal: 5 } });
  assert.equal((await assignmentOf(await course.launch('Ada', builtIn))).homework.goal, 5);
});

test('a link with no game waits for its teacher, and one that is picked again takes the new game', async () => {
  const { course } = await openCourse();
  for (const custom of [undefined, { activity: 'unknown' }, { activity: '$Not.filled' }]) {
    const bare = course.addLink({ custom });
    assert.equal(await assignmentOf(await course.launch('Ada', bare)), undefined);
  }
  const link = course.links.at(-1);
  const teacher = await course.launch('Ms Ito', link);
  const { setUp, version } = await activityOf(teacher);
  assert.equal(setUp, undefined);
  const { play: _, ...terms } = activityOn(sums(1, 1));
  assert.equal((await teacher.tryCall('saveActivity', { version, ...terms })).status, 400);
  await save(teacher, sums(1, 2));
  assert.deepEqual(await sumsAskedOf(course, 'Ada', link), [1, 2]);

  link.custom = (await course.addActivity(sums(3, 3), { attempts: 2 })).custom;
  assert.deepEqual(await sumsAskedOf(course, 'Ada', link), [3]);
  await save(teacher, sums(4, 4));
  assert.deepEqual(await sumsAskedOf(course, 'Bo', link), [4]);
});

test('an edit leaves an attempt that is under way with its old game, and changes no mark', async () => {
  const { tool, course } = await openCourse();
  const link = await course.addActivity(sums(1, 4), { attempts: 2 });
  const ada = await course.play('Ada', link, wronglyAt(1));
  const bo = await course.play('Bo', link, rightly, 2);
  const teacher = await course.launch('Ms Ito', link);
  const { version } = await activityOf(teacher);
  const edit = { version, ...activityOn(sums(7, 8), { attempts: 2 }) };
  const saves = await Promise.all([1, 2].map(() => teacher.tryCall('saveActivity', edit)));
  assert.equal(saves.filter(({ status }) => status === 200).length, 1);

  await tool.restart();
  const rest = await sumsAskedOf(course, 'Bo', link);
  assert.ok(rest.length === 2 && rest.every((number) => number <= 4), String(rest));
  assert.deepEqual([(await ownGradeOf(ada)).score, (await ownGradeOf(bo)).score], [0.75, 1]);
  assert.deepEqual(await sumsAskedOf(course, 'Ada', link), [7, 8]);
  const assignmentId = (await assignmentOf(ada)).id;
  assert.ok((await ada.tryCall('startAttempt', { assignmentId })).refused);
  const { id } = (await teacher.callClass('readClass')).pupils[0];
  const answers = JSON.stringify(await teacher.callClass('readPupilAnswers', { pupilId: id }));
  assert.ok(answers.includes('1 + 100') && answers.includes('7 + 100'));

  await save(teacher, sums(7, 8), { attempts: 9, due: wallTimeIn(DAY / 4), takesLateWork: false });
  assert.equal((await assignmentOf(bo)).next, 'start');
  tool.skip(DAY / 3);
  assert.ok((await bo.tryCall('startAttempt', { assignmentId })).refused);
});

test('a copied course gets its own activity, as last edited, with no work and no due time', async () => {
  const { tool, platform, course } = await openCourse();
  const link = await course.addActivity(sums(1, 1), { due: wallTimeIn(DAY) });
  await course.addActivity(sums(9, 9), { due: wallTimeIn(DAY) });
  const ada = await course.play('Ada', link, wronglyAt(1));
  await course.hurryGrades();
  await until(async () => (await ownGradeOf(ada))?.state === 'sent');
  await save(await course.launch('Ms Ito', link), sums(2, 2), { due: wallTimeIn(DAY) });

  const copy = course.copy('8B', { teachers: ['Mr Oz'], pupils: ['Ada', 'Cy'] });
  const [copied, neverOpened] = copy.links;
  for (const each of copy.links) {
    const { attempts, dueAt } = await assignmentOf(await copy.launch('Ada', each));
    assert.deepEqual([attempts, dueAt], [[], undefined]);
  }
  const teacher = await copy.launch('Mr Oz', copied);
  await untilRosterRead(teacher);
  assert.deepEqual(await namesOf(teacher), ['Ada', 'Cy']);
  assert.deepEqual((await teacher.callClass('readReport')).work, []);
  assert.deepEqual(await sumsAskedOf(copy, 'Cy', neverOpened), [9]);
  assert.deepEqual(await sumsAskedOf(copy, 'Ada', copied), [2]);

  await save(teacher, sums(3, 3));
  assert.deepEqual(await sumsAskedOf(course, 'Bo', link), [2]);
  const second = copy.copy('9B', { pupils: ['Di'] });
  assert.deepEqual(await sumsAskedOf(second, 'Di', second.links[0]), [3]);
  platform.settings.givesHistory = false;
  const third = course.copy('8C', { pupils: ['Di'] });
  assert.deepEqual(await sumsAskedOf(third, 'Di', third.links[0]), [2]);

  const duplicate = course.addLink(structuredClone(link));
  assert.deepEqual((await assignmentOf(await course.launch('Ada', duplicate))).attempts, []);

  const other = await startPlatform();
  await other.register(tool);
  const abroad = other.addCourse('7B', { pupils: ['Ada'] });
  assert.equal(await assignmentOf(await abroad.launch('Ada', abroad.addLink(link))), undefined);

  await course.hurryGrades();
  await until(() => copy.gradeOf('Ada', copied) === 100 && course.gradeOf('Bo', link) === 100);
  assert.deepEqual(course.gradesOf('Ada', link), [0]);
});

test('duplicates that were edited apart are copied apart', async () => {
  const { course } = await openCourse();
  const sizeOf = async (course, link) =>
    (await activityOf(await course.launch('Ms Ito', link))).setUp.questionCount;
  const duplicate = (link, title) => course.addLink({ ...structuredClone(link), title });
  const first = await course.addActivity(sums(1, 4), { title: 'Week 1' });
  assert.equal(await sizeOf(course, first), 4);
  const second = duplicate(first, 'Week 10');
  await save(await course.launch('Ms Ito', second), sums(1, 7));

  const copy = course.copy('Next year');
  assert.deepEqual([await sizeOf(copy, copy.links[0]), await sizeOf(copy, copy.links[1])], [4, 7]);
  assert.equal(await sizeOf(course, duplicate(second, 'Week 10 (copy)')), 7);
});

test('a teacher has one library on a platform, which they can join to their own', async () => {
  const { tool, platform, course } = await openCourse();
  const another = platform.addCourse('8A', { teachers: ['Ms Ito', 'Mr Oz'] });
  const saveSet = (who, id) =>
    who.call('saveSet', { id, title: id, version: 0, bank: bankOf(sums(1, 1)) });
  const setsOf = async (who) => (await who.call('readDesk')).sets.map(({ id }) => id).sort();
  const teacher = await course.launch('Ms Ito');
  await saveSet(teacher, 'platform');
  const [later, colleague] = [await another.launch('Ms Ito'), await another.launch('Mr Oz')];
  assert.deepEqual([await setsOf(later), await setsOf(colleague)], [['platform'], []]);
  const owners = [];
  for (const each of [teacher, later, colleague]) owners.push((await each.call('readDesk')).owner);
  assert.deepEqual(
    owners.map((owner) => owner === owners[0]),
    [true, true, false],
  );

  const own = await newClass(tool, ['Zenobia']);
  await saveSet(own, 'own');
  for (const token of [newToken(), colleague.token, own.pupils.Zenobia.token])
    assert.ok((await teacher.tryCall('linkLibrary', { token })).refused);
  for (let press = 0; press < 2; press++) await teacher.call('linkLibrary', { token: own.token });
  assert.equal((await later.call('readLaunch')).isLibraryLinked, true);
  for (const each of [later, own]) assert.deepEqual(await setsOf(each), ['own', 'platform']);

  // The link joins libraries, and not classes.
  const { classId } = await teacher.call('readLaunch');
  assert.deepEqual((await teacher.call('readDesk')).classes, []);
  assert.equal((await own.call('readDesk')).classes.length, 1);
  assert.ok((await own.tryCall('readClass', { classId })).refused);
  assert.ok((await teacher.tryCall('readClass', { classId: own.classId })).refused);

  const token = newToken();
  await own.call('replaceLink', { token });
  assert.doesNotMatch(JSON.stringify(await teacher.tryCall('readDesk')), /"own"/);
  const unlinked = await course.launch('Ms Ito');
  assert.deepEqual(await setsOf(unlinked), []);
  await unlinked.call('linkLibrary', { token });
  await tool.admin('DELETE', `/platforms/${(await tool.admin()).platforms[0].id}`);
  assert.equal((await call(tool, 'readDesk', {}, token)).sets.length, 2);
});

test('an activity of one template asks many questions, and its report counts one', async () => {
  const { course } = await openCourse();
  const template = { prompt: '[[a]] + 100', answer: '[[a+100]]', variables: 'a = 1..4' };
  const link = await course.addActivity([template], { play: { questions: 10 } });
  assert.deepEqual(await sumsAskedOf(course, 'Ada', link), [1, 2, 3, 4]);
  const teacher = await course.launch('Ms Ito', link);
  const { questionCount, variety } = (await activityOf(teacher)).setUp;
  assert.deepEqual([questionCount, variety], [1, 4]);
  const { items } = await teacher.callClass('readReport');
  assert.deepEqual(items, [{ item: items[0].item, right: 4, asked: 4 }]);
});
