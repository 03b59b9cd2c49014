// Reads QTI 1.2, as Canvas, Blackboard and Brightspace export it. QTI calls a question an item, a
// place to answer a response, a choice a label, and a text or picture a material.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion } from '../collector.js';
import { choiceKey, keyAsWritten, matchingQuestion, orderingQuestion, textKey } from '../keys.js';
import { numberKey } from '../number-key.js';
import { gapMark, isBlank, stripTags, type RichText } from '../rich-text.js';
import { checkChoiceCount, flaw, skip } from '../skips.js';
import { childOf, childrenOf, findAll, rawText, textOf, type Node } from '../tree.js';
import { WORDS } from '../wording.js';
import { normalizeMatchingQuestion } from './blackboard.js';
import { conditionsOf, conditionsOn, numbersIn } from './scoring-1.js';

const RESPONSES = ['response_lid', 'response_grp', 'response_str', 'response_num'];
const MATERIALS = ['mattext', 'mat_formattedtext', 'matemtext', 'matimage', 'mataudio', 'matvideo'];

/** The material of a node itself, not of the responses or choices inside it. */
function materialsOf(node?: Node, also: string[] = []): Node[] {
  return childrenOf(node).flatMap((child) => {
    if (MATERIALS.includes(child.name) || also.includes(child.name)) return child;
    return /^(response_|render_)/.test(child.name) ? [] : materialsOf(child, also);
  });
}

class ItemReader {
  private readonly type: string;
  private readonly responses: Node[];
  private readonly conditions;

  constructor(
    private readonly node: Node,
    private readonly rich: RichText,
  ) {
    const field = findAll(node, 'qtimetadatafield', 'qti_metadatafield').find((each) =>
      /question_?type|cc_profile/i.test(textOf(childOf(each, 'fieldlabel'))),
    );
    this.type = textOf(childOf(field, 'fieldentry') ?? findAll(node, 'bbmd_questiontype')[0]);
    this.responses = findAll(childOf(node, 'presentation'), ...RESPONSES);
    this.conditions = conditionsOf(node);
  }

  readQuestion(): ParsedQuestion {
    const { node, type, responses } = this;
    if (node.isUnclosed) flaw('unclosed');
    if (
      /essay|calculated|upload|hot_?spot|formula|long answer|arithmetic|significant fig/i.test(type)
    )
      flaw('unsupported', { kind: type });
    checkChoiceCount(responses.length);
    if (findAll(node, 'answer_is_regexp').some((flag) => textOf(flag) === 'yes'))
      flaw('unsupported', { kind: WORDS.kinds.pattern });
    normalizeMatchingQuestion(childOf(node, 'presentation'));
    const general = childrenOf(node, 'itemfeedback').find(({ attributes }) =>
      /^general/.test(attributes.ident ?? ''),
    );
    if (!responses[0]) flaw('notAQuestion');
    const body = responses[0]
      ? this.readBody(responses[0])
      : { prompt: this.toProse(childOf(node, 'presentation')), key: keyAsWritten([]) };
    return { ...body, explanation: this.toProse(general) };
  }

  private readBody(first: Node): ParsedQuestion {
    const { responses, type } = this;
    const presentation = childOf(this.node, 'presentation');
    const placed: Node[] = [];
    const byName = new Map(
      responses.map((response) => [response.attributes.ident?.replace(/^response_/, ''), response]),
    );
    const mark = (all: string, name: string) =>
      byName.has(name) && /blank|dropdown|jumbled/i.test(type)
        ? gapMark(placed.push(byName.get(name)!) - 1)
        : all;
    const prompt = this.toProse(presentation, (text) => text.replace(/\[([^[\]]{1,100})\]/g, mark));
    if (placed.length)
      return {
        prompt,
        key: { kind: 'gaps', gaps: placed.map((response) => this.keyOf(response)) },
      };

    if (/categorization/.test(type)) {
      return matchingQuestion(
        prompt,
        responses.flatMap((group) =>
          this.rightLabels(group).map((label): [Prose, string] => [
            this.toProse(label),
            plainText(this.toProse(group)),
          ]),
        ),
      );
    }
    if (/ordered/i.test(first.attributes.rcardinality ?? ''))
      return orderingQuestion(
        prompt,
        this.rightLabels(first).map((label) => plainText(this.toProse(label))),
      );
    // A response with text after it stands in a sentence.
    const parts = materialsOf(presentation, RESPONSES).filter(
      (part) => part.name !== 'mattext' || textOf(part),
    );
    const isInline =
      responses.every(({ name }) => name !== 'response_lid' && name !== 'response_grp') &&
      responses.every((response) => !materialsOf(response).length) &&
      parts.slice(parts.indexOf(first)).some((part) => !responses.includes(part));
    if (isInline)
      return {
        prompt: parts.flatMap((part): Prose => [
          ...(responses.includes(part)
            ? [{ gap: responses.indexOf(part) }]
            : this.toProse({ ...part, children: [part] })),
          ' ',
        ]),
        key: { kind: 'gaps', gaps: responses.map((response) => this.keyOf(response)) },
      };
    if (responses.length === 1)
      return {
        prompt: [...prompt, ...(prompt.length ? [] : this.toProse(first))],
        key: this.keyOf(first),
      };
    // Canvas exports the rows that a teacher left empty.
    const asked = responses.filter(
      (response) =>
        [response, ...this.rightLabels(response)].some((part) => !isBlank(this.toProse(part))) ||
        !findAll(response, 'render_choice').length,
    );
    const rows = asked.map((response, gap) => ({
      tag: 'div',
      children: [...this.toProse(response), ' ', { gap }],
    }));
    return {
      prompt: [{ tag: 'div', children: prompt }, ...rows],
      key: { kind: 'gaps', gaps: asked.map((response) => this.keyOf(response)) },
    };
  }

