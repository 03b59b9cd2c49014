// Knows the units that schools use, by their symbols and by their names in English and Spanish.
import { replaceAll, type Replacement } from '../replacements.js';

const PREFIXES: [symbol: string, name: RegExp][] = [
  ['G', /^giga/],
  ['M', /^mega/],
  ['k', /^kil[oó]/],
  ['d', /^dec[ií]/],
  ['c', /^cent[ií]/],
  ['m', /^mill?[ií]/],
  ['μ', /^micr[oó]/],
  ['n', /^nan[oó]/],
];

/** These take a prefix. Each name may have a plural's s after it. */
const METRIC: Record<string, string> = {
  m: 'metre|meter|metro',
  g: 'gram|gramme|gramo|gr',
  s: 'second|sec|segundo|seg',
  l: 'litre|liter|litro|l',
  N: 'newton',
  J: 'joule|julio',
  W: 'watt|vatio',
  V: 'volt|voltio',
  A: 'amp|ampere|amperio',
  Ω: 'ohm|ohmio',
  Hz: 'hertz|hercio',
  Pa: 'pascal|pascale',
  mol: 'mole|mol',
  cal: 'calorie|calor[ií]a',
  Wh: 'wh',
  eV: 'ev',
  B: 'byte',
};

const OTHERS: Record<string, string> = {
  '%': 'per ?cent|por ?ciento',
  '°': 'degree|deg|grado',
  '°C': '(°|degrees? |deg |grados? )?(c|celsius|centigrade|cent[ií]grado)',
  '°F': '(°|degrees? |deg |grados? )?(f|fahrenheit)',
  K: 'kelvin',
  rad: 'radian|radi[aá]n|radiane',
  '£': 'gbp',
  p: 'pence',
  $: 'dollar|d[oó]lar|d[oó]lare|usd',
  '¢': 'cent|c[eé]ntimo|centavo',
  '€': 'euro|eur',
  '¥': 'yen|yuan',
  '₹': 'rupee',
  min: 'minute|min|minuto',
  h: 'hour|hr|hora',
  day: 'day|d[ií]a',
  week: 'week|semana',
  month: 'month|mes|mese',
  year: 'year|yr|año',
  kg: 'kilo',
  t: 'tonne|tonelada',
  ha: 'hectare|hect[aá]rea',
  in: 'inch|inche|pulgada',
  ft: 'foot|feet',
  yd: 'yard',
  mi: 'mile|milla',
  lb: 'lb|pound|libra',
  oz: 'ounce|onza',
  gal: 'gallon',
  atm: 'atmosphere',
  dB: 'decibel',
  bar: 'bar',
  bit: 'bit',
  M: 'molar',
};

const SPELLINGS: Replacement[] = [
  [/^mph$/i, 'mi/h'],
  [/^(kph|kmph|kmh)$/i, 'km/h'],
  [/^(?:square|sq\.?) ([^/]+)$|^([^/]+) cuadrados?$/i, '$1$2^2'],
  [/^cubic ([^/]+)$|^([^/]+) c[uú]bicos?$/i, '$1$2^3'],
  [/ squared$/i, '^2'],
  [/ cubed$/i, '^3'],
  [/ (per|por) (?!cent|ciento)/gi, '/'],
  [/° /g, '°'],
  [/[()^]/g, ''],
  // These are two units each, as nobody means a reciprocal millisecond.
  [/^(c?m|km)([sh]-\d)$/, '$1 $2'],
  [/^N([ms])$/, 'N $1'],
  [/^u(?=[mgsl]$)/, 'μ'],
];

/** Gives the function that finds a unit's symbol from its name. */
function finderFor(table: Record<string, string>): (word: string) => string | undefined {
  const patterns = Object.entries(table).map(([symbol, names]) => ({
    symbol,
    pattern: RegExp(`^(${names})s?$`),
  }));
  return (word) => patterns.find(({ pattern }) => pattern.test(word))?.symbol;
}

const metricNamed = finderFor(METRIC);
const otherNamed = finderFor(OTHERS);

/** Gives nothing for a word that is no known unit. A symbol must have its own capitals. */
function symbolOf(word: string): string | undefined {
  if (Object.hasOwn(OTHERS, word) || Object.hasOwn(METRIC, word)) return word;
  const name = word.toLowerCase();
  const named = otherNamed(name) ?? metricNamed(name);
  if (named) return named;
  for (const [symbol, pattern] of PREFIXES) {
    const rest = word.slice(1).replace(/^L$/, 'l');
    if (word[0] === symbol && Object.hasOwn(METRIC, rest)) return symbol + rest;
    const base = pattern.test(name) && metricNamed(name.replace(pattern, ''));
    if (base) return symbol + base;
  }
  return undefined;
}

/** Reads one unit and its power, such as `cm2` or `s-1`. */
function readFactor(text: string, isBelow: boolean) {
  const [, word = '', digits] = /^(.*?)\.?(-?[1-4])?$/.exec(text)!;
  const symbol = symbolOf(word);
  const power = Number(digits ?? 1) * (isBelow ? -1 : 1);
  return { name: `${symbol ?? word}${power === 1 ? '' : power}`, isKnown: !!symbol };
}

/** Writes a tidied unit in symbols, so that `m/s` and `m s-1` are alike, and says whether it is known. */
function readUnit(text: string): { symbols: string; isKnown: boolean } {
  const parts = replaceAll(text, SPELLINGS).split('/');
  const factors = parts.flatMap((part, at) => {
    // A name such as “degrees Celsius” is one unit, and `kg m` is two.
    const whole = readFactor(part.trim(), at > 0);
    return whole.isKnown
      ? whole
      : part
          .trim()
          .split(/[ *]+/)
          .map((word) => readFactor(word, at > 0));
  });
  return {
    symbols: factors
      .map(({ name }) => name)
      .sort()
      .join(' '),
    isKnown: factors.every(({ isKnown }) => isKnown),
  };
}

export const isKnownUnit = (text: string) => readUnit(text).isKnown;

/** A word or sign may stand for less than the unit in full, or for either of two units. */
const LOOSELY: Record<string, string[]> = { '°': ['°C', '°F'], lb: ['£'], M: ['m'] };

/** Capitals are forgiven, except where they make another unit, as mW and MW are. */
export function isSameUnit(typed: string, wanted: string): boolean {
  // With Caps Lock on, millilitres look like megalitres.
  if (typed === wanted.toUpperCase() && wanted === wanted.toLowerCase()) return true;
  const [given, unit] = [readUnit(typed), readUnit(wanted)];
  if (given.isKnown && unit.isKnown) {
    const isLoose = Object.hasOwn(LOOSELY, given.symbols) && !/^lbs?$/i.test(typed);
    return (
      given.symbols === unit.symbols || (isLoose && LOOSELY[given.symbols]!.includes(unit.symbols))
    );
  }
  const loosely = ({ symbols }: typeof given) =>
    symbols.toLowerCase().replace(/ |(\p{L}{2})s\b/gu, '$1');
  return loosely(given) === loosely(unit);
}
