/** A server deals whatever it is sent, and a save may be tampered with, so a diagram is bounded. */
export const DIAGRAM_LIMITS = {
  characters: 4000,
  statements: 100,
  /** The corners of one shape or line. */
  corners: 40,
  /** The columns or the rows of a grid. */
  cells: 20,
  /** The characters of one label. */
  label: 40,
  /** The size of any number. */
  number: 1e9,
};
