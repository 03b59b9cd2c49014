// The short references that open under the fields for variables and for a diagram.
import { html } from 'lit';
import { STATEMENTS } from '../../engine/questions/diagram/statements.js';
import type { Translator } from '../../engine/translator.js';
import { DIAGRAM, REFERENCE } from './wording.js';

const STATEMENT_KINDS = ['range', 'list', 'columns', 'derived', 'condition', 'inText'] as const;

/** These are the same in every language. */
const NOTATION = {
  maths: ['`[[a]]x^2 + [[k]]/7`'],
  signs: ['+ - * / ^', '= != < <= > >=', 'and or not'],
  rounding: ['round(a, 2)', 'fixed(a, 2)', 'sigfigs(a, 3)', 'floor(a)', 'ceil(a)', 'abs(a)'],
  powers: ['sqrt(a)', 'cbrt(a)', 'root(a, 4)'],
  factors: ['hcf(a, k)', 'lcm(a, k)', 'mod(a, k)', 'factors(a)', 'primefactors(a)'],
  angles: ['sin(a)', 'cos(a)', 'tan(a)', 'asin(b)', 'acos(b)', 'atan(b)'],
  choosing: ['if(a > k, a, k)', 'min(a, k)', 'max(a, k)'],
  tests: ['whole(a/k)', 'prime(a)', 'different(a, b, k)'],
  writing: ['fraction(b)', 'mixed(a/k)', 'decimal(a/k)', 'standard(a)', 'grouped(a)'],
};

/** Each row has a name, and examples that could be typed as they stand. */
export function variablesReference(t: Translator): [name: string, examples: string[]][] {
  const words = t(REFERENCE);
  const groups = Object.keys(NOTATION) as (keyof typeof NOTATION)[];
  return [
    ...STATEMENT_KINDS.map((kind): [string, string[]] => [
      words[kind].name,
      words[kind].example.split('\n'),
    ]),
    ...groups.map((group): [string, string[]] => [words[group], NOTATION[group]]),
  ];
}

const drawExamples = (examples: string[]) =>
  examples.map((example) => html`<code dir="ltr" translate="no">${example}</code>`);

export const drawVariablesReference = (t: Translator) =>
  html`<details class="syntax">
    <summary>${t(REFERENCE.title)}</summary>
    <p>${t(REFERENCE.rules)}</p>
    <dl>
      ${variablesReference(t).map(
        ([name, examples]) =>
          html`<div>
            <dt>${name}</dt>
            <dd class="examples">${drawExamples(examples)}</dd>
          </div>`,
      )}
    </dl>
  </details>`;

export const drawDiagramReference = (t: Translator) =>
  html`<details class="syntax">
    <summary>${t(DIAGRAM.reference)}</summary>
    <p>${t(DIAGRAM.rules)}</p>
    <p class="examples">
      ${drawExamples([...STATEMENTS.values()].flatMap(({ example }) => example.split('; ')))}
    </p>
  </details>`;
