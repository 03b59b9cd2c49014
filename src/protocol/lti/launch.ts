// What the server hands to the page that a platform's launch opens.

/** It is JSON in the `data-launch` attribute of that page's `<body>`. */
export interface Launch {
  /** It opens one activity of one course, for `HOURS_A_LAUNCH` hours. */
  token: string;
  role: 'teacher' | 'pupil';
  /** The language that the person uses on the platform, if it said. */
  lang?: string;
  /** The page is in the platform's dialog for picking an activity. */
  isPicking?: boolean;
}

export const HOURS_A_LAUNCH = 12;

/** A signed answer to a platform that asked for an activity. The browser posts it to `url`. */
export interface DeepLinkReply {
  url: string;
  jwt: string;
}

/** Where a platform keeps a value for a framed page that has no storage of its own. */
export interface PlatformStorage {
  /** The name of the frame that keeps it, or `_parent`. */
  frame: string;
  origin: string;
}

/**
 * What a page between a login and its launch is to do, where cookies do not work. It is JSON in
 * the `data-step` attribute of the page's `<body>`. The proof shows that one browser made both.
 */
export type LoginStep = { state: string; storage?: PlatformStorage } & (
  { type: 'keep'; proof: string; next: string } | { type: 'show' }
);
