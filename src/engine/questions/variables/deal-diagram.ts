// Makes a question's diagram, for one dealing.
import type { Markup } from '../prose.js';
import type { Diagram } from '../question.js';
import { fill } from './fill.js';
import type { ValueOf } from './texts.js';

/** Its words are its children, so whatever cannot draw it reads them in its place. */
export function dealDiagram({ shapes, alt }: Diagram, valueOf: ValueOf): Markup {
  return {
    tag: 'diagram',
    attributes: { shapes: fill(shapes, 'text', valueOf) },
    children: [` ${fill(alt, 'text', valueOf)}`],
  };
}
