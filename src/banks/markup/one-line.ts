// Writes formatted text without markup, for a drop-down list or an answer to be typed.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import { readableText } from '../../engine/questions/readable.js';

const PLAIN = '0123456789+-−=()n';
const SCRIPTS = {
  sup: { mark: '^', signs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' },
  sub: { mark: '_', signs: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' },
};

/** Nothing is lost when these come down to the line, as in 1st, 2e, 1.º and a trade mark. */
const ENDING = /^(st|nd|rd|th|e|er|re|[eè]re|[eè]me|[oaºª°®™]|TM)$/;

function scriptText(tag: keyof typeof SCRIPTS, text: string): string {
  if (!text || (tag === 'sup' && ENDING.test(text))) return text;
  const { mark, signs } = SCRIPTS[tag];
  const characters = [...text.replace('–', '-')].map((sign) => signs[PLAIN.indexOf(sign)]);
  if (characters.every(Boolean)) return characters.join('');
  return text.length > 1 ? `${mark}(${text})` : mark + text;
}

function flattened(parts: Prose, isTyped: boolean): Prose {
  return parts.map((part, at) => {
    if (typeof part === 'string' || !('tag' in part)) return part;
    if (part.tag === 'math') return readableText([part]);
    const children = flattened(part.children, isTyped);
    if (part.tag !== 'sup' && part.tag !== 'sub') return { ...part, children };
    // A pupil types H2O, and no other number can be meant, as it can by 101 in base 2.
    const isTypedPlainly =
      isTyped && part.tag === 'sub' && !/\d$/.test(plainText(parts.slice(at - 1, at)));
    return isTypedPlainly ? plainText(children) : scriptText(part.tag, plainText(children));
  });
}

/** Keeps the markup, but for powers, subscripts and MathML, which become characters. */
export const withScriptsAsText = (parts: Prose) => flattened(parts, false);

/** Gives an answer as it would be typed, in which 2³ is never 23. */
export const typedText = (parts: Prose) => plainText(flattened(parts, true));
