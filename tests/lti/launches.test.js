// Which launches are let in, and as whom.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeJwt, SignJWT, UnsecuredJWT } from 'jose';
import {
  Browser,
  CLAIMS,
  dataIn,
  formIn,
  namesOf,
  newKey,
  openCourse,
  ROLES,
  startPlatform,
  textIn,
} from '../helpers/lti/index.js';
import { sums } from '../helpers/teaching.js';

const MINUTE = 60_000;
const SPENT = /used already/;
const UNSIGNED = /does not have the platform’s signature/;

async function openActivity(settings) {
  const opened = await openCourse(settings);
  return { ...opened, link: await opened.course.addActivity(sums(1, 2)) };
}

function assertRefused(page, why, what) {
  assert.ok([400, 401, 403].includes(page.status), `${what} gave ${page.status}`);
  assert.match(page.headers.get('content-type'), /^text\/html/, what);
  assert.equal(dataIn(page, 'launch'), undefined, what);
  assert.match(textIn(page), why, what);
}

const assertLetIn = (page) => assert.ok(dataIn(page, 'launch'), textIn(page));

const setting = (changes) => ({ alter: (claims) => Object.assign(claims, changes) });

const withFields = (form, fields) => ({ ...form, fields: { ...form.fields, ...fields } });

test('a launch is refused, with the reason, if any claim is wrong or missing', async () => {
  const { tool, platform, course, link } = await openActivity();
  const { clientId } = platform.settings;
  const now = Math.floor(tool.now() / 1000);
  const bad = [
    [/issuer|another platform/i, { iss: platform.otherUrl }, { iss: `${platform.url}/` }],
    [/another tool|“aud”/, { aud: 'another' }, { aud: [] }, { aud: undefined }],
    [
      /another tool/,
      { aud: [clientId, 'another'] },
      { aud: [clientId, 'another'], azp: 'another' },
      { azp: 'another' },
    ],
    [/deployment/i, { [CLAIMS.deployment]: '2' }, { [CLAIMS.deployment]: undefined }],
    [/expired|clock/i, { iat: now - 100, exp: now - 40 }, { iat: now + 3000, exp: now + 3060 }],
    [/exp/, { exp: undefined }],
    [/iat/, { iat: undefined }],
    [/nonce/i, { nonce: 'another' }, { nonce: undefined }],
    [/version/i, { [CLAIMS.version]: '1.1' }, { [CLAIMS.version]: undefined }],
    [
      /message_type/,
      { [CLAIMS.messageType]: 'LtiSubmissionReviewRequest' },
      { [CLAIMS.messageType]: undefined },
    ],
    [/“sub”/, { sub: undefined }, { sub: '' }, { sub: { id: 1 } }, { sub: 'a\0b' }],
    [/resource.link/i, { [CLAIMS.link]: undefined }, { [CLAIMS.link]: { title: 'No id' } }],
    [/context/, { [CLAIMS.context]: undefined }, { [CLAIMS.context]: { title: 'No id' } }],
    [/role/i, { [CLAIMS.roles]: undefined }, { [CLAIMS.roles]: ROLES.teacher }],
    [/target/i, { [CLAIMS.target]: undefined }],
  ];
  for (const [why, ...cases] of bad)
    for (const changes of cases) {
      const page = await course.tryLaunch('Intruder', link, {
        roles: [ROLES.pupil],
        ...setting(changes),
      });
      assertRefused(page, why, JSON.stringify(Object.entries(changes)));
    }

  const picking = (changes) => ({
    alter: (claims) => Object.assign(claims[CLAIMS.deepLinking], changes),
  });
  const badPickings = [
    setting({ [CLAIMS.deepLinking]: undefined }),
    picking({ deep_link_return_url: undefined }),
    picking({ deep_link_return_url: 'javascript:void 0' }),
    picking({ accept_types: ['file'] }),
  ];
  for (const [at, options] of badPickings.entries())
    assertRefused(
      await course.tryLaunch('Ms Ito', undefined, options),
      /deep_link|cannot be added/,
      `picking ${at}`,
    );
  assert.ok(!(await namesOf(await course.launch('Ms Ito', link))).includes('Intruder'));

  const good = [
    { aud: [clientId] },
    { name: 'A\0da \ud800', [CLAIMS.custom]: { activity: '\0', course_history: '\0' } },
    { [CLAIMS.presentation]: { locale: '\0' }, [CLAIMS.context]: { id: course.id, title: '\0' } },
    { aud: [clientId, 'another'], azp: clientId },
    { iat: Math.floor(tool.now() / 1000) + 20 },
    { [CLAIMS.custom]: undefined, [CLAIMS.presentation]: undefined, unknown: null },
    {
      [CLAIMS.link]: { id: link.id, title: null },
      name: null,
      [CLAIMS.context]: { id: course.id },
    },
  ];
  for (const changes of good)
    for (const person of ['Ada', 'Ms Ito']) await course.launch(person, link, setting(changes));
  await course.launch('Ada', link, { alter: (claims) => (claims.exp = claims.iat - 10) });
});

