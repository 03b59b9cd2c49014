import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { blankForm, formOf, formOfSkipped } from '../banks/editing.js';
import { pathOfPicture } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import { quote } from '../engine/settings.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { drawProse } from '../ui/question/prose.js';
import { drawColumnChooser } from './column-chooser.js';
import { drawFilePicker, drawTextField } from './controls.js';
import {
  EMPTY_QUESTION_SET,
  type BankQuestion,
  type Editing,
  type QuestionSet,
  type Skipped,
} from './draft.js';
import { drawDropZone } from './drop-zone.js';
import { describeMarking } from './editor-marking.js';
import { drawAllOffers, drawOffer } from './form-offers.js';
import { drawImport, drawWarnings } from './import-list.js';
import { IMPORTS, WARNINGS } from './import-wording.js';
import { drawEditor, type EditorContext } from './question-editor.js';
import { missingPicturesOf, wordsOf } from './question-facts.js';
import { indexOf, type QuestionIndex } from './question-index.js';
import { drawVariablesMark, hasVariables } from './variables/list-mark.js';
import { VARIABLES } from './variables/wording.js';
import { acceptQuestions, warningsOf } from './warnings.js';
import { QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

export type QuestionListContext = EditorContext &
  Pick<Workbench, 'importer' | 'pictures' | 'tables'>;

/** How many rows a list shows at first, and how many each press of Show more adds. */
const ROWS = { first: 10, firstImports: 3, more: 50 };

/** The lists, by class name. `kept` has the questions that were not skipped. */
type List = 'kept' | 'skipped' | 'imports';

interface Row {
  about: unknown;
  /** Tells this row's buttons from the others', for a screen reader. */
  name: string;
  editLabel: string;
  editing: Editing;
  /** Gives the change to the question set that removes this row. */
  without(): Partial<QuestionSet>;
}

const rowSelector = (list: List, at: number) => `.${list} > :nth-child(${at + 1})`;

/** A teacher's own questions: where they come in, what was skipped, and each one to edit. */
class OwnQuestionList extends LightDomElement {
  /** It stays the same object while its contents change, so the list is drawn whenever its owner is. */
  @property({ attribute: false, hasChanged: () => true }) context!: QuestionListContext;
  @property({ attribute: false }) setPicker?: unknown;

  @state() private search = '';
  @state() private rowsShown: Record<List, number> = {
    kept: ROWS.first,
    skipped: ROWS.first,
    imports: ROWS.firstImports,
  };

  private cachedIndex?: QuestionIndex;

  private get index(): QuestionIndex {
    const { questionSet } = this.context.draft;
    if (this.cachedIndex?.questionSet !== questionSet) this.cachedIndex = indexOf(questionSet);
    return this.cachedIndex;
  }

  /** A short list has no search box, and so is not filtered by what was once typed there. */
  private get isSearchable(): boolean {
    return this.index.questions.length > ROWS.first;
  }

  private get query(): string {
    return this.isSearchable ? this.search.trim().toLowerCase() : '';
  }

  private isFound(question: BankQuestion, query: string): boolean {
    if (wordsOf(question).includes(query)) return true;
    return hasVariables(question) && query === this.t(VARIABLES.mark).toLowerCase();
  }

  private openEditor(editing: Editing): void {
    const { editor, focus } = this.context;
    if (!editor.save()) return;
    editor.open(editing);
    void focus.moveTo('#prompt');
  }

  private discard(message: string, change: Partial<QuestionSet>): void {
    const { draft, focus } = this.context;
    const closesEditor =
      change === EMPTY_QUESTION_SET ||
      (change.skipped?.length === 0 && draft.design.editing?.mends);
    draft.changeUndoably(message, closesEditor ? { editing: undefined } : {}, change);
    void focus.moveTo('.undo');
  }

  /** The next doubted question takes this one's place in the list, and so gets the focus. */
  private accept(questions: BankQuestion[], row?: string): void {
    const { draft, focus } = this.context;
    const { questionSet } = draft;
    const count = questions.flatMap(({ id }) => warningsOf(questionSet, id)).length;
    const text = this.t(WARNINGS.accepted, { count });
    draft.changeUndoably(text, {}, acceptQuestions(questionSet, questions));
    void focus.moveTo(row ? `${row} .fine, .undo` : '.undo');
  }

  /** `returnTo` selects the control that gets the focus when the editor closes. */
  private drawOpenEditor(returnTo: string) {
    const { draft, focus } = this.context;
    return drawEditor(this.context, draft.design.editing!, () => void focus.moveTo(returnTo));
  }

  private drawRow({ about, name, editLabel, editing, without }: Row) {
    const { t } = this;
    const edit = () => this.openEditor(editing);
    const remove = () => this.discard(t(QUESTIONS.removed), without());
    return html`<div class="about">${about}</div>
      <button class="edit" aria-label="${editLabel}: ${name}" @click=${edit}>${editLabel}</button>
      <button class="plain" aria-label="${t(QUESTIONS.remove)}: ${name}" @click=${remove}>
        ${icon('cross')}
      </button>`;
  }

  private drawMissingPicture(address: string, row: string) {
    const { t } = this;
    const { pictures, focus } = this.context;
    const supply = async ([file]: File[]) => {
      await pictures.supplyFile(address, file!);
      await focus.moveTo(`${row} :is(input, .edit)`);
    };
    const picture = quote(pathOfPicture(address));
    return html`<p class="wrong hint">${t(QUESTIONS.noPicture, { picture })}</p>
      ${drawFilePicker(t(QUESTIONS.givePicture), supply, 'image/*')}`;
  }

  private drawQuestion(question: BankQuestion, at: number) {
    const { t } = this;
    const { draft } = this.context;
    const { id, prompt, answer, topic } = question;
    const row = rowSelector('kept', at);
    const warnings = warningsOf(draft.questionSet, id);
    if (draft.design.editing?.id === id)
      return [drawWarnings(warnings, t), this.drawOpenEditor(`${row} .edit`)];
    const [missingPicture] = missingPicturesOf(question);
    const draw = missingPicture ? plainText : drawProse;
    const name = quote(plainText(prompt));
    const drawn = this.drawRow({
      about: html`<div class="prose" dir="auto">${draw(prompt)}</div>
        <div class="prose soft hint">
          ${t(QUESTIONS.answer)} ${draw(answer)}${describeMarking(question.key, t)} ·
          <bdi>${topic}</bdi>
        </div>
        ${drawVariablesMark(question, t)}
        ${missingPicture && this.drawMissingPicture(missingPicture, row)}`,
      name,
      editLabel: t(QUESTIONS.edit),
      editing: { id, form: formOf(question) },
      without: () => ({
        questions: draft.questionSet.questions.filter((each) => each !== question),
      }),
    });
    return [
      drawn,
      drawWarnings(warnings, t, { name, run: () => this.accept([question], row) }),
      drawOffer(this.context, question, name),
    ];
  }

  private drawSkipped(skipped: Skipped) {
    const { draft } = this.context;
    const { where, reason, prompt } = skipped;
    if (draft.design.editing?.mends === where) return this.drawOpenEditor('#add-question');
    return this.drawRow({
      about: html`<p><b>${where}:</b> ${reason}</p>
        <p class="soft hint" dir="auto">${quote(prompt)}</p>`,
      name: where,
      editLabel: this.t(QUESTIONS.fix),
      editing: { mends: where, form: formOfSkipped(skipped) },
      without: () => ({ skipped: draft.questionSet.skipped.filter((each) => each !== skipped) }),
    });
  }

  private drawShowMore(list: List, total: number) {
    const shown = this.rowsShown[list];
    if (total <= shown) return null;
    const showMore = () => {
      this.rowsShown = { ...this.rowsShown, [list]: shown + ROWS.more };
      void this.context.focus.moveTo(
        `${rowSelector(list, shown)}${list === 'imports' ? '' : ' :is(.edit, #prompt)'}`,
      );
    };
    const label = this.t(QUESTIONS.showMore, { count: total - shown });
    return html`<button @click=${showMore}>${label}</button>`;
  }

  private drawImportList() {
    const { imports } = this.index;
    if (!imports.length) return null;
    const shown = imports.slice(0, this.rowsShown.imports);
    return html`<h4>${this.t(IMPORTS.heading)}</h4>
      <ul class="listing rows imports">
        ${shown.map((each) => html`<li tabindex="-1">${drawImport(this.context, each)}</li>`)}
      </ul>
      ${this.drawShowMore('imports', imports.length)}`;
  }

  private drawDoubted() {
    const { t } = this;
    const { doubted } = this.index;
    const count = doubted.length;
    if (!count) return null;
    return html`<div class="heading doubted">
      <div>
        <p><b>${t(WARNINGS.doubted, { count })}</b></p>
        <p class="soft hint">${t(WARNINGS.hint, { count })}</p>
      </div>
      ${count > 1 ? html`<button @click=${() => this.accept(doubted)}>${t(WARNINGS.allFine)}</button>` : null}
    </div>`;
  }

  private drawSkippedList(shown: Skipped[]) {
    const { t } = this;
    const count = this.context.draft.questionSet.skipped.length;
    if (!count) return null;
    const removeAll = () => this.discard(t(QUESTIONS.removedSkipped), { skipped: [] });
    return html`<div class="heading">
        <h4>${t(QUESTIONS.skipped, { count })}</h4>
        ${count > 1 ? html`<button @click=${removeAll}>${t(QUESTIONS.removeSkipped)}</button>` : null}
      </div>
      <ul class="listing rows skipped">
        ${shown.map((each) => html`<li>${this.drawSkipped(each)}</li>`)}
      </ul>
      ${this.drawShowMore('skipped', count)}`;
  }

  private drawSearch(foundCount: number) {
    return drawTextField({
      id: 'search',
      label: this.t(QUESTIONS.search),
      value: this.search,
      hint: this.query && this.t(QUESTIONS.found, { count: foundCount }),
      change: (words) => {
        this.search = words;
      },
    });
  }

  private drawKeptList(shown: BankQuestion[], foundCount: number) {
    const { t } = this;
    const { questions, lackingPictures } = this.index;
    if (!questions.length) return null;
    const ready = t(QUESTIONS.kept, { count: questions.length - lackingPictures });
    const waiting = lackingPictures ? t(QUESTIONS.lacking, { count: lackingPictures }) : '';
    const removeAll = () => this.discard(t(QUESTIONS.removedAll), EMPTY_QUESTION_SET);
    return html`<header>
        <h4>${ready}${waiting}</h4>
        <button @click=${removeAll}>${t(QUESTIONS.removeAll)}</button>
      </header>
      ${this.drawDoubted()} ${drawAllOffers(this.context, this.index.offered)}
      ${this.isSearchable ? this.drawSearch(foundCount) : null}
      <ul class="listing rows kept">
        ${shown.map((each, at) => html`<li>${this.drawQuestion(each, at)}</li>`)}
      </ul>
      ${this.drawShowMore('kept', foundCount)}`;
  }

  protected override render() {
    const { query, rowsShown } = this;
    const { design, questionSet } = this.context.draft;
    const { editing } = design;
    const { questions } = this.index;
    const found = query ? questions.filter((each) => this.isFound(each, query)) : questions;
    const kept = found.slice(0, rowsShown.kept);
    const skipped = questionSet.skipped.slice(0, rowsShown.skipped);
    // The editor takes the place of its question's row. With no such row in sight, it goes at the top.
    const isEditorInRow =
      kept.some(({ id }) => id === editing?.id) ||
      skipped.some(({ where }) => where === editing?.mends);
    return html`<h4>${this.t(QUESTIONS.own)}</h4>
      ${this.setPicker} ${drawDropZone(this.context, () => this.openEditor({ form: blankForm() }))}
      ${drawColumnChooser(this.context)}
      ${editing && !isEditorInRow ? this.drawOpenEditor('#add-question') : null}
      ${this.drawImportList()} ${this.drawSkippedList(skipped)}
      ${this.drawKeptList(kept, found.length)}`;
  }
}

define('chalk-own-questions', OwnQuestionList);
