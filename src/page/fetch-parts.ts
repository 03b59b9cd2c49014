// Gives the classic script the readers that it was linked without, from the script that lies beside it.
import { MISSING_READER } from '../banks/loading-wording.js';
import { GameError } from '../engine/errors.js';
import { PARTS_EVENT, READERS_SCRIPT } from '../packaging/supplement.js';

type Parts = Record<string, unknown>;

/** It is known only while the script first runs. A script that is written into its page has no `src`. */
const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

function offeredParts(): Parts {
  const parts: Parts = {};
  document.dispatchEvent(new CustomEvent(PARTS_EVENT, { detail: parts }));
  return parts;
}

function runSupplement(): Promise<unknown> {
  const script = document.createElement('script');
  return new Promise((onload, onerror) => {
    const src = new URL(READERS_SCRIPT, ownScript?.src || document.baseURI).href;
    document.head.append(Object.assign(script, { nonce: ownScript?.nonce, src, onload, onerror }));
  }).finally(() => script.remove());
}

/**
 * The linker's loader calls this. A page whose security policy stops one script from adding another
 * can name the supplement in a script element of its own.
 */
export async function fetchParts(wanted: string): Promise<Parts> {
  // Whatever kept it from running, the error below says what to do.
  if (!offeredParts()[wanted]) await runSupplement().catch(() => {});
  const parts = offeredParts();
  // Parts are named by their contents, so those of another release are not mistaken for these.
  if (parts[wanted]) return parts;
  throw new GameError('load-failed', MISSING_READER.needsScript.with({ script: READERS_SCRIPT }));
}
