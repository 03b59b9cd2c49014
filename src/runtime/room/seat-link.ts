// A teacher's own page has only its one game. When the class goes on to another, a link takes the
// pupil to the server's page with their seat. That is in the fragment, which no server is sent.
import type { Ticket } from './tickets.js';

export const linkWithSeat = (server: URL, { code, name, token }: Ticket) =>
  new URL(`join?room=${encodeURIComponent(code)}#${new URLSearchParams({ name, token })}`, server)
    .href;

/** Takes the seat out of this page's address, so that the address is safe to share. */
export function takeSeatFromLink(code: string): Ticket | undefined {
  const { name, token } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!name || !token) return undefined;
  history.replaceState(null, '', location.pathname + location.search);
  return { code, name, token };
}
