import type { Format } from '../../packaging/package.js';
import { isPasted } from '../../packaging/snippets.js';
import type { Work } from '../../authoring/work.js';
import {
  destinationOf,
  DESTINATIONS,
  routeOf,
  type Destination,
  type Route,
} from './destinations.js';

/** A game that is opened again is made again in the same format, on a platform that takes it. */
export function sharingFor(format: Format, work: Work): Pick<Work, 'destination' | 'route'> {
  // The copy that is kept of a snippet, a frame or a link is an HTML file.
  if (format === 'html' && isPasted(routeOf(work)))
    return { destination: work.destination, route: work.route };
  const platforms = [destinationOf(work), ...(Object.keys(DESTINATIONS) as Destination[])];
  const takesIt = (platform: Destination) =>
    (DESTINATIONS[platform] as readonly Route[]).includes(format);
  return { destination: platforms.find(takesIt)!, route: format };
}
