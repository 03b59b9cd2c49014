// What an administrator does: turning LTI on, adding and removing platforms, and rotating keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  Browser,
  CLAIMS,
  formIn,
  openCourse,
  ownGradeOf,
  SCOPES,
  serveTool,
  startPlatform,
  textIn,
} from '../helpers/lti/index.js';
import { ADMIN_KEY, serve } from '../helpers/rooms.js';
import { serveClasses, sums } from '../helpers/teaching.js';
import { until } from '../helpers/until.js';

const HOUR = 3_600_000;
const PEOPLE = { teachers: ['Ms Ito'], pupils: ['Ada'] };

const platformsOf = async (tool) => (await tool.admin()).platforms;
const invite = async (tool) => (await tool.admin('POST', '/invitations')).url;
const keysOf = async (tool) => (await (await fetch(`${tool.url}/lti/keys`)).json()).keys;

function assertTurnedAway(page, what) {
  assert.ok(page.status >= 400 && page.status !== 500, `${what} gave ${page.status}`);
  assert.match(page.headers.get('content-type'), /^text\/html/, what);
}

test('LTI is off with no public address, and the address must be HTTPS or on loopback', async () => {
  const off = await serveClasses();
  const headers = { authorization: `Bearer ${ADMIN_KEY}` };
  for (const route of ['GET /admin/lti', 'POST /admin/lti/invitations', 'POST /admin/lti/keys']) {
    const [method, path] = route.split(' ');
    const response = await fetch(off.url + path, { method, headers });
    assert.equal((await response.json()).refused, 'ltiOff', route);
  }
  for (const route of ['GET /lti/keys', 'GET /lti/canvas.json', 'GET /lti/login', 'POST /launch']) {
    const [method, path] = route.split(' ');
    const { status } = await fetch(off.url + path, { method, redirect: 'manual' });
    assert.ok(status >= 400 && status < 500, `${route} gave ${status}`);
  }

  for (const url of ['http://games.example', 'games.example', 'https://games.example/?a=1'])
    await assert.rejects(serve('--public-url', url), /--public-url/, url);
  const on = await serveTool('--public-url', 'https://games.example/');
  assert.deepEqual((await on.admin()).tool, {
    launchUrl: 'https://games.example/launch',
    loginUrl: 'https://games.example/lti/login',
    keysUrl: 'https://games.example/lti/keys',
    canvasUrl: 'https://games.example/lti/canvas.json',
  });
  assert.match(await invite(on), /^https:\/\/games\.example\/lti\/register\/[\w-]{20,}$/);
});

test('an invitation shows the hosts, registers on one press, and is good once and for a day', async () => {
  const [tool, platform, other] = await Promise.all([
    serveTool(),
    startPlatform({ audience: 'https://tokens.example' }),
    startPlatform({ scopes: [SCOPES.score] }),
  ]);
  const [invitation, late, tooLate] = [await invite(tool), await invite(tool), await invite(tool)];
  const browser = new Browser();
  const asking = await browser.open(await platform.beginRegistration(tool, invitation));
  assert.ok(textIn(asking).includes(new URL(platform.url).host));
  assert.equal(asking.html.match(/<button/g).length, 1);
  assert.deepEqual([platform.requestsTo('registration'), await platformsOf(tool)], [[], []]);

  const presses = await Promise.all([1, 2].map(() => browser.submit(formIn(asking))));
  assert.ok(presses.some(({ status }) => status === 200));
  assert.equal(platform.requestsTo('registration').length, 1);
  const [listed, ...more] = await platformsOf(tool);
  for (const name of ['issuer', 'clientId', 'deploymentId', 'authUrl', 'keysUrl', 'audience'])
    assert.equal(listed[name], platform.values[name], name);
  assert.deepEqual([listed.isWaiting, listed.courseCount, more], [false, 0, []]);
  const { claims } = platform.client[CLAIMS.toolConfiguration];
  assert.ok(claims.includes('name') && !claims.includes('email'));

  assertTurnedAway(await other.tryRegister(tool, invitation), 'a used invitation');
  assertTurnedAway(await other.tryRegister(tool, `${late}x`), 'a mistyped invitation');
  assert.deepEqual(other.requests, []);
  tool.skip(23.9 * HOUR);
  await other.register(tool, late);
  assert.equal(other.client.scope, SCOPES.score);
  tool.skip(0.2 * HOUR);
  assertTurnedAway(await platform.tryRegister(tool, tooLate), 'an old invitation');

  await tool.restart();
  for (const each of [platform, other]) {
    const course = each.addCourse('7B', PEOPLE);
    const link = await course.addActivity(sums(1, 1));
    await course.play('Ada', link);
    await course.hurryGrades();
    await until(() => course.gradeOf('Ada', link) === 100);
  }
});

