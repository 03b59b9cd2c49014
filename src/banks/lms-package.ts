// Reads a zip of XML files and their pictures, as learning platforms export a quiz or a course.
import { toBase64 } from '../engine/base64.js';
import type { Collector } from './collector.js';
import { decode, tidyText } from './decode.js';
import { refusal } from './limits.js';
import { readXml } from './lms-xml.js';
import { banksIn } from './qti/qti-1.js';
import { SURENESS, type Claim } from './reader.js';
import { MarkupBudget, parseTree } from './tree.js';
import type { Files } from './zip.js';

function readPackage(files: Files, collector: Collector): string {
  const names = [...files.keys()].sort();
  collector.rich.findFile = (path) => {
    const ending = `/${path.replace(/^\$IMS[-_\w]*\$\/?|^(\.\.?\/)+/, '')}`;
    const name = names.find((each) => `/${each}`.endsWith(ending));
    return name && toBase64(files.get(name)!).replaceAll('-', '+').replaceAll('_', '/');
  };
  // A course export has each quiz twice, and the copy in Canvas's own form is the whole one.
  const isCopy = (name: string) => files.has(`non_cc_assessments/${name.split('/')[0]}.xml.qti`);
  const budget = new MarkupBudget();
  const trees = names
    .filter((name) => /\.(xml|qti|dat)$/i.test(name) && !/imsmanifest/i.test(name) && !isCopy(name))
    .map((name) => [name, parseTree(tidyText(decode(files.get(name)!)), true, budget)] as const);
  const banks = banksIn(trees.map(([, root]) => root));
  const formats = trees.map(([name, root]) => {
    collector.file = name;
    return readXml(root, collector, banks);
  });
  const format = formats.find(Boolean);
  if (!format) throw refusal('nothingInZip');
  return format;
}

export const claim = (files: Files): Claim => ({
  sureness: SURENESS.possible,
  read: (collector) => readPackage(files, collector),
});
