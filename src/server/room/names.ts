// What counts as a nickname, and when two are the same.

/** These are drawn as a space, though Unicode calls them letters or symbols. */
const BLANKS = /[\p{Cc}\s\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}]/gu;
/** These are invisible too, but Persian, the Indic scripts and emoji are spelt with them. */
const SHAPING = /[\p{Join_Control}\p{Variation_Selector}]/u;

const withSingleSpaces = (text: string) => text.replace(/\s+/g, ' ').trim();

/** A name loses what cannot be seen, such as the signs that reverse the text after them. */
export const tidyName = (typed: string) =>
  withSingleSpaces(
    typed.replace(BLANKS, ' ').replace(INVISIBLE, (sign) => (SHAPING.test(sign) ? sign : '')),
  ).normalize();

export const isBlank = (name: string) => !/[\p{L}\p{N}\p{S}\p{P}]/u.test(name);

/** Two names with the same likeness could not be told apart on a dashboard. */
export const likenessOf = (name: string) =>
  withSingleSpaces(name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase());
