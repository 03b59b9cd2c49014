// A course on the platform, and what people do in it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { doHomework, rightly } from '../teaching.js';
import { Browser, dataIn, formIn, textIn } from './browser.js';
import { loginFormFor } from './launches.js';
import { ROLES } from './names.js';
import { framingPage, postingPage } from './pages.js';
import { activityOn, holderOf } from './tool.js';

export class Course {
  /** Each has `roles` and a `status`, by name. Delete one to take them off the course. */
  members = new Map();
  links = [];
  columns = [];
  /** The ids of the courses that it was copied from, with the latest first. */
  history = [];

  constructor(platform, title, { teachers = [], pupils = [], deploymentId, id } = {}) {
    this.platform = platform;
    this.id = id ?? platform.nextId('course');
    this.title = title;
    this.deploymentId = deploymentId ?? platform.settings.deploymentId;
    this.teacher = teachers[0];
    for (const name of teachers) this.enrol(name, [ROLES.teacher]);
    for (const name of pupils) this.enrol(name);
  }

  enrol(name, roles = [ROLES.pupil], status = 'Active') {
    this.members.set(name, { roles, status });
  }

  /** With no `custom`, it is an activity that was added without deep linking. */
  addLink({ title = 'Activity', url, custom, lineItem } = {}) {
    const link = { id: this.platform.nextId('link'), title, url, custom, lineItem };
    this.links.push(link);
    if (lineItem && this.platform.settings.makesColumns)
      this.addColumn({ label: title, ...lineItem, resourceLinkId: link.id });
    return link;
  }

  addColumn(lineItem) {
    this.columns.push({ ...lineItem, id: this.platform.nextId('column'), scores: [] });
    return this.columns.at(-1);
  }

  columnOf(link) {
    return this.columns.find(({ resourceLinkId }) => resourceLinkId === link.id);
  }

  /** A new course with new `links`, in the same order, and the same teacher unless others are given. */
  copy(title, people) {
    const copy = this.platform.addCourse(title, { teachers: [this.teacher], ...people });
    copy.history = [this.id, ...this.history];
    for (const link of this.links) copy.addLink(structuredClone(link));
    return copy;
  }

  /** Every grade that the gradebook has taken, out of 100, with the earliest first. */
  gradesOf(person, link) {
    return (this.columnOf(link)?.scores ?? [])
      .filter(({ userId }) => userId === this.platform.idOf(person))
      .map(({ scoreGiven, scoreMaximum, gradingProgress }) =>
        gradingProgress === 'FullyGraded' && typeof scoreGiven === 'number'
          ? Math.round((scoreGiven / scoreMaximum) * 10_000) / 100
          : null,
      );
  }

  gradeOf(person, link) {
    return this.gradesOf(person, link).at(-1);
  }

  /** As a teacher does in the gradebook itself. */
  gradeByHand(person, link, scoreGiven, at = this.platform.now()) {
    this.columnOf(link).scores.push({
      userId: this.platform.idOf(person),
      scoreGiven,
      scoreMaximum: 100,
      gradingProgress: 'FullyGraded',
      timestamp: new Date(at).toISOString(),
      isByHand: true,
    });
  }

  /**
   * The form that starts a launch. `options` may have `roles` in place of the person's own, their
   * `lang`, `alter(claims)` to change the id token, and `sign(claims)` to sign it some other way.
   */
  loginForm(person, link, options) {
    return loginFormFor(this.platform, { ...options, course: this, person, link });
  }

  /** Logs in, and gives the form with the id token, which has yet to be posted to the tool. */
  async beginLaunch(person, link, { browser = new Browser(), ...options } = {}) {
    const page = await browser.submit(this.loginForm(person, link, options));
    return { browser, form: formIn(page) };
  }

  /** Gives the page that it ends on, with its `status`, its `text` and any `launch`. */
  async tryLaunch(person, link, { browser = new Browser(), ...options } = {}) {
    let page = await browser.submit(this.loginForm(person, link, options));
    if (page.status === 200) page = await browser.submit(formIn(page));
    return { ...page, text: textIn(page), launch: dataIn(page, 'launch') };
  }

  async launch(person, link, options) {
    const { status, text, launch } = await this.tryLaunch(person, link, options);
    assert.ok(status === 200 && launch, `The launch answered ${status}: ${text}`);
    return holderOf(this.platform.tool, launch);
  }

  /** Posts a `DeepLinkReply` to the platform, and gives the link that it adds, if any. */
  async returnPick({ url, jwt }) {
    const count = this.links.length;
    const form = { action: url, fields: { JWT: jwt }, origin: this.platform.tool.url };
    const page = await new Browser().submit(form);
    assert.equal(page.status, 200, page.html);
    return this.links[count];
  }

  /** Has the first teacher pick an activity, as `activityOn` makes it, and gives its link. */
  async addActivity(questions, terms) {
    const teacher = await this.launch(this.teacher);
    const offer = { requestId: randomUUID(), ...activityOn(questions, terms) };
    return this.returnPick(await teacher.call('offerActivity', offer));
  }

  /** Launches as a pupil and plays an attempt, as `doHomework` does. It gives that launch. */
  async play(person, link, respond = rightly, most) {
    const pupil = await this.launch(person, link);
    const { assignment } = await pupil.call('readOwnActivity');
    await doHomework(pupil, assignment.id, respond, most);
    return pupil;
  }

  /** A launch has the tool look at its outbox, so that a test need not wait for it to. */
  async hurryGrades() {
    await this.launch(this.teacher);
  }

  /**
   * The address of a page that launches anew each time that it is loaded. Besides those of
   * `loginForm`, `options` may have `isWindow` for no frame; `storage` ('parent' or 'frame') for
   * the platform's own; and the frame's `height`, `sandbox` and whether it `resizes`.
   */
  urlFor(person, link, options = {}) {
    const { platform } = this;
    const start = platform.publish(() => postingPage(this.loginForm(person, link, options)));
    if (options.isWindow) return start;
    // As on Canvas, a named frame is needed because the course is not at the origin of the login.
    const origin = options.storage === 'frame' ? platform.otherUrl : platform.url;
    return platform.publish(() => framingPage(platform, this.title, start, options), origin);
  }
}
