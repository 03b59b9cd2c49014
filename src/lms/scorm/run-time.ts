// Calls to a platform's run-time, and what can be learnt of whether they reached its server.
import type { Dialect } from './dialects.js';
import type { RunTime } from './find-api.js';

const TIMEOUT_MS = 10_000;

/** Gives the answer as text. Run-times answer in text or in booleans, and some throw when offline. */
export function call(
  { api, dialect }: RunTime,
  name: keyof Dialect['calls'],
  ...values: string[]
): string {
  try {
    return String(api[dialect.calls[name]]!(...values) ?? '');
  } catch {
    return '';
  }
}

export interface WatchedCommit {
  isAccepted: boolean;
  /** A request of the platform's met a network error. */
  hasThrown: boolean;
  /** The platform sent a beacon, to which no answer comes. */
  usedBeacon: boolean;
}

/**
 * When Moodle's request fails, it sends a beacon and answers `true` whatever becomes of that. The
 * browser may well believe that it is online, so the only sign is what the platform does during the
 * call. Its two ways of sending are watched for that long, and are then put back as they were.
 */
export function watchedCommit(runTime: RunTime): WatchedCommit {
  const seen = { isAccepted: false, hasThrown: false, usedBeacon: false };
  const host = runTime.host as Window & typeof globalThis;
  const restorers = [
    intercept(host.XMLHttpRequest?.prototype, 'send', (send) => {
      try {
        return send();
      } catch (error) {
        seen.hasThrown = true;
        throw error;
      }
    }),
    intercept(host.navigator, 'sendBeacon', (send) => {
      seen.usedBeacon = true;
      return send();
    }),
  ];
  try {
    seen.isAccepted = call(runTime, 'commit', '') === 'true';
  } finally {
    for (const restore of restorers) restore();
  }
  return seen;
}

/** Passes calls of a method through `interceptor`, and gives a function that undoes this. */
function intercept(
  owner: object | undefined,
  name: string,
  interceptor: (run: () => unknown) => unknown,
) {
  const method: unknown = owner && Reflect.get(owner, name);
  if (!owner || typeof method !== 'function') return () => {};
  const wasOwn = Object.hasOwn(owner, name);
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]) {
    return interceptor(() => method.apply(this, values));
  });
  return () => (wasOwn ? Reflect.set(owner, name, method) : Reflect.deleteProperty(owner, name));
}

/** Asks for the headers of this page, which has the platform's origin. */
export async function isServerReachable(): Promise<boolean> {
  // A page that an app has opened from its own files has no server to ask.
  if (!location.protocol.startsWith('http')) return true;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const { signal } = timeout;
    const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store', signal });
    // 501 is the answer of a working server that does not take HEAD.
    return response.status < 500 || response.status === 501;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
