import type { Sharing } from '../../authoring/draft.js';
import type { Format } from '../../packaging/package.js';
import { isPasteRoute } from '../../packaging/snippets.js';
import {
  destinationOf,
  DESTINATIONS,
  routeOf,
  type Destination,
  type Route,
} from './destinations.js';

/** A game that is opened again is made again in the same format, on a platform that takes it. */
export function sharingFor(
  format: Format,
  before: Sharing,
): Pick<Sharing, 'destination' | 'route'> {
  // The copy that is kept of a snippet, a frame or a link is an HTML file.
  if (format === 'html' && isPasteRoute(routeOf(before)))
    return { destination: before.destination, route: before.route };
  const platforms = [destinationOf(before), ...(Object.keys(DESTINATIONS) as Destination[])];
  const takesIt = (platform: Destination) =>
    (DESTINATIONS[platform] as readonly Route[]).includes(format);
  return { destination: platforms.find(takesIt)!, route: format };
}
