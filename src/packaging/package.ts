// The files that a teacher downloads: a game as a page or a SCORM zip, and the files for hosting.
import { strToU8, zipSync } from 'fflate';
import type { Translator } from '../engine/translator.js';
import { HOSTED_SCRIPTS, SUPPLEMENTS } from './contents.js';
import { link, linkSupplement, type Library } from './linker.js';
import { pageOf } from './page.js';
import { checkProject, titleOf, type Project } from './project.js';
import { START_PAGE } from './read-package.js';
import { manifestOf } from './scorm-manifest.js';

const SCORM_VERSIONS = { html: undefined, scorm12: '1.2', scorm2004: '2004' } as const;

export type Format = keyof typeof SCORM_VERSIONS;
export const FORMATS = Object.keys(SCORM_VERSIONS) as Format[];

export const isGraded = (format: string) => !!SCORM_VERSIONS[format as Format];

/** The format whose pages report with that version of SCORM. */
export const formatOf = (scorm?: string) =>
  FORMATS.find((format) => SCORM_VERSIONS[format] === scorm) ?? 'html';

/** A fixed date, so that the same project always gives the same bytes. */
const DATE = '2000-01-01T12:00';

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])), {
    mtime: DATE,
  });

/** The builder and `chalkplay pack` both call this, so they make the same bytes. */
export function packageOf(
  project: Project,
  format: Format,
  library: Library,
  t: Translator,
): Uint8Array {
  const version = SCORM_VERSIONS[format];
  checkProject(project, !!version);
  const page = pageOf(project, library, t, version);
  if (!version) return strToU8(page);
  const manifest = manifestOf(version, titleOf(project, t), START_PAGE);
  return zipOf({ 'imsmanifest.xml': manifest, [START_PAGE]: page });
}

/** All that snippets, frames and links need on a web server. */
export const hostedZip = (library: Library) =>
  zipOf({
    'chalkplay.classic.js': link(library, HOSTED_SCRIPTS['chalkplay.classic.js']),
    ...Object.fromEntries(
      Object.entries(SUPPLEMENTS).map(([name, each]) => [name, linkSupplement(library, each)]),
    ),
    // This tells the player that the lighter module, which is beside it in `dist`, is not here.
    'player.html': library.playerPage.replace('<html', '<html data-classic'),
    'player.js': link(library, HOSTED_SCRIPTS['player.js']),
  });
