// Reads a quiz as a teacher types it, in plain text or Markdown. Aiken is the strictest such layout.
// Text becomes lines (`source.ts`), lines become tokens (`tokens.ts`), tokens are gathered into entries
// (`parse.ts`), and each entry is made a question (`question.ts`).
import type { Collector, Remains } from '../collector.js';
import { LIMITS } from '../limits.js';
import type { Claim } from '../reader.js';
import type { QuizContext } from './context.js';
import type { Entry } from './entry.js';
import { isMarkdown, markdownSource } from './markdown-blocks.js';
import { hasStyleKey } from './marks.js';
import { parseQuiz, type Quiz } from './parse.js';
import { attachPassages } from './passages.js';
import { ProseMaker } from './prose.js';
import { questionOf } from './question.js';
import { plainSource, withoutPictureData, type Source } from './source.js';
import { join } from './styled.js';
import { AIKEN_ANSWER, isAiken, surenessOf } from './sureness.js';

const SAMPLE = { characters: 200_000, lines: 5000 };

function contextOf(source: Source, entries: Entry[], { t, rich }: Collector): QuizContext {
  const withChoices = entries.filter(({ choices }) => choices.length);
  const initials = entries
    .map(({ answers, choices }) => (!choices.length && answers[0]?.text) || '')
    .filter((answer) => /^[TVF]\.?$/i.test(answer));
  return {
    t,
    prose: new ProseMaker(source.embeds, rich),
    format: source.format !== 'word' && isAiken(entries) ? 'aiken' : source.format,
    isKeyedByStyle: withChoices.filter(hasStyleKey).length >= withChoices.length / 2,
    hasChoices: !!withChoices.length,
    hasInitials: initials.length > 1 && initials.some((initial) => !/f/i.test(initial)),
  };
}

const remainsOf = ({ prompt, choices }: Entry, { prose }: QuizContext): Remains => ({
  prompt: prose.typed(join(prompt, '\n')).slice(0, LIMITS.characters),
  answers: choices
    .slice(0, LIMITS.choices)
    .map(({ lines }) => ({ text: prose.typed(join(lines, ' ')), isRight: false })),
});

/** Hands each question to the collector, and gives the name of the format. */
export function readQuiz(source: Source, quiz: Quiz, collector: Collector): string {
  const { entries } = quiz;
  const notes = quiz.notes.concat(attachPassages(quiz, source.embeds));
  const context = contextOf(source, entries, collector);
  // Word shows no line numbers.
  const hasLines = source.format !== 'word';
  for (const [at, entry] of entries.entries())
    collector.add(
      hasLines ? 'line' : 'question',
      hasLines ? entry.line.number : at + 1,
      () => questionOf(entry, context),
      () => remainsOf(entry, context),
    );
  for (const { reason, line } of notes)
    collector.warn(reason, line && hasLines ? { unit: 'line', number: line.number } : undefined);
  return context.format;
}

function sourceOf(text: string): Source {
  const mayBeAiken = AIKEN_ANSWER.test(text.slice(0, SAMPLE.characters));
  return isMarkdown(text, mayBeAiken) ? markdownSource(text) : plainSource(text);
}

export function claim(text: string): Claim | undefined {
  // An embedded picture could fill the whole sample.
  const start = withoutPictureData(text);
  const sample = start.slice(0, SAMPLE.characters).split('\n', SAMPLE.lines).join('\n');
  const sureness = surenessOf(parseQuiz(sourceOf(sample)).entries);
  if (!sureness) return undefined;
  return {
    sureness,
    read(collector) {
      const source = sourceOf(text);
      return readQuiz(source, parseQuiz(source), collector);
    },
  };
}
