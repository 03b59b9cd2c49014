// Turns styled text into `Prose` for a game to draw, or into the text that a pupil would type.
import type { Prose } from '../../engine/questions/prose.js';
import { hasPicture, plainProse, type RichText } from '../rich-text.js';
import { doubt, flaw, Skip } from '../skips.js';
import { EMBED_MARK, type Embed, type Line } from './source.js';
import {
  join,
  runsOf,
  sharedStyle,
  split,
  STYLE,
  trim,
  withoutStyle,
  type Styled,
} from './styled.js';

import { TYPED } from './wording.js';

const TAGS: [style: number, tag: string][] = [
  [STYLE.raised, 'sup'],
  [STYLE.lowered, 'sub'],
  [STYLE.struck, 's'],
  [STYLE.underline, 'u'],
  [STYLE.highlight, 'mark'],
  [STYLE.italic, 'i'],
  [STYLE.bold, 'b'],
];
/** A style that the whole of a text has picks nothing out in it, and on a choice gives the key away. */
const EMPHASIS = STYLE.bold | STYLE.underline | STYLE.highlight | STYLE.colour;

export function asTyped(whole: Styled, embeds: Embed[]): string {
  const texts = runsOf(whole).map(({ text, style }) => {
    if (!(style & STYLE.raised)) return text;
    return text.length > 1 ? `^(${text})` : `^${text}`;
  });
  return texts.join('').replace(EMBED_MARK, (_, index) => embeds[index]!.text);
}

export class ProseMaker {
  /** A picture that many questions share is read only once. */
  private readonly pictures = new Map<string, Prose>();

  constructor(
    private readonly embeds: Embed[],
    private readonly rich: RichText,
  ) {}

  typed = (whole: Styled) => asTyped(whole, this.embeds);

  text(given: Styled): Prose {
    const whole = trim(withoutStyle(given, (sharedStyle(given) & EMPHASIS) | STYLE.colour));
    return runsOf(whole).flatMap(({ text, style }) =>
      TAGS.reduce<Prose>(
        (children, [each, tag]) => (style & each ? [{ tag, children }] : children),
        text.split(EMBED_MARK).flatMap((part, at) => (at % 2 ? this.embed(+part) : spaced(part))),
      ),
    );
  }

  /** Rows that follow one another become a table. */
  lines(lines: (Styled & Partial<Line>)[]): Prose {
    const blocks: (typeof lines)[] = [];
    for (const line of lines) {
      const last = blocks.at(-1);
      if (last && !last[0]!.isRow === !line.isRow) last.push(line);
      else blocks.push([line]);
    }
    return blocks.flatMap((block) =>
      block[0]!.isRow ? this.table(block) : this.text(join(block, '\n')),
    );
  }

  /** An explanation that cannot be shown is left out, and does not cost its question. */
  aside(lines: Styled[]): Prose {
    try {
      return this.lines(lines);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      doubt(TYPED.explanationLeftOut);
      return [];
    }
  }

  private table(rows: Styled[]): Prose {
    const cellsOf = (row: Styled) =>
      split(row, '\t').map((cell) => ({ tag: 'td', children: this.text(cell) }));
    return [{ tag: 'table', children: rows.map((row) => ({ tag: 'tr', children: cellsOf(row) })) }];
  }

  private embed(index: number): Prose {
    const { text, prose, picture, fault } = this.embeds[index]!;
    if (fault) flaw(fault, fault.values);
    if (picture === undefined) return prose ?? [text];
    const key = picture.startsWith('data:') ? picture : undefined;
    const image = (key && this.pictures.get(key)) || this.rich.picture(picture, text);
    if (!hasPicture(image)) flaw('noPicture', { text: picture });
    else if (key) this.pictures.set(key, image);
    return image;
  }
}

/** `plainProse` trims its text, but the space between two runs must stay. */
function spaced(text: string): Prose {
  const edge = (space: string): Prose => {
    if (space.includes('\n')) return [{ tag: 'br', children: [] }];
    return space ? [' '] : [];
  };
  if (!text.trim()) return edge(text);
  const before = text.slice(0, text.length - text.trimStart().length);
  return [...edge(before), ...plainProse(text), ...edge(text.slice(text.trimEnd().length))];
}
