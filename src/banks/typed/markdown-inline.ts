// Reads the Markdown within one line. It gives styled text and not HTML, as a bold choice may be the key.
import { tidyText } from '../decode.js';
import { decodeEntities, parseTree } from '../tree.js';
import { LONGEST_LINE, withoutPictureData, type Embed, type Source } from './source.js';
import { join, STYLE, styled, type Styled } from './styled.js';

const VERBATIM = new RegExp(
  [
    /\\(?<escaped>[*_`$#|<>.+!-])/,
    /``(?<wideCode>.{1,500}?)``|`(?<code>[^`]+)`|<code>(?<htmlCode>[^<]*)<\/code>/,
    /\$\$(?<blockTex>[^$]+)\$\$|\\\((?<tex>(?:(?!\\[()]).){1,2000})\\\)/,
    // As in Pandoc, `$5 and $6` is money: maths has no space just inside, and no digit just after.
    /\$(?<dollarTex>[^\s$](?:[^$]*[^\s$\\])?)\$(?!\d)/,
    /!\[(?<alt>[^[\]]*)\]\((?<address>[^()\s]+)(?: "[^"()]*")?\)|(?<image><img\s[^<>]*>)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const LINK = /\[([^[\]]+)\]\((?:https?:|[#./])[^()\s]*\)/g;
const LAYOUT_TAG =
  /<\/?(?:p|div|[ou]l|li|span|center|font|quiz|h[1-6])(?:\s[^<>]*)?>|<a\s[^<>]*>|<\/a>/gi;
const ENTITIES = /&#?\w{2,8};[^<\uE000-\uE0FF]*/g;

/** A mark that touches a letter or digit on its outer side is multiplication, or part of a name. */
const EMPHASIS =
  /(^|[^\p{L}\p{N}*_)])(\*{1,3}|_{1,3})(?![\s*_])((?:(?!\2).){0,600}?[^\s*])\2(?![*_])/gu;
/** Obsidian and others highlight `==this==`. In a comparison, the signs have spaces on both sides or none. */
const HIGHLIGHT = /(^|\s)==(?!\s)([^=]*[^\s=])==(?![\w=])/g;
const STYLE_TAG = /<(b|strong|i|em|u|ins|mark|sup|sub|s|del)>((?:(?!<\1>).){1,600}?)<\/\1>/gi;
const TAG_STYLES: Record<string, number> = {
  b: STYLE.bold,
  strong: STYLE.bold,
  i: STYLE.italic,
  em: STYLE.italic,
  u: STYLE.underline,
  ins: STYLE.underline,
  mark: STYLE.highlight,
  sup: STYLE.raised,
  sub: STYLE.lowered,
  s: STYLE.struck,
  del: STYLE.struck,
};
/** These are for one, two and three stars. */
const STAR_STYLES = [STYLE.italic, STYLE.bold, STYLE.bold + STYLE.italic];

/** Each of these marks turns a style on or off. An escaped sign is hidden in the same way. */
const toggled = (text: string, style: number) => `\uE004${style}\uE005${text}\uE004${style}\uE005`;
const TOGGLE = /\uE004(\d+)\uE005/;
const HIDDEN_SIGN = /\uE006(\d+)\uE007/g;

/** Formatting is not looked for in a line that is far longer than any question. */
const LONGEST_FORMATTED = 5000;

/** An entity must not give one of the private-use characters that serve as marks. */
const decoded = (text: string) =>
  text.includes('&') ? text.replace(ENTITIES, (part) => tidyText(decodeEntities(part))) : text;

function embedOf(groups: Record<string, string | undefined>): Embed {
  const code =
    groups.code ?? groups.wideCode?.trim() ?? (groups.htmlCode && decoded(groups.htmlCode));
  if (code !== undefined) return { text: code, prose: [{ tag: 'code', children: [code] }] };
  const tex = (groups.tex ?? groups.dollarTex ?? groups.blockTex)?.trim();
  if (tex !== undefined) return { text: `\\(${tex}\\)`, prose: [{ tex, block: false }] };
  if (!groups.image) return { text: groups.alt!, picture: groups.address! };
  const [image] = parseTree(groups.image, false).children;
  const { src = '', alt = '' } = typeof image === 'object' ? image.attributes : {};
  return { text: alt, picture: src };
}

function withEmphasis(text: string): string {
  return text.replace(EMPHASIS, (all, before: string, marks: string, inner: string, at: number) => {
    const touchesWord = /[\p{L}\p{N}]/u.test(text[at + all.length] ?? '') && !/[:.)]$/.test(inner);
    const isName = marks === '__' && /^[a-z]+$/.test(inner);
    if (touchesWord || isName) return all;
    return before + toggled(inner, STAR_STYLES[marks.length - 1]!);
  });
}

function withToggles(text: string): string {
  if (text.length > LONGEST_FORMATTED) return text;
  const withTags = (part: string) =>
    part.replace(STYLE_TAG, (_, tag: string, inner: string) =>
      toggled(inner, TAG_STYLES[tag.toLowerCase()]!),
    );
  const highlighted = text.replace(HIGHLIGHT, '$1<mark>$2</mark>');
  // The second pass is for one style within another.
  return withEmphasis(withEmphasis(withTags(withTags(highlighted))));
}

export function readInline(line: string, source: Source): Styled {
  if (!/[\\`<$[*_&=]/.test(line) || withoutPictureData(line).length > LONGEST_LINE)
    return styled(line);
  const text = line
    .replace(VERBATIM, (...match) => {
      const groups = match.at(-1) as Record<string, string | undefined>;
      const { escaped } = groups;
      return escaped ? `\uE006${escaped.charCodeAt(0)}\uE007` : source.embed(embedOf(groups));
    })
    .replace(LINK, '$1')
    .replace(LAYOUT_TAG, '');
  const parts: Styled[] = [];
  let style = 0;
  for (const [at, part] of withToggles(text).split(TOGGLE).entries()) {
    if (at % 2) style ^= Number(part);
    else {
      const shown = decoded(part).replace(HIDDEN_SIGN, (_, code) => String.fromCharCode(code));
      parts.push(styled(shown, style));
    }
  }
  return join(parts);
}
