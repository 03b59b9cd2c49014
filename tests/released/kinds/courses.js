// A platform's course, with one grade sent, one that the gradebook was down for, and an attempt half
// done. The sample's signing key was made for it, and signs nothing else.
import assert from 'node:assert/strict';
import { activityOf, untilGrade, untilRosterRead } from '../../helpers/lti/index.js';
import { clientByHand } from '../../helpers/lti/registration.js';
import { startPlatform } from '../../helpers/lti/platform.js';
import { serveToolAt } from '../../helpers/lti/tool.js';
import { until } from '../../helpers/until.js';
import { classFacts, pick } from './class-facts.js';
import { answering, QUESTIONS, rightly } from './every-kind.js';
import { flagsFor, replaceIn, sampleOfServer, START, timeToOpen } from './stored-server.js';

const TEACHER = 'Ms Ito';
const PUPILS = ['Ada', 'Bo', 'Cy'];

/** The platform numbers people as it meets them, so it must meet them in one order. */
function addCourse(platform) {
  for (const name of [TEACHER, ...PUPILS]) platform.idOf(name);
  return platform.addCourse('7B', { teachers: [TEACHER], pupils: PUPILS });
}

async function factsOf(tool, teacher) {
  const { platforms, keys } = await tool.admin();
  const { title, setUp, grades } = await activityOf(teacher);
  return {
    platforms: platforms.map((each) => pick(each, 'id', 'clientId', 'deploymentId')),
    keys: keys.map(({ id }) => id),
    activity: { title, ...pick(setUp, 'settings', 'isGraded', 'questionCount', 'variety') },
    grades: grades.map(({ pupilId, score }) => `${pupilId}: ${score}`).sort(),
    class: await classFacts(teacher.callClass),
  };
}

export async function make() {
  const [tool, platform] = [await serveToolAt(START), await startPlatform()];
  await platform.register(tool);
  const course = addCourse(platform);
  const link = await course.addActivity(QUESTIONS, { title: 'Every kind' });
  const teacher = await course.launch(TEACHER, link);
  await untilRosterRead(teacher);
  await course.play('Ada', link, answering('yyyn'));
  await untilGrade(teacher, 'Ada', ({ state }) => state === 'sent');
  platform.fail('score', 503);
  await course.play('Bo', link, answering('yn'));
  await untilGrade(teacher, 'Bo', ({ problem }) => problem);
  await course.play('Cy', link, answering('yyn'), 3);

  const facts = await factsOf(tool, teacher);
  const stored = {
    platformUrl: platform.url,
    toolUrl: tool.url,
    link,
    ...sampleOfServer(tool, tool.now()),
  };
  // Ada's grade is not sent again, and Cy's comes once the attempt is finished.
  const holds = { ...facts, sent: { Ada: [], Bo: [50], Cy: [87.5] }, questionsInCopy: 8 };
  return { 'a course with a graded activity': { stored, holds } };
}

export async function open(stored) {
  // Neither server has the port that it had, so each is told the other's address.
  const platform = await startPlatform();
  const course = addCourse(platform);
  const flags = await flagsFor(stored, (data) => replaceIn(data, stored.platformUrl, platform.url));
  const link = course.addLink(stored.link);
  platform.fail('all', 503);
  const tool = await serveToolAt(timeToOpen(stored), ...flags);
  link.url &&= link.url.replace(stored.toolUrl, tool.url);
  platform.tool = tool;
  platform.client = clientByHand((await tool.admin()).tool, platform.settings.scopes);
  platform.mend();
  // The grade that is due may have been tried while the platform was being set up.
  tool.skip(3_600_000);

  const facts = await factsOf(tool, await course.launch(TEACHER, link));
  await course.play('Cy', link, rightly);
  await until(() => course.gradeOf('Bo', link) && course.gradeOf('Cy', link), 'the grades');
  assert.deepEqual([...new Set(platform.signedWith)], facts.keys, 'It signs with the stored key.');
  const copy = course.copy('7C');
  const copied = await activityOf(await copy.launch(TEACHER, copy.links[0]));
  return {
    ...facts,
    sent: Object.fromEntries(PUPILS.map((name) => [name, course.gradesOf(name, link)])),
    questionsInCopy: copied.setUp.questionCount,
  };
}
