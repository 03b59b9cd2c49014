// Reads QTI 2, and QTI 3 once it is respelt. It calls a question an item, and each place to answer in it an interaction.
import type { Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion } from '../collector.js';
import {
  choiceKey,
  gapsKey,
  WordBank,
  keyAsWritten,
  matchingQuestion,
  orderingQuestion,
  textKey,
} from '../keys.js';
import { numberKey } from '../number-key.js';
import { checkElementCount, gapMark, stripTags, type RichText } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';
import { childOf, childrenOf, countElements, findAll, textOf, type Node } from '../tree.js';
import { WORDS } from '../wording.js';
import { isForCandidate, type Neighbours } from './neighbours.js';
import { isPassageReference, passagesOf } from './passages-2.js';
import { rewardedValues } from './scoring-2.js';

/** Maps the identifier of a choice to the feedback that is shown when an outcome has that value. */
function feedbackByChoice(item: Node): Map<string | undefined, Node> {
  const shown = findAll(item, 'feedbackinline', 'feedbackblock', 'modalfeedback').filter(
    ({ attributes }) => attributes.showhide !== 'hide',
  );
  return new Map(shown.map((node) => [node.attributes.identifier, node]));
}

function readQuestion(item: Node, rich: RichText): ParsedQuestion {
  checkElementCount(countElements([item]));
  if (item.isUnclosed) flaw('unclosed');
  if (childOf(item, 'templateprocessing')) flaw('unsupported', { kind: WORDS.kinds.calculated });
  const toProse = (node?: Node) => rich.nodes(node?.children ?? []);
  const declarations = new Map(
    childrenOf(item, 'responsedeclaration').map((node) => [node.attributes.identifier, node]),
  );
  const declarationOf = ({ attributes }: Node) => declarations.get(attributes.responseidentifier);

  const rewarded = rewardedValues(item);

  function rightValues(interaction: Node): string[] {
    const declaration = declarationOf(interaction);
    const values = findAll(childOf(declaration, 'correctresponse'), 'value');
    // TestVision gives all of an item's gaps one response, and names the gap on each value.
    const { id } = interaction.attributes;
    const own = values.filter(({ attributes }) => id && attributes.fieldidentifier === id);
    const stated = (own.length ? own : values).map(textOf);
    const mapped = findAll(declaration, 'mapentry').map(
      ({ attributes }) => [attributes.mapkey ?? '', Number(attributes.mappedvalue)] as const,
    );
    const isSingle = (declaration?.attributes.cardinality ?? 'single') === 'single';
    const most = mapped.reduce((most, [, value]) => Math.max(most, value), 0);
    const earning = mapped
      .filter(([, value]) => value > 0 && (!isSingle || value === most))
      .map(([key]) => key);
    if (!stated.length && !earning.length)
      return (isSingle && rewarded.get(interaction.attributes.responseidentifier)) || [];
    return isSingle || !stated.length ? [...new Set([...stated, ...earning])] : stated;
  }

  // With several interactions, an identifier's feedback could be for any of them.
  const feedbacks = declarations.size === 1 ? feedbackByChoice(item) : undefined;

  function choicesFrom(choices: Node[], right: string[], several: boolean, ordered: boolean) {
    checkChoiceCount(choices.length);
    const options = choices.map((choice) => {
      const { identifier = '' } = choice.attributes;
      const isRight = right.includes(identifier);
      const node = isRight ? undefined : feedbacks?.get(identifier);
      const feedback = node && rich.repeated(() => rich.feedback(() => toProse(node)));
      return { text: toProse(choice), isRight, feedback };
    });
    return choiceKey(options, several, ordered);
  }

  /** Gives a function that makes the key of each gap that shares an interaction's words. */
  function gapKeysOf(interaction: Node) {
    const words = childrenOf(interaction, 'gaptext', 'gapimg');
    const bank = new WordBank(words.map(toProse));
    const pairs = rightValues(interaction).map((pair) => pair.split(/\s+/));
    return ({ attributes }: Node) => {
      const right = new Set(pairs.filter((pair) => pair.includes(attributes.identifier!)).flat());
      return bank.keyFor(
        words.flatMap((word, at) => (right.has(word.attributes.identifier!) ? at : [])),
      );
    };
  }

  function keyOf(interaction: Node): GapKey {
    const right = rightValues(interaction);
    checkChoiceCount(right.length);
    const declaration = declarationOf(interaction);
    if (!/^(textentry|extendedtext)/.test(interaction.name)) {
      const choices = findAll(
        interaction,
        'simplechoice',
        'inlinechoice',
        'hottext',
        'simpleassociablechoice',
      );
      const names = new Set(choices.map(({ attributes }) => attributes.identifier));
      for (const text of right) if (!names.has(text)) flaw('badKey', { text });
      const isFixed =
        interaction.attributes.shuffle === 'false' ||
        choices.some(({ attributes }) => attributes.fixed === 'true');
      return choicesFrom(
        choices,
        right,
        declaration?.attributes.cardinality === 'multiple' &&
          interaction.name !== 'inlinechoiceinteraction' &&
          interaction.attributes.maxchoices !== '1',
        isFixed,
      );
    }
    if (!/float|integer/.test(declaration?.attributes.basetype ?? '')) {
      return textKey(right, {
        exactCase: findAll(declaration, 'mapentry').some(
          ({ attributes }) => attributes.casesensitive === 'true',
        ),
      });
    }
    const { tolerancemode: mode, tolerance = '' } = findAll(item, 'equal')[0]?.attributes ?? {};
    const amount = (value: string) =>
      mode === 'relative'
        ? ((Number(value) * parseFloat(tolerance)) / 100).toFixed(12)
        : tolerance.split(' ')[0];
    return numberKey(right.map((value) => ({ value, tolerance: amount(value) })));
  }

  const gaps: GapKey[] = [];
  const blocks: Node[] = [];
  const gapFor = (key: GapKey) => {
    checkChoiceCount(gaps.length);
    return gapMark(gaps.push(key) - 1);
  };
  /** Leaves each interaction's prompt, and a mark for each gap. */
  const strip = (nodes: Node['children'], keyOfGap?: (gap: Node) => GapKey): Node['children'] =>
    nodes.flatMap((node): Node['children'] => {
      if (typeof node === 'string') return [node];
      const { name, attributes, children } = node;
      if (name === 'textentryinteraction' || name === 'inlinechoiceinteraction')
        return [gapFor(keyOf(node))];
      if (name === 'gap' && keyOfGap) return [gapFor(keyOfGap(node))];
      if (isPassageReference(node) || (name === 'rubricblock' && !isForCandidate(node))) return [];
      if (name === 'gapmatchinteraction')
        return strip(
          children.filter(
            (child) => typeof child === 'string' || !/^gap(text|img)$/.test(child.name),
          ),
          gapKeysOf(node),
        );
      if (!name.endsWith('interaction'))
        return [
          {
            ...node,
            name: /^(prompt|rubricblock)$/.test(name) ? 'div' : name,
            children: strip(children, keyOfGap),
          },
        ];
      // A button that asks for a hint.
      if (name === 'endattemptinteraction') return [];
      const isShort =
        name === 'extendedtextinteraction' && rewarded.has(attributes.responseidentifier);
      if (!isShort && !/^(choice|hottext|match|associate|order)interaction$/.test(name))
        flaw('unsupported', { kind: name.replace('interaction', '') });
      checkChoiceCount(blocks.push(node));
      return strip(name === 'hottextinteraction' ? children : childrenOf(node, 'prompt'));
    });

  const prompt = rich.nodes(strip(childOf(item, 'itembody')?.children ?? []));
  const [block] = blocks;
  if (!block) {
    if (!gaps.length) flaw('notAQuestion');
    return { prompt, key: gaps.length ? gapsKey(gaps) : keyAsWritten([]) };
  }
  if (blocks.length > 1 || gaps.length) {
    flaw('unsupported', { kind: WORDS.kinds.manyQuestions });
    // Each of them can be asked as a gap.
    const added = blocks.flatMap((each) => [' ', { gap: gaps.push(keyOf(each)) - 1 }]);
    return { prompt: [...prompt, ...added], key: { kind: 'gaps', gaps } };
  }
  if (!/^(match|associate|order)interaction$/.test(block.name))
    return { prompt, key: keyOf(block) };

  const choices = new Map(
    findAll(block, 'simplechoice', 'simpleassociablechoice').map((choice) => [
      choice.attributes.identifier,
      toProse(choice),
    ]),
  );
  const textFor = (id?: string) => {
    if (!choices.has(id)) flaw('badKey', { text: String(id) });
    return choices.get(id) ?? [String(id)];
  };
  if (block.name === 'orderinteraction')
    return orderingQuestion(prompt, rightValues(block).map(textFor));
  const pairs = rightValues(block).map((pair) => pair.split(/\s+/));
  const offered = childrenOf(childrenOf(block, 'simplematchset')[1]).map(
    ({ attributes }): [Prose, Prose] => [[], textFor(attributes.identifier)],
  );
  return matchingQuestion(prompt, [
    ...pairs.map(([left, right]): [Prose, Prose] => [choices.get(left) ?? [], textFor(right)]),
    ...offered,
  ]);
}

const remainsOf = (item: Node) => ({
  prompt: stripTags(textOf(findAll(item, 'prompt')[0] ?? findAll(item, 'itembody')[0])),
});

export function readQti2(root: Node, collector: Collector, neighbours: Neighbours): void {
  const items = findAll(root, 'assessmentitem');
  collector.expect(items.length);
  for (const item of items) {
    const withPassages = passagesOf(item, neighbours);
    const read = () => {
      const question = readQuestion(item, collector.rich);
      return { ...question, prompt: withPassages(question.prompt) };
    };
    collector.add('line', item.line, read, () => remainsOf(item));
  }
}
