// Sets plain notation, as pupils type it and generated questions write it, as MathML. TeX needs a
// large library, and is left to tex.ts.
import { css, html, mathml, type TemplateResult } from 'lit';

type Term =
  | { is: 'token'; text: string }
  | { is: 'brackets'; terms: Term[] }
  | { is: 'fraction' | 'power'; first: Term; second: Term };

const TOKEN = /\d+(?:\.\d+)?|[a-z]{3,}|\S/g;
const textOf = (term?: Term) => (term?.is === 'token' ? term.text : '');

/** Joins the terms on either side of each `sign`. */
function bind(terms: Term[], sign: string, is: 'fraction' | 'power'): Term[] {
  const bound: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at]!;
    const next = terms[at + 1];
    if (textOf(term) === sign && bound.length && next) {
      bound.push({ is, first: bound.pop()!, second: next });
      at++;
    } else {
      bound.push(term);
    }
  }
  return bound;
}

/** Takes tokens off the list, up to a closing bracket or the end. */
function parseTerms(tokens: string[]): Term[] {
  const terms: Term[] = [];
  while (tokens.length) {
    const text = tokens.shift()!;
    if (text === ')') break;
    terms.push(
      text === '(' ? { is: 'brackets', terms: parseTerms(tokens) } : { is: 'token', text },
    );
  }
  return bind(bind(terms, '^', 'power'), '/', 'fraction');
}

/** Gives the class that sets the space round an operator. */
function spacingOf(operator: string, before?: Term): string {
  if (operator === ',') return 'comma';
  const isUnary = !before || /^[-+×=,<>≤≥≠]$/.test(textOf(before));
  return isUnary || operator === '|' || operator === '√' ? 'tight' : 'spaced';
}

function drawToken(text: string, before?: Term) {
  if (/^\d/.test(text)) return mathml`<mn>${text}</mn>`;
  if (/^\p{L}/u.test(text)) return mathml`<mi class=${text[1] ? 'word' : 'letter'}>${text}</mi>`;
  const kind = spacingOf(text, before);
  return mathml`<mo class=${kind} lspace="0" rspace="0">${text.replace('-', '−')}</mo>`;
}

/** Leaves a term's brackets off, as a fraction's bar or a raised power already groups its parts. */
const drawBare = (term: Term) => drawRow(term.is === 'brackets' ? term.terms : [term]);

function drawTerm(term: Term, at: number, row: Term[]): TemplateResult {
  switch (term.is) {
    case 'token':
      return drawToken(term.text, row[at - 1]);
    case 'fraction':
      return mathml`<mfrac>${drawBare(term.first)}${drawBare(term.second)}</mfrac>`;
    case 'power':
      return mathml`<msup>${drawRow([term.first])}${drawBare(term.second)}</msup>`;
    case 'brackets': {
      const isFraction = term.terms.length === 1 && term.terms[0]!.is === 'fraction';
      // After a number the brackets must stay, or 2(1/2)x would look like a mixed number.
      const standsClear = !at || /^[^\w]$/.test(textOf(row[at - 1]));
      const inside = drawRow(term.terms);
      if (isFraction && standsClear && /^[a-z]$/.test(textOf(row[at + 1]))) return inside;
      return mathml`<mrow>${drawToken('(')}${inside}${drawToken(')')}</mrow>`;
    }
  }
}

const drawRow = (terms: Term[]) => mathml`<mrow>${terms.map(drawTerm)}</mrow>`;

/** Sets plain notation such as `y = (1/2)x - 3` as mathematics. */
export const drawMaths = (text: string) =>
  html`<math dir="ltr">${drawRow(parseTerms(text.match(TOKEN) ?? []))}</math>`;

export const mathsStyles = css`
  math {
    font-family: inherit;
    font-weight: inherit;
  }
  /* Letters use a plain italic, as many devices have no font for the mathematical letters. */
  mi.letter {
    padding-inline: 0.05em;
    font:
      italic 1.12em 'Times New Roman',
      'Noto Serif',
      serif;
    font-weight: inherit;
    text-transform: none;
  }
  mo.spaced {
    padding-inline: 0.22em;
  }
  mo.comma {
    padding-inline-end: 0.28em;
  }
  mfrac {
    padding: 0.1em;
  }
  mfrac > mrow {
    padding: 0.12em 0.1em;
    font-size: 0.85em;
  }
`;
