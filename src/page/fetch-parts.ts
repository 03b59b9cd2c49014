// Gives the classic script the readers and topics that it was linked without, from the scripts beside it.
import { MISSING_READER } from '../banks/loading-wording.js';
import { GameError } from '../engine/errors.js';
import { PARTS_EVENT, READERS_SCRIPT, scriptOfTopic } from '../packaging/supplement.js';
import { MISSING_TOPIC } from './fetch-parts-wording.js';

type Parts = Record<string, unknown>;

/** It is known only while the script first runs. A script that is written into its page has no `src`. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

function offeredParts(): Parts {
  const parts: Parts = {};
  document.dispatchEvent(new CustomEvent(PARTS_EVENT, { detail: parts }));
  return parts;
}

function runSupplement(name: string): Promise<unknown> {
  const script = document.createElement('script');
  return new Promise((onload, onerror) => {
    const src = new URL(name, ownScript?.src || document.baseURI).href;
    document.head.append(Object.assign(script, { nonce: ownScript?.nonce, src, onload, onerror }));
  }).finally(() => script.remove());
}

/**
 * The linker's loader calls this. A page whose security policy stops one script from adding another
 * can name the supplement in a script element of its own.
 */
export async function fetchParts(wanted: string, topic?: string): Promise<Parts> {
  const script = topic ? scriptOfTopic(topic) : READERS_SCRIPT;
  // Whatever kept it from running, the error below says what to do.
  if (!offeredParts()[wanted]) await runSupplement(script).catch(() => {});
  const parts = offeredParts();
  // Parts are named by their contents, so those of another release are not mistaken for these.
  if (parts[wanted]) return parts;
  const { needsScript } = topic ? MISSING_TOPIC : MISSING_READER;
  throw new GameError('load-failed', needsScript.with({ script }));
}
