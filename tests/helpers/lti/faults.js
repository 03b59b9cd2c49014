// The ways in which a test can make a route fail. A fault is one of these names, an HTTP status, a
// whole answer, or a function. That is given the route's own work, to do when it likes.
import { json } from './http.js';

/** The connection is cut, with no answer. */
export const CUT = Symbol('cut');

const NAMED = {
  down: () => CUT,
  hang: () => new Promise(() => {}),
  /** The work is done, but the tool does not hear so. */
  async lostReply(work) {
    await work();
    return CUT;
  },
  redirect: (work, { url }) => ({ status: 307, headers: { location: `${url.origin}/moved` } }),
  /** The right answer, with so much white space after it that no tool should read it. */
  async huge(work) {
    const answer = await work();
    return { ...answer, status: 200, body: (answer.body ?? '').padEnd(20_000_000) };
  },
  garbled: () => ({ status: 200, headers: { 'content-type': 'text/html' }, body: '<p>Sign in' }),
};

export function answerWithFault(fault, work, request) {
  if (typeof fault === 'number') return json({ error: `Fault ${fault}` }, { status: fault });
  if (typeof fault === 'object') return fault;
  return (NAMED[fault] ?? fault)(work, request);
}
