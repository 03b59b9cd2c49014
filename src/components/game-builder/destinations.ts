import type { Format } from '../../packaging/package.js';
import type { Pasted } from '../../packaging/snippets.js';
import type { Work } from '../../authoring/work.js';

export type Route = Format | Pasted;

/** What works on each platform, best first. */
export const DESTINATIONS = {
  moodle: ['scorm12', 'html', 'snippet'],
  canvas: ['scorm12', 'html', 'frame'],
  blackboard: ['scorm2004', 'scorm12', 'html'],
  // Under SCORM 1.2, Open edX gives no grade for an unfinished game.
  edx: ['scorm2004', 'scorm12', 'snippet'],
  sites: ['html', 'link'],
  wordpress: ['snippet', 'frame', 'link'],
  own: ['html', 'snippet', 'frame'],
} as const satisfies Record<string, Route[]>;

export type Destination = keyof typeof DESTINATIONS;

export const destinationOf = ({ destination }: Work) =>
  (Object.hasOwn(DESTINATIONS, destination) ? destination : 'moodle') as Destination;

export function routeOf(work: Work): Route {
  const routes: readonly Route[] = DESTINATIONS[destinationOf(work)];
  return routes.find((route) => route === work.route) ?? routes[0]!;
}
