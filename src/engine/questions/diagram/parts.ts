// What a diagram is made of, once it has been read. Positions are in the teacher's own units, with
// y going up.
import type { Position } from './geometry.js';

/** Anything drawn to scale: a line, a curve or the edge of a shape. */
export interface Outline {
  is: 'outline';
  points: Position[];
  isClosed: boolean;
  /** A closed outline is shaded, unless it is dashed or blank. A blank one hides what is under it. */
  style?: 'dashed' | 'blank';
}

/** Thin lines that cut a parallelogram into cells. Each pair of points is one line. */
export interface Grid {
  is: 'grid';
  points: Position[];
}

/** A mark or a label on the straight line between two points. */
export type SidePart = { from: Position; to: Position } & (
  { is: 'equal' | 'parallel'; count: number } | { is: 'arrow' } | { is: 'side-label'; text: string }
);

export interface AnglePart {
  is: 'angle' | 'reflex-angle' | 'right-angle';
  from: Position;
  corner: Position;
  to: Position;
  text?: string;
}

/** A point's label stands beside it, and text is centred on it. */
export type PointPart = { at: Position } & (
  { is: 'dot' } | { is: 'point-label' | 'text'; text: string }
);

export type Part = Outline | Grid | SidePart | AnglePart | PointPart;
