// Marks an expression, or an equation or inequality between several, by its value and its shape.
import type { AnswerForm, ExpressionKey } from '../../question.js';
import { FAULTS } from '../../wording/marking.js';
import { RAISED } from '../digits.js';
import { parse, type Expression } from '../parse.js';
import { print } from '../print.js';
import { withoutTex } from './tex.js';
import { tidyKeepingCase } from '../tidy.js';
import { Unreadable } from '../unreadable.js';
import { Algebra } from './algebra.js';
import { areWrittenAlike, isInPrompt } from './echo.js';
import type { Effort, Judgement, MarkingContext } from './judgement.js';
import { hasTermsOf, isExpanded, isFactorised, isProduct, isSumOverNumber } from './shape.js';

interface Statement {
  sides: Expression[];
  /** There is one between each side and the next. */
  relations: string[];
  readAs: string;
}

const REVERSED: Record<string, string> = { '<': '>', '>': '<', '≤': '≥', '≥': '≤' };

export function readStatement(text: string): Statement {
  const withLetterPowers = withoutTex(text).replace(RAISED, (power) =>
    /[ⁿˣ]/.test(power) ? `^(${power.normalize('NFKC')})` : power,
  );
  const plain = tidyKeepingCase(withLetterPowers)
    .replace(/^= ?/, '')
    .replace(/\\?sqrt ?/gi, '√')
    .replace(/pi/gi, 'π')
    // Between two numbers, an x can only be a times sign.
    .replace(/([\d)]) x (?=\d)|(\d\)?) ?x ?(?=\d)/gi, '$1$2*');
  const parts = plain.split(/([=<>≤≥≠])/);
  const sides = parts.filter((_, at) => at % 2 === 0).map((side) => parse(side, 'algebra'));
  const relations = parts.filter((_, at) => at % 2);
  const readAs = sides
    .map((side, at) => `${print(side)} ${relations[at] ?? ''}`)
    .join(' ')
    .trim();
  return { sides, relations, readAs };
}

/** Capitals count only where the key has a letter both ways, as R and r. */
function algebraFor({ readAs }: Statement, effort: Effort): Algebra {
  const capitals = readAs.match(/\p{Lu}/gu) ?? [];
  const hasBothCases = capitals.some((letter) => readAs.includes(letter.toLowerCase()));
  return new Algebra((letter) => (hasBothCases ? letter : letter.toLowerCase()), effort);
}

/** Gives the form that a key's shape asks for. One with a shape of its own has none. */
function formOfSide(key: Expression, algebra: Algebra): AnswerForm | undefined {
  if (isExpanded(key, algebra)) return 'expanded';
  return isProduct(key) ? 'factorised' : undefined;
}

/** Reads a key, and gives the form that it asks for by default. It throws if it cannot be worked out. */
export function formOfExpression(text: string): AnswerForm | undefined {
  const key = readStatement(text);
  const algebra = algebraFor(key, { products: 0 });
  for (const side of key.sides) algebra.valueOf(side);
  return formOfSide(key.sides.at(-1)!, algebra);
}

function faultIn(typed: Expression, key: Expression, algebra: Algebra, asked?: AnswerForm) {
  if (asked === 'any') return undefined;
  // The subject of a formula, or the nought that an equation ends in, cannot be factorised.
  const isLone = key.is === 'letter' || key.is === 'number';
  const isAsked = (asked === 'expanded' || asked === 'factorised') && !isLone;
  const form = isAsked ? asked : formOfSide(key, algebra);
  if (form === 'expanded') return isExpanded(typed, algebra) ? undefined : FAULTS.expanded;
  if (form) return isFactorised(typed, key, algebra) ? undefined : FAULTS.factorised;
  const isDividedOut = isSumOverNumber(key) && isExpanded(typed, algebra);
  return isDividedOut || hasTermsOf(typed, key, algebra) ? undefined : FAULTS.shape;
}

const hasSubject = ({ readAs }: Statement) => /^\p{L}(\(\p{L}\))? = [^=]*$/u.test(readAs);

/** Gives the key's sides in the order of the typed ones, for each way round that the signs allow. */
function alignments(typed: Statement, key: Statement): Expression[][] {
  const { sides, relations } = key;
  // A formula's subject, such as `A =` or `f(x) =`, may be left out.
  if (typed.sides.length === 1 && hasSubject(key)) return [[sides[1]!]];
  const reversed = relations.map((sign) => REVERSED[sign] ?? sign).reverse();
  return [
    ...(String(typed.relations) === String(relations) ? [sides] : []),
    ...(relations.length && String(typed.relations) === String(reversed)
      ? [[...sides].reverse()]
      : []),
  ];
}

/** Whether two equations differ only by terms that were moved across. */
function isRearranged(typed: Statement, key: Statement, algebra: Algebra): boolean {
  const difference = ({ sides: [left, right] }: Statement) =>
    algebra.subtract(algebra.valueOf(left!), algebra.valueOf(right!));
  return (
    [typed, key].every(({ relations }) => String(relations) === '=') &&
    algebra.areEqualButForSign(difference(typed), difference(key))
  );
}

/** Gives nothing if the value is another. */
function compare(typed: Statement, key: Statement, effort: Effort, form?: AnswerForm) {
  const algebra = algebraFor(key, effort);
  const values = typed.sides.map((side) => algebra.valueOf(side));
  const sides = alignments(typed, key).find((each) =>
    each.every((side, at) => algebra.areEqual(algebra.valueOf(side), values[at]!)),
  );
  if (sides) {
    const faults = sides.map((side, at) => faultIn(typed.sides[at]!, side, algebra, form));
    return { fault: faults.find(Boolean) };
  }
  if (!isRearranged(typed, key, algebra)) return undefined;
  return { fault: form === 'any' && !hasSubject(key) ? undefined : FAULTS.shape };
}

export function judgeExpression(
  { written, form }: ExpressionKey,
  text: string,
  { prompt, effort }: MarkingContext,
): Judgement {
  const typed = readStatement(text);
  const said = [{ maths: typed.readAs }];
  const keys = written.map(readStatement);
  const comparisons = keys.map((key) => compare(typed, key, effort, form));
  const isAsKey = keys.some((key) =>
    [key.readAs, print(key.sides.at(-1)!)].some((each) => areWrittenAlike(each, typed.readAs)),
  );
  if (comparisons.some(Boolean) && !isAsKey && isInPrompt(text, prompt))
    throw new Unreadable('echo');
  const match = comparisons.findIndex((each) => each && !each.fault);
  return { match, said, fault: match < 0 ? comparisons.find(Boolean)?.fault : undefined };
}
