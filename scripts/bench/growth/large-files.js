import { workbookParts } from './samples.js';

const sheetWith = (cell) => `Question,Answer\nWhy${cell}?,yes\nWhen?,now\n`;

/** Each is within the limit on a file's size. */
export const LARGE_FILES = {
  '60,000 colons in GIFT': () => `Why${':'.repeat(60_000)}? {=yes}\n\nWhen? {=now}\n`,
  '100,000 carriage returns in a CSV': () => sheetWith('\r'.repeat(100_000)),
  '300,000 combining accents in a CSV': () => sheetWith('\u0301\u0323'.repeat(150_000)),
  '10,000 xlsx rows that share a string of 30,000 characters': () =>
    workbookParts(
      '<row><c t="s"><v>2</v></c><c><v>1</v></c></row>'.repeat(10_000),
      `<si><t>${'word '.repeat(6000)}</t></si>`,
    ),
  '18.8 MB of small XML tags': () => `<quiz>${'<a/>'.repeat(4_700_000)}</quiz>`,
  'A cell of 19 MB': () => sheetWith(' a'.repeat(9_500_000)),
};
