// Cuts a GIFT file into questions, forgiving what real files do: no blank line between questions,
// blank lines inside braces, and TeX's braces left unescaped.

import { EXPORTS } from '../export-wording.js';
import { LIMITS, refusal } from '../limits.js';

export interface Entry {
  line: number;
  category: string;
  /** The text around the answer blocks: one more than there are of those. */
  texts: string[];
  blocks: string[];
  isUnclosed?: boolean;
}

const ESCAPED = '~=#{}:\\';

const FIRST_STAND_IN = 0xe010;
const LONGEST_TEX_COMMAND = 20;
/** Each line, brace and escape takes memory, and a bank of the most questions has fewer than this. */
const MOST_MARKS = 75 * LIMITS.questions;
/** A question with blank lines in its text is several entries until they are joined. */
const MOST_ENTRIES = 10 * LIMITS.questions;

/** Escaped signs are swapped for private characters until the text has been cut up. */
const hide = (text: string) =>
  text.replace(/\\([~=#{}:\\]|n(?!(?:eq?|u|ot|otin|abla)\b))/g, (_, sign) =>
    String.fromCharCode(FIRST_STAND_IN + (sign === 'n' ? ESCAPED.length : ESCAPED.indexOf(sign))),
  );

export const unhide = (text: string) =>
  text.replace(/[\uE010-\uE017]/g, (mark) => ESCAPED[mark.charCodeAt(0) - FIRST_STAND_IN] ?? '\n');

const OPENS_BLOCK = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\}|\d*:[A-Z_]+:|$)/iy;
const STARTS_ANSWERS = /^\s*(?:[=~}]|#(?![a-z])|(?:T|F|TRUE|FALSE)\s*(?:[#}]|$))/i;

function opensBlock(line: string, at: number): boolean {
  OPENS_BLOCK.lastIndex = at;
  // Just after a TeX command, a brace is its argument.
  return (
    OPENS_BLOCK.test(line) &&
    !/(\\[a-z]+|[\^_])$/i.test(line.slice(Math.max(0, at - LONGEST_TEX_COMMAND), at))
  );
}

