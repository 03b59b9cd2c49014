// Brings into a bank the pictures that it only names, so that it can travel alone.
import { toBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import { bytesOf } from './download.js';
import { LIMITS, tooLarge } from './limits.js';
import type { OwnQuestions } from './packed.js';
import { REFUSALS } from './wording.js';

/** The base for a file that has no address, by which the pictures beside it are known. */
export const BESIDE = 'https://beside.invalid/folder/';

const PARALLEL_DOWNLOADS = 6;
const TIMEOUT_MS = 15_000;

/** An SVG may have a long prologue before its first tag. */
const SIGNATURE_BYTES = 1000;
const SIGNATURES: [type: string, start: RegExp][] = [
  ['png', /^.PNG/],
  ['jpeg', /^\xff\xd8/],
  ['gif', /^GIF8/],
  ['webp', /^RIFF[^]{4}WEBP/],
  ['svg+xml', /^[^<]{0,8}(<[?!][^>]*>\s*)*<svg\b/],
];

function typeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

export const isPicture = (bytes: Uint8Array) => !!typeOf(bytes);

export function dataAddressOf(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.bytes) throw tooLarge();
  if (!isPicture(bytes)) throw new GameError('bad-questions', REFUSALS.notAPicture);
  const base64 = toBase64(bytes).replaceAll('-', '+').replaceAll('_', '/');
  return `data:image/${typeOf(bytes)};base64,${base64}`;
}

export const nameOfPicture = (dataAddress: string) => `bank:${fingerprint(dataAddress)}`;

/** The names or addresses of the pictures in questions, or in any parts of them. */
export function sourcesIn(questions: unknown[]): string[] {
  const sources = new Set<string>();
  // The replacer is only a way to visit every field, however deep.
  JSON.stringify(questions, (key, value) => {
    if (key === 'src') sources.add(value);
    return value;
  });
  return [...sources];
}

/** The addresses of pictures that are not in the bank. */
export const picturesOutside = (questions: unknown[]) =>
  sourcesIn(questions).filter((source) => !source.startsWith('bank:'));

/** Whether the address stands for a file beside the question file, and not for one on the web. */
export const isBeside = (address: string) => address.startsWith(new URL(BESIDE).origin);

/** Gives a picture's path or address as the teacher wrote it. */
export function pathOfPicture(address: string): string {
  if (!isBeside(address)) return address;
  const path = new URL(address).pathname.replace(/^\/(folder\/)?/, (_, within) =>
    within ? '' : '../',
  );
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export async function downloadPicture(address: string): Promise<Uint8Array | undefined> {
  if (isBeside(address)) return undefined;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(address, { signal, credentials: 'omit' });
  return response.ok ? bytesOf(response) : undefined;
}

/** Fetches pictures, and maps each address to a data address. One that cannot be had is left out. */
export async function gatherPictures(
  addresses: string[],
  get: (address: string) => Promise<Uint8Array | undefined>,
): Promise<Map<string, string>> {
  const waiting = [...addresses];
  const found = new Map<string, string>();
  let size = 0;
  const work = async () => {
    while (size < LIMITS.bytes) {
      const address = waiting.pop();
      if (!address) return;
      const bytes = await get(address).catch(() => undefined);
      if (!bytes || !isPicture(bytes)) continue;
      size += bytes.length;
      if (size <= LIMITS.bytes) found.set(address, dataAddressOf(bytes));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  return found;
}

/** Makes a copy in which each picture that was found goes by its name in the bank. */
export function renamePictures<Data extends object>(data: Data, found: Map<string, string>): Data {
  const names = new Map([...found].map(([address, picture]) => [address, nameOfPicture(picture)]));
  const rename = (key: string, value: string) => (key === 'src' && names.get(value)) || value;
  return JSON.parse(JSON.stringify(data, rename));
}

export function withPictures<Own extends OwnQuestions>(own: Own, found: Map<string, string>): Own {
  const added = [...found.values()].map((data) => [nameOfPicture(data), data]);
  return {
    ...own,
    questions: renamePictures(own.questions, found),
    pictures: { ...own.pictures, ...Object.fromEntries(added) },
  };
}

/** Leaves out the questions that would fetch a picture, and the pictures that nothing shows. */
export function selfContained(own: OwnQuestions): OwnQuestions {
  const { questions: all, pictures } = own;
  const questions = all.filter((question) => !picturesOutside([question]).length);
  const shown = sourcesIn(questions).filter((name) => name in pictures);
  const edited = questions.flatMap(({ id }) => (own.edited?.[id] ? [[id, own.edited[id]]] : []));
  return {
    questions,
    pictures: Object.fromEntries(shown.map((name) => [name, pictures[name]!])),
    ...(edited.length && { edited: Object.fromEntries(edited) }),
  };
}
