/** Writes a whole number as a power is written: `-2` becomes `⁻²`. */
export const raised = (power: string) =>
  power.replace(/[-\d]/g, (sign) => '⁻⁰¹²³⁴⁵⁶⁷⁸⁹'['-0123456789'.indexOf(sign)]!);