  private toProse(node?: Node, change = (text: string) => text): Prose {
    const parts = materialsOf(node).map((material): Prose => {
      const { name, attributes } = material;
      if (name === 'mataudio' || name === 'matvideo') flaw('media');
      if (name === 'matimage')
        return this.rich.picture(
          attributes.uri ?? `data:${attributes.imagtype ?? 'image/png'};base64,${textOf(material)}`,
          attributes.label,
        );
      const isHtml = attributes.texttype
        ? /html/i.test(attributes.texttype)
        : attributes.type === 'HTML' || /<\/\w|<(br|img)\b|&#?\w+;/i.test(rawText(material));
      const children = material.children.map((child) =>
        typeof child === 'string' ? change(child) : child,
      );
      return this.rich.within({ ...material, children }, isHtml);
    });
    return parts.length === 1 ? parts[0]! : parts.map((children) => ({ tag: 'div', children }));
  }

  /** Gives the comparisons that earn marks for a response, grouped by the condition that holds them. */
  private testsOn(response: Node): Node[][] {
    const addsUp = !/single/i.test(response.attributes.rcardinality ?? 'single');
    // Brightspace names a blank by its label, and a row of matches by `respident`.
    const blanks = findAll(findAll(response, 'render_fib')[0], 'response_label');
    const { ident, respident } = response.attributes;
    const idents = new Set([
      ident ?? respident,
      ...blanks.map(({ attributes }) => attributes.ident),
    ]);
    return conditionsOn(this.conditions, this.responses.length > 1 ? idents : undefined, addsUp);
  }

  private rightLabels(response: Node): Node[] {
    const labels = new Map(
      findAll(response, 'response_label').map((label) => [label.attributes.ident, label]),
    );
    const tests = this.testsOn(response)
      .flat()
      .filter(({ name }) => !/^var[gl]t/.test(name));
    // Brightspace tests each label for its place in the order.
    const isByPlace =
      /ordered/i.test(response.attributes.rcardinality ?? '') &&
      tests.every(({ attributes }) => labels.has(attributes.respident));
    if (isByPlace)
      return tests
        .sort((a, b) => Number(textOf(a)) - Number(textOf(b)))
        .map(({ attributes }) => labels.get(attributes.respident)!);
    return tests.flatMap((test) => {
      const text = textOf(test);
      if (!text) return labels.get(test.attributes.respident) ?? [];
      if (!labels.has(text)) flaw('badKey', { text });
      return labels.get(text) ?? [];
    });
  }

  private keyOf(response: Node): GapKey {
    const labels = findAll(response, 'response_label');
    const [choices] = findAll(response, 'render_choice');
    const [field] = findAll(response, 'render_fib');
    if (!choices) {
      const tests = this.testsOn(response);
      const isNumber =
        response.name === 'response_num' ||
        /decimal|integer|scientific/i.test(field?.attributes.fibtype ?? '') ||
        /numeric/i.test(this.type);
      if (isNumber) return numberKey(tests.flatMap(numbersIn));
      const wildcards = tests.flat().some(({ name }) => name === 'varsubstring');
      const texts = tests
        .flat()
        .map((test) => (test.name === 'varsubstring' ? `*${textOf(test)}*` : textOf(test)));
      return textKey(texts, {
        ...(wildcards && { wildcards }),
        exactCase: tests.flat().some(({ attributes }) => /yes/i.test(attributes.case ?? '')),
      });
    }
    // Canvas lists a typed blank's accepted answers as if they were choices.
    if (
      /multiple_blanks/.test(this.type) &&
      !/dropdown|wordbank/.test(labels[0]?.attributes.answer_type ?? '')
    ) {
      const texts = labels.map((label) => plainText(this.toProse(label)));
      const { scoring_algorithm: method, ignore_case: ignoresCase } = labels[0]?.attributes ?? {};
      if (method === 'TextRegex' && /[\\^$*+?()[\]{}|]/.test(texts.join('')))
        flaw('unsupported', { kind: WORDS.kinds.pattern });
      const wildcards = method === 'TextContainsAnswer';
      return textKey(wildcards ? texts.map((text) => `*${text}*`) : texts, {
        wildcards,
        exactCase: ignoresCase === 'false',
      });
    }
    const right = this.rightLabels(response);
    const options = labels.map((label) => ({
      text: this.toProse(label),
      isRight: right.includes(label),
    }));
    return choiceKey(
      options,
      /multiple.answer|multi-select/i.test(this.type) ||
        ((this.responses.length === 1 || right.length > 1) &&
          /multiple/i.test(response.attributes.rcardinality ?? '')),
      /^no/i.test(choices.attributes.shuffle ?? ''),
    );
  }
}

export const banksIn = (roots: Node[]) =>
  new Set(
    roots.flatMap((root) => findAll(root, 'objectbank')).map(({ attributes }) => attributes.ident),
  );

/** `banks` names the question banks that came in the same file or zip. */
export function readQti1(root: Node, collector: Collector, banks: Set<string | undefined>): void {
  const topic = findAll(root, 'assessment', 'objectbank')[0]?.attributes.title;
  const items = findAll(root, 'item');
  collector.expect(items.length);
  for (const item of items)
    collector.add(
      'line',
      item.line,
      () => ({ ...new ItemReader(item, collector.rich).readQuestion(), topic }),
      () => ({ prompt: stripTags(textOf(findAll(item, 'mattext', 'mat_formattedtext')[0])) }),
    );
  // Canvas exports a quiz without the banks that it draws from.
  for (const draw of findAll(root, 'sourcebank_ref'))
    if (!banks.has(textOf(draw))) collector.add('line', draw.line, () => skip('noBank'));
}
