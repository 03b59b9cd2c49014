// Tells what a question embeds or links to that a game cannot show.
import type { Node } from '../tree.js';

const MEDIA_FILE =
  /\.(mp3|wav|og[agv]|m4[av]|aac|flac|opus|wma|midi?|mp4|web[am]|mov|avi|wmv|flv|mpe?g|m3u8)($|[?#&])/i;
const MEDIA_SITE =
  /\b(youtu\.be\/|youtube(-nocookie)?\.com\/(watch|embed|shorts|v\/)|vimeo\.com\/(video\/)?\d|soundcloud\.com\/\w)|\/media_(objects|attachments)/i;
const DOCUMENT = /^(@@PLUGINFILE|\$IMS|%24IMS|@X@)/;

/** Anki's way to name a sound. */
export const hasSoundMark = (text: string) => /\[sound:[^[\]]+\]/.test(text);

export const isMediaAddress = (address: string) =>
  MEDIA_FILE.test(address) || MEDIA_SITE.test(address);

export const isPictureAddress = (address: string) =>
  /\.(png|jpe?g|gif|webp|svg)($|[?#])|^data:image\//i.test(address);

export const addressOf = ({ attributes }: Node) =>
  attributes.src ?? attributes.data ?? attributes.href ?? '';

/** A `document` is a link to a file that came with the question. A `page` is any other embedded thing. */
export type Embedded = 'picture' | 'media' | 'page' | 'document';

export function embeddedIn(node: Node): Embedded | undefined {
  const { name, attributes } = node;
  if (name === 'img') return 'picture';
  if (/^(audio|video|bgsound)$/.test(name)) return 'media';
  if (!/^(a|object|embed|iframe|applet|include)$/.test(name)) return undefined;
  const address = addressOf(node);
  const { type = '', class: classes = '' } = attributes;
  if (/^(audio|video)\//.test(type) || /media_comment/.test(classes) || isMediaAddress(address))
    return 'media';
  if (name === 'a') return DOCUMENT.test(address) ? 'document' : undefined;
  return type.startsWith('image/') || isPictureAddress(address) ? 'picture' : 'page';
}

/** Canvas writes a formula as a picture, with its TeX beside it. */
export function texOfPicture({ attributes }: Node): string | undefined {
  const isOnItsSite = attributes.src?.startsWith('/equation_images/');
  return attributes['data-equation-content'] || (isOnItsSite ? attributes.title : undefined);
}