test('a registration that goes wrong adds nothing, and leaves its invitation good', async () => {
  const [tool, platform] = await Promise.all([serveTool(), startPlatform()]);
  const invitation = await invite(tool);
  const assertFails = async (what) =>
    assertTurnedAway(await platform.tryRegister(tool, invitation), what);

  const badConfigurations = [
    { issuer: platform.otherUrl },
    { issuer: platform.url.slice(0, -1) },
    { issuer: `${platform.url}/tenant` },
    { issuer: undefined },
    { jwks_uri: undefined },
    { token_endpoint: 7 },
    { registration_endpoint: undefined },
    { authorization_endpoint: 'javascript:void 0' },
    { jwks_uri: platform.values.keysUrl.replace('http', 'ftp') },
  ];
  for (const changes of badConfigurations) {
    platform.settings.alterConfiguration = (configuration) => Object.assign(configuration, changes);
    await assertFails(JSON.stringify(Object.entries(changes)));
  }
  platform.settings.alterConfiguration = () => {};
  for (const fault of [404, 500, 'down', 'redirect', 'huge', 'garbled']) {
    platform.fail('configuration', fault);
    await assertFails(`a configuration with the fault ${fault}`);
    platform.mend();
  }
  assert.deepEqual(platform.requestsTo('registration'), []);
  for (const fault of [400, 'down', 'redirect', 'garbled', { status: 200, body: '{}' }]) {
    platform.fail('registration', fault);
    await assertFails(`a registration with the fault ${fault}`);
    platform.mend();
  }
  assert.deepEqual(await platformsOf(tool), []);
  await platform.register(tool, invitation);
});

test('Canvas is told where to offer the tool, and its token audience is not believed', async () => {
  const [tool, platform] = await Promise.all([serveTool(), startPlatform()]);
  platform.settings.alterConfiguration = (configuration) => {
    configuration[CLAIMS.platformConfiguration].product_family_code = 'canvas';
    configuration.authorization_server = 'canvas.example';
  };
  await platform.register(tool);
  const [{ placements }] = platform.client[CLAIMS.toolConfiguration].messages;
  assert.deepEqual(placements, ['assignment_selection', 'link_selection']);
  assert.equal((await platformsOf(tool))[0].audience, undefined);
});

test('behind HTTPS and a path, a login stays there, with a cookie that no other site can set', async () => {
  const tool = await serveTool('--public-url', 'https://games.example/chalk');
  const platform = await startPlatform();
  await tool.admin('PUT', '/platforms', { name: 'School', hosts: [], ...platform.values });
  const asked = { iss: platform.values.issuer, login_hint: 'a', target_link_uri: 'b' };
  const login = `${tool.url}/lti/login?${new URLSearchParams(asked)}`;
  const { headers } = await fetch(login, { redirect: 'manual' });
  assert.match(headers.get('location'), /^https:\/\/games\.example\/chalk\/lti\/login\?/);
  assert.match(headers.get('set-cookie'), /^__Host-.*; Path=\/; HttpOnly; Secure;.*Partitioned/);
});

test('the hosts that are registered are those that the administrator was shown', async () => {
  const [tool, platform] = await Promise.all([serveTool(), startPlatform()]);
  const browser = new Browser();
  const asking = await browser.open(await platform.beginRegistration(tool));
  platform.settings.alterConfiguration = (configuration) =>
    (configuration.token_endpoint = `${platform.otherUrl}/token`);
  await browser.submit(formIn(asking));
  assert.ok(!JSON.stringify(await platformsOf(tool)).includes(platform.otherUrl));

  const shown = await browser.open(await platform.beginRegistration(tool));
  for (const url of [platform.url, platform.otherUrl])
    assert.ok(textIn(shown).includes(new URL(url).host), url);
});

