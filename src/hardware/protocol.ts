// The kit's line protocol, which docs/developers/arduino.md describes.
const VERSION = 1;
export const BAUD = 115_200;
export const COLUMNS = 16;

export type Lines = [top: string, bottom: string];

export type KitMessage =
  | { is: 'boot' | 'noise' | 'other-version' }
  | { is: 'keys'; token: string; count: number; presses: string };

/** This is CRC-16/XMODEM, which the AVR's C library has built in. */
function checksumOf(text: string): string {
  let crc = 0;
  for (const character of text) {
    crc ^= character.charCodeAt(0) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

/** Makes a message into a line, with its version and checksum. */
export const frame = (message: string, version = VERSION) =>
  `$CP${version} ${message}*${checksumOf(`CP${version} ${message}`)}\n`;

/**
 * Fits a text to one line of the LCD, which has all of ASCII but the backslash and the tilde. A `$` is
 * left out too, as it starts a line of the protocol.
 */
export const fitLine = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}¡¿]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[^ -#%-[\]-}]/gu, '?')
    .slice(0, COLUMNS)
    .padEnd(COLUMNS);

const LONGEST_LINE = 200;

function parseLine(line: string): KitMessage {
  const [, text = '', version, message = '', checksum] =
    /\$(CP(\d+) ([^$]*))\*(\w{4})\r?$/.exec(line) ?? [];
  if (checksum !== checksumOf(text)) return { is: 'noise' };
  if (Number(version) !== VERSION) return { is: 'other-version' };
  const [, token, count, presses = ''] = /^KEYS (\w{4}) (\d+) ([RG]*)$/.exec(message) ?? [];
  if (token) return { is: 'keys', token, count: Number(count), presses };
  return { is: message === 'BOOT' ? 'boot' : 'noise' };
}

/** Takes bytes in whatever pieces they come, and gives a message for each whole line. */
export class LineReader {
  private rest = '';

  take(bytes: Uint8Array): KitMessage[] {
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    const lines = (this.rest + text).split('\n');
    this.rest = lines.pop()!.slice(-LONGEST_LINE);
    return lines.map((line) => parseLine(line.slice(-LONGEST_LINE)));
  }
}
