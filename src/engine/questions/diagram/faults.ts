import type { Values } from '../../phrase.js';
import type { DIAGRAM_FAULTS } from './wording.js';

/** A diagram cannot be read. This holds no wording, as only dealing tells anyone why. */
export class DiagramFault {
  constructor(
    readonly fault: keyof typeof DIAGRAM_FAULTS,
    readonly values: Values = {},
    /** The place of the statement that is at fault, counting from 0. */
    readonly statement = 0,
  ) {}
}
