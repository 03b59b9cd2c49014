// Reads a zip of XML files and their pictures, as learning platforms export a quiz or a course.
import type { Collector } from './collector.js';
import { decode, tidyText } from './decode.js';
import { refusal } from './limits.js';
import { PackedFiles } from './lms-files.js';
import { readXml } from './lms-xml.js';
import { Neighbours } from './qti/neighbours.js';
import { SURENESS, type Claim } from './reader.js';
import { MarkupBudget, parseTree } from './tree.js';
import type { Files } from './zip.js';

function readPackage(files: Files, collector: Collector): string {
  const packed = new PackedFiles(files);
  // A course export has each quiz twice, and the copy in Canvas's own form is the whole one.
  const isCopy = (name: string) => files.has(`non_cc_assessments/${name.split('/')[0]}.xml.qti`);
  const budget = new MarkupBudget();
  const treeOf = (name: string) =>
    parseTree(tidyText(decode(files.get(name)!)), !/\.html?$/i.test(name), budget);
  const trees = new Map(
    [...files.keys()]
      .sort()
      .filter(
        (name) => /\.(xml|qti|dat)$/i.test(name) && !/imsmanifest/i.test(name) && !isCopy(name),
      )
      .map((name) => [name, treeOf(name)]),
  );
  const neighbours = new Neighbours(collector.rich, trees, { packed, treeOf });
  const formats = [...trees].map(([name, root]) => {
    collector.file = name;
    neighbours.turnTo(name);
    return readXml(root, collector, neighbours);
  });
  const format = formats.find(Boolean);
  if (!format) throw refusal('nothingInZip');
  return format;
}

export const claim = (files: Files): Claim => ({
  sureness: SURENESS.possible,
  read: (collector) => readPackage(files, collector),
});
