import { html } from 'lit';
import { drawTextField } from '../../../authoring/controls.js';
import { drawOtherDrafts } from '../../../authoring/other-drafts.js';
import { drawDesignSteps, drawLeftOut, drawStep } from '../../../authoring/steps.js';
import { DESIGNER } from '../../../authoring/wording.js';
import { settingsNotForAClass } from '../../../components/class-dashboard/set-up.js';
import { define } from '../../../ui/define.js';
import { gamesUsing, listTitles } from '../saved-game.js';
import { EDITOR_TAG } from '../unsaved.js';
import { LIBRARY_EDITOR } from '../wording.js';
import { DraftEditor } from './draft-editor.js';
import { LibrarySaver } from './library-saver.js';
import { SetPicker } from './set-picker.js';

const HEADINGS = {
  game: { new: LIBRARY_EDITOR.newGame, saved: LIBRARY_EDITOR.editGame },
  set: { new: LIBRARY_EDITOR.newSet, saved: LIBRARY_EDITOR.editSet },
};

/** Edits one game or question set of a teacher's library. */
class LibraryEditor extends DraftEditor {
  protected readonly saver: LibrarySaver = new LibrarySaver(this, this.workbench);
  private readonly setPicker = new SetPicker(this, this.workbench);

  private get isSet(): boolean {
    return this.savedAs!.kind === 'set';
  }

  protected get labels() {
    const { kind, version } = this.savedAs!;
    return {
      heading: HEADINGS[kind][version ? 'saved' : 'new'],
      save: this.isSet ? LIBRARY_EDITOR.saveSet : LIBRARY_EDITOR.saveGame,
    };
  }

  private drawSetSteps() {
    const { t, workbench } = this;
    const { draft } = workbench;
    const games = gamesUsing(this.context.desk, this.savedAs!.id);
    const usedBy = t(LIBRARY_EDITOR.usedBy, { count: games.length, titles: listTitles(games, t) });
    const title = drawTextField({
      ...t(DESIGNER.title),
      id: 'game-title',
      value: draft.design.title,
      change: (title) => draft.change({ title }),
    });
    const questions = html`${games.length ? html`<p class="caution shared-set">${usedBy}</p>` : null}
      <chalk-own-questions .context=${workbench}></chalk-own-questions>`;
    return [
      drawStep(1, t(LIBRARY_EDITOR.nameStep), [title, drawOtherDrafts(workbench)]),
      drawStep(2, t(LIBRARY_EDITOR.questionsStep), questions),
    ];
  }

  private drawGameSteps() {
    const { workbench } = this;
    const without = settingsNotForAClass(workbench.draft.design);
    return drawDesignSteps(workbench, { without, isClass: true }, this.setPicker.draw());
  }

  protected drawSteps() {
    return this.isSet ? this.drawSetSteps() : this.drawGameSteps();
  }

  protected drawNotes() {
    const { t, isSet, workbench } = this;
    const { notice } = workbench.draft;
    return html`${isSet ? notice && html`<p class="caution">${notice}</p>` : drawLeftOut(workbench)}
    ${this.savedAs!.version ? html`<p class="soft hint">${t(LIBRARY_EDITOR.homeworkStays)}</p>` : null}`;
  }

  protected drawConflict() {
    const { t, saver } = this;
    return html`<p>${t(LIBRARY_EDITOR.changedElsewhere[saver.conflict!])}</p>
      <button @click=${() => this.finish(saver.saveAsCopy())}>
        ${t(LIBRARY_EDITOR.saveCopy)}
      </button>`;
  }
}

define(EDITOR_TAG, LibraryEditor);
