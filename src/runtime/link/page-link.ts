/** A setting that has come in the page's address, such as a challenge or an invitation. */
export interface PageLink {
  /** The value that the next match is to be made from. */
  readonly pending?: string;
  /** Whether the match on show was made from the link. */
  readonly isInPlay: boolean;
  /** If the match on show came from the link, so will the one that takes its place. */
  serveAgain(): void;
}
