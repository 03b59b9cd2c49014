// Shows how one list of answers will be marked, and lets the teacher change that and try it.
import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import {
  formSetIn,
  formsFor,
  formToOffer,
  parseForm,
  usualFormOf,
} from '../banks/answers/forms.js';
import { TYPED_KINDS } from '../banks/answers/kinds.js';
import type { ListMarking } from '../banks/editing.js';
import { mistakesIn } from '../banks/form-markings.js';
import { kindOf } from '../banks/report.js';
import { textsOf } from '../banks/right-answers.js';
import type { Markable } from '../engine/questions/marking/dispatch.js';
import { markResponse } from '../engine/questions/marking/response.js';
import { plainText } from '../engine/questions/prose.js';
import type { AnswerForm, Key, Mistake } from '../engine/questions/question.js';
import { readableText } from '../engine/questions/readable.js';
import type { Translator } from '../engine/translator.js';
import { define } from '../ui/define.js';
import { icon } from '../ui/icons.js';
import { LightDomElement } from '../ui/light-dom-element.js';
import { drawSelect, drawTextField, type SelectOption } from './controls.js';
import { MARKING_FIELDS as WORDS } from './editor-wording.js';
import { SAMPLES } from './variables/wording.js';

/** Says how a key is marked, to follow its answer in a list, where that is not plain from the answer. */
export function describeMarking(key: Key, t: Translator): string {
  const form = formSetIn(key);
  const kind = /^(quantity|expression|date)$/.test(key.kind) && t(WORDS.kinds[kindOf(key)]);
  return [kind, form && t(WORDS.forms[form])].map((words) => (words ? ` · ${words}` : '')).join('');
}

class MarkingFields extends LightDomElement {
  static override styles = css`
    chalk-marking,
    .mistakes {
      display: grid;
      gap: 0.4em;
    }
    chalk-marking {
      margin-block-start: 0.6em;
    }
    .mistakes button {
      justify-self: start;
    }
    .answers li {
      flex-wrap: wrap;
    }
    .answers li > .field {
      flex-basis: 100%;
      padding-inline-start: 1.2em;
      font-size: 0.9em;
    }
    .answers .mistakes li {
      display: block;
    }
    .answers > .hint {
      margin-block-end: 0.3em;
    }
    .tried {
      color: var(--ink);
      font-size: 1.1em;
    }
    .tried svg {
      margin-inline-end: 0.3em;
      vertical-align: -0.15em;
    }
  `;

  /** Its key is this list's alone. It is absent while the form holds no question. */
  @property({ attribute: false }) question?: Markable;
  /** The question is a sample of a template, and follows a moment behind `marking`. */
  @property({ attribute: false }) isSample = false;
  /** It is false where the mistakes have fields of their own. */
  @property({ attribute: false }) listsMistakes = true;
  /** The list has only right answers. */
  @property({ attribute: false }) isTyped = false;
  @property({ attribute: false }) marking: ListMarking = {};
  /** The list's place in the form, which keeps its fields' ids apart. */
  @property({ attribute: false }) list = 0;
  @property({ attribute: false }) change!: (marking: ListMarking) => void;

  @state() private tried = '';

  private get chosenForm(): AnswerForm | undefined {
    const { form } = this.marking;
    return form === undefined ? this.question && formSetIn(this.question.key) : parseForm(form);
  }

  private changeAndFocus(change: ListMarking, field: string): void {
    this.change({ ...this.marking, ...change });
    this.querySelector<HTMLElement>(`#${field}-${this.list}`)?.focus();
  }

  private drawKind(key?: Key) {
    const { t, marking } = this;
    const kinds = key?.kind === 'choice' ? ([kindOf(key), ...TYPED_KINDS] as const) : TYPED_KINDS;
    const named = TYPED_KINDS.find((kind) => kind === marking.kind);
    const options = kinds.map((kind): SelectOption => [kind, t(WORDS.kinds[kind])]);
    const unit = key?.kind === 'quantity' && t(WORDS.unitHint, { unit: key.unit.name });
    const capitals = key?.kind === 'text' && key.exactCase && t(WORDS.caseHint);
    return drawSelect({
      id: `kind-${this.list}`,
      label: t(WORDS.kind),
      hint: unit || capitals || undefined,
      value: (this.isSample && named) || (key ? kindOf(key) : (named ?? '')),
      options: key || named ? options : [['', t(SAMPLES.unknownKind)], ...options],
      change: (kind) => this.change({ ...marking, kind, isKindTold: false, form: '' }),
    });
  }

