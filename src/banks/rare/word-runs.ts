// Reads what is within one paragraph: its text and styles, its pictures and its equations.
import { tidyText } from '../decode.js';
import { quote } from '../../engine/settings.js';
import { childOf, childrenOf, findAll, rawText, type Node } from '../tree.js';
import type { Embed, Source } from '../typed/source.js';
import { join, STYLE, styled, type Styled } from '../typed/styled.js';
import { texOf } from './word-maths.js';
import { isOn, styleOf, valueOf, withOwn, type Properties, type Styles } from './word-styles.js';
import { inScript, isSymbolFont, symbolOf } from './word-symbols.js';
import { WORD } from './word-wording.js';

/** These hold properties, or text that a tracked change has taken away. */
const UNSHOWN = /^(ppr|rpr|sdtpr|del|movefrom|fallback|rt)$/;
const SIGNS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-' }),
);
/** A rule that pupils write on is no part of a question. */
const RULED_LINE = /^(line|straightConnector1)$/;

export interface Paragraph {
  content: Styled;
  /** The text boxes that are anchored in it. */
  boxes: Node[];
}

interface Gathered {
  shown: Styled[];
  hidden: Styled[];
  boxes: Node[];
}

export class RunReader {
  constructor(
    private readonly source: Source,
    private readonly styles: Styles,
    /** Gives the address of the picture that a relationship leads to, if a browser can show it. */
    private readonly pictureAt: (id: string) => string | undefined,
  ) {}

  read(paragraph: Node, inherited: Properties): Paragraph {
    const gathered: Gathered = { shown: [], hidden: [], boxes: [] };
    this.gather(paragraph, inherited, gathered);
    // A teacher may hide a whole answer line, but hidden words within a question would give it away.
    const { shown, hidden, boxes } = gathered;
    return { content: join(shown.some(({ text }) => text.trim()) ? shown : hidden), boxes };
  }

  private gather(parent: Node, properties: Properties, gathered: Gathered): void {
    const parts = isOn(properties, 'vanish') ? gathered.hidden : gathered.shown;
    const style = styleOf(properties);
    for (const node of childrenOf(parent)) {
      const { name } = node;
      if (UNSHOWN.test(name)) continue;
      if (name === 'r') this.gather(node, this.ofRun(node, properties), gathered);
      else if (name === 't') parts.push(this.text(rawText(node), properties));
      else if (name === 'drawing' || name === 'pict' || name === 'object')
        parts.push(styled(this.drawing(node, gathered.boxes), style));
      else if (name === 'omath') parts.push(this.equation(node));
      else {
        const sign = this.sign(node);
        if (sign) parts.push(styled(sign, style));
        else this.gather(node, properties, gathered);
      }
    }
  }

  private ofRun(run: Node, inherited: Properties): Properties {
    const own = childOf(run, 'rpr');
    if (!own) return inherited;
    return withOwn(
      new Map([...inherited, ...this.styles.propertiesOf(valueOf(own, 'rstyle'))]),
      own,
    );
  }

  private sign(node: Node): string | undefined {
    const { name, attributes } = node;
    if (name === 'sym')
      return this.symbol(attributes.font ?? '', parseInt(attributes.char ?? '', 16));
    if (name === 'instrtext' && /^\s*EQ\s/i.test(rawText(node)))
      return this.source.embed({ text: '', fault: WORD.equation });
    if (name !== 'checkbox') return SIGNS.get(name);
    const state = childOf(node, 'checked') ?? childOf(node, 'default');
    return state && !/^(0|false)$/.test(state.attributes.val ?? '') ? '☒' : '☐';
  }

  private symbol(font: string, code: number): string {
    return (
      symbolOf(font, code) ??
      this.source.embed({ text: '', fault: WORD.symbol.with({ font: quote(font) }) })
    );
  }

  private text(given: string, properties: Properties): Styled {
    const style = styleOf(properties);
    const font = properties.get('rfonts')?.attributes.ascii ?? '';
    const coded = isSymbolFont(font) ? /\S/g : /[\uF020-\uF0FF]/g;
    const text = tidyText(given.replaceAll('\n', ' '))
      .replace(coded, (sign) => this.symbol(font, sign.charCodeAt(0)))
      .replaceAll('\u00a0', ' ');
    const script = style & STYLE.raised ? 'raised' : 'lowered';
    const inOwnSigns = style & STYLE[script] ? inScript(text, script) : undefined;
    return inOwnSigns ? styled(inOwnSigns, style - STYLE[script]) : styled(text, style);
  }

  private equation(node: Node): Styled {
    const tex = texOf(node);
    if (tex === '') return styled('');
    const embed: Embed =
      tex === undefined
        ? { text: '', fault: WORD.equation }
        : { text: `\\(${tex}\\)`, prose: [{ tex, block: false }] };
    const [run] = findAll(node, 'r');
    const style = styleOf(childrenOf(run, 'rpr').reduce(withOwn, new Map()));
    return styled(this.source.embed(embed), style & ~STYLE.italic);
  }

  private drawing(node: Node, boxes: Node[]): string {
    const images = findAll(node, 'blip', 'imagedata');
    const [box] = findAll(node, 'txbxcontent');
    const shapes = findAll(node, 'wsp', 'shape', 'rect', 'line', 'oval');
    const isRule =
      shapes[0]?.attributes.hr ||
      RULED_LINE.test(findAll(node, 'prstgeom')[0]?.attributes.prst ?? shapes[0]?.name ?? '');
    if (shapes.length === 1 && box) boxes.push(box);
    if (shapes.length === 1 && (box || isRule)) return '';
    const { embed, link, id } = images[0]?.attributes ?? {};
    const picture =
      images.length === 1 && shapes.length < 2
        ? this.pictureAt(embed ?? link ?? id ?? '')
        : undefined;
    if (picture)
      return this.source.embed({
        text: tidyText(findAll(node, 'docpr')[0]?.attributes.descr ?? ''),
        picture,
      });
    const isEquation = /equation/i.test(findAll(node, 'oleobject')[0]?.attributes.progid ?? '');
    return this.source.embed({ text: '', fault: isEquation ? WORD.equation : WORD.drawing });
  }
}
