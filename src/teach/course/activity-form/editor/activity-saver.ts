import { taskIn, workIn } from '../../../homework/plan.js';
import { Saver, type Saved } from '../../../library/editor/saver.js';
import { isEmptySet, splitSet } from '../../../library/stored-set.js';
import { activityGameOf } from '../activity-game.js';
import { readActivity } from './starting-draft.js';

/** Saves a draft as the activity's own game, and leaves its terms as they are. */
export class ActivitySaver extends Saver {
  /** The teacher has been told that the activity has changed, and wants their own game all the same. */
  private isReplacing = false;

  async replace(): Promise<Saved | undefined> {
    if (this.isBusy) return undefined;
    this.isReplacing = true;
    return this.save().finally(() => (this.isReplacing = false));
  }

  protected async send(): Promise<Saved | undefined> {
    const { context, t } = this.host;
    const { design, questionSet } = this.workbench.draft;
    const saved = await readActivity(context);
    const { assignmentId: id, title, terms } = saved;
    const project = { ...this.workbench.draft.project, title };
    const draft = isEmptySet(questionSet) ? undefined : splitSet(questionSet).draft;
    const work = workIn({}, { ...project, questionCount: project.own?.questions.length });
    const play = await activityGameOf({ project, draft }, taskIn(saved.task, work), t);
    const { version } = this.isReplacing ? saved : design.savedAs!;
    const saving = context.call('saveActivity', { version, play, ...terms });
    return this.unlessInConflict(
      'game',
      saving.then(() => ({ id, title })),
    );
  }
}
