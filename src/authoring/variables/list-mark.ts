import { html } from 'lit';
import type { BankQuestion } from '../../engine/questions/question.js';
import type { Translator } from '../../engine/translator.js';
import { VARIABLES } from './wording.js';

/** A question that is a template only for the sake of its diagram has none. */
export const hasVariables = ({ template }: BankQuestion) => !!template?.variables;

/** Says in a list that what is shown of a question is only a sample. */
export function drawVariablesMark(question: BankQuestion, t: Translator) {
  if (!hasVariables(question)) return null;
  const { count } = question.template!;
  const size = count ? t(VARIABLES.sampleOf, { count }) : t(VARIABLES.sampleOfMany);
  return html`<p class="soft hint">
    <span class="variables-mark">${t(VARIABLES.mark)}</span> ${count === 1 ? null : size}
  </p>`;
}
