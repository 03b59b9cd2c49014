// Gives questions the passage, table or picture that stands above them, and doubts those that lack theirs.

import { quote } from '../../engine/settings.js';
import { LIMITS, tooLarge } from '../limits.js';
import { isAsking, numberOf, textOfLines, wordCount, type Entry, type Note } from './entry.js';
import { hasKey } from './marks.js';
import type { Quiz } from './parse.js';
import { asTyped } from './prose.js';
import { EMBED_MARK, isOnlyEmbeds, SPACING, type Embed, type Line } from './source.js';
import { join } from './styled.js';
import { isBreak, isHeading, isInstruction, isTitleLike } from './surroundings.js';
import {
  ABOUT_THE_QUIZ,
  FORM_LINE,
  MENTIONS_MATERIAL,
  NEEDS_PASSAGE,
  NEEDS_PICTURE,
  PASSAGE_CUE,
  QUESTION_RANGE,
} from './vocabulary.js';
import { TYPED } from './wording.js';

const LEAST_PASSAGE_WORDS = 12;
/** A prompt of so few words, such as `mouse`, means nothing without “Write the plural”. */
const MOST_BARE_WORDS = 2;
/** With no cue, a passage is taken to be for no more questions than this. */
const MOST_SHARING = 12;
const MOST_INTRODUCTION_WORDS = 50;
const BYTES_A_LINE = 50;
const LEAST_EXPLAINED = 5;
const COUNTS = ['two', 'three', 'four', 'five', 'six'];

interface Passage {
  lines: Line[];
  /** A line such as “Read the text” says that it is for the questions. */
  cue?: Line;
}

const isBlock = (line: Line) => !!line.isRow || isOnlyEmbeds(line);

const isIntroduction = ({ text }: Line) =>
  ABOUT_THE_QUIZ.test(text) && wordCount(text) <= MOST_INTRODUCTION_WORDS;

function passageIn(preamble: Line[]): Passage | undefined {
  const cue = preamble.find(({ text }) => PASSAGE_CUE.test(text));
  const isOwn = (line: Line) => !isHeading(line) && !isInstruction(line) && line !== cue;
  const below = cue ? preamble.slice(preamble.indexOf(cue) + 1).filter(isOwn) : [];
  if (below.length) {
    const isInCue = wordCount(cue!.text) > 2 * LEAST_PASSAGE_WORDS;
    return { lines: isInCue ? [cue!, ...below] : below, cue };
  }
  const lines = preamble.filter(
    (line) => isOwn(line) && (isBlock(line) || !(isTitleLike(line) || isIntroduction(line))),
  );
  if (cue) return { lines: lines.length || !/[:.] ./.test(cue.text) ? lines : [cue], cue };
  const isEnough = lines.some(isBlock) || wordCount(textOfLines(lines)) >= LEAST_PASSAGE_WORDS;
  return isEnough ? { lines } : undefined;
}

/** Gives the questions that a cue names, as “questions 3 to 5” or “the next two questions” does. */
function namedBy({ text }: Line, following: Entry[]): Entry[] | undefined {
  const count = /next (\w+) questions/i.exec(text)?.[1]?.toLowerCase();
  if (count) return following.slice(0, Number(count) || COUNTS.indexOf(count) + 2);
  const [, from, to = from] = QUESTION_RANGE.exec(text) ?? [];
  const isNamed = (entry: Entry) =>
    numberOf(entry)! >= Number(from) && numberOf(entry)! <= Number(to);
  const named = following.filter(isNamed);
  return named.length ? named : undefined;
}

/** Cuts the quiz at each heading, cue or passage. */
function sectionsOf(entries: Entry[]): { passage?: Passage; entries: Entry[] }[] {
  const sections: ReturnType<typeof sectionsOf> = [];
  for (const entry of entries) {
    const passage = passageIn(entry.preamble);
    const isNew = passage || entry.preamble.some(isHeading) || numberOf(entry) === 1;
    if (isNew || !sections.length) sections.push({ passage, entries: [] });
    sections.at(-1)!.entries.push(entry);
  }
  return sections;
}

/** A question of several lines has brought its own material. */
const mentionsMaterial = ({ prompt }: Entry) =>
  prompt.length === 1 && MENTIONS_MATERIAL.test(prompt[0]!.text);