test('only the platform’s own signature is taken, and its keys can change', async () => {
  const { tool, platform, course, link } = await openActivity();
  const other = await startPlatform();
  await other.register(tool);
  const [own] = platform.keys;
  const [stranger, elliptic] = await Promise.all([newKey(), newKey('ES256')]);
  const { kid } = own.jwk;
  const bad = {
    'a key that is not published': (claims) => stranger.sign(claims),
    'another key under the right id': (claims) => stranger.sign(claims, { kid }),
    'a key that comes with the token': (claims) =>
      stranger.sign(claims, { jwk: stranger.jwk, jku: other.values.keysUrl }),
    'the key of another platform': (claims) => other.keys[0].sign(claims),
    'another algorithm': (claims) => elliptic.sign(claims, { kid }),
    'no signature': (claims) => new UnsecuredJWT(claims).encode(),
    'the public key as a secret': (claims) =>
      new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid }).sign(Buffer.from(own.jwk.n)),
    async 'claims changed after signing'(claims) {
      const [header, , signature] = (await own.sign(claims)).split('.');
      const [, body] = (await own.sign({ ...claims, [CLAIMS.roles]: [ROLES.teacher] })).split('.');
      return [header, body, signature].join('.');
    },
  };
  for (const [what, sign] of Object.entries(bad))
    assertRefused(await course.tryLaunch('Ada', link, { sign }), UNSIGNED, what);
  assertRefused(await course.tryLaunch('Ada', link, { sign: () => 'nonsense' }), /id_token/);
  const unsigned = { sign: stranger.sign, ...setting({ [CLAIMS.deployment]: 'new' }) };
  assertRefused(await course.tryLaunch('Ada', link, unsigned), UNSIGNED, 'a new deployment');
  assert.equal((await tool.admin()).platforms.length, 2);
  assert.deepEqual(other.requestsTo('keys'), []);

  await platform.rotateKey();
  await course.launch('Ada', link);
  assertRefused(await course.tryLaunch('Ada', link, { sign: own.sign }), UNSIGNED, 'an old key');

  await platform.rotateKey();
  for (const fault of [500, 'down', 'redirect', 'huge', 'garbled']) {
    platform.fail('keys', fault);
    assertRefused(
      await course.tryLaunch('Ada', link),
      /could not be checked/,
      `keys with the fault ${fault}`,
    );
    platform.mend();
  }
  await course.launch('Ada', link);

  // A key that is withdrawn stops working, even if the platform never signs with its new one.
  const [withdrawn] = platform.keys;
  await platform.rotateKey();
  tool.skip(24 * 60 * MINUTE);
  assertRefused(await course.tryLaunch('Ada', link, { sign: withdrawn.sign }), UNSIGNED, 'kept');
});

test('a login names a known platform, by either method', async () => {
  const { tool, platform, course, link } = await openActivity();
  const bad = [{ iss: platform.otherUrl }, { iss: '' }, { client_id: '2' }, { login_hint: '' }];
  for (const fields of bad) {
    const page = await new Browser().submit(withFields(course.loginForm('Ada', link), fields));
    assertRefused(page, /not registered|no usable/, JSON.stringify(fields));
  }
  const huge = withFields(course.loginForm('Ada', link), { lti_message_hint: 'x'.repeat(2e6) });
  assertRefused(await new Browser().submit(huge), /too large/);
  const markup = withFields(course.loginForm('Ada', link), { iss: '<img src=x>' });
  assert.doesNotMatch((await new Browser().submit(markup)).html, /<img/);

  platform.settings.namesClientAtLogin = false;
  const browser = new Browser();
  const { action, fields } = course.loginForm('Ada', link, { lang: 'es-MX' });
  const form = formIn(await browser.open(`${action}?${new URLSearchParams(fields)}`));
  const proofs = [...browser.cookies.values()].map(({ line }) => line);
  for (const attribute of ['HttpOnly', 'Secure', 'SameSite=None', 'Partitioned'])
    assert.ok(proofs.length && proofs.every((line) => line.includes(attribute)), attribute);

  await tool.restart();
  const page = await browser.submit(form);
  const { role, lang } = dataIn(page, 'launch');
  assert.deepEqual([role, lang], ['pupil', 'es-MX']);
  assert.match(page.headers.get('cache-control'), /no-store/);
  assert.equal(page.headers.get('x-frame-options'), null);
});

