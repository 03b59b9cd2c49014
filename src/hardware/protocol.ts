// The kit's line protocol, which docs/arduino.md describes.
const VERSION = 1;
export const BAUD = 115_200;
export const COLUMNS = 16;

export type Lines = [top: string, bottom: string];

export type Heard =
  | { is: 'boot' | 'noise' | 'other-version' }
  | { is: 'keys'; token: string; count: number; presses: string };

/** CRC-16/XMODEM, which the AVR's C library has built in. */
function checkOf(text: string): string {
  let crc = 0;
  for (const character of text) {
    crc ^= character.charCodeAt(0) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

export const frame = (message: string, version = VERSION) =>
  `$CP${version} ${message}*${checkOf(`CP${version} ${message}`)}\n`;

/** The LCD has ASCII, but for the backslash and the tilde; `$` starts a line. */
export const fitLine = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}¡¿]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[^ -#%-[\]-}]/gu, '?')
    .slice(0, COLUMNS)
    .padEnd(COLUMNS);

const LONGEST_LINE = 200;

function read(line: string): Heard {
  const [, text = '', version, message = '', check] =
    /\$(CP(\d+) ([^$]*))\*(\w{4})\r?$/.exec(line) ?? [];
  if (check !== checkOf(text)) return { is: 'noise' };
  if (Number(version) !== VERSION) return { is: 'other-version' };
  const [, token, count, presses = ''] = /^KEYS (\w{4}) (\d+) ([RG]*)$/.exec(message) ?? [];
  if (token) return { is: 'keys', token, count: Number(count), presses };
  return { is: message === 'BOOT' ? 'boot' : 'noise' };
}

/** Takes bytes in whatever pieces they come, and gives whole lines' meanings. */
export class LineReader {
  private rest = '';

  take(bytes: Uint8Array): Heard[] {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    const lines = (this.rest + text).split('\n');
    this.rest = lines.pop()!.slice(-LONGEST_LINE);
    return lines.map((line) => read(line.slice(-LONGEST_LINE)));
  }
}
