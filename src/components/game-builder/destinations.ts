import type { Sharing } from '../../authoring/draft.js';
import type { Format } from '../../packaging/package.js';
import type { PasteRoute } from '../../packaging/snippets.js';

/** The form in which a game reaches a platform: a file to upload, or text to paste. */
export type Route = Format | PasteRoute;

/** The routes that work on each platform, best first. */
export const DESTINATIONS = {
  moodle: ['scorm12', 'html', 'snippet'],
  canvas: ['scorm12', 'html', 'frame'],
  blackboard: ['scorm2004', 'scorm12', 'html'],
  // Under SCORM 1.2, Open edX gives no grade for an unfinished game.
  edx: ['scorm2004', 'scorm12', 'snippet'],
  sites: ['html', 'link'],
  wordpress: ['snippet', 'frame', 'link'],
  own: ['html', 'snippet', 'frame', 'link'],
} as const satisfies Record<string, Route[]>;

export type Destination = keyof typeof DESTINATIONS;

/**
 * A stored choice that is empty or no longer offered gives the first on offer, here and in
 * `routeOf`.
 */
export const destinationOf = ({ destination }: Sharing) =>
  (Object.hasOwn(DESTINATIONS, destination) ? destination : 'moodle') as Destination;

export function routeOf(sharing: Sharing): Route {
  const routes: readonly Route[] = DESTINATIONS[destinationOf(sharing)];
  return routes.find((route) => route === sharing.route) ?? routes[0]!;
}
