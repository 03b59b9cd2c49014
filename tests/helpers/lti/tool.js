// The server under test, as an LTI tool.
import assert from 'node:assert/strict';
import { freePort } from '../../../scripts/lib/room-server.js';
import { ADMIN_KEY } from '../rooms.js';
import { call, serveClasses, sprintOn, tryCall } from '../teaching.js';
import { until } from '../until.js';

export const serveTool = (...flags) => serveToolAt(Date.now(), ...flags);

/** Its calendar starts at `time`. After `kill`, `start` brings it back at the same address. */
export async function serveToolAt(time, ...flags) {
  let shiftMs = new Date(time) - Date.now();
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const server = await serveClasses(
    Date.now() + shiftMs,
    '--port',
    port,
    '--public-url',
    url,
    ...flags,
  );
  const { setTime } = server;
  return Object.assign(server, {
    url,
    now: () => Date.now() + shiftMs,
    setTime(to) {
      shiftMs = new Date(to) - Date.now();
      setTime(to);
    },
    skip: (ms) => server.setTime(server.now() + ms),

    /** Asks a route under `/admin/lti`, and gives the answer with its HTTP `status`. */
    async tryAdmin(method = 'GET', path = '', input) {
      const response = await fetch(`${url}/admin/lti${path}`, {
        method,
        headers: { connection: 'close', authorization: `Bearer ${ADMIN_KEY}` },
        body: JSON.stringify(input),
      });
      return { status: response.status, ...JSON.parse((await response.text()) || '{}') };
    },
    async admin(...request) {
      const { status, ...answer } = await server.tryAdmin(...request);
      assert.ok(status < 300, `${status}: ${answer.message}`);
      return answer;
    },
  });
}

/** Whoever holds the token of a `Launch`. `callClass` adds the id of a teacher's class. */
export function holderOf(server, launch) {
  const holder = {
    ...launch,
    server,
    call: (name, input) => call(server, name, input, launch.token),
    tryCall: (name, input) => tryCall(server, name, input, launch.token),
    async callClass(name, input) {
      const { classId } = await holder.call('readLaunch');
      return holder.call(name, { classId, ...input });
    },
  };
  return holder;
}

/** What `offerActivity` and `saveActivity` take, for a graded sprint that asks each question once. */
export function activityOn(questions, { title = 'Practice', play, ...terms } = {}) {
  return {
    play: {
      game: { ...sprintOn(questions), title },
      settings: { pace: 'sprint' },
      questions: questions?.length,
      hasReview: false,
      ...play,
    },
    attempts: 1,
    counts: 'best',
    takesLateWork: true,
    isGraded: true,
    ...terms,
  };
}

/** The frame of a platform's page, once the tool has answered at an address like `path`. */
export const toolFrameIn = (page, path = /\/launch\?open/) =>
  until(() => page.frames().find((frame) => path.test(frame.url())), `a frame at ${path}`);
