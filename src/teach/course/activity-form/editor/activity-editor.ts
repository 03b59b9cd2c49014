import { html } from 'lit';
import { drawDesignSteps, drawLeftOut } from '../../../../authoring/steps.js';
import { settingsNotForAClass } from '../../../../components/class-dashboard/set-up.js';
import { define } from '../../../../ui/define.js';
import { DraftEditor } from '../../../library/editor/draft-editor.js';
import { ACTIVITY_EDITOR, ACTIVITY_FORM } from '../wording.js';
import { ActivitySaver } from './activity-saver.js';

/** Edits an activity's own copy of its game, which any teacher of the course may do. */
class ActivityEditor extends DraftEditor {
  protected readonly saver: ActivitySaver = new ActivitySaver(this, this.workbench);

  protected get labels() {
    return { heading: ACTIVITY_EDITOR.heading, save: ACTIVITY_EDITOR.save };
  }

  protected drawSteps() {
    const { workbench } = this;
    // The platform names the activity.
    const without = [...settingsNotForAClass(workbench.draft.design), 'title'];
    return drawDesignSteps(workbench, { without, isClass: true });
  }

  protected drawNotes() {
    const { t, workbench } = this;
    const hasQuestions = workbench.draft.questionSet.questions.length > 0;
    return html`${drawLeftOut(workbench)}
      <p class="soft hint">
        ${t(ACTIVITY_EDITOR.ownCopy)} ${t(ACTIVITY_FORM.marksStay)}
        ${hasQuestions ? t(ACTIVITY_EDITOR.corrected) : null}
      </p>`;
  }

  protected drawConflict() {
    const { t, saver } = this;
    return html`<p>${t(ACTIVITY_EDITOR.changedElsewhere)}</p>
      <button @click=${() => this.finish(saver.replace())}>${t(ACTIVITY_EDITOR.replace)}</button>`;
  }
}

define('chalk-activity-editor', ActivityEditor);
