// Turns a Word file's paragraphs and tables into lines. The `mammoth` library is not used, as it drops
// the labels of lists and all equations, and a quiz needs both.
import { decode } from '../decode.js';
import { dataAddressOf, isPicture } from '../pictures.js';
import { childOf, childrenOf, findAll, MarkupBudget, parseTree, type Node } from '../tree.js';
import { Source, SPACING } from '../typed/source.js';
import { join, split, styled, trim, type Styled } from '../typed/styled.js';
import { tokenOf } from '../typed/tokens.js';
import type { Files } from '../zip.js';
import { Numbering } from './word-numbering.js';
import { RunReader } from './word-runs.js';
import { settingOf, styleOf, Styles, valueOf, withOwn } from './word-styles.js';

export interface WordDocument {
  source: Source;
  /** The cells of each row of each table. They are in the source's lines too. */
  tables: Styled[][][];
}

interface Block {
  content: Styled;
  isHeading?: boolean;
  isRow?: boolean;
}

/** These only wrap paragraphs, rows or cells, as a content control does. */
const WRAPPERS = /^(sdt|sdtcontent|customxml|ins|moveto)$/;
/** The outline level that means none. */
const BODY_TEXT = '9';
const LONGEST_ADDRESS = 2000;

const unwrapped = (parent: Node | undefined): Node[] =>
  childrenOf(parent).flatMap((node) => (WRAPPERS.test(node.name) ? unwrapped(node) : node));

function pictureFinder(relationships: Node | undefined, files: Files) {
  const targets = new Map(
    findAll(relationships, 'relationship').map(({ attributes }) => [
      attributes.id,
      attributes.target,
    ]),
  );
  const addresses = new Map<string, string | undefined>();
  return (id: string) => {
    const target = targets.get(id) ?? '';
    if (target.length > LONGEST_ADDRESS) return undefined;
    if (/^https?:/.test(target)) return target;
    if (!addresses.has(target)) {
      const bytes = files.get(target.startsWith('/') ? target.slice(1) : `word/${target}`);
      addresses.set(target, bytes && isPicture(bytes) ? dataAddressOf(bytes) : undefined);
    }
    return addresses.get(target);
  };
}

/** A row that starts with a label, such as `A.`, only lays a question out, and is no row of data. */
function isLayout(row: Styled): boolean {
  const { kind } = tokenOf({ ...trim(row), number: 0, indent: 0, spacing: SPACING.none });
  return kind === 'choice' || kind === 'question' || kind === 'answer';
}

class BodyReader {
  readonly tables: WordDocument['tables'] = [];
  /** The label of an empty paragraph. In a cell of its own, it numbers the cell beside it. */
  private loneLabel?: Styled;

  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
    private readonly runs: RunReader,
  ) {}

  blocksIn(parent: Node | undefined): Block[] {
    return unwrapped(parent).flatMap((node) => {
      if (node.name === 'tbl') return this.table(node);
      return node.name === 'p' ? this.paragraph(node) : [];
    });
  }

  private paragraph(node: Node): Block[] {
    const own = childOf(node, 'ppr');
    const style = valueOf(own, 'pstyle');
    const properties = withOwn(this.styles.propertiesOf(style), own);
    const { content, boxes } = this.runs.read(node, properties);
    const mark = childOf(own, 'rpr');
    const isEmpty = !content.text.trim();
    if (isEmpty && (childOf(mark, 'del') ?? childOf(mark, 'movefrom'))) return [];
    const item = this.numbering.next(
      settingOf(properties, 'numid'),
      settingOf(properties, 'ilvl'),
      style,
    );
    const label =
      item && styled(`${' '.repeat(item.depth)}${item.label} `, styleOf(withOwn(properties, mark)));
    const level = settingOf(properties, 'outlinelvl') ?? BODY_TEXT;
    const block: Block = {
      content: label && !isEmpty ? join([label, content]) : content,
      isHeading: level !== BODY_TEXT || /^(title|subtitle|heading\d)$/i.test(style ?? ''),
    };

    if (label && isEmpty) this.loneLabel = label;
    return [block].concat(boxes.flatMap((box) => this.blocksIn(box)));
  }

  private cell(node: Node): Block[] {
    this.loneLabel = undefined;
    const blocks = this.blocksIn(node).filter(({ content }) => content.text.trim());
    return !blocks.length && this.loneLabel ? [{ content: this.loneLabel }] : blocks;
  }

  private table(node: Node): Block[] {
    const rows = unwrapped(node)
      .filter((row) => row.name === 'tr' && !childOf(childOf(row, 'trpr'), 'del'))
      .map((row) =>
        unwrapped(row).flatMap((cell) => (cell.name === 'tc' ? [this.cell(cell)] : [])),
      );
    const texts = rows.map((cells) =>
      cells.map((blocks) =>
        join(
          blocks.map(({ content }) => trim(content)),
          '\n',
        ),
      ),
    );
    this.tables.push(texts);
    return rows.flatMap((cells, at) => {
      const content = join(texts[at]!, '\t');
      if (cells.length < 2 || content.text.includes('\n')) return cells.flat();
      return { content, isRow: !isLayout(content) };
    });
  }
}

export function readDocument(files: Files): WordDocument {
  const budget = new MarkupBudget();
  const part = (name: string) => {
    const bytes = files.get(`word/${name}`);
    return bytes && parseTree(decode(bytes), true, budget);
  };
  const source = new Source('word');
  const styles = new Styles(part('styles.xml'));
  const runs = new RunReader(source, styles, pictureFinder(part('_rels/document.xml.rels'), files));
  const reader = new BodyReader(styles, new Numbering(part('numbering.xml'), styles), runs);
  const [body] = findAll(part('document.xml'), 'body');
  let number = 0;
  for (const { content, ...traits } of reader.blocksIn(body)) {
    source.space(SPACING.paragraph);
    for (const line of split(content, '\n')) source.add(line, ++number, traits);
  }
  return { source, tables: reader.tables };
}
