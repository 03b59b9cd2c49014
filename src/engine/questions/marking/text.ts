import type { TextKey } from '../question.js';

/** Forgives spacing, curly quotes, dashes and a closing full stop. Accents count. */
function plain(text: string, exactCase = false): string {
  const folded = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[‘’‚‛`´ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?([^\p{L}\p{N}\p{M} *]) ?/gu, '$1')
    .trim()
    .replace(/(\p{L})\.$/u, '$1');
  return exactCase ? folded : folded.toLowerCase();
}

/**
 * Matches `*` wildcards piece by piece, and not by a regular expression, so that no pattern can
 * take long.
 */
function fits(text: string, pattern: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined || !text.startsWith(first)) return text === pattern;
  let at = first.length;
  for (const piece of pieces) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.slice(at).endsWith(last);
}

export function isAccepted({ accepted, exactCase, wildcards }: TextKey, typed: string): boolean {
  const text = plain(typed, exactCase);
  return accepted.some((each) =>
    wildcards ? fits(text, plain(each, exactCase)) : text === plain(each, exactCase),
  );
}
