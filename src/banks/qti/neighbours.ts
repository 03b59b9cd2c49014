// What a QTI item may need from the rest of its file or zip: question banks, passages and pictures.
import type { PackedFiles } from '../lms-files.js';
import { LooseText, Passage } from '../passages.js';
import { pathOf, type RichText } from '../rich-text.js';
import { childrenOf, findAll, type Node } from '../tree.js';
import { respellAsVersion2 } from './version-3.js';

interface Zip {
  packed: PackedFiles;
  treeOf(path: string): Node;
}

/** A rubric is for the roles that its `view` lists, and for all if it lists none. */
export const isForCandidate = ({ attributes }: Node) =>
  /candidate|all/i.test(attributes.view ?? 'all');

export class Neighbours {
  /** The identifiers of QTI 1.2's question banks. */
  readonly banks = new Set<string | undefined>();
  private readonly rootsInVersion3 = new Set<Node>();
  private readonly passages = new Map<string, Passage>();
  /** The text that a test shows above a section's items, by the path of each item. */
  private readonly sectionTexts = new Map<string | undefined, LooseText>();
  private file = '';

  /** `trees` are the XML files by their paths. A file that is not in a zip has an empty path. */
  constructor(
    private readonly rich: RichText,
    private readonly trees: Map<string, Node>,
    private readonly zip?: Zip,
  ) {
    for (const [path, root] of trees) {
      if (respellAsVersion2(root)) this.rootsInVersion3.add(root);
      for (const { attributes } of findAll(root, 'objectbank')) this.banks.add(attributes.ident);
      this.turnTo(path);
      for (const section of findAll(root, 'assessmentsection')) this.noteSectionText(section);
    }
  }

  /** From here on, addresses are those of this file. */
  turnTo(file: string): void {
    this.file = file;
    this.rich.findFile = (address) => this.zip?.packed.base64Of(address, file);
  }

  isVersion3(root: Node): boolean {
    return this.rootsInVersion3.has(root);
  }

  get sectionText(): LooseText | undefined {
    return this.sectionTexts.get(this.file);
  }

  /** Gives the passage that is in a file of its own, if that came too. Call it between questions. */
  passageAt(address: string): Passage | undefined {
    const { rich, file, zip } = this;
    const path = zip?.packed.find(pathOf(address), file);
    if (!zip || !path || !/\.(xml|x?html?)$/i.test(path)) return undefined;
    if (!this.passages.has(path)) {
      const root = this.trees.get(path) ?? zip.treeOf(path);
      const [body = root] = findAll(root, 'stimulusbody', 'body');
      this.turnTo(path);
      this.passages.set(path, new Passage(rich, () => rich.nodes(body.children)));
      this.turnTo(file);
    }
    return this.passages.get(path);
  }

  private noteSectionText(section: Node): void {
    const { rich, zip, file } = this;
    const rubrics = childrenOf(section, 'rubricblock').filter(isForCandidate);
    if (!zip || !rubrics.length) return;
    const text = new LooseText(new Passage(rich, () => rich.nodes(rubrics)));
    for (const { attributes } of findAll(section, 'assessmentitemref'))
      this.sectionTexts.set(zip.packed.find(pathOf(attributes.href ?? ''), file), text);
  }
}
