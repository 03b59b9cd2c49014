// Reads Moodle's GIFT format, once `gift-entries.ts` has cut the file into questions.
import { BLANK } from '../../engine/questions/prose.js';
import type { Collector, ParsedQuestion } from '../collector.js';
import { gapsKey, keyAsWritten, matchingQuestion } from '../keys.js';
import { LooseText, Passage } from '../passages.js';
import { SURENESS, type Claim } from '../reader.js';
import { gapMark, stripTags } from '../rich-text.js';
import { checkChoiceCount, flaw } from '../skips.js';
import {
  answersIn,
  feedbackProse,
  formatOf,
  keyOf,
  toProse,
  type GiftContext,
} from './gift-answers.js';
import { giftEntries, unhide, type Entry } from './gift-entries.js';
import { languageFilter } from './languages.js';
import { parseWeighted, topicOf } from './weighted.js';

/** How much of a file is looked at to judge how sure its format is. */
const SAMPLE = 100_000;
const HEADING = /^[ \t]*(::.*::|\$CATEGORY:)/m;
const BLOCK = /(^|[^\\])\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/gi;

function titleAndText(text: string): [title: string, text: string] {
  const [, title = '', rest = ''] = /^\s*(?:::([^]*?)::)?([^]*)$/.exec(text)!;
  return [title, rest];
}

/** A lone short answer needs no sign. */
function withBareAnswer(entry: Entry): Entry {
  if (entry.blocks.length) return entry;
  const bare = /^([^{}]*)\{(?!mlang)([^{}]+)\}([^{}]*)$/.exec(titleAndText(entry.texts[0]!)[1]);
  return bare ? { ...entry, texts: [bare[1]!, bare[3]!], blocks: [`=${bare[2]}`] } : entry;
}

function readQuestion({ texts, blocks, isUnclosed }: Entry, context: GiftContext): ParsedQuestion {
  if (isUnclosed) flaw('unclosed');
  const [title, first] = titleAndText(texts[0]!);
  if (!blocks.length) {
    flaw('notAQuestion');
    return { prompt: toProse(first.trim() || title, context), key: keyAsWritten([]) };
  }
  checkChoiceCount(blocks.length);
  const bodies = blocks.map((block) => block.split('####', 2));
  const [body = '', general] = bodies[0]!;
  const answers = answersIn(body);
  const isPair = (answer: string) =>
    /^\s*=/.test(answer) && parseWeighted(answer).text.includes('->');
  const isMatching = answers.length > 1 && answers.every(isPair);
  const isAtEnd = blocks.length === 1 && !texts[1]?.replace(/<\/\w+>|[\s.]/g, '');
  // No text follows a block that is not closed.
  const marked = first + blocks.map((_, at) => gapMark(at) + (texts[at + 1] ?? '')).join('');
  const asked = isAtEnd ? first.trim() || title : marked;
  const prompt = toProse(isMatching ? first : asked, context);
  const feedback =
    general ?? answers.map(parseWeighted).find(({ weight }) => weight === 100)?.feedback;
  const explanation = feedbackProse(feedback, context);
  if (!isMatching) {
    const gaps = bodies.map(([block]) => keyOf(block!, context));
    return { prompt, explanation, key: isAtEnd ? gaps[0]! : gapsKey(gaps) };
  }
  const pairs = answers.map((answer) => parseWeighted(answer).text.split(/->([^]*)/));
  return {
    explanation,
    ...matchingQuestion(
      prompt,
      pairs.map(([left, right]) => [toProse(left!, context), toProse(right!, context)]),
    ),
  };
}

const remainsOf = ({ texts }: Entry) => ({
  prompt: stripTags(
    unhide(
      texts
        .filter((text) => text.trim())
        .join(BLANK)
        .replace(/^\s*(::.*?::)?\s*(\[\w+\])?/, ''),
    ),
  ),
});

function readGift(text: string, collector: Collector): void {
  const { rich, t } = collector;
  const entries = giftEntries(text);
  collector.expect(entries.length);
  let description: LooseText | undefined;
  let category: string | undefined;
  let topic: string | undefined;
  for (const written of entries) {
    const entry = withBareAnswer(written);
    if (entry.category !== category) {
      category = entry.category;
      topic = topicOf(languageFilter(t.tag)(unhide(category)));
      description = undefined;
    }
    const [, first] = titleAndText(entry.texts[0]!);
    const context = { rich, t, inOneLanguage: languageFilter(t.tag), format: formatOf(first) };
    const isDescription = !entry.blocks.length;
    if (isDescription)
      description = new LooseText(new Passage(rich, () => toProse(first, context)));
    const read = () => {
      const question = readQuestion(entry, context);
      const prompt = isDescription ? undefined : description?.offerTo(question.prompt);
      return { ...question, prompt: prompt ?? question.prompt, topic };
    };
    collector.add('line', entry.line, read, () => remainsOf(written));
  }
}

/** Program code in a typed quiz can look like an answer block, but most of its questions will have none. */
function surenessOf(text: string): number | undefined {
  const sample = text.slice(0, SAMPLE);
  const hasHeading = HEADING.test(sample) && text.includes('{');
  if (text.search(BLOCK) < 0) return hasHeading ? SURENESS.likely : undefined;
  const blocks = sample.match(BLOCK)?.length ?? 0;
  const paragraphs = sample.trim().split(/\n\n+/).length;
  return hasHeading || 2 * blocks >= paragraphs ? SURENESS.likely + 0.75 : SURENESS.possible + 0.5;
}

export function claim(text: string): Claim | undefined {
  const sureness = surenessOf(text);
  if (!sureness) return undefined;
  return {
    sureness,
    read(collector) {
      readGift(text, collector);
      return 'gift';
    },
  };
}
