// Cuts a GIFT file into questions, forgiving what real files do: no blank line between questions,
// blank lines inside braces, and TeX's braces left unescaped.

export interface Entry {
  line: number;
  category: string;
  /** The text around the answer blocks: one more than there are of those. */
  texts: string[];
  blocks: string[];
  isUnclosed?: boolean;
}

const ESCAPED = '~=#{}:\\';

/** Escaped signs are swapped for private characters until the text has been cut up. */
const hide = (text: string) =>
  text.replace(/\\([~=#{}:\\]|n(?!(?:eq?|u|ot|otin|abla)\b))/g, (_, sign) =>
    String.fromCharCode(0xe010 + (sign === 'n' ? ESCAPED.length : ESCAPED.indexOf(sign))),
  );

export const unhide = (text: string) =>
  text.replace(/[\uE010-\uE017]/g, (mark) => ESCAPED[mark.charCodeAt(0) - 0xe010] ?? '\n');

const OPENS_BLOCK = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\}|\d*:[A-Z_]+:|$)/iy;
const STARTS_ANSWERS = /^\s*(?:[=~}]|#(?![a-z])|(?:T|F|TRUE|FALSE)\s*(?:[#}]|$))/i;

export const isGift = (text: string) =>
  (/^[ \t]*(::.*::|\$CATEGORY:)/m.test(text.slice(0, 100_000)) && text.includes('{')) ||
  /(^|[^\\])\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/i.test(text);

function opensBlock(line: string, at: number): boolean {
  OPENS_BLOCK.lastIndex = at;
  // Just after a TeX command, a brace is its argument.
  return OPENS_BLOCK.test(line) && !/(\\[a-z]+|[\^_])$/i.test(line.slice(Math.max(0, at - 20), at));
}

class Cutter {
  readonly entries: Entry[] = [];
  private entry?: Entry;
  private category = '';
  /** Of braces, within an answer block. */
  private depth = 0;
  /** Lines since a blank one inside a block, or since a block ended: perhaps the next question's. */
  private held: [line: string, number: number][] = [];

  take(line: string, number: number): void {
    const [isBlank, isHeading] = [!line.trim(), /^\s*(::|\$CATEGORY:)/.test(line)];
    const opens = [...line.matchAll(/\{/g)].some(({ index }) => opensBlock(line, index));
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
    [this.entry, this.depth] = [undefined, 0];
  }

  /** The lines that were held back begin the next question. */
  private restart(isUnclosed: boolean): void {
    const held = this.held.splice(0).filter(([line]) => line);
    this.entry!.isUnclosed = isUnclosed;
    this.end();
    for (const each of held) this.scan(...each);
  }

  private release(holdsOn = false): void {
    for (const each of this.held.splice(0)) this.scan(...each);
    if (holdsOn) this.held.push(['', 0]);
  }

  private scan(line: string, number: number): void {
    if (!this.entry)
      this.entries.push(
        (this.entry = { line: number, category: this.category, texts: [''], blocks: [] }),
      );
    const { texts, blocks } = this.entry;
    const append = (text: string) =>
      ((this.depth ? blocks : texts)[(this.depth ? blocks : texts).length - 1] += text);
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

/** Without comments, and with the braces of program code made plain text. */
function linesOf(text: string): [line: string, number: number][] {
  const lines = hide(text).split('\n');
  const kept: [string, number][] = [];
  const isFence = (line: string) => /^\s*```[\w+#]*\s*$/.test(line);
  // Backwards, since what a brace or a fence means depends on what follows it.
  let [next, fenceEnd] = ['', -1];
  const code = new Set<number>();
  for (let at = lines.length - 1; at >= 0; at--) {
    if (/^\s*::/.test(lines[at]!)) fenceEnd = -1;
    if (!isFence(lines[at]!)) continue;
    for (let inside = at + 1; inside < fenceEnd; inside++) code.add(inside);
    fenceEnd = fenceEnd < 0 ? at : -1;
  }
  for (let at = lines.length - 1; at >= 0; at--) {
    let line = lines[at]!;
    if (code.has(at)) line = hide('\\n').repeat(Number(!line.trim())) + hideBraces(line);
    else if (/^\s*\/\//.test(line)) continue;
    else if (
      line.trimEnd().endsWith('{') &&
      next &&
      !STARTS_ANSWERS.test(next) &&
      /[;(){]\s*$/.test(next)
    )
      line = line.trimEnd().slice(0, -1) + hideBraces('{');
    if (line.trim()) next = line;
    kept.push([line, at + 1]);
  }
  return kept.reverse();
}

/** A blank line after a title, or before the answers, has not ended the question. */
function rejoined(entries: Entry[]): Entry[] {
  const joined: Entry[] = [];
  const hasTitle = ({ texts }: Entry) => /^\s*::/.test(texts[0]!);
  let isTitled = false;
  for (const entry of entries) {
    const last = joined.at(-1);
    const goesOn = !hasTitle(entry) && (isTitled || !entry.texts.join('').trim());
    if (last && goesOn && !last.blocks.length && last.category === entry.category) {
      last.texts = [`${last.texts[0]}\n${entry.texts[0]}`, ...entry.texts.slice(1)];
      [last.blocks, last.isUnclosed] = [entry.blocks, entry.isUnclosed];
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
  const cutter = new Cutter();
  for (const [line, number] of linesOf(text)) cutter.take(line, number);
  cutter.end();
  return rejoined(cutter.entries);
}
