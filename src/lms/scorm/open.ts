import type { SinkOpening } from '../grade-sink.js';
import { findRunTime, type Api } from './find-api.js';
import { ScormSink } from './scorm-sink.js';

/** The element that reports to a sink. Its claim lapses when it leaves the page. */
interface Owner {
  readonly isConnected: boolean;
}

/** A page has one session with its platform, and so one score. */
const owners = new WeakMap<Api, Owner>();

/** Opens the platform that holds this window. Every SCORM call has been made by the time it returns. */
export async function openScormSink(start: Window, owner: Owner, version?: string): SinkOpening {
  const runTime = findRunTime(start, version);
  if (!runTime) return 'noPlatform';
  if (owners.get(runTime.api)?.isConnected) return 'taken';
  const sink = ScormSink.open(runTime);
  if (!sink) return 'refused';
  owners.set(runTime.api, owner);
  return sink;
}
