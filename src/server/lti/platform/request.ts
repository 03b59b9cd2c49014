// The only place where the server makes a request of its own.
import * as v from 'valibot';
import { HOUR_MS } from '../../classes/calendar.js';
import { isSecure, shortened } from '../fields.js';
import { PlatformFailure } from './failure.js';

const TIMEOUT_MS = 10_000;
const MOST_BYTES = 5_000_000;
const LONGEST_DETAIL = 160;
const LONGEST_RETRY_AFTER_MS = HOUR_MS;

export interface PlatformRequest {
  url: string;
  headers?: Record<string, string>;
  /** With one, the request is a POST. */
  body?: string | URLSearchParams;
}

export interface Answer {
  url: string;
  headers: Headers;
  text: string;
}

async function textOf(response: Response, host: string): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new PlatformFailure('tooLarge', { host });
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** The header is a number of seconds, or a date. */
function retryAfterIn(headers: Headers): number | undefined {
  const given = headers.get('retry-after') ?? '';
  const ms = /^\d+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - Date.now();
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : undefined;
}

/** A platform's own words may help its administrator. A whole page, or the request sent back, would not. */
function detailOf(status: number, text: string): string {
  const [, inJson] = /"(?:message|reason|error)"\s*:\s*"([^"{]+)/.exec(text) ?? [];
  const words = shortened(inJson ?? (/[<{]/.test(text) ? '' : text), LONGEST_DETAIL);
  return /\p{L}/u.test(words) ? `${status}: ${words}` : String(status);
}

/** No service answers with a page, so one comes from something else, such as a proxy or a crash. */
const isPage = (text: string) => /^\s*</.test(text);

function failureOf({ status, headers }: Response, text: string, host: string): PlatformFailure {
  const answer = { status, retryAfterMs: retryAfterIn(headers) };
  const detail = detailOf(status, text);
  // Canvas asks for a pause with a 403.
  const isBusy = status === 429 || (status === 403 && /rate limit exceeded/i.test(text));
  if (isBusy) return new PlatformFailure('busy', { host }, answer);
  if (status < 400) return new PlatformFailure('redirected', { host }, answer);
  if (status === 408) return new PlatformFailure('slow', { host }, answer);
  // Moodle's page for any fatal error has the status 404.
  if (status >= 500 || (status !== 401 && isPage(text)))
    return new PlatformFailure('broken', { host, status }, answer);
  if (status === 403) return new PlatformFailure('forbidden', { detail }, answer);
  if (status === 404 || status === 410) return new PlatformFailure('gone', { detail }, answer);
  return new PlatformFailure('rejected', { detail }, answer);
}

/**
 * Calls an address on one of the `confirmed` origins, and follows no redirect. Anything but a
 * success is thrown as a `PlatformFailure`.
 */
export async function request(
  { url, headers, body }: PlatformRequest,
  confirmed: string[],
): Promise<Answer> {
  const { origin, host } = new URL(url);
  if (!isSecure(url)) throw new PlatformFailure('insecure', { host });
  if (!confirmed.includes(origin)) throw new PlatformFailure('unconfirmed', { host });
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { 'user-agent': 'Chalkplay', accept: 'application/json', ...headers },
      body,
      redirect: 'manual',
      signal,
    });
    const text = await textOf(response, host);
    if (!response.ok) throw failureOf(response, text, host);
    if (isPage(text)) throw new PlatformFailure('unreadable', { host });
    return { url, headers: response.headers, text };
  } catch (error) {
    if (error instanceof PlatformFailure) throw error;
    throw new PlatformFailure(signal.aborted ? 'slow' : 'unreachable', { host });
  }
}

export const unreadable = ({ url }: Answer) =>
  new PlatformFailure('unreadable', { host: new URL(url).host });

export function jsonIn<Schema extends v.GenericSchema>(answer: Answer, schema: Schema) {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), answer.text);
  if (!parsed.success) throw unreadable(answer);
  return parsed.output as v.InferOutput<Schema>;
}

/** Gives the address of the next page, from the `Link` header. */
export function nextPageOf(answer: Answer): string | undefined {
  const links = answer.headers.get('link') ?? '';
  for (const [, address = '', parameters = ''] of links.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([\w-]+))/i.exec(parameters) ?? [];
    if (!(quoted ?? bare ?? '').toLowerCase().split(' ').includes('next')) continue;
    if (!URL.canParse(address, answer.url)) throw unreadable(answer);
    return new URL(address, answer.url).href;
  }
  return undefined;
}
