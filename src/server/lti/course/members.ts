import type { Translator } from '../../../engine/translator.js';
import { raiseRevision } from '../../classes/classes.js';
import { newPupil } from '../../classes/pupils.js';
import type { Queries, Tables } from '../../store/database.js';
import { LAUNCH } from '../wording.js';

type Member = Tables['lti_pupils'] & { name: string };

/** A person as the platform tells of them. The name is empty if it is withheld. */
export interface Listed {
  id: string;
  name: string;
}

/**
 * Moodle's class list calls a non-editing teacher a learner, though their launch does not. So whoever
 * launches as a teacher is no pupil, unless they launch as one too.
 */
export async function noteTeacher(transaction: Queries, classId: string, userId: string) {
  await transaction
    .insertInto('lti_staff')
    .values({ class: classId, user_id: userId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const asPupil = transaction
    .selectFrom('lti_pupils')
    .select('pupil')
    .where('class', '=', classId)
    .where('user_id', '=', userId);
  const onlyListed = asPupil.where('launched_at', 'is', null);
  await transaction.deleteFrom('pupils').where('id', 'in', onlyListed).execute();
  // A teacher who has tried an activity as a pupil has no place in the gradebook, and that is no fault.
  const grades = transaction.deleteFrom('lti_grades').where('pupil', 'in', asPupil);
  await grades.where('state', '=', 'refused').execute();
}

/** A course's pupils, by their ids on the platform. It is used while their class is held. */
export class Members {
  private constructor(
    private readonly transaction: Queries,
    private readonly classId: string,
    private readonly byUserId: Map<string, Member>,
  ) {}

  static async of(transaction: Queries, classId: string): Promise<Members> {
    const rows = await transaction
      .selectFrom('lti_pupils')
      .innerJoin('pupils', 'pupils.id', 'lti_pupils.pupil')
      .selectAll('lti_pupils')
      .select('name')
      .where('lti_pupils.class', '=', classId)
      .execute();
    return new Members(transaction, classId, new Map(rows.map((row) => [row.user_id, row])));
  }

  /** Those who have not left. */
  get present(): Member[] {
    return [...this.byUserId.values()].filter((member) => !member.has_left);
  }

  /** Adds a pupil, or brings them up to date, and gives their id here. */
  async enrol(listed: Listed, t: Translator): Promise<string> {
    const member = this.byUserId.get(listed.id) ?? (await this.add(listed, t));
    if (member.has_left) await this.update(member.pupil, { has_left: 0 });
    if (listed.name && listed.name !== member.platform_name) await this.rename(member, listed.name);
    return member.pupil;
  }

  async enrolList(list: Listed[], t: Translator): Promise<void> {
    const staff = this.transaction.selectFrom('lti_staff').where('class', '=', this.classId);
    const teachers = new Set((await staff.select('user_id').execute()).map((row) => row.user_id));
    for (const listed of list)
      if (this.byUserId.has(listed.id) || !teachers.has(listed.id)) await this.enrol(listed, t);
  }

  /** One who never opened an activity has no work, so nothing of them is kept. */
  async dismiss({ pupil, launched_at: launchedAt }: Member): Promise<void> {
    if (launchedAt) await this.update(pupil, { has_left: 1 });
    else await this.transaction.deleteFrom('pupils').where('id', '=', pupil).execute();
  }

  async update(pupil: string, changes: Partial<Tables['lti_pupils']>): Promise<void> {
    await this.transaction
      .updateTable('lti_pupils')
      .set(changes)
      .where('pupil', '=', pupil)
      .execute();
  }

  private async add({ id, name }: Listed, t: Translator): Promise<Member> {
    const { transaction, classId } = this;
    const pupil = newPupil(classId, name || this.freeName(t));
    // A code with a space in it cannot be typed, so only a launch can sign this pupil in.
    const code = `launch ${pupil.id}`;
    await transaction
      .insertInto('pupils')
      .values({ ...pupil, code })
      .execute();
    const row = {
      pupil: pupil.id,
      class: classId,
      user_id: id,
      platform_name: name,
      has_left: 0,
      launched_at: null,
    };
    await transaction.insertInto('lti_pupils').values(row).execute();
    const member = { ...row, name: pupil.name };
    this.byUserId.set(id, member);
    return member;
  }

  private async rename({ pupil }: Member, name: string): Promise<void> {
    await this.update(pupil, { platform_name: name });
    await this.transaction.updateTable('pupils').set({ name }).where('id', '=', pupil).execute();
    await raiseRevision(this.transaction, this.classId);
  }

  private freeName(t: Translator): string {
    const members = [...this.byUserId.values()];
    const taken = new Set(members.map(({ name }) => name));
    let number = members.filter((member) => !member.platform_name).length + 1;
    while (taken.has(t(LAUNCH.unnamedPupil, { number }))) number++;
    return t(LAUNCH.unnamedPupil, { number });
  }
}
