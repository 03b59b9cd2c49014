// Reads a diagram whose values have been dealt, such as
// `point A 0 0; point B 4 0; point C 4 3; shape A B C; label A B "4 cm"; right-angle A B C`.
import { DiagramFault } from './faults.js';
import { distanceBetween, type Position } from './geometry.js';
import type { Part } from './parts.js';
import { STATEMENTS } from './statements.js';
import { splitStatements, Words } from './words.js';

/** Either may stand before an outline, as in `dashed line A B`. */
const STYLES = ['dashed', 'blank'] as const;

function readStatement(words: Words): Part | undefined {
  const style = STYLES.find((each) => words.takes(each));
  const statement = STATEMENTS.get(words.word().toLowerCase());
  if (!statement && !style)
    throw new DiagramFault('unknownStatement', { words: [...STATEMENTS.keys()].join(', ') });
  words.example = statement?.example ?? 'dashed line A B; blank circle O 5';
  const part = (statement ?? words.refuse()).read(words);
  if (words.left) words.refuse();
  if (!style) return part;
  return part?.is === 'outline' ? { ...part, style } : words.refuse();
}

/** An empty label leaves its whole statement out, so a variable can choose what is marked. */
const isShown = (part?: Part): part is Part => !!part && !('text' in part && part.text === '');

const hasSize = (part: Part) =>
  'points' in part && part.points.some((point) => distanceBetween(point, part.points[0]!));

/** It throws a `DiagramFault` for a statement that cannot be read. */
export function parseStatements(statements: string[]): Part[] {
  const placed = new Map<string, Position>();
  const parts = statements.map((statement, at) => {
    try {
      return statement ? readStatement(new Words(statement, placed)) : undefined;
    } catch (error) {
      throw error instanceof DiagramFault ? new DiagramFault(error.fault, error.values, at) : error;
    }
  });
  const shown = parts.filter(isShown);
  if (!shown.some(hasSize)) throw new DiagramFault('emptyDiagram');
  return shown;
}

export const parseDiagram = (shapes: string) => parseStatements(splitStatements(shapes));
