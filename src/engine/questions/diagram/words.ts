// Splits a diagram into statements, and takes the words of one in turn.
import { DiagramFault } from './faults.js';
import { distanceBetween, type Position } from './geometry.js';
import { DIAGRAM_LIMITS } from './limits.js';

/** A value that has yet to be dealt may hold quotation marks and semicolons of its own. */
const VALUE = String.raw`\[\[[^[\]]*\]\]`;
/** The closing mark is optional, so that the search never has to go back. */
export const LABEL = String.raw`["“](?:${VALUE}|[^"“”\n])*["”]?`;

const STATEMENT = new RegExp(String.raw`(?:${LABEL}|${VALUE}|[^;\n])+`, 'g');
const WORD = new RegExp(String.raw`${LABEL}|[^\s"“]+`, 'g');
const NUMBER = /^[-−]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]\d+)?$/;
const NAME = /^\p{L}[\p{L}\d_'′]*$/u;

export function splitStatements(shapes: string): string[] {
  const { characters: max, statements } = DIAGRAM_LIMITS;
  const found = shapes.slice(0, max).match(STATEMENT) ?? [];
  const all = found.map((text) => text.trim()).filter(Boolean);
  if (shapes.length > max || all.length > statements)
    throw new DiagramFault('longDiagram', { max, statements });
  return all;
}

/** Each method takes the next words, and throws a `DiagramFault` if they are not what it wants. */
export class Words {
  /** How the statement should look, once its first word has told which it is. */
  example = '';
  private readonly rest: string[];

  constructor(
    statement: string,
    /** The points that earlier statements have placed. */
    readonly placed: Map<string, Position>,
  ) {
    this.rest = statement.match(WORD) ?? [];
  }

  get left(): number {
    return this.rest.length;
  }

  get isAtLabel(): boolean {
    return /^["“]/.test(this.rest[0] ?? '');
  }

  refuse(): never {
    throw new DiagramFault('badStatement', { example: this.example });
  }

  word(): string {
    return this.rest.shift() ?? '';
  }

  /** Takes the next word only if it is this one. */
  takes(keyword: string): boolean {
    return this.rest[0]?.toLowerCase() === keyword && !!this.word();
  }

  number(): number {
    const word = this.word();
    const number = NUMBER.test(word) ? Number(word.replace('−', '-')) : NaN;
    return Math.abs(number) <= DIAGRAM_LIMITS.number ? number : this.refuse();
  }

  length(): number {
    const length = this.number();
    return length > 0 ? length : this.refuse();
  }

  count(min: number, max: number): number {
    const count = this.number();
    return Number.isInteger(count) && count >= min && count <= max ? count : this.refuse();
  }

  name(): string {
    const name = this.word();
    return NAME.test(name) ? name : this.refuse();
  }

  point(): Position {
    const name = this.name();
    const point = this.placed.get(name);
    if (!point) throw new DiagramFault('unknownPoint', { name });
    return point;
  }

  /** A mark needs a direction, which two points in one place do not give. */
  pointApartFrom(other: Position): Position {
    const point = this.point();
    if (!distanceBetween(point, other)) throw new DiagramFault('samePlace');
    return point;
  }

  /** Takes all the words that are left. */
  points(fewest: number): Position[] {
    if (this.left < fewest || this.left > DIAGRAM_LIMITS.corners) this.refuse();
    return Array.from({ length: this.left }, () => this.point());
  }

  label(): string {
    const [, text] = /^["“](.*)["”]$/s.exec(this.word()) ?? this.refuse();
    const max = DIAGRAM_LIMITS.label;
    if (text!.length > max) throw new DiagramFault('longLabel', { max });
    return text!.trim();
  }
}
