// Turns a file's bytes into text, telling UTF-8, UTF-16 and Windows-1252 apart.
const SAMPLE_BYTES = 400;

/** These are the bytes from 0x80 to 0x9f, which Node's own decoder reads as control characters. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** With no byte-order mark, UTF-16 shows in the zero byte of each ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const start = [...bytes.subarray(0, SAMPLE_BYTES)];
  const shareOfZeros = (parity: number) =>
    start.filter((byte, at) => !byte && at % 2 === parity).length / start.length;
  const even = shareOfZeros(0);
  const odd = shareOfZeros(1);
  const standsOut = (share: number, other: number) => share > 0.1 && share > 4 * other;
  if ((start[0] === 0xff && start[1] === 0xfe) || standsOut(odd, even)) return 'utf-16le';
  if ((start[0] === 0xfe && start[1] === 0xff) || standsOut(even, odd)) return 'utf-16be';
  return undefined;
}

/** Counts the characters that could not be decoded, and the others that are not ASCII. */
function countAccents(text: string): { broken: number; sound: number } {
  let broken = 0;
  let sound = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0xfffd) broken++;
    else if (code > 0x7f) sound++;
  }
  return { broken, sound };
}

export function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  const text = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  // A UTF-8 file with a stray byte still has more sound accents than broken ones.
  const { broken, sound } = countAccents(text);
  if (utf16 || !broken || sound > broken) return text;
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_1252[mark.charCodeAt(0) - 0x80]!);
}

const DOS_END = '\x1a';

/**
 * Normalising sorts each run of accents, in time that grows with the square of its length. As in
 * Unicode's stream-safe text, an invisible joiner ends a run that is longer than any language's.
 */
const LONG_RUN_OF_ACCENTS = /[\p{M}\uFF9E\uFF9F]{31}/gu;
const JOINER = '\u034F';

/** Carriage returns before a line feed are part of its line end. Any other is one of its own. */
const asLineFeeds = (ends: string) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length));

/** Evens out line ends and accents, and drops the private-use characters that readers use as marks. */
export const tidyText = (text: string) =>
  (text.endsWith(DOS_END) ? text.slice(0, -1) : text)
    .replace(/[\uFEFF\uE000-\uE0FF]/g, '')
    .replace(/\r+\n?|[\u2028\u2029]/g, asLineFeeds)
    .replace(LONG_RUN_OF_ACCENTS, `$&${JOINER}`)
    .normalize('NFC');