function hasBlock(line: string): boolean {
  for (const { index } of line.matchAll(/\{/g)) if (opensBlock(line, index)) return true;
  return false;
}

/** Takes a file a line at a time, and works out where each question ends. */
class EntrySplitter {
  readonly entries: Entry[] = [];
  private entry?: Entry;
  private category = '';
  /** How many braces are open. It is 0 outside an answer block. */
  private depth = 0;
  /** The lines since a blank one inside a block, or since a block ended, may be the next question's. */
  private held: [line: string, number: number][] = [];

  addLine(line: string, number: number): void {
    const isBlank = !line.trim();
    const isHeading = /^\s*(::|\$CATEGORY:)/.test(line);
    const opens = hasBlock(line);
    if (this.depth && (isHeading || (opens && !/^\s*[=~]/.test(line) && !/^[^{]*\}/.test(line))))
      this.restart(true);
    else if (isHeading || (isBlank && !this.depth)) this.end();
    else if (opens && !this.depth && this.entry?.blocks.length) this.restart(false);

    if (/^\s*\$CATEGORY:/.test(line)) this.category = line.slice(line.indexOf(':') + 1);
    else if (isBlank) this.release(!!this.depth);
    else if (this.entry?.blocks.length && !/[{}]/.test(line) && (!this.depth || this.held.length))
      this.held.push([line, number]);
    else {
      this.release();
      this.scan(line, number);
    }
  }

  end(): void {
    this.release();
    if (this.entry && this.depth) this.entry.isUnclosed = true;
    this.entry = undefined;
    this.depth = 0;
  }

  /** The lines that were held back begin the next question. */
  private restart(isUnclosed: boolean): void {
    const held = this.held.splice(0).filter(([line]) => line);
    this.entry!.isUnclosed = isUnclosed;
    this.end();
    for (const each of held) this.scan(...each);
  }

  /** The lines that were held back belong to this question after all. */
  private release(keepsHolding = false): void {
    for (const each of this.held.splice(0)) this.scan(...each);
    if (keepsHolding) this.held.push(['', 0]);
  }

  private scan(line: string, number: number): void {
    if (!this.entry) {
      this.entry = { line: number, category: this.category, texts: [''], blocks: [] };
      if (this.entries.push(this.entry) > MOST_ENTRIES) throw refusal('tooMany');
    }
    const { texts, blocks } = this.entry;
    const append = (text: string) => {
      const parts = this.depth ? blocks : texts;
      parts[parts.length - 1] += text;
    };
    let from = 0;
    for (const { 0: brace, index } of line.matchAll(/[{}]/g)) {
      const isEdge = brace === '{' ? !this.depth && opensBlock(line, index) : this.depth === 1;
      if (isEdge) {
        append(line.slice(from, index));
        from = index + 1;
        (brace === '{' ? blocks : texts).push('');
      }
      if (isEdge || this.depth) this.depth += brace === '{' ? 1 : -1;
    }
    append(`${line.slice(from)}\n`);
  }
}

const hideBraces = (line: string) => line.replace(/[{}]/g, (brace) => hide(`\\${brace}`));

/** Finds the lines between code fences. It goes backwards, as a fence counts only if another closes it. */
function fencedLines(lines: string[]): Set<number> {
  const fenced = new Set<number>();
  let fenceEnd = -1;
  for (let at = lines.length - 1; at >= 0; at--) {
    if (/^\s*::/.test(lines[at]!)) fenceEnd = -1;
    if (!/^\s*```[\w+#]*\s*$/.test(lines[at]!)) continue;
    for (let inside = at + 1; inside < fenceEnd; inside++) fenced.add(inside);
    fenceEnd = fenceEnd < 0 ? at : -1;
  }
  return fenced;
}

/** Gives the lines without comments, and with the braces of program code made plain text. */
function linesOf(text: string): [line: string, number: number][] {
  const lines = hide(text).split('\n');
  const code = fencedLines(lines);
  const kept: [string, number][] = [];
  // This goes backwards, since what a brace means depends on the line that follows it.
  let isNextCode = false;
  for (let at = lines.length - 1; at >= 0; at--) {
    let line = lines[at]!;
    if (code.has(at)) line = hide('\\n').repeat(Number(!line.trim())) + hideBraces(line);
    else if (/^\s*\/\//.test(line)) continue;
    else if (line.trimEnd().endsWith('{') && isNextCode)
      line = line.trimEnd().slice(0, -1) + hideBraces('{');
    if (line.trim()) isNextCode = !STARTS_ANSWERS.test(line) && /[;(){]$/.test(line.trimEnd());
    kept.push([line, at + 1]);
  }
  return kept.reverse();
}

/** A blank line after a title, or before the answers, has not ended the question. */
function rejoinEntries(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  const hasTitle = ({ texts }: Entry) => /^\s*::/.test(texts[0]!);
  let isTitled = false;
  for (const entry of entries) {
    const last = joined.at(-1);
    const goesOn = !hasTitle(entry) && (isTitled || !entry.texts.join('').trim());
    if (last && goesOn && !last.blocks.length && last.category === entry.category) {
      last.texts = [`${last.texts[0]}\n${entry.texts[0]}`, ...entry.texts.slice(1)];
      last.blocks = entry.blocks;
      last.isUnclosed = entry.isUnclosed;
    } else {
      joined.push(entry);
      isTitled = hasTitle(entry);
    }
    // It may hold a lone short answer, and so be whole.
    if (entry.texts[0]!.includes('{')) isTitled = false;
  }
  return joined;
}

export function giftEntries(text: string): Entry[] {
  const marks = /[\n{}\\]/g;
  for (let count = 0; marks.test(text); count++)
    if (count > MOST_MARKS) throw refusal(EXPORTS.tooMuchMarkup);
  const splitter = new EntrySplitter();
  for (const [line, number] of linesOf(text)) splitter.addLine(line, number);
  splitter.end();
  return rejoinEntries(splitter.entries);
}
