// Turns the text and markup in a question file into `Prose`, which is all that a game will draw.
import { fingerprint } from '../engine/hash.js';
import type { Phrase } from '../engine/phrase.js';
import { isAllowed } from '../engine/questions/markup.js';
import { plainText, type Prose } from '../engine/questions/prose.js';
import { EXPORTS } from './export-wording.js';
import { LIMITS } from './limits.js';
import { keptElement } from './markup/elements.js';
import { addressOf, embeddedIn, hasSoundMark, texOfPicture } from './markup/embedded.js';
import { dataAddressOfDrawing } from './markup/svg.js';
import { withMaths } from './markup/tex.js';
import { doubt, flaw, skip } from './skips.js';
import {
  childOf,
  childrenOf,
  countElements,
  decodeEntities,
  mapText,
  parseTree,
  rawText,
  textOf,
  type Node,
} from './tree.js';
import { SKIPS } from './wording.js';

export { gapMark } from './markup/tex.js';

/** These tags are dropped with all that they hold. Any other unknown tag leaves its text. */
const DROPPED =
  /^(script|style|head|title|template|noscript|select|textarea|annotation(-xml)?|feedback(inline|block)|cataloginfo)$/;
const PICTURE_TYPES: Record<string, string> = {
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  svg: 'svg+xml',
};
/** Addresses that start so name a file that should have come with the question. */
const IN_THE_EXPORT = /^(@@PLUGINFILE|\$IMS|@X@)/;

const MOST_ELEMENTS = { inText: 50_000, inFile: 1_000_000 };

const LINE_BREAK = { tag: 'br', children: [] };

/** Reads text that has no markup, but for its line breaks and TeX. */
export function plainProse(text: string): Prose {
  if (text.split('\n', MOST_ELEMENTS.inText).length === MOST_ELEMENTS.inText) skip(EXPORTS.tooLong);
  return withMaths(text.trim()).flatMap((part) =>
    typeof part === 'string'
      ? part.split('\n').flatMap((line, at): Prose => (at ? [LINE_BREAK, line] : [line]))
      : part,
  );
}

/** Gives up on a question whose markup is too much to be searched or shown. */
export function checkElementCount(count: number): void {
  if (count > MOST_ELEMENTS.inText) skip(EXPORTS.tooLong);
}

/** A lone paragraph is only a wrapper. */
function unwrapped(parts: Prose): Prose {
  const [only, second] = parts.filter((part) => typeof part !== 'string' || part.trim());
  if (second || typeof only !== 'object' || !('tag' in only)) return parts;
  return /^(p|div)$/.test(only.tag) && !only.attributes ? unwrapped(only.children) : parts;
}

/** Turns a bank's markup into the little of it that a question may keep, and gathers its pictures. */
export class RichText {
  readonly pictures = new Map<string, string>();
  /** Gives the base64 of a file that came with the question being read. */
  findFile?: (path: string) => string | undefined;
  /** The pictures' names by their base64, as many questions may show one. */
  private readonly namesOfFiles = new Map<string, string>();
  private elementCount = 0;
  private repeatedLength = 0;
  private isInFeedback = false;

  /** `base` is the bank's own address. */
  constructor(private readonly base?: string) {}

  html(text: string): Prose {
    if (!/[<&]/.test(text)) return this.text(text.trim());
    // A rough count spares the parsing of a text that would be given up.
    checkElementCount(text.split(/<[a-z]/i, MOST_ELEMENTS.inText + 1).length);
    this.countElements(0);
    // After the last `>`, as in `a<b`, a `<` can open no tag.
    const end = text.lastIndexOf('>') + 1;
    const safe = text.slice(0, end) + text.slice(end).replaceAll('<', '&lt;');
    return this.nodes(parseTree(safe, false).children);
  }

  /** Reads text that has no markup, as `plainProse` does, and minds any sound that it names. */
  plain(text: string): Prose {
    if (hasSoundMark(text)) this.lack(SKIPS.media);
    return plainProse(text);
  }

  /** Reads what an XML element holds, whether as escaped HTML or as elements. */
  within(node: Node | undefined, isHtml = true): Prose {
    if (!childrenOf(node).length)
      return isHtml ? this.html(rawText(node)) : this.plain(rawText(node));
    this.countElements(countElements(node!.children));
    // XML leaves HTML's own entities as they were written.
    return unwrapped(this.convert(mapText(node!, decodeEntities).children));
  }

  nodes(nodes: Node['children']): Prose {
    this.countElements(countElements(nodes));
    return unwrapped(this.convert(nodes));
  }

