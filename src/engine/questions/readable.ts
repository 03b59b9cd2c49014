// A question as one line that a person can follow, for a screen reader or a gradebook's report.
import { plainText, type Markup, type Prose } from './prose.js';

/** Sets TeX as MathML. It gives nothing for TeX that cannot be set, which then stays as written. */
export type TexReader = (tex: string) => Markup | undefined;

const SPACED_SIGNS = /^[+−×÷·⋅±=≠≈<>≤≥→⇒]$/;
/**
 * MathML's marks for an implied product or function call, and the typesetter's hints for drawing.
 */
const INVISIBLE = /[\u2061-\u2064\u200b]|\ufe0e/g;
const RAISED: Record<string, string> = { '∘': '°', '°': '°', '′': '′', '′′': '″' };

/** On one line, only brackets can show where a numerator, a power or a root ends. */
function grouped(text: string): string {
  const isOneTerm = /^(\d+([.,]\d+)?|\p{L}|\([^()]*\))$/u.test(text);
  return isOneTerm ? text : `(${text})`;
}

const power = (text: string) => RAISED[text] ?? `^${grouped(text)}`;

function rowText(parts: Prose): string {
  let line = '';
  for (const part of parts) {
    const text = mathText(part);
    const tag = typeof part === 'object' && 'tag' in part ? part.tag : '';
    // A sign with nothing before it to join, as in −3, stays against its number.
    const last = line.trimEnd().slice(-1);
    const followsTerm = /[^([,]/.test(last) && !SPACED_SIGNS.test(last);
    const joins = tag === 'mo' && SPACED_SIGNS.test(text) && followsTerm;
    // The space keeps 2 and a half from reading as 21/2.
    const isMixed = tag === 'mfrac' && /[\p{L}\d]$/u.test(line);
    if (joins) line += ` ${text} `;
    else line += isMixed ? ` ${text}` : text;
  }
  return line;
}

function mathText(part: Prose[number]): string {
  if (typeof part === 'string') return part.replace(INVISIBLE, '').replace(/^\s+$/, '');
  if (!('tag' in part)) return plainText([part]);
  const terms = part.children.filter((child) => typeof child !== 'string' || child.trim());
  const texts = () => terms.map((term) => mathText(term).trim());
  switch (part.tag) {
    case 'mfrac':
      return `${texts().map(grouped).join('/')} `;
    case 'msqrt':
      return `√${grouped(rowText(terms).trim())} `;
    case 'mroot': {
      const [base = '', index = ''] = texts();
      return `${grouped(base)}^(1/${grouped(index)}) `;
    }
    case 'msup': {
      const [base = '', raised = ''] = texts();
      return `${base}${power(raised)} `;
    }
    case 'msub':
    case 'munder': {
      const [base = '', lowered = ''] = texts();
      return `${base}_${grouped(lowered)} `;
    }
    case 'msubsup':
    case 'munderover': {
      const [base = '', lowered = '', raised = ''] = texts();
      return `${base}_${grouped(lowered)}${power(raised)} `;
    }
    case 'mtable':
      return texts().join('; ');
    case 'mtr':
      return texts().join(', ');
    case 'mspace':
      return ' ';
    case 'mphantom':
      return '';
    default:
      return rowText(part.children);
  }
}

const mathLine = (math: Markup) =>
  mathText(math)
    .replace(/\s+/g, ' ')
    .replace(/ (?=[)\],;])/g, '')
    .trim();

function withMathsAsText(parts: Prose, readTex?: TexReader): Prose {
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    if ('tex' in part) {
      const math = readTex?.(part.tex);
      const line = math ? mathLine(math) : part.tex;
      return part.block ? ` ${line} ` : line;
    }
    if (!('tag' in part)) return part;
    if (part.tag === 'math') return mathLine(part);
    const children = withMathsAsText(part.children, readTex);
    const text = plainText(children);
    // Raised digits would otherwise join their base, and 2³ would read as 23. “1st” is left alone.
    if (part.tag === 'sup' && /\d|^\p{L}$/u.test(text)) return power(text);
    return { ...part, children };
  });
}

/** Unlike `plainText`, this may change between releases, so no id or mark may depend on it. */
export const readableText = (parts: Prose, readTex?: TexReader) =>
  plainText(withMathsAsText(parts, readTex));
