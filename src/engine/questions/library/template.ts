// Makes a family's template. The reader of a teacher's JSON makes the same one, but it must also
// check, guess and mend, and so is many times the weight.
import type { Prose } from '../prose.js';
import type { ChoiceKey, GapKey, Template, TemplateMarking, TextKey } from '../question.js';
import type { WrittenAnswer, WrittenQuestion } from './topic.js';

const proseOf = (text: string): Prose =>
  text.split('\n').flatMap((line, at) => (at ? [{ tag: 'br', children: [] }, line] : [line]));

function withGaps(prompt: string): Prose {
  return prompt
    .split(/_{3,}/)
    .flatMap((text, at) => [...(at ? [{ gap: at - 1 }] : []), ...proseOf(text)]);
}

function choiceKeyOf({ answer, wrong = [], choices, ordered, mistakes }: WrittenAnswer): ChoiceKey {
  const rights = [answer].flat();
  const all = [...new Set(choices ? [...choices, ...rights] : [...rights, ...wrong])];
  const feedbackOn = (text: string) => mistakes?.find((each) => each.answer === text)?.feedback;
  return {
    kind: 'choice',
    choices: all.map(proseOf),
    right: rights.map((text) => all.indexOf(text)),
    several: rights.length > 1,
    ordered: !!ordered,
    ...(mistakes && { feedback: all.map(feedbackOn).map((text) => (text ? proseOf(text) : [])) }),
  };
}

const textKeyOf = (answer: string | string[]): TextKey => ({
  kind: 'text',
  accepted: [answer].flat(),
});

function keyOf(written: WrittenAnswer): GapKey {
  if (written.wrong ?? written.choices) return choiceKeyOf(written);
  const key = textKeyOf(written.answer);
  const mistakes = written.mistakes?.map(({ answer, feedback }) => ({
    key: textKeyOf(answer),
    after: key.accepted.length,
    feedback: proseOf(feedback),
  }));
  return { ...key, mistakes };
}

const markingOf = ({ kind = 'text', form }: WrittenAnswer): TemplateMarking => ({ kind, form });

export function templateOf(written: WrittenQuestion): Template {
  const { variables, prompt, gaps, diagram: shapes, alt = '', explanation } = written;
  const answers = gaps ?? [written as WrittenAnswer];
  return {
    variables,
    prompt: gaps ? withGaps(prompt) : proseOf(prompt),
    ...(shapes && { diagram: { shapes, alt } }),
    key: gaps ? { kind: 'gaps', gaps: gaps.map(keyOf) } : keyOf(answers[0]!),
    markings: answers.map(markingOf),
    explanation: proseOf(explanation),
  };
}
