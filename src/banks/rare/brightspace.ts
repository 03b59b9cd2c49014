// Reads the CSV file that Brightspace imports to its question library. Each question is a block of
// rows that starts with `NewQuestion`, and each row's first cell says what it holds.
import type { Prose } from '../../engine/questions/prose.js';
import type { Collector, ParsedQuestion, ReaderContext } from '../collector.js';
import { choiceKey, matchingQuestion, orderingQuestion } from '../keys.js';
import { LIMITS } from '../limits.js';
import { SURENESS, type Claim } from '../reader.js';
import { stripTags } from '../rich-text.js';
import { csvRows } from '../sheets/csv.js';
import { pictureAt } from '../sheets/row-media.js';
import { TABLE_DOUBTS } from '../sheets/wording.js';
import { checkChoiceCount, doubt, flaw, skip } from '../skips.js';
import { trueFalseKey } from '../true-false.js';
import { typedKey } from '../typed-key.js';
import { WORDS } from '../wording.js';
import { cellProse, cellText, checkLengths } from './upload-text.js';

const START = /^"?NewQuestion"?([,;\t])/im;
/** A question takes about ten rows. */
const MOST_ROWS = 20 * LIMITS.questions;

interface Block {
  number: number;
  kind: string;
  /** The cells after the first of each row, by what the first says. */
  rows: Map<string, string[][]>;
}

function blocksIn(text: string, delimiter: string): Block[] {
  const blocks: Block[] = [];
  for (const { number, cells } of csvRows(text, delimiter, { limit: MOST_ROWS })) {
    const [first = '', ...rest] = cells;
    const name = first.toLowerCase().replaceAll(' ', '');
    // A question that has lost its first row is still one of its own, of no known kind.
    if (name === 'questiontext' && (blocks.at(-1)?.rows.has(name) ?? true))
      blocks.push({ number, kind: '', rows: new Map() });
    const rows = blocks.at(-1)?.rows;
    if (name === 'newquestion') blocks.push({ number, kind: rest[0] ?? '', rows: new Map() });
    else if (rows?.has(name)) rows.get(name)!.push(rest);
    else rows?.set(name, [rest]);
  }
  return blocks;
}

/** The cell after a text may say that it is HTML. */
const isHtml = (flag = '') => /^html$/i.test(flag);

const weightOf = ([weight = '']: string[]) => parseFloat(weight.replace(',', '.')) || 0;

/** A game gives no part marks, so only the rows that are worth most are right. */
function bestOf(rows: string[][]): string[][] {
  const most = Math.max(...rows.map(weightOf));
  return rows.filter((row) => most > 0 && weightOf(row) === most);
}

function readAsked(block: Block, prompt: Prose, { t, rich }: ReaderContext): ParsedQuestion {
  const rowsOf = (name: string) => {
    const rows = block.rows.get(name) ?? [];
    checkChoiceCount(rows.length);
    return rows;
  };
  const proseAt = (row: string[], at: number) =>
    cellProse(row[at] ?? '', rich, isHtml(row[at + 1]));
  const textAt = (row: string[], at: number) => cellText(row[at] ?? '', rich, isHtml(row[at + 1]));
  const kind = block.kind.toUpperCase();
  switch (kind) {
    case 'MC':
    case 'MS': {
      const options = rowsOf('option');
      const right = kind === 'MS' ? options.filter((row) => weightOf(row) > 0) : bestOf(options);
      const choices = options.map((row) => ({
        text: proseAt(row, 1),
        isRight: right.includes(row),
        feedback: proseAt(row, 3),
      }));
      return { prompt, key: choiceKey(choices, kind === 'MS') };
    }
    case 'TF': {
      const [whenTrue = [], whenFalse = []] = [rowsOf('true')[0], rowsOf('false')[0]];
      if (weightOf(whenTrue) === weightOf(whenFalse)) flaw('noAnswer');
      const isTrue = weightOf(whenTrue) > weightOf(whenFalse);
      const key = trueFalseKey(isTrue, t);
      const feedback = proseAt(isTrue ? whenFalse : whenTrue, 1);
      if (feedback.length) key.feedback = isTrue ? [[], feedback] : [feedback, []];
      return { prompt, key };
    }
    case 'SA': {
      const best = bestOf(rowsOf('answer'));
      // A pattern with no special signs is only its own text.
      const isPattern = ([, text = '', flag = '']: string[]) =>
        /^regexp$/i.test(flag) && /[\\^$.|?*+()[{]/.test(text);
      const plain = best.filter((row) => !isPattern(row));
      if (plain.length < best.length) {
        if (plain.length) doubt(TABLE_DOUBTS.pattern);
        else flaw('unsupported', { kind: WORDS.kinds.pattern });
      }
      return {
        prompt,
        key: typedKey(
          (plain.length ? plain : best).map((row) => textAt(row, 1)),
          t,
        ),
      };
    }
    case 'M': {
      // Each match names the choice that goes with it. A choice that none names is only offered.
      const choices = new Map(rowsOf('choice').map((row) => [row[0], textAt(row, 1)]));
      const pairs = rowsOf('match').map((row): [Prose, string] => [
        proseAt(row, 1),
        choices.get(row[0]) ?? skip('badKey', { text: row[0] ?? '' }),
      ]);
      const matched = new Set(pairs.map(([, text]) => text));
      for (const text of choices.values()) if (!matched.has(text)) pairs.push([[], text]);
      return matchingQuestion(prompt, pairs);
    }
    case 'O':
      return orderingQuestion(
        prompt,
        rowsOf('item').map((row) => textAt(row, 0)),
      );
    case '':
      return skip('malformed');
    default:
      return skip('unsupported', { kind: kind === 'WR' ? WORDS.kinds.essay : block.kind });
  }
}

function readQuestion(block: Block, context: ReaderContext): ParsedQuestion {
  const { rich } = context;
  checkLengths([...block.rows.values()].flat(2));
  const proseOf = (name: string) => {
    const [text = '', flag] = block.rows.get(name)?.[0] ?? [];
    return cellProse(text, rich, isHtml(flag));
  };
  const image = block.rows.get('image')?.[0]?.[0];
  // The kind is checked first, as no picture would make an essay playable.
  const asked = readAsked(block, proseOf('questiontext'), context);
  return {
    ...asked,
    prompt: image ? [...asked.prompt, ...pictureAt(image, '', rich)] : asked.prompt,
    explanation: proseOf('feedback'),
  };
}

function readBlocks(blocks: Block[], collector: Collector): void {
  collector.expect(blocks.length);
  for (const block of blocks)
    collector.add(
      'row',
      block.number,
      () => readQuestion(block, collector),
      () => ({ prompt: stripTags(block.rows.get('questiontext')?.[0]?.[0] ?? '') }),
    );
}

export function claim(text: string): Claim | undefined {
  const delimiter = START.exec(text)?.[1];
  if (!delimiter || !/^"?QuestionText"? ?[,;\t]/im.test(text)) return undefined;
  return {
    sureness: SURENESS.certain,
    read(collector) {
      readBlocks(blocksIn(text, delimiter), collector);
      return 'brightspace';
    },
  };
}