  /** Reads feedback. The question can be asked without what this cannot show, so that is only a doubt. */
  feedback(read: () => Prose): Prose {
    this.isInFeedback = true;
    try {
      return read();
    } finally {
      this.isInFeedback = false;
    }
  }

  /** Counts text that several questions show, so that a small file cannot make a vast bank. */
  repeated(read: () => Prose): Prose {
    if (this.repeatedLength > LIMITS.bytes) skip(EXPORTS.tooMuchMarkup);
    const parts = read();
    this.repeatedLength += JSON.stringify(parts).length;
    return parts;
  }

  /** Gives an image. One that neither came with the file nor has an address is a flaw. */
  picture(given: string, alt = ''): Prose {
    const source = given.trim();
    const src = source && this.sourceOf(source);
    if (isAllowed('src', src)) return [{ tag: 'img', attributes: { src, alt }, children: [] }];
    if (!source) return [alt];
    const name = pathOf(source).split(/[/\\]/).at(-1) || source;
    this.lack(SKIPS.noPicture, name);
    // A salvaged question then asks for it by name, as a sheet does.
    const beside = this.isInFeedback ? '' : this.resolve(`./${encodeURIComponent(name)}`);
    return beside ? [{ tag: 'img', attributes: { src: beside, alt }, children: [] }] : [alt];
  }

  private sourceOf(source: string): string {
    if (/^data:image\//i.test(source))
      return this.keep(
        source.replace(/(;base64,)([^]*)/, (_, mark, data) => mark + data.replace(/\s/g, '')),
      );
    if (/^(https?:)?\/\//i.test(source)) return this.resolve(source.replace(/^\/\//, 'https://'));
    const path = pathOf(source);
    const data = this.findFile?.(path);
    if (!data) return IN_THE_EXPORT.test(path) ? '' : this.resolve(source);
    if (!this.namesOfFiles.has(data)) {
      const type = PICTURE_TYPES[path.split('.').at(-1)!.toLowerCase()] ?? 'png';
      this.namesOfFiles.set(
        data,
        this.keep(`data:image/${type};base64,${data.replace(/\s/g, '')}`),
      );
    }
    return this.namesOfFiles.get(data)!;
  }

  private keep(dataAddress: string): string {
    const name = `bank:${fingerprint(dataAddress)}`;
    this.pictures.set(name, dataAddress);
    return name;
  }

  private resolve(source: string): string {
    try {
      return new URL(source, this.base).href;
    } catch {
      return '';
    }
  }

  private lack(reason: Phrase, text = ''): void {
    if (this.isInFeedback) doubt(EXPORTS.lostInFeedback);
    else flaw(reason, { text });
  }

  private countElements(count: number): void {
    this.elementCount += count;
    if (this.elementCount > MOST_ELEMENTS.inFile) skip(EXPORTS.tooMuchMarkup);
    checkElementCount(count);
  }

  private text(text: string): Prose {
    if (hasSoundMark(text)) this.lack(SKIPS.media);
    return withMaths(text);
  }

  private convert(nodes: Node['children']): Prose {
    return nodes.flatMap((node) =>
      typeof node === 'string' ? this.text(node) : this.element(node),
    );
  }

  private element(node: Node): Prose {
    const { name, attributes } = node;
    if (DROPPED.test(name)) return [];
    if (name === 'svg') {
      const isOrnament = attributes['aria-hidden'] === 'true' || !childrenOf(node).length;
      const alt = attributes['aria-label'] ?? textOf(childOf(node, 'title'));
      return isOrnament ? [] : this.picture(dataAddressOfDrawing(node), alt);
    }
    const embedded = embeddedIn(node);
    if (embedded === 'picture') {
      const tex = texOfPicture(node);
      if (tex) return [{ tex, block: false }];
      return this.picture(addressOf(node), attributes.alt ?? textOf(node));
    }
    if (embedded === 'media') this.lack(SKIPS.media);
    if (embedded === 'page') this.lack(EXPORTS.embedded, addressOf(node) || name);
    if (embedded === 'document' && !this.isInFeedback)
      doubt(EXPORTS.linked, { text: textOf(node) });
    return embedded && name !== 'a' ? [] : keptElement(node, this.convert(node.children));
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

/** Gives the name of the file that an address points to. */
export function pathOf(address: string): string {
  const path = address.split(/[?#]/, 1)[0]!;
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

const LONGEST_REMAINS = 5000;

/** Gives the words of markup that could not be read properly. It never fails. */
export const stripTags = (markup: string) =>
  decodeEntities(markup.slice(0, LONGEST_REMAINS).replace(/<\/?[a-z][^<>]*>/gi, ' '))
    .replace(/\s+/g, ' ')
    .trim();
