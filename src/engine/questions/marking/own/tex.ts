// Writes the TeX of a teacher's answer as a pupil would type it.
import { replaceAll, type Replacement } from '../replacements.js';

const SIGNS: Record<string, string> = {
  times: '×',
  cdot: '×',
  div: '÷',
  pm: '±',
  le: '≤',
  leq: '≤',
  ge: '≥',
  geq: '≥',
  ne: '≠',
  neq: '≠',
  lt: '<',
  gt: '>',
  infty: '∞',
  degree: '°',
  pounds: '£',
  approx: '≈',
  to: '→',
  rightarrow: '→',
};

const GREEK_NAMES =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi chi psi omega'.split(
    ' ',
  );
const GREEK_LETTERS = 'αβγδεζηθικλμνξοπρστυφχψω';

/** Gives nothing for a command that has no plain notation. */
function signFor(name: string): string | undefined {
  if (Object.hasOwn(SIGNS, name)) return SIGNS[name];
  if (/^(sin|cos|tan|sec|csc|cot|log|ln|exp)$/.test(name)) return name;
  const letter = GREEK_LETTERS[GREEK_NAMES.indexOf(name.toLowerCase())];
  return /^[A-Z]/.test(name) ? letter?.toUpperCase() : letter;
}

const DECORATION: Replacement[] = [
  [/\\(left|right|displaystyle)\b|\\!/g, ''],
  [/\^ ?\{? ?\\circ ?\}?/g, '°'],
  [/\\[,;: ]|~/g, ' '],
  [/\\([%$])/g, '$1'],
  [/\{,\}/g, ','],
  [/\\[dt]?frac ?(\d) ?(\d)/g, '\\frac{$1}{$2}'],
  [/\^ ?(\\[dt]?frac\{[^{}]*\}\{[^{}]*\})/g, '^{$1}'],
];

/** Each of these matches only a group with no other inside it, so they are applied from the inside out. */
const GROUPS: Replacement[] = [
  [/\\(?:text|textrm|mathrm|mathit|mathbf|mbox|ce) ?\{([^{}]*)\}/g, '$1'],
  // After a digit this is a mixed number, and the space keeps it one.
  [/(^|[^\p{L})])\\[dt]?frac ?\{ ?(\d+) ?\} ?\{ ?(\d+) ?\}/gu, '$1 $2/$3'],
  [/^\\[dt]?frac ?\{ ?(-\d+) ?\} ?\{ ?(\d+) ?\}/g, '$1/$2'],
  [/\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, '(($1)/($2))'],
  [/\\sqrt ?\[(\d)\] ?\{([^{}]*)\}/g, '(($2)^(1/$1))'],
  [/\\sqrt ?\{([^{}]*)\}/g, '√($1)'],
  [/\^ ?\{(-?\d+|\d?[-+]|\p{L})\}/gu, '^$1'],
  [/\^ ?\{([^{}]*)\}/g, '^($1)'],
  [/_ ?\{([^{}]*)\}|_(\d)/g, '$1$2'],
];

const DEEPEST = 5;
const LONGEST = 500;
const FORMULA = /\\\((.*?)\\\)|\\\[(.*?)\\\]|\$\$(.*?)\$\$|^\$(.*)\$$/g;

function plainNotation(tex: string): string {
  let text = replaceAll(tex.trim(), DECORATION).replace(
    /\\([a-z]+)( ?)/gi,
    (command, name: string, space: string) => {
      const sign = signFor(name);
      // The space after a command only ends its name, but a function's name needs one to stay a word.
      return sign ? sign + (sign === name ? space : '') : command;
    },
  );
  for (let depth = 0; depth < DEEPEST; depth++) text = replaceAll(text, GROUPS);
  return text.trim();
}

/** A command that has no plain notation is left as it is, and so is a very long text. */
export function withoutTex(text: string): string {
  if (text.length > LONGEST) return text;
  if (/^[^$(]*\\([dt]?frac|sqrt|times)\b/.test(text)) return plainNotation(text);
  return text.replace(FORMULA, (_, inline, block, dollars, dollar) =>
    plainNotation(inline ?? block ?? dollars ?? dollar),
  );
}
