// A Moodle on which Chalkplay is registered, with a course that has a teacher and two pupils.
import * as site from '../helpers/site.js';
import * as chalkplay from './chalkplay.js';
import * as tools from './external-tool.js';
import * as moodle from './moodle.js';
import { gradeOf, IS_KEPT, School } from './school.js';
import { keepScreenshot, keepScreenshotNow } from './screenshots.js';

/** Each person has a `page`, in which they are logged in. */
export class Lesson {
  #admin;
  #school;
  #pages = [];

  /** Sets a lesson up, hands it to `teach`, and then takes it all off the Moodle. */
  static async run(teach) {
    const lesson = new Lesson();
    try {
      await lesson.#register();
      await lesson.#gatherClass();
      await teach(lesson);
    } catch (error) {
      for (const page of lesson.#pages) await keepScreenshotNow(page, 'failure');
      throw error;
    } finally {
      await lesson.#cleanUp();
    }
  }

  /** Gives the id of a new course, with the same three people in it. */
  async addCourse(title) {
    const course = await this.#school.addCourse(title);
    await this.#school.enrol(course, this.teacher, 'Teacher');
    for (const pupil of [this.ada, this.ben]) await this.#school.enrol(course, pupil, 'Student');
    return course;
  }

  /** As the teacher finds them in Moodle's gradebook. */
  async gradesIn(activity, course = this.course) {
    const read = (pupil) => gradeOf(this.teacher.page, course, pupil, activity);
    return { ada: await read(this.ada), ben: await read(this.ben) };
  }

  async #logIn(person) {
    this.#pages.push(await moodle.logIn(person));
    return this.#pages.at(-1);
  }

  async #register() {
    this.server = await chalkplay.serve();
    this.serverAdmin = await chalkplay.openAdmin();
    const invitation = await chalkplay.makeInvitation(this.serverAdmin);

    const admin = (this.#admin = await this.#logIn(moodle.ADMINISTRATOR));
    const frame = await tools.pasteInvitation(admin, invitation);
    await site.expectText(frame, 'li', new RegExp(`^${new URL(admin.url()).origin}$`));
    await keepScreenshot(admin, 'registration');
    await site.press(frame, 'Confirm and register');
    this.tool = await tools.activateTool(admin);
    await keepScreenshot(admin, 'tool-active');
    await tools.configureTool(admin, this.tool, {
      'Tool configuration usage': 'Show in activity chooser and as a preconfigured tool',
    });
  }

  async #gatherClass() {
    const school = (this.#school = new School(this.#admin));
    this.teacher = await school.addPerson('Naomi', 'Ito');
    this.ada = await school.addPerson('Ada', 'Okafor');
    this.ben = await school.addPerson('Ben', 'Ruiz');
    this.course = await this.addCourse('Year 7');
    for (const person of [this.teacher, this.ada, this.ben])
      person.page = await this.#logIn(person);
  }

  async #cleanUp() {
    await this.#school?.cleanUp();
    if (this.tool && !IS_KEPT) await tools.deleteTool(this.#admin, this.tool);
  }
}
