// Writes the text to paste into a page, for a game whose files are hosted somewhere.
import { packBank, type OwnQuestions } from '../banks/packed.js';
import { toBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import type { Translator } from '../engine/translator.js';
import { attributeText, escaped } from './markup.js';
import { attributesOf, checkProject, titleOf, type Project } from './project.js';
import { PACKING } from './wording.js';

/** The limits, in characters. Safari stops at about 80,000 in an address. */
const LONGEST = { snippet: 1_000_000, address: 64_000 };

/** Moodle's filters turn `:)`, `(y)`, addresses and TeX into markup, even inside an attribute. */
const SURVIVES_FILTERS = /^[\p{L}\d, -]*$|^\d*\.\d+$/u;

/** A teacher may well paste the address of one of the files, and not of their folder. */
function folderAt(host: string): URL {
  try {
    const folder = new URL(host.trim());
    folder.pathname = folder.pathname.replace(/(\/[\w.-]+\.(js|html))?\/*$/, '/');
    if (/^https?:$/.test(folder.protocol)) return folder;
  } catch {
    // It is refused below.
  }
  throw new GameError('bad-setting', PACKING.badHost);
}

type Limit = keyof typeof LONGEST;

function tooLong(limit: Limit): GameError {
  const values = { route: Number(limit === 'address'), max: LONGEST[limit] };
  return new GameError('bad-questions', PACKING.tooLong.with(values));
}

function checkLength(limit: Limit, text: string): string {
  if (text.length > LONGEST[limit]) throw tooLong(limit);
  return text;
}

/** Photographs do not shrink, and packing megabytes of them to find that out takes seconds. */
function packOrRefuse(limit: Limit, own: OwnQuestions): string {
  const photographs = Object.values(own.pictures).filter((each) => !/^data:image\/svg/.test(each));
  const size = photographs.reduce((sum, { length }) => sum + length, 0);
  if (size > 2 * LONGEST.snippet) throw tooLong(limit);
  return packBank(own);
}

function snippetOf(project: Project, host: string, t: Translator): string {
  const settings = Object.entries(attributesOf(project, false));
  // Settings that a filter could change travel together, in base 64.
  const fragile = settings.filter(([, value]) => !SURVIVES_FILTERS.test(value));
  const encoded = toBase64(new TextEncoder().encode(JSON.stringify(Object.fromEntries(fragile))));
  const bank = project.own && packOrRefuse('snippet', project.own);
  // A save is known by its element's id, so a quiz that takes this one's place does not resume its game.
  const id = `game-${fingerprint(JSON.stringify([project.game, titleOf(project, t), settings, bank]))}`;
  const data: string[][] = [
    ['chalkplay', project.game],
    ['id', id],
    ...settings
      .filter((each) => !fragile.includes(each))
      .map(([name, value]) => [name, value || 'true']),
    ...(fragile.length ? [['settings', encoded]] : []),
    ...(bank ? [['bank', bank]] : []),
  ];
  const attributes = attributeText(
    Object.fromEntries(data.map(([name, value]) => [`data-${name}`, value!])),
  );
  const script = escaped(new URL('chalkplay.classic.js', folderAt(host)).href);
  // Editors delete a div that is empty.
  const words = escaped(t(PACKING.placeholder, { title: titleOf(project, t) }));
  return checkLength(
    'snippet',
    `<div${attributes}>${words}</div>\n<script src="${script}"></script>`,
  );
}

/** The questions go after the `#`, which no server is sent and so none can refuse as too long. */
function linkOf(project: Project, host: string, t: Translator): string {
  const address = new URL('player.html', folderAt(host));
  const settings = Object.entries(attributesOf(project, false));
  address.search = String(
    new URLSearchParams([
      ['game', project.game],
      ['title', titleOf(project, t)],
      ...settings.map(([name, value]) => [name, value || 'true']),
    ]),
  );
  if (project.own) address.hash = `bank=${packOrRefuse('address', project.own)}`;
  return checkLength('address', address.href);
}

function frameOf(project: Project, host: string, t: Translator): string {
  const frame = {
    src: linkOf(project, host, t),
    title: titleOf(project, t),
    width: '100%',
    height: '560',
  };
  return `<iframe${attributeText(frame)} style="border: 0" allow="fullscreen"></iframe>`;
}

const WRITERS = { snippet: snippetOf, frame: frameOf, link: linkOf };

/** The ways to share a game as text to paste, and not as a file. */
export type PasteRoute = keyof typeof WRITERS;

export const isPasteRoute = (route: string): route is PasteRoute => route in WRITERS;

/**
 * `host` is the address of the folder that holds Chalkplay's files. Throws a `GameError` on
 * failure.
 */
export function pastedText(
  project: Project,
  route: PasteRoute,
  host: string,
  t: Translator,
): string {
  checkProject(project, false);
  return WRITERS[route](project, host, t);
}
