/** What the parts of the puzzle know of their element, which a match itself does not record. */
export interface PuzzleHost {
  /** The deal came in a link from a friend. */
  readonly isChallenge: boolean;
  /** The page gives the same deal to the next game too. */
  readonly repeatsDeal: boolean;
  /** The page lets the puzzle keep things in this browser. */
  readonly mayStore: boolean;
}

/** A piece that has been taken out of the page has no element, and so is told nothing. */
export const hostOf = (piece: Element) =>
  ((piece.getRootNode() as ShadowRoot).host ?? {}) as Partial<PuzzleHost>;
