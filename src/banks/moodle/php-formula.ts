// Turns a formula of a calculated question, which Moodle runs as PHP, into one of Chalkplay's.
import { TEMPLATE_LIMITS } from '../../engine/questions/variables/limits.js';
import { skip } from '../skips.js';
import { TEMPLATES } from '../variables/wording.js';

const TOKEN = /\{[^{}]*\}|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[a-z]\w*|\S/gi;
const LONGEST = 2000;

/** A conversion that is undone at once is left out, so that `sin(deg2rad(a))` is just `sin(a)`. */
const TO_RADIANS = /^\(\(([^()]*)\)\*pi\/180\)$/;
const toRadians = (degrees: string) => `((${degrees})*pi/180)`;
const toDegrees = (radians: string) => TO_RADIANS.exec(radians)?.[1] ?? `(${radians})*180/pi`;

/** Those that are not here have the same name and meaning, or are unknown and named as such later. */
const FUNCTIONS: Record<string, (...values: string[]) => string> = {
  pi: () => 'pi',
  pow: (base, exponent) => `((${base})^(${exponent}))`,
  fmod: (a, b) => `(sign(${a})*mod(abs(${a}), abs(${b})))`,
  log: (x, base) => (base ? `(ln(${x})/ln(${base}))` : `ln(${x})`),
  log10: (x) => `log(${x})`,
  log1p: (x) => `ln(1+(${x}))`,
  expm1: (x) => `(exp(${x})-1)`,
  deg2rad: toRadians,
  rad2deg: (x) => `(${toDegrees(x)})`,
  sin: (x) => `sin(${toDegrees(x)})`,
  cos: (x) => `cos(${toDegrees(x)})`,
  tan: (x) => `tan(${toDegrees(x)})`,
  asin: (x) => toRadians(`asin(${x})`),
  acos: (x) => toRadians(`acos(${x})`),
  atan: (x) => toRadians(`atan(${x})`),
  atan2: (y, x) => toRadians(`if((${y}) < 0, -1, 1)*acos((${x})/sqrt((${x})^2+(${y})^2))`),
  sinh: (x) => `((exp(${x})-exp(-(${x})))/2)`,
  cosh: (x) => `((exp(${x})+exp(-(${x})))/2)`,
  tanh: (x) => `(1-2/(exp(2*(${x}))+1))`,
  asinh: (x) => `ln((${x})+sqrt((${x})^2+1))`,
  acosh: (x) => `ln((${x})+sqrt((${x})^2-1))`,
  atanh: (x) => `(ln((1+(${x}))/(1-(${x})))/2)`,
};

/** PHP's `1.5e3` and `2.` are not numbers here. */
export function fromPhpNumber(text: string): string {
  const [mantissa = '', exponent] = text.trim().toLowerCase().split('e');
  const plain = mantissa.replace(/\.$/, '');
  return exponent ? `(${plain}*10^(${Number(exponent)}))` : plain;
}

/** `nameOf` gives the variable for what stands between braces. */
export function fromPhp(formula: string, nameOf: (wildcard: string) => string): string {
  const refuse = () => skip(TEMPLATES.moodleFormula, { text: formula });
  if (formula.length > LONGEST) refuse();
  const tokens: string[] = formula.match(TOKEN) ?? [];
  const take = (token: string) => tokens[0] === token && !!tokens.shift();

  function valuesInBrackets(depth: number): string[] {
    const values = [];
    do values.push(readExpression(depth + 1));
    while (take(','));
    if (!take(')')) refuse();
    return values;
  }

  function readOperand(depth: number): string {
    const token = tokens.shift()!;
    if (token.startsWith('{')) return nameOf(token.slice(1, -1));
    if (/^[\d.]/.test(token)) return fromPhpNumber(token);
    if (token === '(') return `(${valuesInBrackets(depth).join(', ')})`;
    const name = token.toLowerCase();
    if (!/^[a-z]/.test(name) || !take('(')) return token;
    const values = valuesInBrackets(depth);
    return Object.hasOwn(FUNCTIONS, name)
      ? FUNCTIONS[name]!(...values)
      : `${name}(${values.join(', ')})`;
  }

  function readExpression(depth: number): string {
    if (depth > TEMPLATE_LIMITS.depth) refuse();
    let text = '';
    while (tokens.length && !'),?:'.includes(tokens[0]!)) text += readOperand(depth);
    // Some conversions repeat their operand, so nesting them could make a vast text.
    if (text.length > LONGEST) refuse();
    if (!take('?')) return text;
    const ifSo = readExpression(depth + 1);
    if (!take(':')) refuse();
    return `if(${text}, ${ifSo}, ${readExpression(depth + 1)})`;
  }

  const text = readExpression(0);
  if (tokens.length) refuse();
  return text;
}
