import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { blankForm, formOf, formOfSkipped } from '../banks/editing.js';
import { pathOfPicture, picturesOutside } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import type { Bank } from '../engine/questions/question.js';
import { quote } from '../engine/settings.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { drawProse } from '../ui/question/prose.js';
import { drawFilePicker, drawLines, drawText } from './controls.js';
import { drawEditor } from './editor.js';
import { givePicture, takeFiles, takePasted } from './intake.js';
import { QUESTIONS } from './wording.js';
import { EMPTY_PILE, type Editing, type Pile, type Skipped } from './work.js';
import type { Workbench } from './workbench.js';

type Written = Bank[number];

const PAGE = 10;

/** A teacher's questions: where they come in, what was skipped, and each one to edit. */
class OwnQuestionList extends LightDomElement {
  @property({ attribute: false, hasChanged: () => true }) bench!: Workbench;

  @state() private search = '';
  @state() private shown = { questions: PAGE, skipped: PAGE };

  private sorted?: { pile: Pile; lacking: Written[]; all: [Written, words: string][] };

  /** Those that lack a picture come first, as they need attention. */
  private get listing() {
    const { pile } = this.bench;
    if (this.sorted?.pile === pile) return this.sorted;
    const lacking = new Set(pile.questions.filter((each) => picturesOutside([each]).length));
    const all = [...lacking, ...pile.questions.filter((each) => !lacking.has(each))].map(
      (each): [Written, string] => [
        each,
        plainText([...each.prompt, ' ', ...each.answer, ' ', each.topic]).toLowerCase(),
      ],
    );
    return (this.sorted = { pile, lacking: [...lacking], all });
  }

  private open(editing: Editing): void {
    if (!this.bench.keepEditing()) return;
    this.bench.edit(editing);
    void this.bench.focusOn('#prompt');
  }

  private discard(told: string, pile: Partial<Pile>): void {
    const closesEditor =
      pile === EMPTY_PILE || (pile.skipped?.length === 0 && this.bench.work.editing?.mends);
    this.bench.changeUndoably(told, closesEditor ? { editing: undefined } : {}, pile);
    void this.bench.focusOn('.undo');
  }

  private drawOpen(returnTo: string) {
    const close = () => void this.bench.focusOn(returnTo);
    return drawEditor(this.bench, this.bench.work.editing!, close);
  }

  private drawRow(about: unknown, name: string, edit: [string, Editing], remove: () => void) {
    return html`<div class="about">${about}</div>
      <button class="edit" aria-label="${edit[0]}: ${name}" @click=${() => this.open(edit[1])}>
        ${edit[0]}
      </button>
      <button class="plain" aria-label="${this.t(QUESTIONS.remove)}: ${name}" @click=${remove}>
        ${icon('cross')}
      </button>`;
  }

  private drawQuestion(question: Written, at: number) {
    const { bench } = this;
    const { id, prompt, answer, topic } = question;
    if (bench.work.editing?.id === id) return this.drawOpen(`.kept > :nth-child(${at + 1}) .edit`);
    const [address] = picturesOutside([question]);
    const draw = address ? plainText : drawProse;
    const give = async ([file]: File[]) => {
      await givePicture(bench, address!, file!);
      await bench.focusOn(`.kept > :nth-child(${at + 1}) :is(input, .edit)`);
    };
    const about = html`<div class="prose" dir="auto">${draw(prompt)}</div>
      <div class="prose soft hint">
        ${this.t(QUESTIONS.answer)} ${draw(answer)} · <bdi>${topic}</bdi>
      </div>
      ${
        address &&
        html`<p class="wrong hint">
            ${this.t(QUESTIONS.noPicture, { picture: quote(pathOfPicture(address)) })}
          </p>
          ${drawFilePicker(this.t(QUESTIONS.givePicture), give, 'image/*')}`
      }`;
    const questions = () => bench.pile.questions.filter((each) => each !== question);
    return this.drawRow(
      about,
      quote(plainText(prompt)),
      [this.t(QUESTIONS.edit), { id, form: formOf(question) }],
      () => this.discard(this.t(QUESTIONS.removed), { questions: questions() }),
    );
  }

