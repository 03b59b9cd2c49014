// Text whose formatting is kept beside it, so that a pattern finds `B.` whether or not it is bold.

export const STYLE = {
  bold: 1,
  italic: 2,
  underline: 4,
  highlight: 8,
  colour: 16,
  raised: 32,
  lowered: 64,
  struck: 128,
} as const;

export interface Styled {
  text: string;
  /** The code of each character is the sum of the styles at that place. It is empty for plain text. */
  styles: string;
}

export const styled = (text: string, style = 0): Styled => ({
  text,
  styles: style ? String.fromCharCode(style).repeat(text.length) : '',
});

export const styleAt = ({ styles }: Styled, at: number) => styles.charCodeAt(at) || 0;

export const slice = ({ text, styles }: Styled, from: number, to?: number): Styled => ({
  text: text.slice(from, to),
  styles: styles.slice(from, to),
});

export function trim(whole: Styled): Styled {
  const { text } = whole;
  return slice(whole, text.length - text.trimStart().length, text.trimEnd().length);
}

export function join(parts: Styled[], between = ''): Styled {
  const text = parts.map((part) => part.text).join(between);
  if (!parts.some(({ styles }) => styles)) return styled(text);
  const styles = parts.map((part) => part.styles.padEnd(part.text.length, '\0'));
  return { text, styles: styles.join('\0'.repeat(between.length)) };
}

export function split(whole: Styled, separator: string): Styled[] {
  let from = 0;
  return whole.text.split(separator).map(({ length }) => {
    const part = slice(whole, from, from + length);
    from += length + separator.length;
    return part;
  });
}

/** Cuts the text wherever its style changes. */
export function runsOf(whole: Styled): { text: string; style: number }[] {
  if (!whole.styles) return [{ text: whole.text, style: 0 }];
  const runs = [];
  let from = 0;
  for (let at = 1; at <= whole.text.length; at++) {
    if (whole.styles[at] === whole.styles[from]) continue;
    runs.push({ text: whole.text.slice(from, at), style: styleAt(whole, from) });
    from = at;
  }
  return runs;
}

/** Gives the styles that all of the text has. A stop or a space is often missed, and does not count. */
export function sharedStyle(whole: Styled): number {
  const runs = runsOf(whole).filter(({ text }) => /[^\s.,;:()]/.test(text));
  return runs.reduce((shared, { style }) => shared & style, runs[0]?.style ?? 0);
}

export const withoutStyle = (whole: Styled, unwanted: number): Styled =>
  join(runsOf(whole).map(({ text, style }) => styled(text, style & ~unwanted)));
