// Word stores a character of the Symbol or Wingdings font by its place in that font, and not in Unicode.

/** These start at 0x20 and at 0xa0. A tilde stands for a piece of a large bracket, or for nothing. */
const SYMBOL = {
  low: ' !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼',
  high: '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…~~↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑~~~~~~~~~~~⟩∫',
};

/** These are the boxes, ticks, arrows and faces that tests use, or that Word corrects typing to. */
const WINGDINGS: Record<number, string> = {
  0x20: ' ',
  0x4a: '☺',
  0x4c: '☹',
  0x6f: '☐',
  0x71: '☐',
  0x72: '☐',
  0x78: '☒',
  0xa1: '○',
  0xa7: '▪',
  0xa8: '☐',
  0xdf: '←',
  0xe0: '→',
  0xe7: '←',
  0xe8: '→',
  0xfb: '✗',
  0xfc: '✓',
  0xfd: '☒',
  0xfe: '☑',
};

export const isSymbolFont = (font: string) => /^(symbol|w[ie](ng|b)dings(?: \d)?)$/i.test(font);

/** Gives nothing for a character that is not known. A code may have 0xf000 added to it. */
export function symbolOf(font: string, code: number): string | undefined {
  const place = code >= 0xf000 ? code - 0xf000 : code;
  if (place > 0xff || !isSymbolFont(font))
    return code < 0xe000 ? String.fromCharCode(code) : undefined;
  if (!/^symbol$/i.test(font)) return /^wingdings$/i.test(font) ? WINGDINGS[place] : undefined;
  const symbol = place < 0xa0 ? SYMBOL.low[place - 0x20] : SYMBOL.high[place - 0xa0];
  return symbol === '~' ? undefined : symbol;
}

const SCRIPTS = {
  plain: '0123456789+-−()',
  raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾',
  lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎',
};

/** Writes a power or an index in characters of its own, which survive in plain text. It may have none. */
export function inScript(text: string, script: 'raised' | 'lowered'): string | undefined {
  if (!/^[-−+()\d ]{1,20}$/.test(text)) return undefined;
  return [...text].map((sign) => SCRIPTS[script][SCRIPTS.plain.indexOf(sign)] ?? sign).join('');
}