test('values can be copied by hand, and a new deployment waits to be allowed', async () => {
  const [tool, platform] = await Promise.all([
    serveTool(),
    startPlatform({ issuer: 'https://canvas.example', deploymentId: '7:abc' }),
  ]);
  const { canvas, tool: addresses } = await tool.admin();
  assert.deepEqual(await (await fetch(addresses.canvasUrl)).json(), canvas);
  assert.deepEqual(
    [canvas.oidc_initiation_url, canvas.target_link_uri, canvas.public_jwk_url],
    [addresses.loginUrl, addresses.launchUrl, addresses.keysUrl],
  );
  assert.ok(canvas.scopes.includes(SCOPES.score) && canvas.scopes.includes(SCOPES.members));
  const { placements } = canvas.extensions[0].settings;
  const picker = placements.find(({ placement }) => placement === 'assignment_selection');
  assert.equal(picker.message_type, 'LtiDeepLinkingRequest');

  const badValues = [
    { clientId: '' },
    { issuer: '' },
    { keysUrl: 'keys' },
    { authUrl: 'javascript:void 0' },
    { tokenUrl: 'http://canvas.example/token' },
    { hosts: ['http://canvas.example'] },
  ];
  for (const changes of badValues) {
    const { status } = await tool.tryAdmin('PUT', '/platforms', { ...platform.values, ...changes });
    assert.equal(status, 400, JSON.stringify(changes));
  }

  await platform.registerByHand(tool, { deploymentId: '' });
  const course = platform.addCourse('7B', PEOPLE);
  const link = await course.addActivity(sums(1, 1));
  await platform.registerByHand(tool, { name: 'Renamed' });
  const summary = async () =>
    (await platformsOf(tool))
      .map(({ deploymentId, isWaiting, courseCount }) => [deploymentId, isWaiting, courseCount])
      .sort();
  assert.deepEqual(await summary(), [['7:abc', false, 1]]);
  assert.equal((await platformsOf(tool))[0].name, 'Renamed');

  const elsewhere = platform.addCourse('8A', { ...PEOPLE, deploymentId: '8:def' });
  for (let at = 0; at < 2; at++) assert.equal((await elsewhere.tryLaunch('Ms Ito')).status, 403);
  assert.deepEqual((await summary())[1], ['8:def', true, 0]);
  const { id } = (await platformsOf(tool)).find(({ isWaiting }) => isWaiting);
  await tool.admin('POST', `/platforms/${id}/allow`, {});
  await elsewhere.addActivity(sums(1, 1));
  await course.launch('Ada', link);
  assert.deepEqual(await summary(), [
    ['7:abc', false, 1],
    ['8:def', false, 1],
  ]);
});

test('removing a platform ends its launches and its work, and leaves the others', async () => {
  const { tool, platform, course } = await openCourse();
  const other = await startPlatform({ namesDeployment: false });
  await other.register(tool);
  const otherCourse = other.addCourse('7B', PEOPLE);
  const [link, otherLink] = [
    await course.addActivity(sums(1, 1)),
    await otherCourse.addActivity(sums(1, 1)),
  ];
  platform.fail('score', 500);
  const [teacher, ada] = [await course.launch('Ms Ito', link), await course.play('Ada', link)];
  await until(() => ownGradeOf(ada));
  const listed = (await platformsOf(tool)).find(({ issuer }) => issuer === platform.url);
  assert.deepEqual([listed.courseCount, listed.unsentCount], [1, 1]);
  const begun = await course.beginLaunch('Bo', link);

  await tool.admin('DELETE', `/platforms/${listed.id}`);
  assert.equal((await platformsOf(tool)).length, 1);
  assert.equal((await teacher.tryCall('readLaunch')).status, 401);
  assert.equal((await teacher.tryCall('readDesk')).status, 401);
  assert.equal((await ada.tryCall('readOwnActivity')).status, 401);
  assertTurnedAway(await begun.browser.submit(begun.form), 'a launch under way');
  assertTurnedAway(await course.tryLaunch('Ada', link), 'a new launch');
  await otherCourse.launch('Ada', otherLink);

  await platform.register(tool);
  const again = await (await course.launch('Ada', link)).call('readOwnActivity');
  assert.deepEqual([again.assignment, again.grade], [undefined, undefined]);
});

test('the signing key is rotated with no outage for a platform that keeps keys for hours', async () => {
  const { tool, platform, course } = await openCourse({ keyCacheMs: 12 * HOUR });
  const sign = async () => {
    await course.addActivity(sums(1, 1));
    return platform.signedWith.at(-1);
  };
  const publishedIds = async () => (await keysOf(tool)).map(({ kid }) => kid).sort();
  const first = await sign();
  await tool.admin('POST', '/keys', { isUrgent: false });
  const [next, old] = (await tool.admin()).keys;
  assert.deepEqual([old.id, old.isSigning, next.isSigning], [first, true, false]);
  assert.deepEqual(await publishedIds(), [first, next.id].sort());
  assert.equal(await sign(), first);

  await tool.restart();
  tool.skip(23.9 * HOUR);
  assert.equal(await sign(), first);
  tool.skip(0.101 * HOUR);
  assert.equal(await sign(), next.id);
  assert.ok((await publishedIds()).includes(first), 'what the old key signed is still in use');
  await course.play('Ada', course.links[0]);
  await course.hurryGrades();
  await until(() => course.gradeOf('Ada', course.links[0]) === 100);

  // A key that has leaked must stop being trusted at once, whatever that costs.
  platform.settings.keyCacheMs = 0;
  await tool.admin('POST', '/keys', { isUrgent: true });
  const urgent = await sign();
  assert.ok(![first, next.id].includes(urgent));
  assert.deepEqual(await publishedIds(), [urgent]);
  assert.doesNotMatch(JSON.stringify(await tool.admin()) + tool.output, /"d":|PRIVATE KEY/);
});