  private drawForm(key: Key) {
    const { t } = this;
    const forms = formsFor(key.kind);
    if (!forms.length) return null;
    const usual = usualFormOf(key);
    const unset = usual ? t(WORDS.usualIs, { form: WORDS.forms[usual] }) : t(WORDS.usualForm);
    const takesAny = !usual && key.kind !== 'expression' && formSetIn(key) !== 'any';
    const named = forms.map((form): SelectOption => [form, t(WORDS.forms[form])]);
    return drawSelect({
      id: `form-${this.list}`,
      label: t(WORDS.form),
      value: (this.isSample ? this.chosenForm : formSetIn(key)) ?? '',
      // A plain number takes any form already, so that choice is not listed twice.
      options: takesAny ? [['', t(WORDS.forms.any)], ...named.slice(1)] : [['', unset], ...named],
      change: (form) => this.change({ ...this.marking, form }),
    });
  }

  /** A form may be just what keeps a template from being dealt, so it can be taken off with no sample. */
  private drawFormAlone() {
    const { t, chosenForm } = this;
    if (!this.isSample || !chosenForm) return null;
    return drawSelect({
      id: `form-${this.list}`,
      label: t(WORDS.form),
      value: chosenForm,
      options: [
        ['', t(WORDS.usualForm)],
        [chosenForm, t(WORDS.forms[chosenForm])],
      ],
      change: (form) => this.changeAndFocus({ form }, 'kind'),
    });
  }

  private drawOffer({ key, prompt }: Markable) {
    const form = formToOffer(key, plainText(prompt));
    if (!form) return null;
    return html`<div class="caution warnings">
      <div class="hint">${this.t(WORDS.offer)}</div>
      <button @click=${() => this.changeAndFocus({ form }, 'form')}>
        ${this.t(WORDS.require[form])}
      </button>
    </div>`;
  }

  private drawMistakes(mistakes: Mistake[]) {
    const { t } = this;
    if (!mistakes.length) return null;
    const drawMistake = ({ key, feedback }: Mistake) => {
      const text = textsOf(key).join(' | ');
      return html`<li dir="auto">
        <b>${text === '*' ? t(WORDS.anythingElse) : text}</b
        >${feedback?.length ? `: ${readableText(feedback)}` : ''}
      </li>`;
    };
    return html`<div class="mistakes hint">
      <p class="soft">${t(WORDS.mistakes)}</p>
      <ul>
        ${mistakes.map(drawMistake)}
      </ul>
      <button @click=${() => this.changeAndFocus({ dropsMistakes: true }, 'try')}>
        ${t(WORDS.dropMistakes)}
      </button>
    </div>`;
  }

  private drawVerdict(question: Markable) {
    const { t, tried } = this;
    if (!tried.trim()) return null;
    const marked = markResponse(question, tried, t);
    if ('reason' in marked) return t(WORDS.noAttempt, { reason: marked.reason });
    const { correct, advice = [] } = marked;
    return html`<span class="tried">
      ${icon(correct ? 'tick' : 'cross')}<b>${t(correct ? WORDS.right : WORDS.wrong)}</b>
      ${readableText(advice)}
    </span>`;
  }

  private drawTry(question: Markable) {
    return drawTextField({
      ...this.t(WORDS.try),
      ...(this.isSample && { placeholder: this.t(SAMPLES.try) }),
      id: `try-${this.list}`,
      value: this.tried,
      hint: this.drawVerdict(question),
      change: (text) => {
        this.tried = text;
      },
    });
  }

  private drawSample({ prompt }: Markable) {
    return html`<p class="soft hint">
      ${this.t(SAMPLES.first)} <bdi>${readableText(prompt)}</bdi>
    </p>`;
  }

  protected override render() {
    const { t, question, isTyped } = this;
    const key = question?.key;
    if (!isTyped || key?.kind === 'drag')
      return (
        key &&
        html`<p class="soft hint">${t(WORDS.fixedKind, { kind: WORDS.kinds[kindOf(key)] })}</p>`
      );
    const typed = key?.kind === 'choice' ? undefined : question;
    return html`<div class="fields">
        ${this.drawKind(key)} ${typed ? this.drawForm(typed.key) : this.drawFormAlone()}
        ${typed && this.drawTry(typed)}
      </div>
      ${typed && this.isSample ? this.drawSample(typed) : null} ${typed && this.drawOffer(typed)}
      ${this.listsMistakes ? this.drawMistakes(mistakesIn(key)) : null}`;
  }
}

define('chalk-marking', MarkingFields);