test('a state and a nonce are good once, for a while, and in the browser that logged in', async () => {
  const { tool, platform, course, link } = await openActivity();
  const begin = (options) => course.beginLaunch('Ada', link, options);

  const once = await begin();
  const copy = Object.assign(new Browser(), { cookies: new Map(once.browser.cookies) });
  const both = await Promise.all([once.browser, copy].map((each) => each.submit(once.form)));
  assert.equal(both.filter((page) => dataIn(page, 'launch')).length, 1);
  await tool.restart();
  assertRefused(await copy.submit(once.form), SPENT, 'a replay');
  const fresh = await begin();
  const { id_token } = once.form.fields;
  assertRefused(await fresh.browser.submit(withFields(fresh.form, { id_token })), /nonce/i, 'old');

  for (const state of ['unknown', fresh.form.fields.state.slice(0, -1)]) {
    const { browser, form } = await begin();
    assertRefused(await browser.submit(withFields(form, { state })), SPENT, `the state ${state}`);
  }

  const [mine, theirs] = [await begin(), await begin()];
  assertRefused(await theirs.browser.submit(mine.form), /browser/i, 'a browser that logged in too');
  assertRefused(await new Browser().submit((await begin()).form), /browser/i, 'a new browser');
  const guessed = await begin();
  for (const cookie of guessed.browser.cookies.values()) cookie.value = guessed.form.fields.state;
  assertRefused(await guessed.browser.submit(guessed.form), /browser/i, 'a cookie made up');

  const browser = new Browser();
  const tabs = [await begin({ browser }), await begin({ browser })];
  for (const { form } of tabs) assertLetIn(await browser.submit(form));

  const declined = await begin();
  const fields = { state: declined.form.fields.state, error: 'login_required' };
  assertRefused(await declined.browser.submit({ ...declined.form, fields }), /login_required/);

  const slow = await begin();
  tool.skip(60 * MINUTE);
  const iat = Math.floor(tool.now() / 1000);
  const renewed = { ...decodeJwt(slow.form.fields.id_token), iat, exp: iat + 60 };
  const late = withFields(slow.form, { id_token: await platform.keys[0].sign(renewed) });
  assertRefused(await slow.browser.submit(late), SPENT, 'an old login');
});

test('with no cookies, a launch needs the proof that its login left in the browser', async () => {
  const { tool, platform, course, link } = await openActivity();
  const browser = new Browser({ keepsCookies: false });
  async function reachProof() {
    const keep = dataIn(
      await browser.submit(course.loginForm('Ada', link, { storage: 'parent' })),
      'step',
    );
    assert.deepEqual(keep.storage, { frame: '_parent', origin: platform.url });
    assert.ok(!keep.next.includes(keep.proof));
    const page = await browser.submit(formIn(await browser.open(keep.next)));
    assert.deepEqual([dataIn(page, 'step').type, dataIn(page, 'launch')], ['show', undefined]);
    assert.ok(!page.html.includes(keep.proof));
    return withFields(formIn(page), { proof: keep.proof });
  }

  const good = await reachProof();
  assertLetIn(await browser.submit(good));
  assertRefused(await browser.submit(good), SPENT, 'a replay');
  for (const proof of ['', good.fields.proof])
    assertRefused(await browser.submit(withFields(await reachProof(), { proof })), /browser/i);

  // Otherwise another site could have a browser post someone else's launch, with its proof.
  for (const origin of [platform.url, 'null', tool.url.slice(0, -1)])
    assertRefused(await browser.submit({ ...(await reachProof()), origin }), /browser/i, origin);
});

test('only a role in the course counts, and a learner is never a teacher', async () => {
  const { course, link } = await openActivity();
  const { teacher, assistant, pupil, designer, mentor, schoolTeacher, schoolPupil } = ROLES;
  const { schoolAdministrator, systemAdministrator } = ROLES;
  // Each has the roles, what opening an activity gives, and what picking one gives.
  const cases = [
    [[teacher], 'teacher', 'teacher'],
    [[assistant], 'teacher', 'teacher'],
    [[teacher, schoolPupil], 'teacher', 'teacher'],
    [['Instructor'], 'teacher', 'teacher'],
    [[pupil], 'pupil', 403],
    [['Learner'], 'pupil', 403],
    [[teacher, pupil], 'pupil', 403],
    [[pupil, schoolTeacher, systemAdministrator], 'pupil', 403],
    [[teacher, pupil.replace('#', '/Learner#')], 'pupil', 403],
    [[designer], 403, 'teacher'],
    [[schoolAdministrator], 403, 'teacher'],
    [[systemAdministrator], 403, 'teacher'],
    [[schoolTeacher], 403, 403],
    [[schoolPupil], 403, 403],
    [[mentor], 403, 403],
    [['https://roles.example/membership#Instructor'], 403, 403],
    [[], 403, 403],
  ];
  for (const [roles, ...expected] of cases) {
    const outcomes = [];
    for (const opened of [link, undefined]) {
      const { launch, status } = await course.tryLaunch('Sam', opened, { roles });
      outcomes.push(launch?.role ?? status);
    }
    assert.deepEqual(outcomes, expected, roles.join(' '));
  }

  // The same person has been a teacher here, which must not carry over.
  const sam = await course.launch('Sam', link, { roles: [pupil] });
  assert.ok((await sam.tryCall('readLaunch')).refused);
});
