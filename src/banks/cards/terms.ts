// Reads lists of terms and definitions that were saved or pasted as text, such as Quizlet exports.
import type { ColumnChoice } from '../column-choice.js';
import { LIMITS, refusal } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import { checkCellCount } from '../sheets/csv.js';
import { raisedBy } from '../sheets/sample.js';
import { WORDS } from '../wording.js';
import { isCode } from './common-signs.js';
import { cutAt, pairsOf, withoutBullets } from './pairs.js';
import { commonSigns, separationOf, type Separation } from './separator.js';
import { readTermList } from './term-list.js';

const SAMPLE_CHARACTERS = { lines: 60_000, oneLine: 10_000 };
/** No list that could be read has more lines, even with long definitions and gaps between cards. */
const MOST_LINES = 20 * LIMITS.questions;

interface Shape extends Separation {
  /** What stands between one card and the next. */
  cardSeparator: string;
}

const recordsIn = (text: string, cardSeparator: string) =>
  withoutBullets(text.split(cardSeparator, MOST_LINES + 1));

/** A sample that was cut short loses its last record, which may be only part of one. */
function sampleOf(text: string, cardSeparator: string, characters: number): string[] {
  const records = recordsIn(text.slice(0, characters), cardSeparator);
  return text.length > characters && records.length > 2 ? records.slice(0, -1) : records;
}

/** Quizlet can also put any sign between cards, and leave them all on one line. */
function shapeOfOneLine(line: string): Shape | undefined {
  const start = line.slice(0, SAMPLE_CHARACTERS.oneLine);
  if (isCode([start])) return undefined;
  const shapes = commonSigns([start]).flatMap((cardSeparator) => {
    const records = sampleOf(line, cardSeparator, SAMPLE_CHARACTERS.oneLine);
    const separation = separationOf(records);
    return separation?.share === 1 ? { ...separation, cardSeparator, count: records.length } : [];
  });
  return shapes.sort((a, b) => b.count - a.count)[0];
}

function shapeOf(text: string): Shape | undefined {
  if (!text.trim().includes('\n')) return shapeOfOneLine(text.trim());
  const separation = separationOf(sampleOf(text, '\n', SAMPLE_CHARACTERS.lines));
  return separation && { ...separation, cardSeparator: '\n' };
}

export function claim(text: string, choice?: ColumnChoice): Claim | undefined {
  const shape = shapeOf(text);
  if (!shape) return undefined;
  const { separator, cardSeparator, share } = shape;
  const isClean = separator === '\t' && share > 0.95;
  return {
    sureness: raisedBy(choice, isClean ? SURENESS.likely : SURENESS.possible),
    read(collector) {
      const records = recordsIn(text, cardSeparator);
      if (records.length > MOST_LINES) throw refusal('tooMany');
      checkCellCount(text, separator);
      const rows = pairsOf(cutAt(separator, records), separator);
      const separatorName = separator === '\t' ? WORDS.tab : separator.trim();
      return readTermList(
        { rows, unit: 'line', delimiter: separator, separatorName },
        collector,
        choice,
      );
    },
  };
}
