// Makes a question's diagram, for one dealing.
import { quote } from '../../settings.js';
import { DiagramFault } from '../diagram/faults.js';
import { parseStatements } from '../diagram/parse.js';
import { LABEL, splitStatements } from '../diagram/words.js';
import type { Markup } from '../prose.js';
import type { Diagram } from '../question.js';
import { VariablesFault } from './faults.js';
import { fill, PLACEHOLDER } from './fill.js';
import type { ValueOf } from './texts.js';
import { isAmount, toFloat } from './value.js';

/** No screen could show a position more exactly. */
const FIGURES = 6;

const LABEL_OR_VALUE = new RegExp(`(${LABEL})|(-?)${PLACEHOLDER.source}`, 'g');

/** A word that is dealt must not end its label or its statement. */
const harmless = (word: string) => word.replace(/["“”]/g, '″').replace(/\s/g, ' ');

/** A label is written as any text is. Elsewhere a number is a plain decimal, and is never tidied. */
function fillStatement(statement: string, valueOf: ValueOf): string {
  const inLabel: ValueOf = (formula) => {
    const value = valueOf(formula);
    return isAmount(value) ? value : harmless(String(value));
  };
  const put = (_: string, label: string | undefined, minus: string, formula: string) => {
    if (label) return fill(label.replaceAll('`', ''), 'text', inLabel);
    const value = valueOf(formula);
    if (!isAmount(value)) return minus + harmless(String(value)).replaceAll(';', ',');
    return String(Number(toFloat(value).toPrecision(FIGURES)) * (minus ? -1 : 1));
  };
  return statement.replace(LABEL_OR_VALUE, put).trim();
}

/** A fault names the statement as its teacher wrote it, and not as it was dealt. */
function dealShapes(shapes: string, valueOf: ValueOf): string {
  let written: string[] = [];
  try {
    written = splitStatements(shapes);
    const statements = written.map((statement) => fillStatement(statement, valueOf));
    parseStatements(statements);
    // Its values may have made it too long to be drawn.
    return splitStatements(statements.join('; ')).join('; ');
  } catch (error) {
    if (!(error instanceof DiagramFault)) throw error;
    const { fault, values, statement } = error;
    const name = quote(values.name ?? '');
    throw new VariablesFault(fault, { ...values, name, text: quote(written[statement] ?? '') });
  }
}

/** Its words are its children, so whatever cannot draw it reads them in its place. */
export function dealDiagram({ shapes, alt }: Diagram, valueOf: ValueOf): Markup {
  return {
    tag: 'diagram',
    attributes: { shapes: dealShapes(shapes, valueOf) },
    children: [` ${fill(alt.replaceAll('`', ''), 'text', valueOf)}`],
  };
}
