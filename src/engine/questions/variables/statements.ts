// Parses a question's variables, such as `a = 2..12; b = 0.1..0.9 step 0.1; c = a*b; where a > 3`.
import { fail } from './faults.js';
import { isFunction, KEYWORDS, NAME, parseFormula, QUOTED, type Formula } from './formula.js';
import { TEMPLATE_LIMITS } from './limits.js';

export interface RangeDefinition {
  is: 'range';
  text: string;
  names: string[];
  from: Formula;
  to: Formula;
  step?: Formula;
}

/** One of its rows is picked, which has a value for each name. A derived value is one row of one. */
export interface ListDefinition {
  is: 'list';
  names: string[];
  rows: Formula[][];
}

export type Definition = RangeDefinition | ListDefinition;

export interface Variables {
  /** By the name of each variable. Linked columns share theirs. */
  definitions: Map<string, Definition>;
  conditions: Formula[];
}

const PIECE = new RegExp(`${QUOTED.source}|[^]`, 'g');

/** A word processor turns three dots into one character. */
const RANGE = /\.{2,3}|…/;
const CONDITION = /^(?:where|donde)\b/i;
const LATE_CONDITION = /\s(?:where|donde)\s[^=<>≠≤≥(]{0,80}[=<>≠≤≥(]/i;
const DEFINITION = /^\p{L}[\p{L}\d_]*\s*=/u;
const STEP = /\s(?:step|paso)\s/i;

/** `2-12` would be read as -10, and `2 to 12` not at all. */
const MISWRITTEN_RANGE = /^(-?[\d.]+)(?:[-–]|\s+(?:[-–]|to|a)\s+)([\d.]+)$/;
/** `0,5, 1,5` and `1,000, 2,000` would each be read as a list of four. */
const COMMAS_IN_NUMBERS = /^-?\d+,\d+(?:, -?\d+,\d+)+$|^[-\d, ]*\d,0\d[-\d, ]*$/;

/** In a list, such words need no quotation marks. `a-b` is a difference, and `north-east` a word. */
const BARE_WORDS = /^\p{L}[\p{L}\p{M}\d₀-₉ '’.]*(-\p{L}{2}[\p{L}\p{M}\d '’.]*)*$/u;

/** Splits a text at each of the separators that is outside quotation marks and brackets. */
function split(text: string, separators: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const piece of text.match(PIECE) ?? []) {
    if (piece === '(') depth++;
    if (piece === ')') depth--;
    if (depth <= 0 && separators.includes(piece)) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/** Parts statements that are run together as in a textbook: `a = 2..9, b = 2..9 where a > b`. */
function separated(line: string): string[] {
  const statements: string[][] = [];
  let mayEnd = false;
  for (const part of split(line, ',')) {
    const at = QUOTED.test(part) ? -1 : part.search(LATE_CONDITION);
    for (const piece of at < 0 ? [part] : [part.slice(0, at), part.slice(at).trim()]) {
      const isCondition = CONDITION.test(piece) && /[=<>≠≤≥(]/.test(piece);
      const isDefinition = DEFINITION.test(piece);
      if (!statements.length || isCondition || (mayEnd && isDefinition)) statements.push([]);
      statements.at(-1)!.push(piece);
      if (isDefinition) mayEnd = !CONDITION.test(statements.at(-1)![0]!);
      if (isCondition) mayEnd = false;
    }
  }
  return statements.map((pieces) => pieces.join(', '));
}

/** A line that ends in a comma goes on in the next, so a long list may have a line for each row. */
function statementsIn(text: string): string[] {
  const lines = split(text.replace(/,\s+/g, ', '), ';\n\r').filter(Boolean);
  return lines.flatMap((line) => {
    const statements = separated(line);
    return statements.length > 1 ? statements : line;
  });
}

function readSides(text: string): { text: string; names: string[]; values: string } {
  const at = text.indexOf('=');
  const names = split(text.slice(0, Math.max(0, at)), ',');
  const isName = (name: string) => NAME.test(name) && !KEYWORDS.includes(name.toLowerCase());
  if (!names.every(isName)) fail('notAStatement', { text });
  const values = text.slice(at + 1).trim();
  if (!values) fail('unfinished', { text });
  return { text, names, values };
}

function readRange(text: string, names: string[], values: string): RangeDefinition {
  const [ends = '', step, ...moreSteps] = values.split(STEP);
  const [from = '', to = '', ...moreEnds] = ends.split(RANGE);
  if (moreSteps.length || moreEnds.length || from.trim().endsWith(',')) fail('notARange', { text });
  if (!from.trim() || !to.trim()) fail('unfinished', { text });
  return {
    is: 'range',
    text,
    names,
    from: parseFormula(from),
    to: parseFormula(to),
    step: step === undefined ? undefined : parseFormula(step),
  };
}

function cellsOf(row: string, text: string, count: number): string[] {
  if (count === 1) return [row];
  const cells = /^\(.*\)$/s.test(row) ? split(row.slice(1, -1), ',') : [];
  if (cells.length !== count) fail('unevenColumns', { text, count });
  return cells;
}

/** `1/2` in a list is meant to be written so, and not as 0.5. */
function asListed(cell: string): Formula {
  const formula = parseFormula(cell);
  if (!/^[-−]?\d+\/\d+$/.test(cell)) return formula;
  return { ...formula, term: { is: 'call', name: 'fraction', operands: [formula.term] } };
}

function asWord(text: string): Formula {
  if (text.length > TEMPLATE_LIMITS.word) fail('tooIntricate', { text });
  return { text, term: { is: 'value', value: text }, names: [] };
}

/** Among words, `m/s` and `Ca(OH)₂` are words too, as they begin with no variable or function. */
function isWordAmongWords(cell: string, known: Set<string>): boolean {
  const [name] = /^\p{L}[\p{L}\d_]*/u.exec(cell) ?? [];
  const isUnknown = !!name && !known.has(name) && !isFunction(name) && name !== 'not';
  return isUnknown || BARE_WORDS.test(cell);
}

function readList(text: string, names: string[], values: string, known: Set<string>) {
  const [, from, to] = MISWRITTEN_RANGE.exec(values) ?? [];
  if (Number(from) < Number(to)) fail('notARange', { text });
  if (COMMAS_IN_NUMBERS.test(values)) fail('commaInNumber', { text });
  const rows = split(values, ',').map((row) => cellsOf(row, text, names.length));
  if (rows.flat().includes('')) fail('unfinished', { text });
  if (rows.length === 1) return [rows[0]!.map(parseFormula)];
  // One word that is no variable shows that its column is of words, as in `x, y, n`.
  const areWords = names.map((_, column) =>
    rows.some((row) => BARE_WORDS.test(row[column]!) && !known.has(row[column]!)),
  );
  return rows.map((row) =>
    row.map((cell, column) =>
      areWords[column] && isWordAmongWords(cell, known) ? asWord(cell) : asListed(cell),
    ),
  );
}

const formulasOf = (definition: Definition): Formula[] =>
  definition.is === 'list'
    ? definition.rows.flat()
    : [definition.from, definition.to, definition.step ?? []].flat();

export function checkNames({ names, text }: Formula, { definitions }: Variables): void {
  const name = names.find((each) => !definitions.has(each));
  if (name) fail('unknownName', { name, text });
}

/** Variables may be defined in any order, so long as none leads back to itself. */
function checkForCircles({ definitions }: Variables): void {
  const depths = new Map<Definition, number>();
  function depthOf(name: string, path: Definition[]): number {
    const definition = definitions.get(name)!;
    if (path.includes(definition)) fail('circular', { name });
    if (path.length + (depths.get(definition) ?? 0) > TEMPLATE_LIMITS.depth)
      fail('tooIntricate', { text: name });
    if (!depths.has(definition)) {
      const used = new Set(formulasOf(definition).flatMap(({ names }) => names));
      const below = [...used].map((each) => depthOf(each, [...path, definition]));
      depths.set(definition, 1 + Math.max(0, ...below));
    }
    return depths.get(definition)!;
  }
  for (const name of definitions.keys()) depthOf(name, []);
}

export function parseVariables(written: string): Variables {
  const max = TEMPLATE_LIMITS.characters;
  if (written.length > max) fail('tooLong', { max });
  const statements = statementsIn(written.normalize());
  const sides = statements.filter((text) => !CONDITION.test(text)).map(readSides);
  const known = new Set([...sides.flatMap(({ names }) => names), 'pi', 'π']);
  const definitions = new Map<string, Definition>();
  for (const { text, names, values } of sides) {
    const isRange = names.length === 1 && RANGE.test(values) && !QUOTED.test(values);
    const definition: Definition = isRange
      ? readRange(text, names, values)
      : { is: 'list', names, rows: readList(text, names, values, known) };
    for (const name of names) {
      if (definitions.has(name)) fail('definedTwice', { name });
      definitions.set(name, definition);
    }
  }
  const conditions = statements
    .filter((text) => CONDITION.test(text))
    .flatMap((text) => split(text.replace(CONDITION, ''), ','))
    .map(parseFormula);
  const variables = { definitions, conditions };
  for (const formula of [...[...new Set(definitions.values())].flatMap(formulasOf), ...conditions])
    checkNames(formula, variables);
  checkForCircles(variables);
  return variables;
}
