// Settles how a template's typed answers are marked, from a few of its dealings.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey, TemplateMarking, TextKey } from '../../engine/questions/question.js';
import type { Outcome } from '../../engine/questions/variables/deal.js';
import {
  asMeasured,
  dealAmounts,
  HAS_MARGIN,
} from '../../engine/questions/variables/deal-amounts.js';
import { PLACEHOLDER } from '../../engine/questions/variables/fill.js';
import { formulasIn } from '../../engine/questions/variables/template.js';
import { fillAnswer, fillProse } from '../../engine/questions/variables/texts.js';
import { isAmount } from '../../engine/questions/variables/value.js';
import type { Translator } from '../../engine/translator.js';
import { formFor } from '../answers/forms.js';
import { TYPED_KINDS, withMarking, type Marking, type TypedKind } from '../answers/kinds.js';
import { choiceKey } from '../keys.js';
import { doubt, withoutDoubts } from '../skips.js';
import { typedKey } from '../typed-key.js';
import { TEMPLATES } from './wording.js';

export interface Sampling {
  prompt: Prose;
  outcomes: Outcome[];
  t: Translator;
}

/** `[[a]]x + [[b]]` is a number when a is 0, so the kind that takes in the others is the one. */
function widestOf(kinds: TypedKind[]): TypedKind {
  const all = new Set(kinds);
  if (all.size === 1) return kinds[0]!;
  if (all.has('expression') && !all.has('date')) return 'expression';
  all.delete('number');
  return all.size === 1 && all.has('quantity') ? 'quantity' : 'text';
}

function tellKind({ accepted, exactCase }: TextKey, form: string | undefined, sampling: Sampling) {
  if (exactCase) return 'text';
  const kinds = sampling.outcomes.flatMap(({ valueOf }) => {
    const withMargin = HAS_MARGIN.test(accepted[0]!) && dealAmounts(accepted, {}, valueOf);
    if (withMargin) return withMargin.kind;
    const texts = accepted.map((text) => fillAnswer(text, false, valueOf)).filter(Boolean);
    const prompt = plainText(fillProse(sampling.prompt, valueOf));
    const key = texts.length && withMarking(typedKey(texts, sampling.t), prompt, { form });
    return key ? (key.kind === 'choice' ? 'text' : key.kind) : [];
  });
  return widestOf(kinds);
}

function doubtIfInexact({ accepted }: TextKey, marking: TemplateMarking, { outcomes }: Sampling) {
  const inexactIn = (answer: string) =>
    formulasIn([answer]).filter((formula) =>
      outcomes
        .map(({ valueOf }) => asMeasured(answer, marking, valueOf)(formula))
        .some((value) => isAmount(value) && value.isInexact),
    );
  const [text] = accepted.filter((answer) => !HAS_MARGIN.test(answer)).flatMap(inexactIn);
  if (text) doubt(TEMPLATES.inexact, { text });
}

/** With `a*b`, `[a*b]` or `[[a]]*[[b]]` as the answer, a pupil who gives the product is marked wrong. */
function doubtIfNotWorkedOut({ accepted: [text = ''] }: TextKey, { prompt }: Sampling): void {
  const formula = text.replace(/[[\]]/g, '');
  const names = formula.match(/\p{L}[\p{L}\d_]*/gu) ?? [];
  const shown = formulasIn([plainText(prompt)]).map((each) => each.trim());
  const isSum = /^[\p{L}\d\s.()*+/-]+$/u.test(formula) && /[*+/-]/.test(formula);
  // `[[a]]/[[b]]` and `-[[a]]` are good answers, but nobody leaves a star in one.
  const isLeft = !text.includes('[[') || text.replace(PLACEHOLDER, '').includes('*');
  if (isSum && isLeft && names.length && names.every((name) => shown.includes(name)))
    doubt(TEMPLATES.notWorkedOut, { text, formula });
}

export function markingOf(key: GapKey, given: Marking = {}, sampling: Sampling): TemplateMarking {
  if (key.kind !== 'text') return { kind: 'text' };
  const named = TYPED_KINDS.find((each) => each === given.kind?.trim().toLowerCase());
  const kind = named ?? withoutDoubts(() => tellKind(key, given.form, sampling));
  const form = formFor(kind, given.form);
  const marking = { kind, ...(form && { form }) };
  doubtIfInexact(key, marking, sampling);
  if (!named) doubtIfNotWorkedOut(key, sampling);
  return marking;
}

const TRUTHS = [
  ['true', 'false'],
  ['verdadero', 'falso'],
];

/** An answer such as `[[a > b]]` is picked from two choices, as a plain “true” would be. */
export function asTrueOrFalse(key: GapKey, { outcomes }: Sampling): GapKey {
  if (key.kind !== 'text' || key.accepted.length !== 1) return key;
  const [written] = key.accepted as [string];
  const answers = outcomes.map(({ valueOf }) => fillAnswer(written, false, valueOf));
  const words = TRUTHS.find((pair) => answers.every((each) => pair.includes(each.toLowerCase())));
  if (!words) return key;
  const isCapital = /^\p{Lu}/u.test(answers[0]!);
  const choices = words.map((word) => (isCapital ? word[0]!.toUpperCase() + word.slice(1) : word));
  const all = [...new Set([...choices, written])];
  return choiceKey(
    all.map((text) => ({ text: [text], isRight: text === written })),
    false,
    true,
  );
}
