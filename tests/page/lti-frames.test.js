// A launch in a real browser, which blocks more and more of what a frame can keep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { IS_FIREFOX } from '../../scripts/lib/browser.js';
import { BLOCKS, browserWith } from '../helpers/blocking.js';
import { Browser, dataIn, formIn, openCourse, toolFrameIn } from '../helpers/lti/index.js';
import { framingPage, newsPage, postingPage } from '../helpers/lti/pages.js';
import * as site from '../helpers/site.js';
import * as pages from '../helpers/sprint-pages.js';
import { typedQuestions } from '../helpers/sprints.js';
import { whatIsKept } from '../helpers/what-is-kept.js';

const { expectText, find, press, textOf, until } = site;

const FIREFOX_ONLY = { skip: !IS_FIREFOX && 'Chromium blocks a frame’s storage with its cookies' };
const OTHER_BROWSER = /^This launch was not started in this browser/;
const PHONE = { width: 320, height: 640 };

async function openActivity() {
  const opened = await openCourse();
  return { ...opened, link: await opened.course.addActivity(typedQuestions(1)) };
}

const launchedFramesIn = (page) => page.frames().filter((each) => /launch\?open/.test(each.url()));

/** Waits for a frame that says this, through the pages that come before it. */
const frameSaying = (page, pattern) =>
  until(async () => {
    for (const frame of page.mainFrame().childFrames()) {
      const text = await frame.evaluate(() => document.body.innerText).catch(() => '');
      if (pattern.test(text)) return frame;
    }
  }, `a frame that says ${pattern}`);

async function reload(frame) {
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
}

