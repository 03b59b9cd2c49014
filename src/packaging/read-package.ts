// Reads a project back from a package. It imports no game, so that a worker can hold it.
import { decode } from '../banks/decode.js';
import { PACKED_BANK, unpackBank } from '../banks/packed.js';
import { unzip } from '../banks/zip.js';
import { fromBase64 } from '../engine/base64.js';
import { GameError } from '../engine/errors.js';
import { unseal } from '../engine/save.js';
import type { Project } from './project.js';
import { PACKING } from './wording.js';

export const START_PAGE = 'index.html';
export const LARGEST_PAGE = 50_000_000;
export const SEAL_KIND = 'project';

const PROJECT_META = /<meta\s+name="chalkplay-project"\s+content="([^"$]*)"/;

export const isZip = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 2)) === 'PK';

function pageIn(bytes: Uint8Array): string {
  // A Mac zips a package again inside a folder.
  const isPage = (name: string) => `/${name}`.endsWith(`/${START_PAGE}`);
  const page = isZip(bytes) ? [...unzip(bytes, LARGEST_PAGE, isPage).values()][0] : bytes;
  return page ? decode(page) : '';
}

export interface Opened {
  project: Project;
  /** Absent for a page that reports to no gradebook. */
  scorm?: string;
}

/** Reads a page or a zip. It gives nothing for a file that Chalkplay did not make. */
export function readPackage(bytes: Uint8Array): Opened | undefined {
  const page = pageIn(bytes);
  const [, encoded] = PROJECT_META.exec(page) ?? [];
  if (encoded === undefined) return undefined;
  const [markup = ''] = page.split('</main>');
  const [, bank] = /<script type="text\/plain">([^<]*)/.exec(markup) ?? [];
  const [, scorm] = /<lms-reporter[^<>]*\sdata-scorm="([^"]*)"/.exec(markup) ?? [];
  try {
    const text = new TextDecoder().decode(fromBase64(encoded));
    const { game, title, settings } = unseal<Project>(SEAL_KIND, text);
    const isWhole = page.includes('</main>') && (bank === undefined || PACKED_BANK.test(bank));
    const areTexts = [game, title, ...Object.values(settings)].every(
      (each) => typeof each === 'string',
    );
    if (isWhole && areTexts)
      return {
        project: { game, title, settings, own: bank ? unpackBank(bank) : undefined },
        scorm,
      };
  } catch (error) {
    if (error instanceof GameError && error.code === 'newer-save')
      throw new GameError('newer-save', PACKING.newer);
  }
  throw new GameError('bad-save', PACKING.damaged);
}
