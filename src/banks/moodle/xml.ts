// Reads Moodle's XML export.
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion, ReaderContext } from '../collector.js';
import { gapsKey, matchingQuestion, orderingQuestion } from '../keys.js';
import { parseLevel } from '../levels.js';
import type { Unit } from '../number-key.js';
import { LooseText, Passage } from '../passages.js';
import { plainProse, stripTags, type RichText } from '../rich-text.js';
import { flaw } from '../skips.js';
import { childOf, childrenOf, findAll, mapText, rawText, textOf, type Node } from '../tree.js';
import { inSpanish, trueFalseKey } from '../true-false.js';
import { readCalculated } from './calculated.js';
import { takeGaps } from './cloze.js';
import { languageFilter } from './languages.js';
import { fromMarkdown } from './markdown.js';
import {
  bestAnswers,
  topicOf,
  unmarkedKey,
  weightedChoice,
  weightedNumber,
  weightedText,
  withWrongFeedback,
} from './weighted.js';
import { wordGapTaker } from './word-gaps.js';

const TRUE = /^(true|vrai|wahr|verdadei?ro|vero|waar)$/i;
const FALSE = /^(false|faux|falsch|falso|onwaar)$/i;
/** The value of `showunits` with which only the number is asked for. */
const UNITS_UNUSED = '3';

/** Reads an element that has a `text` and a `format`. `change` works on the text before it is parsed. */
function proseOf(node: Node | undefined, rich: RichText, change = (text: string) => text) {
  const text = childOf(node, 'text') ?? node;
  if (node?.attributes.format === 'markdown' && !childrenOf(text).length)
    return rich.html(fromMarkdown(change(rawText(text))));
  return rich.within(text && mapText(text, change), node?.attributes.format !== 'plain_text');
}

function unitsOf(question: Node): Unit[] {
  if (textOf(childOf(question, 'showunits')) === UNITS_UNUSED) return [];
  const isBefore = textOf(childOf(question, 'unitsleft')) === '1';
  const units = childrenOf(childOf(question, 'units'), 'unit')
    .map((unit) => ({
      name: textOf(childOf(unit, 'unit_name')),
      multiplier: textOf(childOf(unit, 'multiplier')) || '1',
      ...(isBefore && { isBefore }),
    }))
    .filter(({ name, multiplier }) => name && Number(multiplier) !== 0);
  // The key is in the unit whose multiplier is 1, which a file need not list first, or at all.
  const own = units.find(({ multiplier }) => Number(multiplier) === 1);
  return own ? [own, ...units.filter((unit) => unit !== own)] : [];
}

/** A short answer is plain text, though some tools write its powers as HTML. */
const shortAnswer = (raw: string, rich: RichText) =>
  /[^\s>]<(su[bp])>[^<>]+<\/\1>/i.test(raw) ? rich.html(raw) : plainProse(raw);

const explanationOf = (question: Node, rich: RichText) =>
  rich.feedback(() => proseOf(childOf(question, 'generalfeedback'), rich));

