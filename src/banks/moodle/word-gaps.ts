// Reads Moodle's “select missing words” and “drag and drop into text”, whose gaps are written `[[1]]`.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import { EXPORTS } from '../export-wording.js';
import { WordBank } from '../keys.js';
import { gapMark } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw } from '../skips.js';
import { unmarkedKey } from './weighted.js';

export interface Word {
  text: Prose;
  /** A gap offers the words of its right word's group. */
  group: string;
}

/** Gives a function that leaves a mark for each gap in a text, and adds its key to `gaps`. */
export function wordGapTaker(words: Word[], ordered: boolean, gaps: GapKey[]) {
  checkChoiceCount(words.length);
  const banks = new Map<string | undefined, WordBank>();

  /** With no group, it has every word. The words of other groups are blank, so that places are kept. */
  function bankOf(group?: string): WordBank {
    if (!banks.has(group)) {
      const texts = words.map((word) =>
        group === undefined || word.group === group ? word.text : [],
      );
      banks.set(group, new WordBank(texts, ordered));
    }
    return banks.get(group)!;
  }

  function keyOf(number: string): GapKey {
    const at = Number(number) - 1;
    const right = words[at];
    if (!right) {
      flaw('badKey', { text: number });
      return unmarkedKey(words.map(({ text }) => text));
    }
    if (bankOf(right.group).size > 1) return bankOf(right.group).keyFor([at]);
    doubt(EXPORTS.loneWord);
    return bankOf().keyFor([at]);
  }

  return (text: string) =>
    text.replace(/\[\[(\d+)\]\]/g, (_, number: string) => {
      checkChoiceCount(gaps.length);
      return gapMark(gaps.push(keyOf(number)) - 1);
    });
}
