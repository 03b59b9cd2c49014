// Reads Moodle's GIFT format, once `gift-entries.ts` has cut the file into questions.
import { SURENESS, type Claim } from '../reader.js';
import { BLANK, plainText, type Prose } from '../../engine/questions/prose.js';
import type { GapKey } from '../../engine/questions/question.js';
import type { Collector, ParsedQuestion, ReaderContext } from '../collector.js';
import { keyAsWritten, matchingQuestion } from '../keys.js';
import { gapMark, isBlank, plainProse, stripTags, type RichText } from '../rich-text.js';
import { flaw } from '../skips.js';
import { trueFalseKey } from '../true-false.js';
import { WORDS } from '../wording.js';
import { takeGaps } from './cloze.js';
import { giftEntries, isGift, unhide, type Entry } from './gift-entries.js';
import { fromMarkdown } from './markdown.js';
import {
  parseWeighted,
  topicOf,
  weightedChoice,
  weightedNumber,
  weightedText,
} from './weighted.js';

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;
const HAS_MARKUP = /<\/[a-z][^<>]*>|<(br|img|hr)\b[^<>]*>|&(#\d+|[a-z]+);/i;

const formatOf = (text: string) => FORMAT.exec(text)?.[1]?.toLowerCase();

/** An answer with no format of its own has its question's. */
function toProse(text: string, rich: RichText, inherited?: string): Prose {
  const format = formatOf(text) ?? (inherited === 'html' ? undefined : inherited);
  const body = unhide(text.replace(FORMAT, ''));
  if (format === 'html') return rich.html(body);
  if (format === 'plain' || (format !== 'markdown' && !HAS_MARKUP.test(body)))
    return plainProse(body);
  const written = rich.html(format === 'markdown' ? fromMarkdown(body) : body);
  // A lone tag with nothing to show, such as `<br>`, is what the question is about.
  const isLone = inherited !== 'html' && /^\s*(<[^<>]+>(<\/\w+>)?|&\w+;)\s*$/.test(body);
  return isLone && isBlank(written) ? plainProse(body) : written;
}

/** Cuts before each `~`, and before each `=` that follows a space and is joined to its answer. */
function cutBySpacing(block: string): string[] {
  const starts = [...block.matchAll(/~|\s(?==(?:\S|\s*->))/g)].map(({ 0: sign, index }) =>
    sign === '~' ? index : index + 1,
  );
  return [0, ...starts]
    .map((start, at) => block.slice(start, starts[at]))
    .filter((answer) => answer.trim());
}

/** An `=` in the middle of an answer, as in `~x = 3`, is seldom escaped. */
function answersIn(block: string): string[] {
  const cut = (at: RegExp) => block.split(at).filter((answer) => answer.trim());
  const hasRightAnswer = (answers: string[]) =>
    answers.some((answer) => /^\s*(=|~\s*%\d)/.test(answer));
  const byLine = cut(/^(?=[ \t]*[=~])/m);
  const bySpace = cutBySpacing(block);
  if (byLine.length > 1 && hasRightAnswer(byLine) && !/\S[ \t]+~\S/.test(block)) return byLine;
  // In `= four = 4` and `=four=4` every sign is spaced alike, which those of `=x = 4` are not.
  const isList =
    !block.includes('~') && /^\s*=(\s\S{2}|[^\s=]{2,}=[^\s=])/.test(block) && bySpace.length === 1;
  return hasRightAnswer(bySpace) && !isList ? bySpace : cut(/(?=[=~])/);
}

function keyOf(block: string, { rich, t }: ReaderContext, format?: string): GapKey {
  const body = block.trim();
  if (!body) flaw('unsupported', { kind: WORDS.kinds.essay });
  if (/^(T|F|TRUE|FALSE)\s*(#|$)/i.test(body)) return trueFalseKey(/^t/i.test(body), t);
  if (/^\d*:[A-Z_]+:/.test(body)) {
    const gaps: GapKey[] = [];
    takeGaps(`{${unhide(body)}}`, rich, gaps);
    if (!gaps[0]) flaw('malformed');
    return gaps[0] ?? keyAsWritten([unhide(body)]);
  }
  if (body.startsWith('#')) {
    const numbers = body
      .slice(1)
      .trim()
      .replace(/^(?![=~])/, '=');
    return weightedNumber(
      answersIn(numbers)
        .map(parseWeighted)
        .map(({ text, weight }) => ({ text: unhide(text), weight })),
    );
  }
  const answers = answersIn(body);
  const isChoice = answers.some((answer) => /^\s*~/.test(answer));
  const written = answers.map(parseWeighted).map(({ text, weight }) => ({
    text: toProse(text, rich, isChoice ? format : undefined),
    weight,
  }));
  return isChoice ? weightedChoice(written) : weightedText(written);
}

function readQuestion(
  { texts, blocks, isUnclosed, category }: Entry,
  context: ReaderContext,
): ParsedQuestion {
  const { rich } = context;
  if (isUnclosed) flaw('unclosed');
  const [, title = '', first = ''] = /^\s*(?:::([^]*?)::)?([^]*)$/.exec(texts[0]!)!;
  // A lone short answer needs no sign.
  const bare = !blocks.length && /^([^{}]*)\{([^{}]+)\}([^{}]*)$/.exec(first);
  if (bare)
    return readQuestion(
      { texts: [bare[1]!, bare[3]!], blocks: [`=${bare[2]}`], category, line: 0 },
      context,
    );
  if (!blocks.length) {
    flaw('notAQuestion');
    const prompt = toProse(first.trim() || title, rich);
    return { prompt, key: keyAsWritten([]), topic: topicOf(unhide(category)) };
  }

  const bodies = blocks.map((block) => block.split('####'));
  const [body = '', general] = bodies[0]!;
  const answers = answersIn(body);
  const feedback =
    general ?? answers.map(parseWeighted).find(({ weight }) => weight === 100)?.feedback;
  const about = {
    topic: topicOf(unhide(category)),
    explanation: toProse(feedback ?? '', rich, formatOf(first)),
  };
  const isAtEnd = blocks.length === 1 && !texts[1]?.replace(/<\/\w+>|[\s.]/g, '');
  // No text follows a block that is not closed.
  const marked = [first, ...blocks.map((_, at) => texts[at + 1] ?? '')]
    .map((text, at) => (at ? gapMark(at - 1) + text : text))
    .join('');
  const prompt = toProse(isAtEnd ? first.trim() || title : marked, rich);
  const isPair = (answer: string) =>
    /^\s*=/.test(answer) && parseWeighted(answer).text.includes('->');
  const isMatching = answers.length > 1 && answers.every(isPair);
  if (!isMatching) {
    const gaps = bodies.map(([block]) => keyOf(block!, context, formatOf(first)));
    return { ...about, prompt, key: isAtEnd ? gaps[0]! : { kind: 'gaps', gaps } };
  }
  const pairs = answers.map((answer) => parseWeighted(answer).text.split(/->([^]*)/));
  return {
    ...about,
    ...matchingQuestion(
      toProse(first, rich),
      pairs.map(([left, right]) => [toProse(left!, rich), plainText(toProse(right!, rich))]),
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
  const entries = giftEntries(text);
  collector.expect(entries.length);
  for (const entry of entries)
    collector.add(
      'line',
      entry.line,
      () => readQuestion(entry, collector),
      () => remainsOf(entry),
    );
}

export function claim(text: string): Claim | undefined {
  if (!isGift(text)) return undefined;
  return {
    sureness: SURENESS.likely,
    read(collector) {
      readGift(text, collector);
      return 'gift';
    },
  };
}
