// Reads Moodle's XML export.
import { plainText } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion, ReaderContext } from '../collector.js';
import { choiceKey, matchingQuestion, orderingQuestion } from '../keys.js';
import { parseLevel } from '../levels.js';
import { gapMark, plainProse, stripTags } from '../rich-text.js';
import { flaw } from '../skips.js';
import { childOf, childrenOf, findAll, mapText, rawText, textOf, type Node } from '../tree.js';
import { inSpanish, trueFalseKey } from '../true-false.js';
import { takeGaps } from './cloze.js';
import { fromMarkdown } from './markdown.js';
import {
  bestAnswers,
  topicOf,
  unmarkedKey,
  weightedChoice,
  weightedNumber,
  weightedText,
} from './weighted.js';

const TRUE = /^(true|vrai|wahr|verdadei?ro|vero|waar)$/i;
const FALSE = /^(false|faux|falsch|falso|onwaar)$/i;

function readBody(question: Node, { rich, t }: ReaderContext): ParsedQuestion {
  const { type = '' } = question.attributes;
  const toProse = (node?: Node, change = (text: string) => text) => {
    const text = childOf(node, 'text') ?? node;
    if (node?.attributes.format === 'markdown' && !childrenOf(text).length)
      return rich.html(fromMarkdown(change(rawText(text))));
    return rich.within(text && mapText(text, change), node?.attributes.format !== 'plain_text');
  };
  const promptWith = (change?: (text: string) => string) =>
    toProse(childOf(question, 'questiontext'), change);
  const flag = (name: string) =>
    childOf(question, name) ? /^(1|true)$/i.test(textOf(childOf(question, name))) : undefined;
  const answers = childrenOf(question, 'answer').map((node) => ({
    node,
    weight: parseFloat(node.attributes.fraction?.replace(',', '.') ?? '') || 0,
    raw: textOf(childOf(node, 'text') ?? node),
  }));
  const gaps: GapKey[] = [];

  switch (type) {
    case 'multichoice':
    case 'oumultiresponse':
    case 'multichoiceset': {
      const several =
        type !== 'multichoice' || (flag('single') === undefined ? undefined : !flag('single'));
      const written = answers.map(({ node, weight }) => ({ text: toProse(node), weight }));
      return {
        prompt: promptWith(),
        key: weightedChoice(written, several, flag('shuffleanswers') === false),
      };
    }
    case 'truefalse': {
      const [right] = bestAnswers(answers);
      if (!right) {
        const key = unmarkedKey(answers.map(({ raw }) => [raw]));
        return { prompt: promptWith(), key };
      }
      const key = trueFalseKey(
        !FALSE.test(right.raw) && (TRUE.test(right.raw) || right === answers[0]),
        t,
      );
      // Portuguese and Italian say “falso” too, but differ in their word for true.
      const isSpanish = answers.every(({ raw }) => /^(verdadero|falso)$/i.test(raw));
      return { prompt: promptWith(), key: isSpanish ? inSpanish(key, t) : key };
    }
    case 'shortanswer':
      return {
        prompt: promptWith(),
        key: weightedText(
          answers.map(({ raw, weight }) => ({ text: plainProse(raw), weight })),
          flag('usecase'),
        ),
      };
    case 'numerical':
      return {
        prompt: promptWith(),
        key: weightedNumber(
          answers.map(({ node, raw, weight }) => ({
            text: `${raw}:${textOf(childOf(node, 'tolerance'))}`,
            weight,
          })),
        ),
      };
    case 'matching':
    case 'match':
    case 'ddmatch':
      return matchingQuestion(
        promptWith(),
        childrenOf(question, 'subquestion').map((pair) => [
          toProse(pair),
          plainText(toProse(childOf(pair, 'answer'))),
        ]),
      );
    case 'ordering':
      return orderingQuestion(
        promptWith(),
        answers.map(({ node }) => plainText(toProse(node))),
      );
    case 'cloze':
    case 'multianswer':
      return {
        prompt: promptWith((text) => takeGaps(text, rich, gaps)),
        key: { kind: 'gaps', gaps },
      };
    case 'gapselect':
    case 'ddwtos': {
      const words = childrenOf(question, 'selectoption', 'dragbox').map((node) => ({
        text: toProse(node),
        group: textOf(childOf(node, 'group')),
      }));
      const mark = (_: string, number: string) => {
        const right = words[Number(number) - 1];
        if (!right) {
          flaw('badKey', { text: number });
          return gapMark(gaps.push(unmarkedKey(words.map(({ text }) => text))) - 1);
        }
        const options = words
          .filter(({ group }) => group === right.group)
          .map(({ text }) => ({ text, isRight: plainText(text) === plainText(right.text) }));
        return gapMark(gaps.push(choiceKey(options)) - 1);
      };
      return {
        prompt: promptWith((text) => text.replace(/\[\[(\d+)\]\]/g, mark)),
        key: { kind: 'gaps', gaps },
      };
    }
    default:
      flaw(type === 'description' ? 'notAQuestion' : 'unsupported', { kind: type });
      return {
        prompt: promptWith(),
        key: weightedChoice(answers.map(({ node, weight }) => ({ text: toProse(node), weight }))),
      };
  }
}

function readQuestion(question: Node, context: ReaderContext, topic?: string): ParsedQuestion {
  const { rich } = context;
  if (question.isUnclosed) flaw('unclosed');
  rich.findFile = (path) =>
    rawText(
      findAll(question, 'file').find(({ attributes }) => path.endsWith(`/${attributes.name}`)),
    );
  const body = readBody(question, context);
  const picture = textOf(childOf(question, 'image_base64'));
  if (picture)
    body.prompt.push({ tag: 'div', children: rich.picture(`data:image/png;base64,${picture}`) });
  const explanation = rich.within(childOf(childOf(question, 'generalfeedback'), 'text'));
  const level = findAll(question, 'tag')
    .map(textOf)
    .find((tag) => !/^\d$/.test(tag) && parseLevel(tag));
  return { ...body, topic, explanation, level };
}

const remainsOf = (question: Node) => ({
  prompt: stripTags(textOf(childOf(childOf(question, 'questiontext'), 'text'))),
});

export function readMoodleXml(root: Node, collector: Collector): void {
  const questions = findAll(root, 'question');
  collector.expect(questions.filter(({ attributes }) => attributes.type !== 'category').length);
  let topic: string | undefined;
  for (const question of questions) {
    if (question.attributes.type === 'category') {
      topic = topicOf(textOf(childOf(question, 'category')));
      continue;
    }
    collector.add(
      'line',
      question.line,
      () => readQuestion(question, collector, topic),
      () => remainsOf(question),
    );
  }
}