function readBody(question: Node, { rich, t }: ReaderContext): ParsedQuestion {
  const { type = '' } = question.attributes;
  const toProse = (node?: Node, change?: (text: string) => string) => proseOf(node, rich, change);
  const feedbackOf = (answer?: Node) => rich.feedback(() => toProse(childOf(answer, 'feedback')));
  const promptWith = (change?: (text: string) => string) =>
    toProse(childOf(question, 'questiontext'), change);
  const flag = (name: string) =>
    childOf(question, name) ? /^(1|true)$/i.test(textOf(childOf(question, name))) : undefined;
  const answers = childrenOf(question, 'answer').map((node) => ({
    node,
    weight: parseFloat(node.attributes.fraction?.replace(',', '.') ?? '') || 0,
    raw: textOf(childOf(node, 'text') ?? node),
  }));
  const weighted = <Text>(textOfAnswer: (answer: (typeof answers)[number]) => Text) =>
    answers.map((answer) => ({
      text: textOfAnswer(answer),
      weight: answer.weight,
      feedback: answer.weight < 100 ? feedbackOf(answer.node) : [],
    }));
  const isOrdered = flag('shuffleanswers') === false;
  const gaps: GapKey[] = [];

  switch (type) {
    case 'multichoice':
    case 'oumultiresponse':
    case 'multichoiceset': {
      const several =
        type !== 'multichoice' || (flag('single') === undefined ? undefined : !flag('single'));
      const written = weighted(({ node }) => toProse(node));
      return { prompt: promptWith(), key: weightedChoice(written, several, isOrdered) };
    }
    case 'truefalse': {
      const [right] = bestAnswers(answers);
      if (!right) {
        const key = unmarkedKey(answers.map(({ raw }) => [raw]));
        return { prompt: promptWith(), key };
      }
      const isTrue = !FALSE.test(right.raw) && (TRUE.test(right.raw) || right === answers[0]);
      const wrong = answers.find((answer) => answer !== right);
      const key = withWrongFeedback(trueFalseKey(isTrue, t), feedbackOf(wrong?.node));
      // Portuguese and Italian say “falso” too, but differ in their word for true.
      const isSpanish = answers.every(({ raw }) => /^(verdadero|falso)$/i.test(raw));
      return { prompt: promptWith(), key: isSpanish ? inSpanish(key, t) : key };
    }
    case 'shortanswer':
      return {
        prompt: promptWith(),
        key: weightedText(
          weighted(({ raw }) => shortAnswer(raw, rich)),
          flag('usecase'),
        ),
      };
    case 'numerical':
      return {
        prompt: promptWith(),
        key: weightedNumber(
          weighted(({ node, raw }) => `${raw}:${textOf(childOf(node, 'tolerance'))}`),
          unitsOf(question),
        ),
      };
    case 'calculated':
    case 'calculatedsimple':
    case 'calculatedmulti': {
      const several = flag('single') === undefined ? undefined : !flag('single');
      const choosing = type === 'calculatedmulti' ? { several, isOrdered, toProse } : undefined;
      const found = { question, answers: weighted(({ node }) => node), units: unitsOf(question) };
      const explanation = explanationOf(question, rich);
      return readCalculated({ ...found, prompt: promptWith(), explanation, choosing });
    }
    case 'matching':
    case 'match':
    case 'ddmatch':
      return matchingQuestion(
        promptWith(),
        childrenOf(question, 'subquestion').map((pair) => [
          toProse(pair),
          toProse(childOf(pair, 'answer')),
        ]),
      );
    case 'ordering':
      return orderingQuestion(
        promptWith(),
        answers.map(({ node }) => toProse(node)),
      );
    case 'cloze':
    case 'multianswer':
      return {
        prompt: promptWith((text) => takeGaps(text, rich, gaps)),
        key: gapsKey(gaps),
      };
    case 'gapselect':
    case 'ddwtos': {
      const words = childrenOf(question, 'selectoption', 'dragbox').map((node) => ({
        text: toProse(node),
        group: textOf(childOf(node, 'group')),
      }));
      return { prompt: promptWith(wordGapTaker(words, isOrdered, gaps)), key: gapsKey(gaps) };
    }
    default:
      flaw(type === 'description' ? 'notAQuestion' : 'unsupported', { kind: type });
      return {
        prompt: promptWith(),
        key: weightedChoice(weighted(({ node }) => toProse(node))),
      };
  }
}

/** Lets the question's texts find the files that it holds. */
function offerFiles(question: Node, rich: RichText): void {
  const files = new Map<string | undefined, string>();
  for (const file of findAll(question, 'file').reverse())
    files.set(file.attributes.name, rawText(file));
  rich.findFile = (path) => files.get(path.slice(path.lastIndexOf('/') + 1));
}

/** The question's text is filtered first, as it decides the language of the rest. */
function inOneLanguage(question: Node, readerTag: string): Node {
  const filter = languageFilter(readerTag);
  filter(rawText(childOf(childOf(question, 'questiontext'), 'text')));
  return mapText(question, filter);
}

function readQuestion(question: Node, context: ReaderContext): ParsedQuestion {
  const { rich } = context;
  if (question.isUnclosed) flaw('unclosed');
  const body = readBody(question, context);
  const picture = textOf(childOf(question, 'image_base64'));
  if (picture)
    body.prompt.push({ tag: 'div', children: rich.picture(`data:image/png;base64,${picture}`) });
  const explanation = body.explanation ?? explanationOf(question, rich);
  const level = findAll(question, 'tag')
    .map(textOf)
    .find((tag) => !/^\d$/.test(tag) && parseLevel(tag));
  return { ...body, explanation, level };
}

const remainsOf = (question: Node) => ({
  prompt: stripTags(textOf(childOf(childOf(question, 'questiontext'), 'text'))),
});

export function readMoodleXml(root: Node, collector: Collector): void {
  const questions = findAll(root, 'question');
  collector.expect(questions.filter(({ attributes }) => attributes.type !== 'category').length);
  const { rich, t } = collector;
  let topic: string | undefined;
  let description: LooseText | undefined;
  for (const written of questions) {
    // A question that is not closed holds those after it, which are read in their turn.
    const own = written.children.filter(
      (child) => typeof child === 'string' || child.name !== 'question',
    );
    const question = inOneLanguage({ ...written, children: own }, t.tag);
    const { type } = question.attributes;
    if (type === 'category') {
      topic = topicOf(textOf(childOf(question, 'category')));
      description = undefined;
      continue;
    }
    offerFiles(question, rich);
    const isDescription = type === 'description';
    if (isDescription)
      description = new LooseText(
        new Passage(rich, () => proseOf(childOf(question, 'questiontext'), rich)),
      );
    const read = () => {
      const parsed = readQuestion(question, collector);
      const prompt = isDescription ? undefined : description?.offerTo(parsed.prompt);
      return { ...parsed, prompt: prompt ?? parsed.prompt, topic };
    };
    collector.add('line', question.line, read, () => remainsOf(question));
  }
}
