// A SCORM platform offers its API as an object on one of the windows that hold the page.
import { DIALECTS, type Dialect } from './dialects.js';

export type Api = Record<string, (...values: string[]) => unknown>;

export interface RunTime {
  api: Api;
  dialect: Dialect;
  /** The platform's window, which holds the API. */
  host: Window;
}

/** Lists this window and those around it, nearest first, and then any that opened one of them. */
function windowsAbove(start: Window): Set<Window> {
  const windows = new Set<Window>();
  const climb = (from: Window | null) => {
    for (let at = from; at && !windows.has(at); at = at.parent) windows.add(at);
  };
  climb(start);
  for (const each of windows) climb(each.opener);
  return windows;
}

function apiOn(host: Window, { api: name, calls }: Dialect): Api | undefined {
  try {
    const api = (host as unknown as Record<string, Api | undefined>)[name];
    return typeof api?.[calls.open] === 'function' ? api : undefined;
  } catch {
    // A window of another site may not be read, though one above it may.
    return undefined;
  }
}

/** A platform may offer both versions, and then listens only to the one that the package named. */
export function findRunTime(start: Window, version?: string): RunTime | undefined {
  const runTimes = [...windowsAbove(start)].flatMap((host) =>
    DIALECTS.flatMap((dialect) => {
      const api = apiOn(host, dialect);
      return api ? { api, dialect, host } : [];
    }),
  );
  return runTimes.find(({ dialect }) => dialect.version === version) ?? runTimes[0];
}
