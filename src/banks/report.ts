import { plainText } from '../engine/questions/prose.js';
import type { Key } from '../engine/questions/question.js';
import type { Reading } from './index.js';
import { isTrueFalse } from './keys.js';
import { answersTo } from './right-answers.js';

function kindOf(key: Key) {
  if (key.kind !== 'choice') return key.kind;
  if (key.several) return 'choices';
  return isTrueFalse(key) ? 'true-false' : 'choice';
}

/** Says what was read, in plain text, as `chalkplay check` prints it. */
export function reportOn({ format, questions, skipped, warnings }: Reading) {
  return {
    format,
    questions: questions.map(({ key, prompt, topic, level, seconds, working: [explanation] }) => {
      const kind = kindOf(key);
      const answers = answersTo(key).map(plainText);
      return {
        kind,
        prompt: plainText(prompt),
        answers: kind === 'true-false' ? answers.map((answer) => answer.toLowerCase()) : answers,
        choices: 'choices' in key ? key.choices.map(plainText) : undefined,
        within: 'within' in key ? key.within : undefined,
        topic,
        level,
        seconds,
        explanation: explanation && plainText(explanation),
      };
    }),
    skipped,
    warnings: warnings.map(({ where, reason }) => ({ where, reason })),
  };
}
