// Turns an equation in Office Math Markup into TeX.
import { childOf, childrenOf, rawText, type Node } from '../tree.js';
import { valueOf } from './word-styles.js';

class UnknownPart extends Error {}

const ESCAPES: Record<string, string> = {
  '\\': '\\backslash ',
  '^': '\\hat{}',
  '~': '\\sim ',
  '−': '-',
};
const FUNCTIONS =
  /^(?:(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|sec|csc|cot|log|ln|exp|lim|min|max|det)$/;
const OPERATORS: Record<string, string> = {
  '∑': '\\sum',
  '∏': '\\prod',
  '∫': '\\int',
  '∬': '\\iint',
  '∮': '\\oint',
  '⋃': '\\bigcup',
  '⋂': '\\bigcap',
};
const ACCENTS: Record<string, string> = {
  '\u0302': '\\hat',
  '\u0303': '\\tilde',
  '\u0304': '\\bar',
  '\u0305': '\\overline',
  '\u0307': '\\dot',
  '\u0308': '\\ddot',
  '\u20d7': '\\vec',
};
const BRACKETS: Record<string, string> = {
  '': '.',
  '{': '\\{',
  '}': '\\}',
  '‖': '\\|',
  '⟨': '\\langle ',
  '⟩': '\\rangle ',
  '⌊': '\\lfloor ',
  '⌋': '\\rfloor ',
  '⌈': '\\lceil ',
  '⌉': '\\rceil ',
};
/** These hold properties, marks or deleted text, and draw nothing. */
const UNDRAWN = /pr$|^(del|movefrom|bookmark|prooferr|comment)/;

function known(tex: string | undefined): string {
  if (tex === undefined) throw new UnknownPart();
  return tex;
}

const lookUp = (table: Record<string, string>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

function runOf(run: Node): string {
  const text = childrenOf(run, 't')
    .map(rawText)
    .join('')
    .replace(/[\u2061-\u2064\u200b]/g, '');
  if (FUNCTIONS.test(text)) return `\\${text} `;
  const escaped = text.replace(/[\\^~−{}%$#_&]/g, (sign) => ESCAPES[sign] ?? `\\${sign}`);
  const isText = childrenOf(run, 'rpr').some((properties) => childOf(properties, 'nor'));
  // TeX drops spaces, which would run words and units together.
  return isText && !/[\\^~]/.test(text)
    ? `\\text{${escaped}}`
    : escaped.replace(/(\w) +(?=[a-z])/gi, '$1\\ ');
}

function delimited(node: Node): string {
  const properties = childOf(node, 'dpr');
  const bracket = (name: string, usual: string) => {
    const sign = valueOf(properties, name) ?? usual;
    return known(/^[()[\]|]$/.test(sign) ? sign : lookUp(BRACKETS, sign));
  };
  const separator = valueOf(properties, 'sepchr') ?? '|';
  const inner = childrenOf(node, 'e')
    .map(contentOf)
    .join(known(/^[|,;]?$/.test(separator) ? separator : undefined));
  const [open, close] = [bracket('begchr', '('), bracket('endchr', ')')];
  const isTall = inner.includes('\\') || open === '.' || close === '.';
  return isTall ? `\\left${open}${inner}\\right${close}` : open + inner + close;
}

function partOf(node: Node): string {
  const part = (name: string) => contentOf(childOf(node, name));
  const setting = (name: string) => valueOf(childOf(node, `${node.name}pr`), name);
  const base = () => part('e').replace(/^(?!.$|\(.*\)$).*/, '{$&}');
  const rows = (list: string[], environment: string) =>
    `\\begin{${environment}}${list.join('\\\\ ')}\\end{${environment}}`;
  switch (node.name) {
    case 'r':
      return runOf(node);
    case 'f':
      if (setting('type') === 'noBar') return `{${part('num')}\\atop ${part('den')}}`;
      return `\\frac{${part('num')}}{${part('den')}}`;
    case 'ssup':
      return `${base()}^{${part('sup')}}`;
    case 'ssub':
      return `${base()}_{${part('sub')}}`;
    case 'ssubsup':
      return `${base()}_{${part('sub')}}^{${part('sup')}}`;
    case 'spre':
      return `{}_{${part('sub')}}^{${part('sup')}}${base()}`;
    case 'rad': {
      const degree = part('deg');
      return `\\sqrt${degree && `[${degree}]`}{${part('e')}}`;
    }
    case 'd':
      return delimited(node);
    case 'func':
      return `${part('fname')} ${part('e')}`;
    case 'nary':
      return `${known(lookUp(OPERATORS, setting('chr') ?? '∫'))}_{${part('sub')}}^{${part('sup')}}${part('e')}`;
    case 'limlow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limupp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'acc':
      return `${known(lookUp(ACCENTS, setting('chr') ?? '\u0302'))}{${part('e')}}`;
    case 'bar':
      return `\\${setting('pos') === 'top' ? 'over' : 'under'}line{${part('e')}}`;
    case 'box':
      return part('e');
    case 'borderbox':
      return `\\boxed{${part('e')}}`;
    case 'm':
      return rows(
        childrenOf(node, 'mr').map((row) => childrenOf(row, 'e').map(contentOf).join('&')),
        'matrix',
      );
    case 'eqarr':
      // In a list of equations `&` only lines them up.
      return rows(
        childrenOf(node, 'e').map((row) => contentOf(row).replaceAll('\\&', '')),
        'matrix',
      );
    case 'ins':
    case 'moveto':
      return contentOf(node);
    default:
      return known(UNDRAWN.test(node.name) ? '' : undefined);
  }
}

const contentOf = (node: Node | undefined): string => childrenOf(node).map(partOf).join('');

/** Gives nothing if any part of the equation is not known, as the rest would then mislead. */
export function texOf(equation: Node): string | undefined {
  try {
    return contentOf(equation).trim();
  } catch (error) {
    if (error instanceof UnknownPart) return undefined;
    throw error;
  }
}
