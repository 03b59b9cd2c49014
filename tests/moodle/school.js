// A test's own courses and people on a Moodle, and their grades.
import { randomBytes } from 'node:crypto';
import { choose, named, navigating, open, press, settled, submit } from './moodle.js';

export const IS_KEPT = Boolean(process.env.MOODLE_KEEP);

const newName = () => `chalkplay-${randomBytes(4).toString('hex')}`;

/** It works in the administrator's page, and remembers what it has made so as to delete it. */
export class School {
  #admin;
  #courses = [];
  #people = [];

  constructor(admin) {
    this.#admin = admin;
  }

  /** Gives the course's id. */
  async addCourse(title) {
    const admin = this.#admin;
    await open(admin, '/course/edit.php');
    await submit(admin, { id_fullname: title, id_shortname: newName() }, '#id_saveanddisplay');
    const course = await admin.evaluate('M.cfg.courseId');
    this.#courses.push(course);
    return course;
  }

  async addPerson(firstName, lastName) {
    const admin = this.#admin;
    const [username, password] = [newName(), `Aa1-${randomBytes(8).toString('hex')}`];
    const email = `${username}@example.com`;
    await open(admin, '/user/editadvanced.php?id=-1');
    const fields = {
      id_username: username,
      id_newpassword: password,
      id_firstname: firstName,
      id_lastname: lastName,
      id_email: email,
    };
    await submit(admin, fields, '#id_submitbutton');
    const person = { username, password, email, name: `${firstName} ${lastName}` };
    this.#people.push(person);
    return person;
  }

  /** `role` is as Moodle shows it. The person gains their `id`, which this page is the first to tell. */
  async enrol(course, person, role) {
    const admin = this.#admin;
    await open(admin, `/enrol/instances.php?id=${course}`);
    await admin.goto(await admin.$eval('a[href*="enrol/manual/manage.php"]', ({ href }) => href));
    await settled(admin);
    await admin.type('#addselect_searchtext', person.username);
    const option = await named(admin, '#addselect option', `${person.name} (${person.email})`);
    person.id = await option.evaluate(({ value }) => value);
    await choose(await admin.$('#menuroleid'), role);
    await submit(admin, { addselect: person.id }, '#add');
  }

  async cleanUp() {
    if (IS_KEPT) return console.log('Kept:', this.#courses, this.#people);
    const admin = this.#admin;
    for (const course of this.#courses) {
      await open(admin, `/course/delete.php?id=${course}`);
      await navigating(admin, () => press(admin, 'Delete'));
    }
    for (const { id } of this.#people.filter(({ id }) => id)) {
      const sesskey = await admin.evaluate('M.cfg.sesskey');
      await open(admin, `/admin/user.php?delete=${id}&sesskey=${sesskey}`);
      await navigating(admin, () => press(admin, 'Delete'));
    }
  }
}

/** As the course's gradebook shows it, or null if it shows none. */
export async function gradeOf(page, course, pupil, activity) {
  await open(page, `/grade/report/user/index.php?id=${course}&userid=${pupil.id}`);
  const text = await page.$$eval(
    '.user-grade a[href*="/mod/"]',
    (links, activity) =>
      links
        .find(({ href }) => new URL(href).searchParams.get('id') === activity)
        .closest('tr')
        .querySelector('.column-grade').innerText,
    activity,
  );
  const [grade] = /[\d.]+/.exec(text) ?? [];
  return grade ? Number(grade) : null;
}

/** Copies every activity of one course into another, as Course reuse does. */
export async function importCourse(page, from, into) {
  await open(page, `/backup/import.php?id=${into}&importid=${from}`);
  for (const button of ['Jump to final step', 'Continue'])
    await navigating(page, () => press(page, button));
}
