// Reads one item of QTI 1.2. QTI calls a question an item, a place to answer a response, a choice a
// label, and a text or picture a material.
import { plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { ParsedQuestion, ReaderContext } from '../collector.js';
import { EXPORTS } from '../export-wording.js';
import {
  choiceKey,
  gapsKey,
  keyAsWritten,
  matchingQuestion,
  orderingQuestion,
  textKey,
} from '../keys.js';
import { typedText } from '../markup/one-line.js';
import { numberKey } from '../number-key.js';
import { checkElementCount, gapMark, isBlank } from '../rich-text.js';
import { checkChoiceCount, doubt, flaw } from '../skips.js';
import { childOf, childrenOf, countElements, findAll, textOf, type Node } from '../tree.js';
import { WORDS } from '../wording.js';
import { eitherOrWord, normalizeMatchingQuestion, quizBowlPhrases } from './blackboard.js';
import { materialsOf, proseOf } from './materials.js';
import { conditionsOf, conditionsOn, feedbackByLabel, numbersIn } from './scoring-1.js';

export const RESPONSES = ['response_lid', 'response_grp', 'response_str', 'response_num'];

/** Gives the first of an item's metadata whose label matches. */
export function metadataOf(item: Node, label: RegExp): string {
  const fields = findAll(item, 'qtimetadatafield', 'qti_metadatafield');
  const field = fields.find((each) => label.test(textOf(childOf(each, 'fieldlabel'))));
  return textOf(childOf(field, 'fieldentry'));
}

export class ItemReader {
  private readonly type: string;
  private readonly responses: Node[];
  private readonly conditions;

  constructor(
    private readonly node: Node,
    private readonly context: ReaderContext,
  ) {
    checkElementCount(countElements([node]));
    this.type =
      metadataOf(node, /question_?type|cc_profile/i) ||
      textOf(findAll(node, 'bbmd_questiontype')[0]);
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
    for (const response of responses) checkChoiceCount(findAll(response, 'response_label').length);
    if (
      this.conditions.some(({ method }) => method === 'MATCHES') ||
      findAll(node, 'answer_is_regexp').some((flag) => textOf(flag) === 'yes')
    )
      flaw('unsupported', { kind: WORDS.kinds.pattern });
    normalizeMatchingQuestion(childOf(node, 'presentation'));
    const general = childrenOf(node, 'itemfeedback').find(({ attributes }) =>
      /^general/.test(attributes.ident ?? ''),
    );
    if (!responses[0]) flaw('notAQuestion');
    const body = responses[0]
      ? this.readBody(responses[0])
      : { prompt: this.toProse(childOf(node, 'presentation')), key: keyAsWritten([]) };
    return { ...body, explanation: this.feedbackIn(general) };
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
    checkChoiceCount(placed.length);
    if (placed.length) return { prompt, key: this.keyOfGaps(placed) };

    if (/categorization/.test(type)) {
      return matchingQuestion(
        prompt,
        responses.flatMap((group) =>
          this.rightLabels(group).map((label): [Prose, Prose] => [
            this.toProse(label),
            this.toProse(group),
          ]),
        ),
      );
    }
    if (/ordered/i.test(first.attributes.rcardinality ?? ''))
      return orderingQuestion(
        prompt,
        this.rightLabels(first).map((label) => this.toProse(label)),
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
        key: this.keyOfGaps(responses),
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
      key: this.keyOfGaps(asked),
    };
  }

  private toProse(node?: Node, change?: (text: string) => string): Prose {
    return proseOf(node, this.context.rich, change);
  }

  private feedbackIn(node?: Node): Prose {
    return this.context.rich.feedback(() => this.toProse(node));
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
    checkChoiceCount(new Set(tests.map(textOf)).size);
    const rights = tests.flatMap((test) => {
      const text = textOf(test);
      if (!text) return labels.get(test.attributes.respident) ?? [];
      if (!labels.has(text)) flaw('badKey', { text });
      return labels.get(text) ?? [];
    });
    return [...new Set(rights)];
  }

  private keyOfGaps(responses: Node[]) {
    const keys = new Map(
      [...new Set(responses)].map((response) => [response, this.keyOf(response)]),
    );
    return gapsKey(responses.map((response) => keys.get(response)!));
  }

  private typedKeyOf(response: Node): GapKey {
    const [field] = findAll(response, 'render_fib');
    const isNumber =
      response.name === 'response_num' ||
      /decimal|integer|scientific/i.test(field?.attributes.fibtype ?? '') ||
      /numeric/i.test(this.type);
    if (isNumber) return numberKey(this.testsOn(response).flatMap(numbersIn));
    const isQuizBowl = /quiz bowl/i.test(this.type);
    if (isQuizBowl) doubt(EXPORTS.quizBowl);
    const tests = isQuizBowl ? quizBowlPhrases(this.node) : this.testsOn(response).flat();
    const containing = new Set(
      this.conditions.flatMap(({ method, tests }) => (method === 'CONTAINS' ? tests : [])),
    );
    const isPart = (test: Node) => test.name === 'varsubstring' || containing.has(test);
    const wildcards = tests.some(isPart);
    return textKey(
      tests.map((test) => (isPart(test) ? `*${textOf(test)}*` : textOf(test))),
      {
        ...(wildcards && { wildcards }),
        exactCase: tests.some(({ attributes }) => /yes/i.test(attributes.case ?? '')),
      },
    );
  }

  private keyOf(response: Node): GapKey {
    const labels = findAll(response, 'response_label');
    const [choices] = findAll(response, 'render_choice');
    if (!choices) return this.typedKeyOf(response);
    // Canvas lists a typed blank's accepted answers as if they were choices.
    if (
      /multiple_blanks/.test(this.type) &&
      !/dropdown|wordbank/.test(labels[0]?.attributes.answer_type ?? '')
    ) {
      const texts = labels.map((label) => typedText(this.toProse(label)));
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
    // Where responses share their labels' names, feedback could be for any of them.
    const feedbacks = this.responses.length === 1 ? feedbackByLabel(this.node) : undefined;
    const options = labels.map((label) => {
      const text = this.toProse(label);
      const word = eitherOrWord(plainText(text), this.context.t);
      const isRight = right.includes(label);
      const feedback = isRight ? undefined : feedbacks?.get(label.attributes.ident);
      return {
        text: word ? [word] : text,
        isRight,
        feedback: feedback && this.context.rich.repeated(() => this.feedbackIn(feedback)),
      };
    });
    return choiceKey(
      options,
      /multiple.answer|multi-select/i.test(this.type) ||
        ((this.responses.length === 1 || right.length > 1) &&
          /multiple/i.test(response.attributes.rcardinality ?? '')),
      /^no/i.test(choices.attributes.shuffle ?? ''),
    );
  }
}
