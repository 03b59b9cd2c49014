import { plainText } from '../engine/questions/prose.js';
import type { BankQuestion, Key } from '../engine/questions/question.js';
import { formSetIn } from './answers/forms.js';
import type { Reading } from './index.js';
import { isTrueFalse } from './keys.js';
import { answersTo, isPlainNumber } from './right-answers.js';

export function kindOf(key: Key) {
  if (key.kind !== 'choice') return key.kind;
  if (key.several) return 'choices';
  return isTrueFalse(key) ? 'true-false' : 'choice';
}

/** A plain number is given by its value, which shows how it was read. */
function answersIn(key: Key): string[] {
  if (key.kind === 'gaps') return key.gaps.map((gap) => answersIn(gap)[0]!);
  if (key.kind === 'number' && isPlainNumber(key)) return [key.expected];
  return answersTo(key).map(plainText);
}

/** Says what a question asks and takes, in plain text. */
export function reportOnQuestion({ key, prompt, topic, level, seconds, working }: BankQuestion) {
  const kind = kindOf(key);
  const answers = answersIn(key);
  return {
    kind,
    prompt: plainText(prompt),
    answers: kind === 'true-false' ? answers.map((answer) => answer.toLowerCase()) : answers,
    choices: 'choices' in key ? key.choices.map(plainText) : undefined,
    form: formSetIn(key),
    unit: 'unit' in key ? key.unit.name : undefined,
    within: 'within' in key ? key.within : undefined,
    topic,
    level,
    seconds,
    explanation: working.map(plainText).join(' ') || undefined,
  };
}

/** Says what was read, as `chalkplay check` prints it. */
export function reportOn({ format, questions, skipped, warnings }: Reading) {
  return {
    format,
    questions: questions.map(reportOnQuestion),
    skipped,
    warnings: warnings.map(({ where, reason }) => ({ where, reason })),
  };
}
