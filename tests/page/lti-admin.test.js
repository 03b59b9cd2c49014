import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as builder from '../helpers/builder.js';
import { openCourse, serveTool, startPlatform, toolFrameIn } from '../helpers/lti/index.js';
import { ADMIN_KEY } from '../helpers/rooms.js';
import * as site from '../helpers/site.js';
import { serveClasses, sums } from '../helpers/teaching.js';

const { fill, press, valueOf } = builder;
const PEOPLE = { teachers: ['Ms Ito'], pupils: ['Ada'] };

async function openAdmin({ url }, page) {
  await page.goto(`${url}/admin`);
  await (await site.find(page, '#key')).type(`${ADMIN_KEY}\n`);
  await site.find(page, '#lti');
}

/** The page reads again when its window gets the focus, which saves waiting for its timer. */
const comeBackTo = (page) => page.evaluate(() => dispatchEvent(new Event('focus')));

test('a platform registers by an address, is trusted further step by step, and is removed', async () => {
  const [tool, platform] = await Promise.all([
    serveTool(),
    startPlatform({ hasServicesElsewhere: true }),
  ]);
  const page = await site.newPage();
  await openAdmin(tool, page);
  await site.expectText(page, '#backup-key', /signing key/);
  await press(page, 'Make a registration address');
  await site.find(page, '#invitation:focus');
  const invitation = await valueOf(page, '#invitation');
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
  );
  await press(page, 'Copy');
  await site.expectText(page, '.copyable [role=status]', /Copied/);
  assert.equal(await page.evaluate(() => window.copied), invitation);
  await platform.register(tool, invitation);
  await site.expectText(page, '#platforms-news', /New in the list/);
  await site.expectText(page, '.facts', /Client ID\s*client-1\s*Deployment ID\s*1.*Courses\s*0/);

  const course = platform.addCourse('7B', PEOPLE);
  const link = await course.addActivity(sums(1, 1));
  await course.play('Ada', link);
  const elsewhere = platform.addCourse('8C', { ...PEOPLE, deploymentId: '<img src=x>' });
  assert.equal((await elsewhere.tryLaunch('Ms Ito')).launch, undefined);
  await site.until(async () =>
    (await tool.admin()).platforms.some(({ wantedHosts }) => wantedHosts[0]),
  );
  await comeBackTo(page);
  await site.expectText(page, '.platforms', /Deployment ID\s*<img src=x>/);
  await press(page, 'Remove');
  await site.expectText(page, '.platforms', /work of 1 course is deleted.* 1 grade will never/);
  assert.deepEqual(await site.violationsIn(page), []);
  await page.keyboard.press('Escape');
  await site.expectText(page, ':focus', /^Remove$/);

  assert.equal(course.gradeOf('Ada', link), undefined);
  await press(page, 'Confirm this host');
  await site.expectText(page, '.facts', new RegExp(platform.otherUrl));
  await site.find(page, 'h4:focus');
  await press(page, 'Allow this deployment');
  await site.expectText(page, '.platforms', /The deployment is allowed/);
  await elsewhere.launch('Ms Ito');
  await site.until(() => course.gradeOf('Ada', link) === 100);

  await press(page, 'Remove');
  await press(page, 'Remove the platform');
  await site.expectText(page, '#platforms-news', /Removed/);
  await site.find(page, '#platforms-title:focus');
  const { platforms } = await tool.admin();
  assert.deepEqual(
    platforms.map(({ deploymentId }) => deploymentId),
    ['<img src=x>'],
  );
});

