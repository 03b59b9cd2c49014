import { hasOwnMarking } from './ids.js';
import type { Level } from './levels.js';
import type { Prose } from './prose.js';

export type Point = [x: number, y: number];

/** The grid runs from minus this to this on both axes. */
export const GRID_REACH = 6;

/** What is drawn on the grid and cannot be moved. */
export interface Figure {
  points?: { label: string; at: Point }[];
  /** Each is given by two points on it. */
  lines?: [Point, Point][];
  /** Corners joined in order, and left open. */
  path?: Point[];
}

export interface Handle {
  label: string;
  start: Point;
}

export interface TypedKey {
  kind: 'number' | 'point' | 'line';
  /** The answer, in any form that a pupil could type. */
  expected: string;
  /** The question asks for `y = mx + c`, so other forms of the same line are wrong. */
  form?: 'y=mx+c';
  /** A point that says the same as the number, as `(0, 3)` does for a y-intercept of 3. */
  asPoint?: string;
  /** A number in any of these ranges, ends included, is right too. */
  within?: [least: string, most: string][];
}

/** How a right answer must be written. */
export type AnswerForm =
  'any' | 'simplest' | 'fraction' | 'decimal' | 'expanded' | 'factorised' | 'standard';

/** Both ends are included. */
export type Range = [least: string, most: string];

/** A wrong answer that a bank foresees. */
export interface Mistake {
  /** A response that this key would mark right is the mistake. */
  key: TypedInKey;
  /** How many right answers the bank lists before it. The first match decides, as in Moodle. */
  after: number;
  feedback?: Prose;
}

/** A number, a point or a line, with what a teacher's question may add. */
export interface MathsKey extends Omit<TypedKey, 'form'> {
  form?: TypedKey['form'] | AnswerForm;
  /** The answers as the teacher wrote them, where that is not as `expected` has it. */
  written?: string[];
  mistakes?: Mistake[];
}

export interface Unit {
  name: string;
  /** It is written before the number, as money often is. */
  isBefore?: boolean;
}

export interface QuantityKey extends Omit<MathsKey, 'kind'> {
  kind: 'quantity';
  /** It is shown beside the box. A number with no unit is in this one. */
  unit: Unit;
  /** What is right in each other unit that the bank lists. */
  others?: { name: string; within: Range[] }[];
}

export interface ExpressionKey {
  kind: 'expression';
  written: string[];
  /** Without it, an answer must have the shape of the key. */
  form?: AnswerForm;
  mistakes?: Mistake[];
}

export interface DateKey {
  kind: 'date';
  written: string[];
  mistakes?: Mistake[];
}

export type Condition =
  | { is: 'one-of'; points: Point[] }
  /** The signs of x and y. */
  | { is: 'region'; signs: Point }
  /** Every handle is on the line through these, and no two coincide. */
  | { is: 'on-line'; through: [Point, Point] }
  /** Two handles make a line that runs this way, other than the one through `avoiding`. */
  | { is: 'direction'; along: Point; avoiding?: Point };

export interface DraggedKey {
  kind: 'drag';
  handles: Handle[];
  condition: Condition;
  /** One placing that meets the condition. */
  example: Point[];
}

export interface TextKey {
  kind: 'text';
  accepted: string[];
  exactCase?: boolean;
  /** A `*` in an accepted answer stands for any text. */
  wildcards?: boolean;
  /** For each accepted answer that is a number, a date or the like, the key that knows its other spellings. */
  also?: TypedInKey[];
  mistakes?: Mistake[];
}

export interface ChoiceKey {
  kind: 'choice';
  choices: Prose[];
  right: number[];
  /** All the right ones must be picked; otherwise any one will do. */
  several?: boolean;
  /** They are not shuffled. */
  ordered?: boolean;
  /** For each choice, what is said to a pupil who wrongly picks it. */
  feedback?: Prose[];
}

/** The key of any answer that is typed into a box. */
export type TypedInKey = MathsKey | QuantityKey | ExpressionKey | DateKey | TextKey;

export type GapKey = TypedInKey | ChoiceKey;

/** Every gap must be right. */
export interface GapsKey {
  kind: 'gaps';
  gaps: GapKey[];
}

/** A key says what kind of answer a question takes, and which answers are right. */
export type Key = GapKey | DraggedKey | GapsKey;

/**
 * Typed text; where each handle was put; the choices picked, from 0 or as text; or each gap's text.
 */
