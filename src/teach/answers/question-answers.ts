import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Bank } from '../../engine/questions/question.js';
import { isDealt, isTeachers } from '../../engine/questions/ids.js';
import type { AnswerGroup, Dealing, QuestionAnswers } from '../../protocol/classes/answers.js';
import type { AnswerKey } from '../../protocol/classes/corrections.js';
import { hasOwnNumbers } from '../../protocol/dealings.js';
import { define } from '../../ui/define.js';
import { Correcting } from './correcting.js';
import type { KeyFormActions } from './key-form.js';
import { loadPart } from './load-part.js';
import { drawFact, drawQuestion, drawVerdict, drawWords } from './parts.js';
import { ReadingScreen } from './reading-screen.js';
import { wholeKeyOf } from './whole-key.js';
import { ANSWERS, CORRECTING, QUESTION_ANSWERS as WORDS } from './wording.js';

const KEY_PLACE = 'key';
const KEY_BUTTON = '.correct-key';

/** One question with its present key, and all that the class has answered to it. */
class QuestionAnswersScreen extends ReadingScreen<QuestionAnswers> {
  @property({ attribute: false }) item!: string;

  @state() private isEditingKey = false;

  private readonly correcting = new Correcting(this);

  protected get subject() {
    return this.item;
  }

  protected read() {
    return this.context.call('readQuestionAnswers', { classId: this.details.id, item: this.item });
  }

  protected override leaveSubject() {
    super.leaveSubject();
    this.isEditingKey = false;
    this.correcting.drop();
  }

  private openKeyForm() {
    return this.context.messages.reportErrors(async () => {
      await loadPart(import('./key-form.js'));
      this.isEditingKey = true;
    });
  }

  private async closeKeyForm() {
    this.isEditingKey = false;
    this.correcting.drop();
    await this.updateComplete;
    this.focusOn(KEY_BUTTON);
  }

  private proposeKey(questionId: string, key: AnswerKey) {
    return this.correcting.propose({
      place: KEY_PLACE,
      correction: { type: 'key', questionId, ...key },
      onMade: () => {
        this.isEditingKey = false;
        return KEY_BUTTON;
      },
    });
  }

  private drawKeyForm(question: Bank[number]) {
    const actions: KeyFormActions = {
      place: KEY_PLACE,
      // A trial is of the form as it stood, so it goes when the form is changed.
      edited: () => this.correcting.drop(),
      submit: (key) => this.proposeKey(question.id, key),
      cancel: () => this.closeKeyForm(),
    };
    const trial = this.correcting.drawTrial(KEY_PLACE);
    return html`<chalk-key-form
        .question=${question}
        .actions=${actions}
        .isSubmitted=${!!trial}
      ></chalk-key-form>
      ${trial}`;
  }

  private drawKey(question: Bank[number]) {
    const { t, isEditingKey } = this;
    const isOwn = isTeachers(question);
    const canCorrect = isOwn && !isDealt(question);
    const lines = question.working.map((line) => html`<div>${drawWords(line)}</div>`);
    return html`<dl class="answer-facts">
        ${drawFact(ANSWERS.rightAnswer, html`<b>${drawWords(wholeKeyOf(question, t))}</b>`, t)}
        ${isOwn && lines.length ? drawFact(ANSWERS.explanation, lines, t) : null}
      </dl>
      ${canCorrect && !isEditingKey ? html`<button class="correct-key" @click=${this.openKeyForm}>${t(CORRECTING.correctKey)}</button>` : null}`;
  }

  private drawGroup(group: AnswerGroup, questionId: string, place: string) {
    const { t, correcting } = this;
    const { said, count, rightCount, isAccepted } = group;
    const isCorrect = isAccepted || rightCount === count;
    const verdict =
      isCorrect || !rightCount
        ? drawVerdict(isCorrect, isAccepted, t)
        : html`<span class="badge">${t(WORDS.partlyRight, { right: rightCount, count })}</span>`;
    return html`<li>
      <span class="group-count">${t(WORDS.times, { count })}</span>
      <span class="group-answer">${drawWords(said)} ${verdict}</span>
      ${isAccepted || !isCorrect ? correcting.drawAcceptButton({ place, questionId, said, isAccepted }) : null}
      ${correcting.drawTrial(place)}
    </li>`;
  }

  private drawDealing({ question, groups, unlistedGroups, timedOut }: Dealing) {
    const { t } = this;
    const placeOf = ({ said }: AnswerGroup) => `${question.id} ${JSON.stringify(said)}`;
    return html`<div class="dealing panel">
      ${drawQuestion(question, this.drawKey(question), t)}
      ${this.isEditingKey ? this.drawKeyForm(question) : null}
      <ul class="answer-groups" aria-label=${t(WORDS.title)}>
        ${repeat(groups, placeOf, (group) => this.drawGroup(group, question.id, placeOf(group)))}
        ${
          timedOut
            ? html`<li>
                <span class="group-count">${t(WORDS.times, { count: timedOut })}</span>
                <i class="group-answer">${t(ANSWERS.timedOut)}</i>
              </li>`
            : null
        }
      </ul>
      ${unlistedGroups ? html`<p class="soft hint">${t(WORDS.unlistedGroups, { count: unlistedGroups })}</p>` : null}
    </div>`;
  }

  protected draw({ dealings, unlistedDealings }: QuestionAnswers) {
    const { t } = this;
    const { question: first } = dealings[0]!;
    const hasVariables = isTeachers(first) && isDealt(first);
    return html`<div>
        <h3 tabindex="-1">${t(WORDS.title)}</h3>
        <p class="soft hint">${t(WORDS.note)} ${hasOwnNumbers(first) ? t(WORDS.builtIn) : null}</p>
        ${hasVariables ? html`<p class="soft hint">${t(WORDS.changeInSet)}</p>` : null}
      </div>
      ${repeat(
        dealings,
        ({ question }) => question.id,
        (dealing) => this.drawDealing(dealing),
      )}
      ${unlistedDealings ? html`<p class="soft hint">${t(WORDS.unlistedDealings, { count: unlistedDealings })}</p>` : null}`;
  }
}

define('chalk-question-answers', QuestionAnswersScreen);