  private drawSkip(skip: Skipped) {
    const { where, reason, prompt } = skip;
    if (this.bench.work.editing?.mends === where) return this.drawOpen('#add-question');
    const about = html`<p><b>${where}:</b> ${reason}</p>
      <p class="soft hint" dir="auto">${quote(prompt)}</p>`;
    const skipped = () => this.bench.pile.skipped.filter((each) => each !== skip);
    return this.drawRow(
      about,
      where,
      [this.t(QUESTIONS.fix), { mends: where, form: formOfSkipped(skip) }],
      () => this.discard(this.t(QUESTIONS.removed), { skipped: skipped() }),
    );
  }

  private drawMore(list: 'questions' | 'skipped', of: number) {
    const count = of - this.shown[list];
    const more = () => {
      const first = `.${list === 'skipped' ? list : 'kept'} > :nth-child(${this.shown[list] + 1})`;
      this.shown = { ...this.shown, [list]: this.shown[list] + 5 * PAGE };
      void this.bench.focusOn(`${first} :is(.edit, #prompt)`);
    };
    return count > 0
      ? html`<button @click=${more}>${this.t(QUESTIONS.showMore, { count })}</button>`
      : null;
  }

  private drawIntake() {
    const { bench } = this;
    const read = () => {
      takePasted(bench);
      void bench.focusOn('#pasted');
    };
    return html`<div class="drop">
      <p>${this.t(QUESTIONS.drop)}</p>
      <p class="soft hint">${this.t(QUESTIONS.formats)}</p>
      <div class="buttons">
        ${drawFilePicker(this.t(QUESTIONS.choose), (files) => takeFiles(bench, files))}
        <button id="add-question" @click=${() => this.open({ form: blankForm() })}>
          ${icon('plus')}${this.t(QUESTIONS.add)}
        </button>
      </div>
      ${drawLines({
        ...{ ...this.t(QUESTIONS.paste), id: 'pasted', rows: 3, value: bench.work.pasted },
        change: (pasted) => bench.change({ pasted }),
      })}
      ${bench.work.pasted.trim() && html`<button @click=${read}>${this.t(QUESTIONS.read)}</button>`}
    </div>`;
  }

  protected override render() {
    const { bench, shown } = this;
    const { all, lacking } = this.listing;
    const search = all.length > PAGE ? this.search.trim().toLowerCase() : '';
    const found = all.flatMap(([each, words]) => (words.includes(search) ? each : []));
    const questions = found.slice(0, shown.questions);
    const skipped = bench.pile.skipped.slice(0, shown.skipped);
    const { editing } = bench.work;
    const isInPlace =
      questions.some(({ id }) => id === editing?.id) ||
      skipped.some(({ where }) => where === editing?.mends);
    return html`<h4>${this.t(QUESTIONS.own)}</h4>
      ${this.drawIntake()} ${editing && !isInPlace ? this.drawOpen('#add-question') : null}
      ${
        skipped.length
          ? html`<div class="heading">
                <h4>${this.t(QUESTIONS.skipped, { count: bench.pile.skipped.length })}</h4>
                ${skipped.length > 1 ? html`<button @click=${() => this.discard(this.t(QUESTIONS.removedSkipped), { skipped: [] })}>${this.t(QUESTIONS.removeSkipped)}</button>` : null}
              </div>
              <ul class="listing rows skipped">
                ${skipped.map((skip) => html`<li>${this.drawSkip(skip)}</li>`)}
              </ul>
              ${this.drawMore('skipped', bench.pile.skipped.length)}`
          : null
      }
      ${
        all.length
          ? html`<header>
                <h4>
                  ${this.t(QUESTIONS.kept, { count: all.length - lacking.length })}${lacking.length ? this.t(QUESTIONS.lacking, { count: lacking.length }) : ''}
                </h4>
                <button @click=${() => this.discard(this.t(QUESTIONS.removedAll), EMPTY_PILE)}>
                  ${this.t(QUESTIONS.removeAll)}
                </button>
              </header>
              ${
                all.length > PAGE
                  ? drawText({
                      ...{ id: 'search', label: this.t(QUESTIONS.search), value: this.search },
                      hint: search && this.t(QUESTIONS.found, { count: found.length }),
                      change: (words) => (this.search = words),
                    })
                  : null
              }
              <ul class="listing rows kept">
                ${questions.map((each, at) => html`<li>${this.drawQuestion(each, at)}</li>`)}
              </ul>
              ${this.drawMore('questions', found.length)}`
          : null
      }`;
  }
}

define('chalk-own-questions', OwnQuestionList);