export type Response = string | Point[] | number[] | string[];

export interface Question {
  id: string;
  topic: string;
  level: Level;
  prompt: Prose;
  figure?: Figure;
  key: Key;
  /** The answer as feedback gives it. */
  answer: Prose;
  working: Prose[];
  /** Its own time, in place of its level's. */
  seconds?: number;
  /** What its length adds to its level's time. */
  moreSeconds?: number;
}

/** A drawing that goes under a prompt. */
export interface Diagram {
  shapes: string;
  /** What a screen reader says in its place. */
  alt: string;
}

export interface TemplateMarking {
  kind: TypedInKey['kind'];
  form?: AnswerForm;
}

/** A question with variables, as it was written: any of its texts may hold `[[a*b]]`. */
export interface Template {
  variables: string;
  prompt: Prose;
  diagram?: Diagram;
  /** A typed answer's key is text, as its value is not known until it is dealt. */
  key: Key;
  /** How each typed answer is marked. There is one for the key, or one for each gap. */
  markings: TemplateMarking[];
  explanation: Prose;
  /** How many different questions it makes. It is absent where there are too many to count. */
  count?: number;
  /** The picks that meet its conditions, where so few do that chance would seldom find them. */
  rarePicks?: number[][];
  /** A wrong choice is meant to have the answer's value, as 2/4 is where 1/2 is wanted. */
  comparesOnlyText?: boolean;
}

/** One with no level can be asked at any. */
export interface BankQuestion extends Omit<Question, 'level'> {
  level?: Level;
  /** It is dealt afresh whenever it is asked. The other fields hold one dealing, as a sample. */
  template?: Template;
}

/** A teacher's questions. */
export type Bank = BankQuestion[];

/** Whether data from outside has the outline of a bank's question. */
export function isQuestion(data: Bank[number]): boolean {
  const { id, topic, prompt, key, answer, working } = data ?? {};
  return (
    [id, topic, key?.kind].every((each) => typeof each === 'string') &&
    [prompt, answer, working].every(Array.isArray)
  );
}

/** Whether data from outside is a list of questions that have been read, with at least one in it. */
export const isBank = (data: unknown): data is Bank =>
  Array.isArray(data) && data.length > 0 && data.every(isQuestion);

/** What may be seen of a question while it is open. */
export interface Posed extends Pick<Question, 'id' | 'topic' | 'level' | 'prompt' | 'figure'> {
  /** A kind that a page of the first release does not know is given as text, so that it shows a box. */
  kind: Exclude<Key['kind'], 'quantity' | 'expression' | 'date'>;
  /** That kind itself. */
  takes?: 'quantity' | 'expression' | 'date';
  /** It is marked as a teacher's is. The id shows this too, but a room hides that. */
  isTeachers?: boolean;
  /** The unit beside the one box, or beside each gap. */
  units?: (Unit | null)[];
  handles?: Handle[];
  /** A point is read as well as a number. */
  takesPoint?: boolean;
  choices?: Prose[];
  several?: boolean;
  /** Each gap's choices; none for one that is typed. */
  gaps?: (Prose[] | null)[];
}

/** What may be seen of a question once it is settled. */
export interface WorkedAnswer extends Pick<Question, 'answer' | 'working'> {
  example?: Point[];
}

const unitOf = (key: Key) => ('unit' in key ? key.unit : null);

function inputFor(key: Key): Partial<Posed> {
  switch (key.kind) {
    case 'drag':
      return { handles: key.handles };
    case 'choice':
      return { choices: key.choices, several: key.several };
    case 'gaps':
      return {
        gaps: key.gaps.map((gap) => ('choices' in gap ? gap.choices : null)),
        units: key.gaps.map(unitOf),
      };
    case 'quantity':
    case 'expression':
    case 'date':
      return { kind: 'text', takes: key.kind, units: [unitOf(key)] };
    default:
      return { takesPoint: 'asPoint' in key && !!key.asPoint };
  }
}

export function pose({ id, topic, level, prompt, figure, key }: Question): Posed {
  const shown = { id, topic, level, prompt, figure, isTeachers: hasOwnMarking({ id }) };
  return { ...shown, kind: key.kind, ...inputFor(key) } as Posed;
}

export function solutionOf({ answer, working, key }: Question): WorkedAnswer {
  return { answer, working, example: key.kind === 'drag' ? key.example : undefined };
}
