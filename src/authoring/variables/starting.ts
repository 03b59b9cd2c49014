// Gets a teacher started with variables, and never overwrites what they have typed.
import { isFilled, textsInForm, type Form } from '../../banks/editing.js';
import { VariablesFault } from '../../engine/questions/variables/faults.js';
import { parseFormula } from '../../engine/questions/variables/formula.js';
import { formulasIn } from '../../engine/questions/variables/template.js';
import type { Translator } from '../../engine/translator.js';
import { VARIABLES } from './wording.js';

const EXAMPLE = { names: ['a', 'b'], range: '2..12', answer: '[[a*b]]' };

function namesIn(formula: string): string[] {
  try {
    return parseFormula(formula).names;
  } catch (error) {
    if (error instanceof VariablesFault) return [];
    throw error;
  }
}

/** The names that stand in double brackets, in a form that has no variables. */
export const namesWanted = (form: Form) =>
  form.variables?.trim() ? [] : [...new Set(formulasIn(textsInForm(form)).flatMap(namesIn))];

/** A blank form gets a whole question. Any other gets a range for each name that it uses. */
export function exampleFor(form: Form, t: Translator): Partial<Form> {
  const wanted = namesWanted(form);
  const names = wanted.length ? wanted : EXAMPLE.names;
  const variables = names.map((name) => `${name} = ${EXAMPLE.range}`).join('; ');
  if (wanted.length || form.prompt.trim() || form.answers.some(isFilled)) return { variables };
  const answers = [[{ text: EXAMPLE.answer, isRight: true }]];
  return { variables, prompt: t(VARIABLES.examplePrompt), answers };
}
