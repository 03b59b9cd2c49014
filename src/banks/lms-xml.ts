// Reads the XML that learning platforms export: Moodle's own, or QTI.
import type { Collector } from './collector.js';
import { refusal } from './limits.js';
import { readMoodleXml } from './moodle/xml.js';
import { Neighbours } from './qti/neighbours.js';
import { readQti1 } from './qti/qti-1.js';
import { readQti2 } from './qti/qti-2.js';
import { SURENESS, type Claim } from './reader.js';
import { childrenOf, findAll, type Node } from './tree.js';

export function readXml(
  root: Node,
  collector: Collector,
  neighbours: Neighbours,
): string | undefined {
  const has = (name: string) => findAll(root, name).length > 0;
  if (has('assessmentitem')) {
    readQti2(root, collector, neighbours);
    return neighbours.isVersion3(root) ? 'qti-3' : 'qti-2.1';
  }
  if (has('questestinterop') || childrenOf(root, 'item').length) {
    readQti1(root, collector, neighbours);
    return 'qti-1.2';
  }
  if (childrenOf(root, 'quiz', 'question').length && has('question')) {
    readMoodleXml(root, collector);
    return 'moodle-xml';
  }
  return undefined;
}

export const claim = (root: Node): Claim => ({
  sureness: SURENESS.likely,
  read(collector) {
    const format = readXml(root, collector, new Neighbours(collector.rich, new Map([['', root]])));
    if (!format) throw refusal('otherXml');
    return format;
  },
});
