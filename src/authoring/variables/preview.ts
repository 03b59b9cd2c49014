// Reads a form that has variables or a diagram, and deals samples of it. This may take a second, so
// it takes and gives plain data, and can run in a worker.
import { diagramOf, isDealtForm, isFilled, type Form } from '../../banks/editing.js';
import type { Original } from '../../banks/read-answers.js';
import { readForm, type FormReading } from '../../banks/read-form.js';
import { TEACHERS_PREFIX } from '../../engine/questions/ids.js';
import type { BankQuestion } from '../../engine/questions/question.js';
import { VariablesFault } from '../../engine/questions/variables/faults.js';
import { samplesOf } from '../../engine/questions/variables/samples.js';
import { parseVariables } from '../../engine/questions/variables/statements.js';
import type { Translator } from '../../engine/translator.js';

const SAMPLE_COUNT = 5;
/** Samples are seeded by their question's id. With this one, their numbers stay while words are typed. */
const STEADY_ID = `${TEACHERS_PREFIX}sample`;
const UNWRITTEN = '…';

export interface PreviewRequest {
  form: Form;
  original: Original;
  /** Each round has other samples. */
  round: number;
}

export interface Preview {
  /** There are none if there is a fault, or if no text uses the variables. */
  samples: BankQuestion[];
  /** How many different questions it makes, where that is known. */
  count?: number;
  warnings: string[];
  fault?: { field: 'variables' | 'diagram'; reason: string };
}

/** Samples are wanted before every field has been filled in. */
function withBlanksFilled(form: Form): Form {
  const isAnswered = form.answers.map((list) => isFilled(list.filter(({ isRight }) => isRight)));
  return {
    ...form,
    prompt: form.prompt.trim() || UNWRITTEN,
    answers: form.answers.map((list, at) =>
      isAnswered[at] ? list : [{ text: UNWRITTEN, isRight: true }],
    ),
    markings: form.markings?.map((marking, at) => (isAnswered[at] ? marking : {})),
  };
}

function faultInVariables({ variables = '' }: Form, t: Translator): Preview['fault'] {
  try {
    parseVariables(variables);
    return undefined;
  } catch (error) {
    if (!(error instanceof VariablesFault)) throw error;
    return { field: 'variables', reason: t(error.phrase) };
  }
}

/** A fault is the diagram's if it goes when the diagram does. */
function faultOf(reason: string, form: Form, read: (form: Form) => FormReading): Preview['fault'] {
  const isInDiagram = diagramOf(form) && read({ ...form, diagram: undefined }).problem !== reason;
  return { field: isInDiagram ? 'diagram' : 'variables', reason };
}

export function previewOf(
  { form: given, original, round }: PreviewRequest,
  t: Translator,
): Preview {
  const form = withBlanksFilled(given);
  const fault = faultInVariables(form, t);
  if (fault || !isDealtForm(form)) return { samples: [], warnings: [], fault };

  const read = (each: Form) => readForm(each, t, original);
  const { question, warnings, problem } = read(form);
  if (!question) return { samples: [], warnings, fault: faultOf(problem!, form, read) };
  const { count } = question.template!;
  const wanted = Math.min(SAMPLE_COUNT, count ?? Infinity);
  return {
    samples: samplesOf({ ...question, id: STEADY_ID }, wanted, String(round)),
    count,
    warnings,
  };
}
