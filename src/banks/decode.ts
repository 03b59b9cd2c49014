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

export function decode(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  const text = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  // A UTF-8 file with a stray byte still has more sound accents than broken ones.
  const broken = text.split('\uFFFD').length - 1;
  if (utf16 || !broken || text.replace(/[\0-\x7f\uFFFD]+/g, '').length > broken) return text;
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_1252[mark.charCodeAt(0) - 0x80]!);
}

const DOS_END = '\x1a';

/** Evens out line ends and accents, and drops the private-use characters that readers use as marks. */
export const tidyText = (text: string) =>
  (text.endsWith(DOS_END) ? text.slice(0, -1) : text)
    .replace(/[\uFEFF\uE000-\uE0FF]/g, '')
    .replace(/\r+\n|[\r\u2028\u2029]/g, '\n')
    .normalize('NFC');
