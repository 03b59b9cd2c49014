// Opens the parts of an Excel workbook, and follows the links between them.
import { indexOfLetter } from '../keys.js';
import { partOf, type Files } from '../zip.js';
import { elementsIn } from './elements.js';

function resolved(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith('/') ? target : folder + target).split('/')) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** Maps the ids by which a part names others to their paths, or to their addresses on the web. */
export function linksOf(files: Files, path: string): Map<string | undefined, string> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const xml = partOf(files, `${folder}_rels/${path.slice(folder.length)}.rels`);
  return new Map(
    Array.from(elementsIn(xml, 'Relationship'), ({ attributes: { id, target = '' } }) => [
      id,
      /^https?:/.test(target) ? target : resolved(folder, target),
    ]),
  );
}

/** Reads a reference such as `C7`. Column A is 0, and the first row is 1. */
export function placeOf(reference = ''): { column: number; number: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d*)/.exec(reference) ?? [];
  if (!letters) return undefined;
  const count = [...letters].reduce((sum, letter) => 26 * sum + indexOfLetter(letter) + 1, 0);
  return { column: count - 1, number: Number(digits) };
}
