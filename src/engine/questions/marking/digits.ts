const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits in order, from zero, and some scripts' follow each other. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (isDigit(zero - 1)) zero--;
  return (code - zero) % 10;
}

/** Writes the digits of any script as 0 to 9. */
export const withPlainDigits = (text: string) =>
  text.replace(/(?!\d)\p{Nd}/gu, (digit) => String(valueOf(digit)));

/** Matches a power or a charge in raised characters, which NFKC would put on the line. */
export const RAISED = /[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+/g;

export const FRACTION_SIGN = /[¼-¾⅐-⅞]/g;
