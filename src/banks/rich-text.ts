// Turns the text and markup in a question file into `Prose`, which is all that a game will draw.
import { fingerprint } from '../engine/hash.js';
import { HTML_TAGS, isAllowed, MATHML_TAGS } from '../engine/questions/markup.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import { flaw } from './skips.js';
import { childrenOf, mapText, parseTree, rawText, type Node } from './tree.js';

/** Stands for a gap in text that is yet to be parsed. */
export const gapMark = (gap: number) => `\uE000${gap}\uE001`;

const GAP_OR_TEX =
  /\uE000(\d+)\uE001|\\\(([^\uE000]{1,2000}?)\\\)|\\\[([^\uE000]{1,2000}?)\\\]|\$\$([^\uE000]{1,2000}?)\$\$/g;
/** These tags are dropped with all that they hold. Any other unknown tag leaves its text. */
const DROPPED =
  /^(script|style|head|title|iframe|object|embed|svg|template|noscript|select|textarea|annotation(-xml)?|feedback(inline|block)|rubricblock)$/;
const PICTURE_TYPES: Record<string, string> = {
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  svg: 'svg+xml',
};

function withMaths(text: string): Prose {
  // Most text has no gap or TeX, and each opening mark that is never closed would set off a long search.
  const matches = /\uE001|\\[)\]]|\$\$/.test(text) ? text.matchAll(GAP_OR_TEX) : [];
  const parts: Prose = [];
  let from = 0;
  for (const match of matches) {
    const [all, gap, inline, block, dollars] = match;
    const { index } = match;
    parts.push(
      text.slice(from, index),
      gap ? { gap: Number(gap) } : { tex: (inline ?? block ?? dollars!).trim(), block: !!block },
    );
    from = index + all.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/** Reads text that has no markup, but for its line breaks and TeX. */
export const plainProse = (text: string): Prose =>
  withMaths(text.trim()).flatMap((part) =>
    typeof part === 'string'
      ? part
          .split('\n')
          .flatMap((line, at): Prose => (at ? [{ tag: 'br', children: [] }, line] : [line]))
      : part,
  );

/** Turns a bank's markup into the little of it that a question may keep, and gathers its pictures. */
export class RichText {
  readonly pictures = new Map<string, string>();
  /** Gives the base64 of a file that came with the question being read. */
  findFile?: (path: string) => string | undefined;

  /** `base` is the bank's own address. */
  constructor(private readonly base?: string) {}

  html(text: string): Prose {
    if (!/[<&]/.test(text)) return withMaths(text.trim());
    // After the last `>`, as in `a<b`, a `<` can open no tag.
    const end = text.lastIndexOf('>') + 1;
    const safe = text.slice(0, end) + text.slice(end).replaceAll('<', '&lt;');
    return this.nodes(parseTree(safe, false).children);
  }

  /** Reads what an XML element holds, whether as escaped HTML or as elements. */
  within(node: Node | undefined, isHtml = true): Prose {
    // XML leaves HTML's own entities as they were written.
    const decoded = (text: string) => rawText(parseTree(text.replaceAll('<', '&lt;'), false));
    if (childrenOf(node).length) return this.nodes(mapText(node!, decoded).children);
    return isHtml ? this.html(rawText(node)) : plainProse(rawText(node));
  }

  nodes(nodes: Node['children']): Prose {
    let parts = this.convert(nodes);
    // A lone paragraph is only a wrapper.
    for (;;) {
      const [only, second] = parts.filter((part) => typeof part !== 'string' || part.trim());
      if (
        second ||
        typeof only !== 'object' ||
        !('tag' in only) ||
        !/^(p|div)$/.test(only.tag) ||
        only.attributes
      )
        return parts;
      parts = only.children;
    }
  }

  /** Gives an image, or only its description if it has no address that is allowed. */
  picture(given: string, alt = ''): Prose {
    const source = given.trim();
    let address = /^data:image\//i.test(source)
      ? source.replace(/(;base64,)([^]*)/, (_, mark, data) => mark + data.replace(/\s/g, ''))
      : undefined;
    const isRemote = /^https?:\/\//i.test(source);
    if (!address && !isRemote) {
      const path = safelyDecoded(source.split(/[?#]/)[0]!);
      const data = this.findFile?.(path);
      if (data)
        address = `data:image/${PICTURE_TYPES[path.split('.').at(-1)!.toLowerCase()] ?? 'png'};base64,${data.replace(/\s/g, '')}`;
      else if (/^(@@PLUGINFILE|\$IMS)/.test(path)) {
        const name = path.split('/').at(-1)!;
        flaw('noPicture', { text: name });
        // It is then asked for by name, like a picture that a sheet names.
        return this.picture(`./${encodeURIComponent(name)}`, alt);
      }
    }
    const src = address ? `bank:${fingerprint(address)}` : this.resolve(source);
    if (address) this.pictures.set(src, address);
    return isAllowed('src', src) ? [{ tag: 'img', attributes: { src, alt }, children: [] }] : [alt];
  }

  private resolve(source: string): string {
    try {
      return source && new URL(source, this.base).href;
    } catch {
      return '';
    }
  }

  private convert(nodes: Node['children']): Prose {
    return nodes.flatMap((node): Prose => {
      if (typeof node === 'string') return withMaths(node);
      const { name, attributes: given } = node;
      if (name === 'audio' || name === 'video') flaw('media');
      const tex = name === 'img' && given['data-equation-content'];
      if (tex) return [{ tex, block: false }];
      if (name === 'img') return this.picture(given.src ?? '', given.alt);
      if (name === 'object' && given.type?.startsWith('image/'))
        return this.picture(given.data ?? '', rawText(node).trim());
      if (DROPPED.test(name)) return [];
      const children = this.convert(node.children);
      if (/^h[1-6]$/.test(name)) return [{ tag: 'p', children: [{ tag: 'b', children }] }];
      if (name === 'mfenced')
        return [
          {
            tag: 'mrow',
            children: [
              { tag: 'mo', children: [given.open ?? '('] },
              ...children,
              { tag: 'mo', children: [given.close ?? ')'] },
            ],
          },
        ];
      if (!HTML_TAGS.has(name) && !MATHML_TAGS.has(name)) return children;
      const kept = Object.entries(given).filter(
        ([key, value = '']) => !/^(alt|src)$/.test(key) && value !== 'ltr' && isAllowed(key, value),
      );
      return [
        {
          tag: name,
          children,
          ...(kept.length && { attributes: Object.fromEntries(kept) as Record<string, string> }),
        },
      ];
    });
  }
}

export const hasPicture = (parts: Prose): boolean =>
  parts.some(
    (part) =>
      typeof part === 'object' &&
      'tag' in part &&
      (part.tag === 'img' || hasPicture(part.children)),
  );

export const isBlank = (parts: Prose) => !plainText(parts) && !hasPicture(parts);

function safelyDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const LONGEST_REMAINS = 5000;

/** Gives the words of markup that could not be read properly. It never fails. */
export const stripTags = (markup: string) =>
  rawText(
    parseTree(
      markup
        .slice(0, LONGEST_REMAINS)
        .replace(/<\/?[a-z][^<>]*>/gi, ' ')
        .replaceAll('<', '&lt;'),
      false,
    ),
  )
    .replace(/\s+/g, ' ')
    .trim();
