import type { Markup, Prose } from '../../engine/questions/prose.js';

const isMarkup = (part?: Prose[number]): part is Markup =>
  typeof part === 'object' && 'tag' in part;
const isSpace = (part: Prose[number]) =>
  isMarkup(part) ? part.tag === 'br' : typeof part === 'string' && !part.trim();

const picturesIn = (parts: Prose): Markup[] =>
  parts
    .filter(isMarkup)
    .flatMap((part) => (/^(img|diagram)$/.test(part.tag) ? part : picturesIn(part.children)));

/** A picture has a line to itself if a break, or the edge of its paragraph, is on each side. */
function standsAlone(parts: Prose, picture: Markup): boolean {
  if (picture.tag === 'diagram') return true;
  const shown = parts.filter((part) => isMarkup(part) || !isSpace(part));
  const at = shown.indexOf(picture);
  if (at < 0)
    return shown.some(
      (part) => isMarkup(part) && /^(p|div)$/.test(part.tag) && standsAlone(part.children, picture),
    );
  const breaks = (part?: Prose[number]) =>
    !part || (isMarkup(part) && /^(br|p|div)$/.test(part.tag));
  // After a finished sentence, a picture is not one of its words.
  const before = shown[at - 1];
  const followsSentence = typeof before === 'string' && /[.?!:]\s*$/.test(before);
  return (breaks(before) || followsSentence) && breaks(shown[at + 1]);
}

function without(parts: Prose, picture: Markup): Prose {
  return parts.flatMap((part): Prose => {
    if (part === picture) return [];
    if (!isMarkup(part) || !picturesIn([part]).length) return [part];
    const children = without(part.children, picture);
    return children.every(isSpace) ? [] : [{ ...part, children }];
  });
}

/**
 * Takes a prompt's one picture out of its words, so that it can have a place of its own and be
 * sized to fit. Several pictures, or one within a sentence or a table, stay where the teacher put
 * them.
 */
export function splitPicture(prompt: Prose): { words: Prose; picture?: Markup } {
  const [picture, another] = picturesIn(prompt);
  if (!picture || another || !standsAlone(prompt, picture)) return { words: prompt };
  return { words: without(prompt, picture), picture };
}