async function expectPresentable(frame) {
  assert.deepEqual(await site.violationsIn(frame), []);
  assert.ok(await frame.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

/** The platform answers neither login until it has both, so that the two overlap. */
async function launchTwoFrames(page, { platform, course, link }, storage) {
  let waiting = 0;
  const whenBothHaveCome = async (answer) => {
    waiting++;
    await until(() => waiting === 2);
    return answer();
  };
  platform.fail('authorisation', whenBothHaveCome, 2);
  await page.goto(course.urlFor('Ada', link, { storage }), { waitUntil: 'domcontentloaded' });
  await until(() => waiting);
  await page.evaluate(
    (src) => document.body.prepend(Object.assign(document.createElement('iframe'), { src })),
    course.urlFor('Bo', link, { storage, isWindow: true }),
  );
  await until(() => launchedFramesIn(page).length === 2, 'two launches');
  const frames = launchedFramesIn(page);
  const names = await Promise.all(frames.map((frame) => textOf(frame, '.name')));
  assert.deepEqual(names, ['Ada', 'Bo']);
  return frames[0];
}

/** Has a page of the platform's show `content` in its frame, and expects the launch to be refused. */
async function expectRefused(page, platform, content, storage) {
  const src = platform.publish(() => content);
  const origin = storage === 'frame' ? platform.otherUrl : platform.url;
  await page.goto(platform.publish(() => framingPage(platform, '7B', src, { storage }), origin));
  const frame = await frameSaying(page, /could not be opened/);
  assert.match(await textOf(frame, '.reason'), OTHER_BROWSER);
}

/** Begins a login in `page`, and gives the platform's answer, which that page is not sent. */
async function holdLaunch(page, { platform, course, link }, storage) {
  let held;
  const hold = async (answer) => {
    held = await answer();
    return newsPage('Held.');
  };
  platform.fail('authorisation', hold, 1);
  await page.goto(course.urlFor('Ada', link, { storage }));
  await expectText(page, '#news', /Held/);
  return held;
}

/** A page that posts Bo's own launch, along with the proof that Bo's login was given. */
async function pageWithProof({ course, link }) {
  const browser = new Browser({ keepsCookies: false });
  const { proof, next } = dataIn(await browser.submit(course.loginForm('Bo', link)), 'step');
  const { action, fields } = formIn(await browser.open(next));
  return postingPage({ action, fields: { ...fields, proof } });
}

/** `storages` are the kinds of storage that the platform offers, which are tried in turn. */
async function checkLaunches(block, storages = [undefined]) {
  const [activity, newPage] = await Promise.all([openActivity(), browserWith(block)]);
  const { platform } = activity;
  const [page, stranger] = [await newPage(), await newPage()];
  for (const storage of storages) {
    await page.goto(platform.publish(() => newsPage('The course.')));
    const frame = await launchTwoFrames(page, activity, storage);
    assert.deepEqual(await frame.evaluate(whatIsKept), block.keeps);
    await reload(frame);
    await expectText(frame, '.name', /^Ada$/);
    await page.evaluate(() => history.back());
    await until(
      () =>
        page.title().then(
          (title) => title === 'The course.',
          () => false,
        ),
      'Back',
    );

    await expectRefused(stranger, platform, await holdLaunch(page, activity, storage), storage);
  }
  await expectRefused(stranger, platform, await pageWithProof(activity));
}

test('with third-party cookies blocked, a partitioned cookie ties a launch to its browser', () =>
  checkLaunches(BLOCKS.thirdPartyCookies));

test('with every cookie blocked, the frame’s own storage does', FIREFOX_ONLY, () =>
  checkLaunches(BLOCKS.everyCookie),
);

test('with that blocked too, the platform’s storage does, in its page or in a named frame', () =>
  checkLaunches(BLOCKS.everything, ['parent', 'frame']));

test('with none of them, a pupil plays and a teacher picks in a new window', async () => {
  const [{ platform, course, link }, newPage] = await Promise.all([
    openActivity(),
    browserWith(BLOCKS.everything),
  ]);
  const page = await newPage();
  await page.setViewport(PHONE);
  async function openWindow(url) {
    await page.goto(url);
    const frame = await frameSaying(page, /Open in a new window/);
    assert.deepEqual(await frame.evaluate(whatIsKept), []);
    const before = await page.browserContext().pages();
    await expectPresentable(frame);
    await press(frame, 'Open in a new window');
    await expectText(frame, '#moved', /^Carry on in the new window/);
    const isNew = (each) => !before.includes(each) && /launch\?open/.test(each.url());
    return until(async () => (await page.browserContext().pages()).find(isNew), 'a new window');
  }

  const pupil = await openWindow(course.urlFor('Ada', link));
  await press(pupil, 'Start');
  await (await find(pupil, pages.FIELD)).type('a0\n');
  await until(() => course.gradeOf('Ada', link) === 100);
  await pupil.close();

  const teacher = await openWindow(course.urlFor('Ms Ito'));
  await (await find(teacher, '.built-in-topics label:has([type=radio])')).click();
  await (await site.button(teacher, 'Add to course')).evaluate((button) => button.click());
  await expectText(page, '#news', /^Added /);
  assert.equal(course.links.length, 2);
  assert.equal(platform.requestsTo('pick').at(-1).headers['sec-fetch-dest'], 'iframe');
  await until(() => teacher.isClosed(), 'the window to close');
});

test('a window comes back from a reload and from Back, and a frame is sized', async () => {
  const { platform, course, link } = await openActivity();
  const page = await site.newPage();
  await page.goto(platform.publish(() => newsPage('The course.')));
  await page.goto(course.urlFor('Ada', link, { isWindow: true }));
  await toolFrameIn(page);
  await press(page, 'Start');
  await pages.expectQuestion(page, 1);
  await page.reload();
  await pages.expectQuestion(page, 1);
  await page.goBack();
  await expectText(page, '#news', /The course/);
  await page.goForward();
  await pages.expectQuestion(page, 1);

  await page.goto(course.urlFor('Ada', link, { height: 150 }));
  const frame = await toolFrameIn(page);
  await press(frame, 'Carry on');
  await pages.expectQuestion(frame, 1);
  const heights = await frame.evaluate(() => [innerHeight, document.documentElement.scrollHeight]);
  assert.deepEqual(heights, [600, 600]);
});

test('the pages that register and refuse fit a phone, in the browser’s language', async () => {
  const { tool, platform, course, link } = await openActivity();
  const page = await site.newPage(PHONE);
  await page.goto(course.urlFor('Stranger', link));
  await expectPresentable(await frameSaying(page, /neither a pupil nor a teacher/));

  platform.settings.clientId = 'client-2';
  const invitation = await platform.beginRegistration(tool);
  await page.goto(platform.publish(() => framingPage(platform, 'Register', invitation)));
  const frame = await frameSaying(page, /Connect this platform/);
  await expectPresentable(frame);
  await press(frame, 'Confirm and register');
  await expectText(page, '#news', /Registration closed/);
  await expectPresentable(await frameSaying(page, /is registered/));

  await page.setExtraHTTPHeaders({ 'accept-language': 'es-ES,es' });
  await page.goto(invitation);
  await expectText(
    page,
    'main',
    /^No se ha registrado la plataforma Esta dirección ya se ha usado/,
  );
  assert.equal(await page.$eval('html', ({ lang }) => lang), 'es');
  await expectPresentable(page);
});
