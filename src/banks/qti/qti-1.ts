// Reads QTI 1.2, as Canvas, Blackboard and Brightspace export it, and gives each item its passage.
import type { Prose } from '../../engine/questions/prose.js';
import type { Collector } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import { LooseText, Passage, withPassage } from '../passages.js';
import { isBlank, stripTags } from '../rich-text.js';
import { flaw, skip } from '../skips.js';
import { childOf, childrenOf, findAll, textOf, type Node } from '../tree.js';
import { ItemReader, metadataOf, RESPONSES } from './item-1.js';
import { proseOf } from './materials.js';
import { isForCandidate, type Neighbours } from './neighbours.js';

const remainsOf = (item: Node) => ({
  prompt: stripTags(textOf(findAll(item, 'mattext', 'mat_formattedtext')[0])),
});

const rubricsOf = (node: Node) => childrenOf(node, 'rubric').filter(isForCandidate);

const isOnlyText = (item: Node) => !findAll(childOf(item, 'presentation'), ...RESPONSES).length;

/** Canvas names the stimulus that an item, or a whole section of them, is about. */
const STIMULUS = 'parent_stimulus_item_ident';

const stimulusOf = (node: Node) =>
  node.name === 'item' ? metadataOf(node, new RegExp(STIMULUS)) : node.attributes[STIMULUS];

/** What the items of a section have from it, or from the items before them. */
interface Setting {
  stimulus?: string;
  text?: LooseText;
}

class FileReader {
  private readonly topic?: string;
  /** The items that are only text, by their identifiers. */
  private readonly passages = new Map<string | undefined, Passage>();
  /** The identifiers of those that some item is said to be about. */
  private readonly stimuli: Set<string | undefined>;

  constructor(
    root: Node,
    private readonly collector: Collector,
  ) {
    this.topic = findAll(root, 'assessment', 'objectbank')[0]?.attributes.title;
    const items = findAll(root, 'item');
    collector.expect(items.length);
    for (const item of items.filter(isOnlyText))
      this.passages.set(item.attributes.ident, this.passageIn(childrenOf(item, 'presentation')));
    this.stimuli = new Set(
      findAll(root, 'item', 'section').flatMap((node) => stimulusOf(node) || []),
    );
  }

  readItemsIn(parent: Node, inherited: Setting): void {
    const setting = { ...inherited };
    for (const node of childrenOf(parent)) {
      if (node.name === 'item') this.readItem(node, setting);
      if (node.name !== 'section') {
        this.readItemsIn(node, setting);
        continue;
      }
      const own = [...rubricsOf(node), ...childrenOf(node, 'presentation_material')];
      const passage = own.length ? this.passageIn(own) : undefined;
      const hasText = passage && !(passage.isWhole && isBlank(passage.parts));
      this.readItemsIn(node, {
        stimulus: stimulusOf(node) || setting.stimulus,
        text: hasText ? new LooseText(passage) : setting.text,
      });
    }
  }

  private passageIn(nodes: Node[]): Passage {
    const { rich } = this.collector;
    return new Passage(rich, () => nodes.flatMap((node) => proseOf(node, rich)));
  }

  private readItem(item: Node, setting: Setting): void {
    const { collector, topic } = this;
    const isText = isOnlyText(item);
    const read = () => {
      const question = new ItemReader(item, collector).readQuestion();
      return {
        ...question,
        prompt: isText ? question.prompt : this.complete(question.prompt, item, setting),
        topic,
      };
    };
    collector.add('line', item.line, read, () => remainsOf(item));
    if (!isText) return;
    const isStimulus = this.stimuli.has(item.attributes.ident);
    setting.text = isStimulus
      ? undefined
      : new LooseText(this.passageIn(childrenOf(item, 'presentation')));
  }

  /** Puts above a prompt whatever the item is to be read with. */
  private complete(bare: Prose, item: Node, setting: Setting): Prose {
    const rubric = rubricsOf(item).flatMap((node) => proseOf(node, this.collector.rich));
    const prompt = isBlank(rubric) ? bare : withPassage(rubric, bare);
    const stimulus = stimulusOf(item) || setting.stimulus;
    if (!stimulus) return setting.text?.offerTo(prompt) ?? prompt;
    if (!this.passages.has(stimulus)) flaw(EXPORTS.noPassage, { text: stimulus });
    return this.passages.get(stimulus)?.above(prompt) ?? prompt;
  }
}

export function readQti1(root: Node, collector: Collector, { banks }: Neighbours): void {
  new FileReader(root, collector).readItemsIn(root, {});
  // Canvas exports a quiz without the banks that it draws from.
  for (const draw of findAll(root, 'sourcebank_ref'))
    if (!banks.has(textOf(draw))) collector.add('line', draw.line, () => skip('noBank'));
}
