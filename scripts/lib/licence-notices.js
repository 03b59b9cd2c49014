import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** A few libraries have their licence at the end of their README, or only name it. */
export function licenceIn(folder) {
  const read = (pattern) => {
    const file = readdirSync(folder).find((each) => pattern.test(each));
    return file && readFileSync(join(folder, file), 'utf8').trim();
  };
  const { license, author } = JSON.parse(read(/^package\.json$/));
  const [, inReadme] = /^#+ *licen[sc]e\s+([^]+)/im.exec(read(/^readme/i) ?? '') ?? [];
  return read(/^licen[sc]e/i) ?? inReadme ?? `${license} licence, by ${author.name ?? author}`;
}

/** The licence of each library that these modules came from, by its name. */
export function licencesOf(moduleIds, rollup) {
  const ids = moduleIds.flatMap((id) => [id, ...(rollup.getModuleInfo(id).meta.bundled ?? [])]);
  const matches = ids.map((id) => PACKAGE_FOLDER.exec(id.replace('\0', ''))).filter(Boolean);
  const folders = new Map(matches.map(([folder, name]) => [name, folder]));
  return Object.fromEntries([...folders].map(([name, folder]) => [name, licenceIn(folder)]));
}

/** A Rollup plugin that writes the licence of each bundled library beside the bundle. */
export function licenceNotices(fileName) {
  return {
    name: 'licence-notices',
    generateBundle() {
      const notices = Object.entries(licencesOf([...this.getModuleIds()], this))
        .sort()
        .map(([name, text]) => `${name}\n\n${text}\n`);
      this.emitFile({ type: 'asset', fileName, source: notices.join('\n---\n\n') });
    },
  };
}