test('on a phone, a platform is added by hand and changed, and the key is replaced', async () => {
  const tool = await serveTool();
  const page = await site.newPage(site.PHONE);
  await openAdmin(tool, page);
  await builder.click(page, 'summary');
  const { tool: urls, canvas } = await tool.admin();
  for (const [name, url] of Object.entries(urls))
    assert.equal(await valueOf(page, `#tool-${name}`), url);
  assert.deepEqual(JSON.parse(await valueOf(page, '#tool-canvasJson')), canvas);
  assert.equal(await valueOf(page, '#tool-custom'), 'course_history=$Context.id.history');

  async function addCanvas(hosts) {
    await press(page, 'Fill in for hosted Canvas');
    await fill(page, '#add-clientId:focus', ' 1001 ');
    await fill(page, '#add-hosts', hosts);
    await press(page, 'Add the platform');
  }
  await addCanvas('http://school.example');
  await site.expectText(page, '#add-news', /“http:..school.example” must be a whole address/);
  assert.equal(await valueOf(page, '#add-hosts'), 'http://school.example');
  await addCanvas('https://school.example/courses\nhttps://files.example');
  await site.expectText(
    page,
    '.facts',
    /sso.canvaslms.com\s*https:..school.example\s*https:..files.example/,
  );
  await addCanvas('');
  await site.expectText(page, '#add-news', /already listed/);

  await press(page, 'Change');
  await fill(page, '.platforms [name=name]:focus', '<b>Our</b> Canvas');
  await tool.kill();
  await press(page, 'Save the changes');
  await site.expectText(page, '.platforms .news', /cannot be reached/);
  await tool.start();
  assert.deepEqual(await site.violationsIn(page), []);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= site.PHONE.width);
  await press(page, 'Save the changes');
  await site.expectText(page, '.platforms h4', /^<b>Our<.b> Canvas$/);
  await site.expectText(page, ':focus', /^Change$/);
  const { platforms } = await tool.admin();
  assert.deepEqual(
    platforms.map(({ clientId, hosts }) => [clientId, hosts]),
    [['1001', ['https://school.example', 'https://files.example']]],
  );

  const published = async () =>
    (await (await fetch(urls.keysUrl)).json()).keys.map(({ kid }) => kid);
  await press(page, 'Replace the key');
  await site.expectText(page, '.keys', /^Signs from .*Signing since /);
  const before = await published();
  await press(page, 'Replace the key');
  await site.expectText(page, '#keys-news', /already published/);
  await press(page, 'Replace a leaked key');
  await site.find(page, '#cancel-urgent:focus');
  assert.deepEqual(await published(), before);
  await press(page, 'Replace it at once');
  await site.find(page, '#urgent:focus');
  const after = await published();
  assert.ok(after.length === 1 && !before.includes(after[0]));
  await site.expectText(page, '.keys', new RegExp(`^Signing since .*${after[0]}$`));
});

test('only a builder that a server with LTI has served recommends it, and its game goes there', async () => {
  const [{ tool, course }, plain] = await Promise.all([openCourse(), serveClasses()]);
  const page = await site.newPage();
  await openAdmin(plain, page);
  await site.expectText(page, '#lti', /LTI is off.*--public-url/);
  assert.equal(await page.$('#backup-key'), null);

  async function isOfferedAt(url) {
    await page.goto(url);
    await site.find(page, '.desk:not([inert])');
    await site.untilPainted(page);
    return !!(await page.$('>>> .lti-offer'));
  }
  const textAt = async (path) => (await fetch(tool.url + path)).text();
  const saved = site.fileWith('builder.html', await textAt('/builder.html'));
  assert.ok(!(await textAt('/dist/builder.html')).includes('<game-builder data-lti'));
  assert.ok((await textAt('/builder.html')).includes('<game-builder data-lti data-files="dist/">'));
  const others = [
    pathToFileURL(saved).href,
    site.publish(`${site.MODULE}<game-builder></game-builder>`),
    `${plain.url}/builder.html`,
  ];
  for (const url of others) assert.equal(await isOfferedAt(url), false, url);
  assert.equal(await isOfferedAt(`${tool.url}/builder.html`), true);
  await builder.choose(page, 'destination', 'wordpress');
  assert.equal(await page.$('>>> .lti-offer'), null);
  await builder.choose(page, 'destination', 'canvas');
  assert.deepEqual(await site.violationsIn(page), []);

  await fill(page, '#pasted', builder.RIVERS);
  const { name, bytes } = await builder.download(page, 'Download it for the activity');
  await page.goto(course.urlFor('Ms Ito', undefined, { isWindow: true }));
  await toolFrameIn(page);
  await press(page, 'Make a new game');
  await site.find(page, '.steps:not([inert]) .drop');
  await builder.pickFiles(page, site.fileWith(name, bytes));
  await site.expectText(page, '.kept', /Cairo/);
});
