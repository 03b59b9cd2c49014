// Tells what kind of container a question file is, and opens it. Its format is for the readers to tell.
import { decode, tidyText } from './decode.js';
import { LIMITS, refusal, tooLarge } from './limits.js';
import type { Container, Contents } from './reader.js';
import { parseTree } from './tree.js';
import { isWebPage } from './web-page.js';
import { unzip } from './zip.js';

export type OpenFile<Kind extends Container = Container> = {
  [Each in Kind]: { container: Each; content: Contents[Each] };
}[Kind];

/** Text copied from a chat or a wiki comes wrapped as code. Its lines keep their numbers. */
function unfenced(text: string): string {
  const body = text.trimEnd();
  return /^\s*```\w*\n/.test(body) && body.endsWith('\n```')
    ? body.slice(0, -3).replace(/```\w*/, '')
    : text;
}

/** Each list or object costs far more memory than the two characters that make it. */
function parseJson(text: string): unknown {
  const opening = /[[{]/g;
  for (let count = 0; opening.test(text); count++)
    if (count > LIMITS.parts) throw refusal('tooIntricate');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refusal('badJson', { reason: (error as Error).message });
  }
}

function openText(given: string): OpenFile {
  const text = unfenced(tidyText(given));
  const start = text.trimStart();
  if (!start) throw refusal('empty');
  if (/\0|^%PDF|^\{\\rtf/.test(text)) throw refusal('binary');
  if (isWebPage(start)) throw refusal('webPage');
  if (/^<(\?xml|!|(\w+:)?(quiz|quest|assessment|item|qti-))/i.test(start))
    return { container: 'xml', content: parseTree(text, true) };
  if (/^(\{\s*["}]|\[\s*[{\]])/.test(start))
    return { container: 'json', content: parseJson(start) };
  return { container: 'text', content: text };
}

/** Office files from before 2007 start so, and so do later ones that have a password. */
const isOldOfficeFile = (bytes: Uint8Array) =>
  bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;

/** A zip starts with `PK` and then a control character, which no text does. */
const isZip = ([first, second, third = 0]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third <= 7;

export function openFile(source: unknown): OpenFile {
  const content = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  if (typeof content !== 'string' && !(content instanceof Uint8Array))
    return { container: 'json', content };
  if (content.length > LIMITS.bytes) throw tooLarge();
  if (typeof content === 'string') return openText(content);
  if (isOldOfficeFile(content)) throw refusal('oldExcel');
  return isZip(content) ? { container: 'zip', content: unzip(content) } : openText(decode(content));
}
