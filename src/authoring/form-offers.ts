// Offers to require the form that a question's own words ask for, such as its lowest terms.
import { html } from 'lit';
import { withTemplate } from '../banks/as-written.js';
import { signatureOf } from '../banks/likeness.js';
import type { Key } from '../engine/questions/question.js';
import type { BankQuestion, QuestionSet } from './draft.js';
import { MARKING_FIELDS, OFFERS } from './editor-wording.js';
import { offeredFormOf } from './question-facts.js';
import type { Workbench } from './workbench.js';

type Context = Pick<Workbench, 't' | 'draft' | 'focus'>;

function withForm(question: BankQuestion): BankQuestion {
  const { key, template } = question;
  const form = offeredFormOf(question);
  const plain = { ...question, key: { ...key, form } as Key };
  if (!template) return plain;
  const markings = template.markings.map((marking) => ({ ...marking, form }));
  return withTemplate(plain, { ...template, markings });
}

/** The questions count as edited, so that reading their file again does not take their forms away. */
export function withFormsRequired(
  { questions, edited: before, origins }: QuestionSet,
  wanted: BankQuestion[],
) {
  const chosen = new Set(wanted);
  const edited = { ...before };
  for (const question of wanted)
    edited[question.id] ??= origins[question.id]?.signature ?? signatureOf(question);
  return { edited, questions: questions.map((each) => (chosen.has(each) ? withForm(each) : each)) };
}

function requireForms({ t, draft, focus }: Context, questions: BankQuestion[]): void {
  const text = t(OFFERS.required, { count: questions.length });
  draft.changeUndoably(text, {}, withFormsRequired(draft.questionSet, questions));
  void focus.moveTo('.undo');
}

/** `name` tells this question's button from the others', for a screen reader. */
export function drawOffer(context: Context, question: BankQuestion, name: string) {
  const form = offeredFormOf(question);
  if (!form) return null;
  const label = context.t(MARKING_FIELDS.require[form]);
  return html`<div class="caution warnings">
    <div class="hint">${context.t(MARKING_FIELDS.offer)}</div>
    <button aria-label="${label}: ${name}" @click=${() => requireForms(context, [question])}>
      ${label}
    </button>
  </div>`;
}

export function drawAllOffers(context: Context, offered: BankQuestion[]) {
  const count = offered.length;
  if (count < 2) return null;
  return html`<div class="heading doubted offered">
    <div><b>${context.t(OFFERS.several, { count })}</b></div>
    <button @click=${() => requireForms(context, offered)}>${context.t(OFFERS.requireAll)}</button>
  </div>`;
}
