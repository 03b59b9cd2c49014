// Sets plain notation, as pupils type it and generated questions write it, as MathML. TeX needs a
// large library, and is left to tex.ts.
import { css, html, mathml, type TemplateResult } from 'lit';

type Term =
  | { is: 'token'; text: string }
  | { is: 'brackets'; terms: Term[] }
  | { is: 'root'; sign: string; under: Term }
  | { is: 'fraction' | 'power'; first: Term; second: Term };

/** A number keeps the narrow spaces between its thousands, and its degree or percent sign. */
const TOKEN = /\d[\d\u202f]*(?:\.\d+)?[°%]?|[a-z]{3,}|\S/g;
const SIGN = /[-−+±]/;
const OPERATOR = /[-−+±×÷*·:]/;
const RELATION = /[=≠≈<>≤≥→]/;

/** No more characters than this are sure to fit on one line of a phone. */
const SHORT_TEXT = 20;
/** One side of an equation is broken only after so many terms. */
const SHORT_SIDE = 7;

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

/** Takes one term off the list. */
function parseTerm(tokens: string[]): Term {
  const text = tokens.shift()!;
  if (text === '(') return { is: 'brackets', terms: parseTerms(tokens) };
  if (/[√∛]/.test(text) && tokens.length)
    return { is: 'root', sign: text, under: parseTerm(tokens) };
  return { is: 'token', text };
}

/** Takes tokens off the list, up to a closing bracket or the end. */
function parseTerms(tokens: string[]): Term[] {
  const terms: Term[] = [];
  while (tokens.length && tokens[0] !== ')') terms.push(parseTerm(tokens));
  tokens.shift();
  return bind(bind(terms, '^', 'power'), '/', 'fraction');
}

const joins = (text: string) => OPERATOR.test(text) || RELATION.test(text);

/** Gives the class that sets the space round a symbol. */
function spacingOf(symbol: string, before?: Term): string {
  if (symbol === ',') return 'comma';
  const startsTerm = !before || textOf(before) === ',' || joins(textOf(before));
  const isUnary = startsTerm && SIGN.test(symbol);
  return joins(symbol) && !isUnary ? 'spaced' : 'tight';
}

function drawToken(text: string, before?: Term) {
  if (/^\d/.test(text)) return mathml`<mn>${text}</mn>`;
  if (/^\p{L}/u.test(text)) return mathml`<mi class=${text[1] ? 'word' : 'letter'}>${text}</mi>`;
  const kind = spacingOf(text, before);
  return mathml`<mo class=${kind} lspace="0" rspace="0">${text.replace('-', '−')}</mo>`;
}

/** Leaves a term's brackets off, as a bar or a raised power already groups its parts. */
const drawBare = (term: Term) => drawRow(term.is === 'brackets' ? term.terms : [term]);

function drawTerm(term: Term, at: number, row: Term[]): TemplateResult {
  switch (term.is) {
    case 'token':
      return drawToken(term.text, row[at - 1]);
    case 'fraction':
      return mathml`<mfrac>${drawBare(term.first)}${drawBare(term.second)}</mfrac>`;
    case 'power':
      return mathml`<msup>${drawRow([term.first])}${drawBare(term.second)}</msup>`;
    case 'root':
      return term.sign === '√'
        ? mathml`<msqrt>${drawBare(term.under)}</msqrt>`
        : mathml`<mroot>${drawBare(term.under)}<mn>3</mn></mroot>`;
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

/** MathML never wraps, so a long row is cut into pieces between which a line may end. */
function drawPieces(row: Term[]): TemplateResult[][] {
  const pieces: TemplateResult[][] = [[]];
  for (const [at, term] of row.entries()) {
    const [text, before] = [textOf(term), row[at - 1]];
    const most = RELATION.test(text) ? 1 : SHORT_SIDE;
    const isFull = pieces.at(-1)!.length > most && spacingOf(text, before) === 'spaced';
    if (isFull || textOf(before) === ',') pieces.push([]);
    pieces.at(-1)!.push(drawTerm(term, at, row));
  }
  return pieces;
}

/** Firefox would break a line anywhere among the children of `math` itself. */
const drawPiece = (piece: TemplateResult[]) => html`<math dir="ltr"><mrow>${piece}</mrow></math>`;

/** Sets plain notation such as `y = (1/2)x - 3` as mathematics. */
export function drawMaths(text: string) {
  const row = parseTerms(text.match(TOKEN) ?? []);
  const pieces = text.length > SHORT_TEXT ? drawPieces(row) : [row.map(drawTerm)];
  const last = html`<span class="maths-end">${drawPiece(pieces.pop()!)}</span>`;
  return html`<span dir="ltr">${pieces.map(drawPiece)}${last}</span>`;
}

export const mathsStyles = css`
  /* With a word joiner held to the end, a full stop that follows cannot start the next line. */
  .maths-end {
    white-space: nowrap;
  }
  .maths-end::after {
    content: '\\2060';
  }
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
  mi.word {
    padding-inline: 0.12em;
  }
  mo.spaced {
    padding-inline: 0.22em;
  }
  mo.comma {
    padding-inline-end: 0.28em;
  }
  /* In a font that is not made for mathematics, the bar would touch the digits. */
  :is(msqrt, mroot) > mrow {
    padding: 0.1em 0.1em 0 0.05em;
  }
  mfrac {
    padding: 0.1em;
  }
  mfrac > mrow {
    padding: 0.12em 0.1em;
    font-size: 0.85em;
  }
`;
