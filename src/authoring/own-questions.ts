import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { blankForm, formOf, formOfSkipped } from '../banks/editing.js';
import { pathOfPicture, picturesOutside } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import { quote } from '../engine/settings.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { drawProse } from '../ui/question/prose.js';
import { drawFilePicker, drawTextArea, drawTextField } from './controls.js';
import {
  EMPTY_QUESTION_SET,
  type BankQuestion,
  type Editing,
  type QuestionSet,
  type Skipped,
} from './draft.js';
import { drawEditor, type EditorContext } from './question-editor.js';
import { QUESTIONS } from './wording.js';
import type { Workbench } from './workbench.js';

export type QuestionListContext = EditorContext & Pick<Workbench, 'importer'>;

/** How many rows a list shows at first, and how many each press of Show more adds. */
const ROWS = { first: 10, more: 50 };

/** The two lists, by class name. `kept` has the questions that were not skipped. */
type List = 'kept' | 'skipped';

interface SearchIndex {
  questionSet: QuestionSet;
  /** Those that lack a picture come first, as they need attention. */
  entries: { question: BankQuestion; words: string }[];
  lackingPictures: number;
}

interface Row {
  about: unknown;
  /** Tells this row's buttons from the others', for a screen reader. */
  name: string;
  editLabel: string;
  editing: Editing;
  /** Gives the change to the question set that removes this row. */
  without(): Partial<QuestionSet>;
}

function indexOf(questionSet: QuestionSet): SearchIndex {
  const { questions } = questionSet;
  const lacking = new Set(questions.filter((each) => picturesOutside([each]).length));
  const entries = [...lacking, ...questions.filter((each) => !lacking.has(each))].map(
    (question) => {
      const { prompt, answer, topic } = question;
      return { question, words: plainText([...prompt, ' ', ...answer, ' ', topic]).toLowerCase() };
    },
  );
  return { questionSet, entries, lackingPictures: lacking.size };
}

const rowSelector = (list: List, at: number) => `.${list} > :nth-child(${at + 1})`;

/** A teacher's own questions: where they come in, what was skipped, and each one to edit. */
class OwnQuestionList extends LightDomElement {
  /** It stays the same object while its contents change, so the list is drawn whenever its owner is. */
  @property({ attribute: false, hasChanged: () => true }) context!: QuestionListContext;

  @state() private search = '';
  @state() private rowsShown: Record<List, number> = { kept: ROWS.first, skipped: ROWS.first };

  private cachedIndex?: SearchIndex;

  private get index(): SearchIndex {
    const { questionSet } = this.context.draft;
    if (this.cachedIndex?.questionSet !== questionSet) this.cachedIndex = indexOf(questionSet);
    return this.cachedIndex;
  }

  /** A short list has no search box, and so is not filtered by what was once typed there. */
  private get isSearchable(): boolean {
    return this.index.entries.length > ROWS.first;
  }

  private get query(): string {
    return this.isSearchable ? this.search.trim().toLowerCase() : '';
  }

  private openEditor(editing: Editing): void {
    const { editor, focus } = this.context;
    if (!editor.save()) return;
    editor.edit(editing);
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
    const { importer, focus } = this.context;
    const supply = async ([file]: File[]) => {
      await importer.importPicture(address, file!);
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
    if (draft.design.editing?.id === id) return this.drawOpenEditor(`${row} .edit`);
    const [missingPicture] = picturesOutside([question]);
    const draw = missingPicture ? plainText : drawProse;
    return this.drawRow({
      about: html`<div class="prose" dir="auto">${draw(prompt)}</div>
        <div class="prose soft hint">
          ${t(QUESTIONS.answer)} ${draw(answer)} · <bdi>${topic}</bdi>
        </div>
        ${missingPicture && this.drawMissingPicture(missingPicture, row)}`,
      name: quote(plainText(prompt)),
      editLabel: t(QUESTIONS.edit),
      editing: { id, form: formOf(question) },
      without: () => ({
        questions: draft.questionSet.questions.filter((each) => each !== question),
      }),
    });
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
      void this.context.focus.moveTo(`${rowSelector(list, shown)} :is(.edit, #prompt)`);
    };
    const label = this.t(QUESTIONS.showMore, { count: total - shown });
    return html`<button @click=${showMore}>${label}</button>`;
  }

  private drawDropZone() {
    const { t } = this;
    const { draft, importer, focus } = this.context;
    const { pasted } = draft.design;
    const read = async () => {
      await importer.importPasted();
      void focus.moveTo('#pasted');
    };
    return html`<div class="drop">
      <p>${t(QUESTIONS.drop)}</p>
      <p class="soft hint">${t(QUESTIONS.formats)}</p>
      <div class="buttons">
        ${drawFilePicker(t(QUESTIONS.choose), (files) => importer.importFiles(files))}
        <button id="add-question" @click=${() => this.openEditor({ form: blankForm() })}>
          ${icon('plus')}${t(QUESTIONS.add)}
        </button>
      </div>
      ${drawTextArea({
        ...t(QUESTIONS.paste),
        id: 'pasted',
        rows: 3,
        value: pasted,
        change: (text) => draft.change({ pasted: text }),
      })}
      ${pasted.trim() && html`<button @click=${read}>${t(QUESTIONS.read)}</button>`}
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
    const { entries, lackingPictures } = this.index;
    if (!entries.length) return null;
    const ready = t(QUESTIONS.kept, { count: entries.length - lackingPictures });
    const waiting = lackingPictures ? t(QUESTIONS.lacking, { count: lackingPictures }) : '';
    const removeAll = () => this.discard(t(QUESTIONS.removedAll), EMPTY_QUESTION_SET);
    return html`<header>
        <h4>${ready}${waiting}</h4>
        <button @click=${removeAll}>${t(QUESTIONS.removeAll)}</button>
      </header>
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
    const found = this.index.entries.filter(({ words }) => words.includes(query));
    const kept = found.slice(0, rowsShown.kept).map(({ question }) => question);
    const skipped = questionSet.skipped.slice(0, rowsShown.skipped);
    // The editor takes the place of its question's row. With no such row in sight, it goes at the top.
    const isEditorInRow =
      kept.some(({ id }) => id === editing?.id) ||
      skipped.some(({ where }) => where === editing?.mends);
    return html`<h4>${this.t(QUESTIONS.own)}</h4>
      ${this.drawDropZone()}
      ${editing && !isEditorInRow ? this.drawOpenEditor('#add-question') : null}
      ${this.drawSkippedList(skipped)} ${this.drawKeptList(kept, found.length)}`;
  }
}

define('chalk-own-questions', OwnQuestionList);
