import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { listsOf } from '../../engine/questions/lists.js';
import { mistakesIn } from '../../banks/form-markings.js';
import { textsOf } from '../../banks/right-answers.js';
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { BankQuestion, ChoiceKey, Key } from '../../engine/questions/question.js';
import { readableText } from '../../engine/questions/readable.js';
import { define } from '../../ui/define.js';
import { icon } from '../../ui/icons.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { drawProse } from '../../ui/question/prose.js';
import { drawCheckbox } from '../controls.js';
import { MARKING_FIELDS } from '../editor-wording.js';
import { lacksPicture } from '../question-facts.js';
import { QUESTIONS } from '../wording.js';
import type { Preview } from './preview.js';
import { SAMPLES } from './wording.js';

type Draw = (parts: Prose) => unknown;

/** Shows a few dealings of the open question, as a pupil would get them. */
class SampleList extends LightDomElement {
  /** It is absent until the question has first been read. */
  @property({ attribute: false }) preview?: Preview;
  @property({ attribute: false }) dealOthers!: () => void;

  @state() private isExplained = false;
  /** The preview that was showing when others were asked for. Its successor is announced. */
  @state() private replaced?: Preview;
  private announcement = '';

  protected override willUpdate() {
    const first = !this.preview?.fault && this.preview?.samples[0];
    if (!this.replaced || this.replaced === this.preview || !first) return;
    this.announcement = this.t(SAMPLES.dealt, { prompt: readableText(first.prompt) });
    this.replaced = undefined;
  }

  private askForOthers(): void {
    this.replaced = this.preview;
    this.dealOthers();
  }

  private describe(): string {
    const { t, preview } = this;
    if (!preview) return t(SAMPLES.dealing);
    const { fault, samples, count } = preview;
    if (fault) return t(samples.length ? SAMPLES.outOfDate : SAMPLES.none);
    if (!samples.length) return t(SAMPLES.dealing);
    return count ? t(SAMPLES.count, { count }) : t(SAMPLES.countless);
  }

  private drawChoices({ choices, right }: ChoiceKey, draw: Draw) {
    const mark = html`${icon('tick')}<span class="unseen">${this.t(SAMPLES.right)}</span>`;
    return html`<ul class="sample-choices">
      ${choices.map((choice, at) => {
        const isRight = right.includes(at);
        return html`<li class=${isRight ? 'is-right' : ''}>
          ${isRight ? mark : null}<span class="prose" dir="auto">${draw(choice)}</span>
        </li>`;
      })}
    </ul>`;
  }

  private wrongAnswersIn(key: Key): [answer: Prose, feedback: Prose][] {
    if (key.kind === 'choice')
      return key.choices.map((choice, at) => [choice, key.feedback?.[at] ?? []]);
    return mistakesIn(key).map(({ key, feedback = [] }) => {
      const text = textsOf(key).join(' | ');
      return [[text === '*' ? this.t(MARKING_FIELDS.anythingElse) : text], feedback];
    });
  }

  private drawExplanation({ key, working }: BankQuestion, draw: Draw) {
    const { t } = this;
    const wrongs = listsOf(key).flatMap((each) => this.wrongAnswersIn(each));
    const drawWrong = ([answer, feedback]: [Prose, Prose]) =>
      html`<div class="prose" dir="auto">
        <b>${t(SAMPLES.wrong)} ${draw(answer)}</b> · ${draw(feedback)}
      </div>`;
    return html`<div class="sample-working">
      <div class="prose" dir="auto">
        ${working.length ? working.map((each) => draw(each)) : t(SAMPLES.noExplanation)}
      </div>
      ${wrongs.filter(([, feedback]) => feedback.length).map(drawWrong)}
    </div>`;
  }

  private drawSample(sample: BankQuestion) {
    const { prompt, key, answer } = sample;
    // A picture that has yet to be copied in must not be fetched.
    const draw: Draw = lacksPicture(sample) ? plainText : drawProse;
    const typed = html`<div class="prose">
      <span class="soft">${this.t(QUESTIONS.answer)}</span> <b><bdi>${draw(answer)}</bdi></b>
    </div>`;
    return html`<li>
      <div class="prose sample-prompt" dir="auto">${draw(prompt)}</div>
      ${listsOf(key).map((each) => (each.kind === 'choice' ? this.drawChoices(each, draw) : null))}
      ${key.kind === 'choice' ? null : typed}
      ${this.isExplained ? this.drawExplanation(sample, draw) : null}
    </li>`;
  }

  private drawSamples(samples: BankQuestion[]) {
    const { t } = this;
    const explain = (isOn: boolean) => {
      this.isExplained = isOn;
    };
    return html`<ol>
        ${samples.map((sample) => this.drawSample(sample))}
      </ol>
      <div class="sample-controls">
        ${drawCheckbox(t(SAMPLES.explain), this.isExplained, explain)}
        ${samples.length > 1 ? html`<button @click=${this.askForOthers}>${icon('again')}${t(SAMPLES.others)}</button>` : null}
      </div>`;
  }

  protected override render() {
    const { samples = [], fault } = this.preview ?? {};
    return html`<div class="live-samples" role="group" aria-labelledby="samples-heading">
      <h5 id="samples-heading">${this.t(SAMPLES.heading)}</h5>
      <p class="hint ${fault ? 'wrong' : 'soft'}" role="status">${this.describe()}</p>
      ${samples.length ? this.drawSamples(samples) : null}
      <p class="unseen" role="status">${this.announcement}</p>
    </div>`;
  }
}

define('chalk-sample-list', SampleList);
