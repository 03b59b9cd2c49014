// Reads Moodle's three kinds of calculated question as questions with variables.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey, Mistake } from '../../engine/questions/question.js';
import type { ParsedQuestion } from '../collector.js';
import { textKey } from '../keys.js';
import type { Unit } from '../number-key.js';
import { isBlank } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';
import { childOf, textOf, type Node } from '../tree.js';
import { TEMPLATES } from '../variables/wording.js';
import { ANYTHING, bestAnswers, unmarkedKey, weightedChoice, type Weighted } from './weighted.js';
import { Wildcards } from './wildcards.js';

/** The values of `tolerancetype` and `correctanswerformat`. */
const TOLERANCE = { nominal: '2', geometric: '3' };
const SIGNIFICANT_FIGURES = '2';

type Answer = Weighted<Node>;

/** What the reader of the XML has found already. */
export interface Calculated {
  question: Node;
  prompt: Prose;
  explanation: Prose;
  answers: Answer[];
  units: Unit[];
  /** It is given for a question with choices. */
  choosing?: { several?: boolean; isOrdered: boolean; toProse(node: Node): Prose };
}

const valueIn = (node: Node, name: string) => textOf(childOf(node, name));

/** Moodle rounds the formulas in a choice, and in its feedback, as that answer says. */
function formatOf(answer: Node) {
  const length = valueIn(answer, 'correctanswerlength');
  const isFigures = valueIn(answer, 'correctanswerformat') === SIGNIFICANT_FIGURES;
  if (!/^\d$/.test(length) || (isFigures && length === '0')) return undefined;
  return (formula: string) => `${isFigures ? 'sigfigs' : 'fixed'}(${formula}, ${length})`;
}

/** Writes an answer as a teacher would in a sheet, such as `[[a*b]] cm ± 1%`. */
function typedAnswer(answer: Node, wildcards: Wildcards, unit?: Unit): string {
  const own = wildcards.formula(valueIn(answer, 'text'));
  const factor = Number(unit?.multiplier ?? 1);
  const formula = factor === 1 ? own : `(${own})*${wildcards.formula(unit!.multiplier)}`;
  const withUnit = (text: string) => {
    if (!unit) return text;
    return unit.isBefore ? unit.name + text : `${text} ${unit.name}`;
  };
  const tolerance = Math.abs(Number(valueIn(answer, 'tolerance'))) || 0;
  const plain = (number: number) =>
    number.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 12 });
  if (!tolerance) return withUnit(`[[${formula}]]`);
  const type = valueIn(answer, 'tolerancetype');
  if (type === TOLERANCE.nominal) return withUnit(`[[${formula}]] ± ${plain(tolerance * factor)}`);
  if (type !== TOLERANCE.geometric && unit?.name !== '%')
    return `${withUnit(`[[${formula}]]`)} ± ${plain(100 * tolerance)}%`;
  const most = plain(1 + tolerance);
  const least = type === TOLERANCE.geometric ? `/${most}` : `*${plain(1 - tolerance)}`;
  return withUnit(`[[(${formula})${least}]]..[[(${formula})*${most}]]`);
}

function typedKey({ answers, units }: Calculated, wildcards: Wildcards): GapKey {
  const isAnything = ({ text }: Answer) => valueIn(text, 'text') === ANYTHING;
  const rights = bestAnswers(answers).filter((answer) => !isAnything(answer));
  if (!rights.length) return unmarkedKey(answers.map(({ text }) => [valueIn(text, 'text')]));
  checkChoiceCount(rights.length * units.length);
  const accepted = rights.flatMap(({ text }) =>
    (units.length ? units : [undefined]).map((unit) => typedAnswer(text, wildcards, unit)),
  );
  const mistakes = answers
    .filter((answer) => !rights.includes(answer) && !isBlank(answer.feedback ?? []))
    .sort((a, b) => Number(isAnything(a)) - Number(isAnything(b)))
    .map((answer): Mistake => {
      const key = isAnything(answer)
        ? textKey([ANYTHING], { wildcards: true })
        : textKey([typedAnswer(answer.text, wildcards, units[0])]);
      const feedback = wildcards.inProse(answer.feedback!, formatOf(answer.text));
      return { key, after: accepted.length, feedback };
    });
  return { ...textKey(accepted), ...(mistakes.length && { mistakes }) };
}

export function readCalculated(found: Calculated): ParsedQuestion {
  const { question, prompt, explanation, answers, units, choosing } = found;
  checkChoiceCount(answers.length);
  const wildcards = new Wildcards(question);
  const { variables } = wildcards;
  if (!variables) flaw(TEMPLATES.noWildcards);
  const choiceOf = ({ text, weight, feedback = [] }: Answer) => ({
    text: wildcards.inProse(choosing!.toProse(text), formatOf(text)),
    weight,
    feedback: wildcards.inProse(feedback, formatOf(text)),
  });
  return {
    prompt: wildcards.inProse(prompt),
    key: choosing
      ? weightedChoice(answers.map(choiceOf), choosing.several, choosing.isOrdered)
      : typedKey(found, wildcards),
    marking: [{ kind: units.length ? 'quantity' : 'number' }],
    variables,
    explanation: wildcards.inProse(explanation),
  };
}
