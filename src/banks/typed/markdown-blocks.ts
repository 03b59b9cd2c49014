// Turns Markdown into lines: its headings, code, tables, quotations and folded answers.
import { readInline } from './markdown-inline.js';
import { numberedLines, Source, SPACING, type Line } from './source.js';
import { join, styled } from './styled.js';
import { ANSWER_WORD, KEY_HEADING } from './vocabulary.js';

/** Plain text seldom has any of these. A lone `#` may start a comment in a question's code. */
const PLAINLY_MARKDOWN =
  /^[ \t]{0,12}(?:#{2,6} |```|[-*] \[[ xX]\] )|<details|!\[[^[\]\n]*\]\(|(?:^|\s)\*\*[^\s*][^*\n]*\*\*(?!\w)/m;
const CODE_OR_MATHS = /`[^`\n]+`|\$[^\s$\d][^$\n]*\$|\$\d[^$\n]*[\\^][^$\n]*\$|^> |^\|[ :]?-{3}/m;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n| .*\n){1,40}---\n/;
const FENCE = /^[ \t]*(`{3,}|~{3,}|\$\$(?=[ \t]*$))[^`]*$/;
const HEADING = /^[ \t]*#{1,6}[ \t]+/;
const QUOTATION = /^[ \t]*(?:>(?: |$)){1,5}/;
const TABLE_ROW = /^\|(?:[^|]*\|){2,100}$/;
const TABLE_RULE = /^\|[-:| ]+$/;
const FOLD = /(<\/?(?:details|summary)\b[^<>]*>|<br ?\/?>)/i;
/** MkDocs folds away the indented lines under one like this. */
const ADMONITION = /^\?{3}\+? \w+(?: "(.*)")?/;
/** A short link on a line of its own, such as “Back to top”, means nothing in a game. */
const SIGNPOST = /^[ \t]{0,9}\*{0,2}\[[^[\]?]{1,30}\]\([^()\s]+\)[*. ]{0,9}$/;
const INVITATION = /^$|reveal|solu|spoiler|^(?:show|click|check|mostrar|ver)\b.{0,20}$/i;
const SAMPLE_LENGTH = 100_000;

/** In a file that may be Aiken, backticks and dollars are not enough, as its ids come from its text. */
export function isMarkdown(text: string, mayBeAiken: boolean): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const shortLines = sample.replace(/^(.{500}).+/gm, '$1').replaceAll('\u00a0', ' ');
  if (PLAINLY_MARKDOWN.test(shortLines) || sample.trimStart().startsWith('# ')) return true;
  return !mayBeAiken && CODE_OR_MATHS.test(shortLines);
}

class MarkdownReader {
  readonly source = new Source('markdown');
  private fence?: { mark: string; indent: number; number: number; lines: string[] };
  private within?: 'details' | 'summary' | 'admonition';
  private isInComment = false;

  read(line: string, number: number): void {
    if (this.fence) {
      const { mark, indent, lines } = this.fence;
      const code = line.trimEnd().replace(/^[ \t]+/, (gap) => gap.slice(indent));
      const isLast = code.endsWith(mark);
      if (!code.trimStart().startsWith(mark))
        lines.push(isLast ? code.slice(0, -mark.length) : code);
      if (isLast) this.closeFence();
      return;
    }
    if (!line) return this.source.space(SPACING.blank);
    if (this.isInComment || line.trimStart().startsWith('<!--')) {
      this.isInComment = !line.includes('-->');
      return;
    }
    if (this.within === 'admonition' && /^\S/.test(line)) this.within = undefined;
    const mark = FENCE.exec(line)?.[1];
    const admonition = ADMONITION.exec(line);
    if (mark) this.openFence(mark, line, number);
    else if (admonition) {
      this.within = 'admonition';
      this.addSummary(admonition[1] ?? '', number);
    } else if (TABLE_ROW.test(line.trim())) this.addRow(line.trim(), number);
    else this.addParts(line.replace(QUOTATION, ''), number);
  }

  private openFence(mark: string, line: string, number: number): void {
    const indent = line.indexOf(mark);
    const after = line.slice(indent + mark.length).trim();
    // What follows the mark should name a language, but is sometimes the first line of code.
    const isCode = /^\W|[(;]/.test(after) && !after.startsWith('{');
    this.fence = { mark, indent, number, lines: isCode ? [after] : [] };
  }

  closeFence(): void {
    if (!this.fence) return;
    const { mark, indent, number, lines } = this.fence;
    const text = lines.join('\n');
    const block =
      mark === '$$' ? { tex: text.trim(), block: true } : { tag: 'pre', children: [text] };
    this.fence = undefined;
    this.source.add(styled(this.source.embed({ text, prose: [block] })), number, {
      ...this.traits(),
      indent,
    });
  }

  private traits = (): Partial<Line> => (this.within ? { isHidden: true } : {});

  private addRow(row: string, number: number): void {
    if (TABLE_RULE.test(row)) return;
    const cells = row.slice(1, -1).split('|');
    const content = cells.map((cell) => readInline(cell.trim(), this.source));
    this.source.add(join(content, '\t'), number, { ...this.traits(), isRow: true });
  }

  private addParts(line: string, number: number): void {
    // A tag within code is only text.
    const isWhole = line.length > SAMPLE_LENGTH || /`[^`]*</.test(line);
    const parts = isWhole ? [line] : line.split(FOLD);
    if (!line.trim()) this.source.space(SPACING.blank);
    for (const [at, part] of parts.entries()) {
      if (at % 2) this.passTag(part.toLowerCase());
      else if (!part.trim()) continue;
      else if (this.within === 'summary') this.addSummary(part, number);
      else this.addText(part, number);
    }
  }

  private passTag(tag: string): void {
    if (tag.startsWith('<summary')) this.within = 'summary';
    else if (tag.startsWith('<details') || tag.startsWith('</summary')) this.within = 'details';
    else if (tag.startsWith('</details')) {
      this.within = undefined;
      this.source.space(SPACING.blank);
    }
  }

  private addText(text: string, number: number): void {
    if (SIGNPOST.test(text)) return this.source.space(SPACING.blank);
    const isHeading = HEADING.test(text);
    const content = readInline(text.replace(HEADING, '').replace(/ \\$/, ''), this.source);
    this.source.add(content, number, { ...this.traits(), isHeading });
  }

  /** A summary such as “Show the answer” says what is folded under it. It may be the question. */
  private addSummary(summary: string, number: number): void {
    const content = readInline(summary, this.source);
    const text = content.text.trim();
    const add = (label: string) => this.source.add(styled(label), number, { isHidden: true });
    if (text.endsWith('?')) {
      this.source.space(SPACING.blank);
      this.source.add(content, number);
      add('Answer:');
    } else if (KEY_HEADING.test(text) || /:./.test(text)) add(text);
    else if (/hint|pista/i.test(text)) add('Hint:');
    else if (ANSWER_WORD.test(text) || INVITATION.test(text)) add('Answer:');
    else add(/expl/i.test(text) ? 'Explanation:' : text);
  }
}

export function markdownSource(text: string): Source {
  const reader = new MarkdownReader();
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  for (const [line, number] of numberedLines(body)) reader.read(line, number);
  reader.closeFence();
  return reader.source;
}