function attach({ lines, cue }: Passage, entries: Entry[], embeds: Embed[]): Note[] {
  const [first] = entries as [Entry];
  const [line] = lines;
  const named = cue && namedBy(cue, entries);
  const near = entries.slice(0, MOST_SHARING);
  const mentioning = near.filter(mentionsMaterial);
  const share = (owners: Entry[]) => owners.forEach((entry) => (entry.passage = lines));
  if (!line) {
    for (const entry of named ?? mentioning)
      if (entry.prompt.length < 2) entry.doubts.push(TYPED.noPassage);
    return [];
  }
  const text = quote(asTyped(lines.find((each) => !isBlock(each)) ?? line, embeds));
  if (cue) share(named ?? entries);
  else if (lines.every(isBlock)) {
    const isJustAbove = lines.at(-1) === first.preamble.at(-1) && first.line.spacing < SPACING.rule;
    if (!mentioning.length && !isJustAbove) return [{ reason: TYPED.blockLeftOut, line }];
    if (!mentioning.length) first.doubts.push(TYPED.passageGuessed);
    share(mentioning.length ? mentioning : [first]);
  } else if (!mentioning.length) return [{ reason: TYPED.textLeftOut.with({ text }), line }];
  else {
    const owners = entries.length > MOST_SHARING ? mentioning : entries;
    share(owners);
    if (owners.length > mentioning.length)
      return [{ reason: TYPED.passageShared.with({ text }), line }];
  }
  return [];
}

/** Where many questions have text under their keys, and nothing introduces it, it explains them. */
function findExplanations(entries: Entry[]): Note[] {
  const isUnannounced = (line: Line) => !isBreak(line) && !PASSAGE_CUE.test(line.text);
  const followers = entries.flatMap((entry, at) => {
    const { preamble } = entry;
    const isStray =
      at && preamble.length && preamble.every(isUnannounced) && hasKey(entries[at - 1]!);
    return isStray ? { entry, above: entries[at - 1]! } : [];
  });
  const mentioning = followers.filter(({ entry }) => mentionsMaterial(entry));
  const hasOpening = entries[0] && passageIn(entries[0].preamble) && mentionsMaterial(entries[0]);
  if (followers.length < LEAST_EXPLAINED || hasOpening || mentioning.length > followers.length / 3)
    return [];
  const line = followers[0]!.entry.preamble[0];
  for (const { entry, above } of followers) {
    above.explanation = above.explanation.concat(entry.preamble);
    entry.preamble = [];
  }
  return [{ reason: TYPED.explanationsGuessed, line }];
}

function attachInstruction(entries: Entry[]): void {
  let instruction: Line | undefined;
  for (const entry of entries) {
    const last = entry.preamble.at(-1);
    if (last)
      instruction =
        /[:.]$/.test(last.text) && !FORM_LINE.test(last.text) && !isInstruction(last)
          ? last
          : undefined;
    const text = textOfLines(entry.prompt);
    const isBare = wordCount(text) <= MOST_BARE_WORDS && !isAsking(text) && !/[=:]/.test(text);
    if (instruction && isBare && !entry.passage.length) entry.passage = [instruction];
  }
}

function doubtIfLacking(entry: Entry, embeds: Embed[]): void {
  if (entry.passage.length) return;
  const text = textOfLines(entry.prompt);
  const all = text + textOfLines(entry.choices.flatMap(({ lines }) => lines));
  const hasPicture = [...all.matchAll(EMBED_MARK)].some(([, index]) => !embeds[+index!]!.prose);
  if (hasPicture || entry.prompt.length > 1) return;
  if (NEEDS_PICTURE.test(text)) entry.doubts.push(TYPED.noPicture);
  else if (NEEDS_PASSAGE.test(text) && !/["“]/.test(text)) entry.doubts.push(TYPED.noPassage);
}

/** A question with no number, no choices and no answer may be only a title, so it is not skipped as one. */
function strayQuestions(entries: Entry[], ending: Line[], embeds: Embed[]): Note[] {
  const shown = new Set([...new Set(entries.map(({ passage }) => passage))].flat());
  return [...entries.flatMap(({ preamble }) => preamble), ...ending]
    .filter(
      (line) => line.text.endsWith('?') && !line.isHidden && !line.isHeading && !shown.has(line),
    )
    .slice(0, LIMITS.questions)
    .map((line) => ({
      reason: TYPED.strayQuestion.with({ text: quote(asTyped(line, embeds)) }),
      line,
    }));
}

/** Gives what is to be said about the file. */
export function attachPassages({ entries, ending }: Quiz, embeds: Embed[]): Note[] {
  const guesses = findExplanations(entries);
  const notes = sectionsOf(entries).flatMap(({ passage, entries: own }) =>
    passage ? attach(passage, own, embeds) : [],
  );
  attachInstruction(entries);
  // A passage is stored with each of its questions, so a small file could make a huge bank.
  let size = 0;
  for (const entry of entries) {
    size += asTyped(join(entry.passage), embeds).length + BYTES_A_LINE * entry.passage.length;
    if (size > LIMITS.bytes) throw tooLarge();
    doubtIfLacking(entry, embeds);
  }
  return [...guesses, ...notes, ...strayQuestions(entries, ending, embeds)];
}
