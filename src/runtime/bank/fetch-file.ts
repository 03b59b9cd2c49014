import { bytesOf } from '../../banks/download.js';
import { isWebPage } from '../../banks/web-page.js';
import { GameError } from '../../engine/errors.js';
import { quote } from '../../engine/settings.js';
import { REPORT } from './report-wording.js';

/** A slow file may take as long as it needs, but one that sends nothing for this long has stalled. */
const SILENCE_MS = 20_000;

function whyUnreachable(url: string) {
  try {
    const { origin, protocol } = new URL(url, document.baseURI);
    return protocol === 'file:' ? 'fromDisk' : origin === self.origin ? 'unreachable' : 'blocked';
  } catch {
    return 'missing';
  }
}

function whyRefused(status: number) {
  if ([404, 410].includes(status)) return 'missing';
  return [401, 403].includes(status) ? 'signIn' : 'failed';
}

export async function fetchFile(url: string): Promise<{ bytes: Uint8Array; base: string }> {
  const refusal = (why: keyof typeof REPORT, status = 0) =>
    new GameError('bad-questions', REPORT[why].with({ url: quote(url), status }));
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), SILENCE_MS);
  };
  const watcher = new TransformStream({
    transform(chunk, stream) {
      waitAfresh();
      stream.enqueue(chunk);
    },
  });
  try {
    waitAfresh();
    const response = await fetch(url, { signal: stalled.signal });
    const { status, ok } = response;
    if (!ok) throw refusal(whyRefused(status), status);
    const bytes = await bytesOf(new Response(response.body?.pipeThrough(watcher)));
    if (isWebPage(new TextDecoder().decode(bytes.subarray(0, 2000)))) throw refusal('signIn');
    return { bytes, base: response.url };
  } catch (error) {
    if (error instanceof GameError) throw error;
    throw refusal(stalled.signal.aborted ? 'unreachable' : whyUnreachable(url));
  } finally {
    clearTimeout(timer);
  }
}
