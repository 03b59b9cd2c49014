// Works out what becomes of a draft when a teacher gives it files. Each may be a file of questions,
// a picture that a question names, or a game that was made earlier.
import { readBank } from '../banks/index.js';
import { LIMITS, refusal, tooLarge } from '../banks/limits.js';
import { BESIDE, dataAddressOf, isPicture } from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { gameOf } from '../games/index.js';
import { formatOf, type Format } from '../packaging/package.js';
import { packageIn, type Opened } from '../packaging/page.js';
import { takesQuestions, titleOf } from '../packaging/project.js';
import { PACKING } from '../packaging/wording.js';
import { fileNameIn, missingPictures, supplyPictures } from './draft-pictures.js';
import { EMPTY_QUESTION_SET, NEW_DESIGN, type Design, type Draft, type Sharing } from './draft.js';
import { mergeQuestions } from './merge-questions.js';
import { mergeSkips } from './merge-skips.js';
import { IMPORTING } from './wording.js';

export interface GivenFile {
  /** Pasted text has no name. */
  name?: string;
  /** A file that is too large to read has no bytes. */
  bytes?: Uint8Array;
}

/** Says where a reopened game should go, given the format in which it was made. */
export type SharingFor = (format: Format, design: Design) => Pick<Sharing, 'destination' | 'route'>;

/** Nothing could be used, or questions or pictures were added, or another game replaced this one. */
export type ImportOutcome = 'refused' | 'added' | 'opened';

export interface ImportResult extends Draft {
  outcome: ImportOutcome;
  /** Tells the teacher what was read, and what could not be. */
  report: string;
}

/** A draft part of the way through the files, with what has been done to it so far. */
interface Progress extends Draft {
  /** Has an entry for each game or file of questions. */
  summaries: string[];
  /** The names of the pictures that were added, which are reported in one sentence. */
  pictureNames: string[];
}

/** A whole folder may be dropped, and the message must leave the page in view. */
const MOST_NAMED = 3;

function abridge(sentences: string[], more: Phrase, t: Translator): string[] {
  const count = sentences.length - MOST_NAMED;
  return count > 0 ? [...sentences.slice(0, MOST_NAMED), t(more, { count })] : sentences;
}

function reopen(
  { design }: Draft,
  opened: Opened,
  t: Translator,
  sharingFor?: SharingFor,
): Progress {
  const { own, ...project } = opened.project;
  const { destination, route, host } = design;
  const sharing = { destination, route, host, ...sharingFor?.(formatOf(opened.scorm), design) };
  return {
    design: { ...NEW_DESIGN, ...project, ...sharing, editing: undefined },
    questionSet: { ...EMPTY_QUESTION_SET, ...own },
    summaries: [t(IMPORTING.opened, { title: titleOf(project, t) })],
    pictureNames: [],
  };
}

/** A question that is there already is not added again, so a corrected file can be dropped twice. */
async function addQuestions(
  progress: Progress,
  { name: file, bytes }: GivenFile & { bytes: Uint8Array },
  allFiles: GivenFile[],
  t: Translator,
): Promise<Progress> {
  const { design, questionSet, summaries } = progress;
  const reading = await readBank(bytes, { base: BESIDE, t });
  if (!takesQuestions(design)) {
    const game = gameOf(design.game).words.title;
    throw new GameError('bad-setting', PACKING.noQuestionsHere.with({ game }));
  }
  const names = new Set(allFiles.map(({ name }) => name?.toLowerCase()));
  const hasPicture = (address: string) => names.has(fileNameIn(address));
  const merged = mergeQuestions(questionSet, reading, { file, hasPicture });
  if (merged.questionSet.questions.length > LIMITS.questions) throw refusal('tooMany');
  const name = file ?? t(IMPORTING.pasted);
  const { skipped, mended } = mergeSkips(merged, reading, { name, open: design.editing?.mends });

  const read = reading.questions.length + mended;
  const counts = { ...merged.counts, kept: merged.counts.kept + mended };
  const sentences = [
    t(IMPORTING.read, { file: name, read, skipped: reading.skipped.length - mended }),
    ...(['same', 'updated', 'kept', 'alike'] as const)
      .filter((kind) => counts[kind])
      .map((kind) => t(IMPORTING[kind], { count: counts[kind] })),
  ];
  return {
    ...progress,
    questionSet: { ...merged.questionSet, skipped },
    summaries: [...summaries, sentences.join(' ')],
  };
}

function addPicture(progress: Progress, name: string, bytes: Uint8Array): Progress {
  const addresses = missingPictures(progress.questionSet).filter(
    (address) => fileNameIn(address) === name.toLowerCase(),
  );
  if (!addresses.length) throw new GameError('bad-questions', IMPORTING.strayPicture);
  const data = dataAddressOf(bytes);
  const found = new Map(addresses.map((address) => [address, data]));
  const pictureNames = [...progress.pictureNames, name];
  return { ...progress, ...supplyPictures(progress, found), pictureNames };
}

function describeSuccesses({ summaries, pictureNames }: Progress, t: Translator): string[] {
  const sentences = abridge(summaries, IMPORTING.moreRead, t);
  const [file] = pictureNames;
  if (file === undefined) return sentences;
  const count = pictureNames.length;
  return [...sentences, t(count > 1 ? IMPORTING.pictures : IMPORTING.picture, { file, count })];
}

/** A file that cannot be used is named in the report, and the rest are still imported. */
export async function applyFiles(
  { design, questionSet }: Draft,
  files: GivenFile[],
  t: Translator,
  sharingFor?: SharingFor,
): Promise<ImportResult> {
  let progress: Progress = { design, questionSet, summaries: [], pictureNames: [] };
  let outcome: ImportOutcome = 'added';
  const failures: string[] = [];
  // Pictures go last, as each needs a question that names it.
  const order = ({ bytes }: GivenFile) => (bytes && isPicture(bytes) ? 1 : 0);
  for (const { name, bytes } of [...files].sort((a, b) => order(a) - order(b))) {
    const shownName = name ?? t(IMPORTING.pasted);
    try {
      if (!bytes) throw tooLarge();
      const opened = packageIn(bytes);
      if (opened) {
        progress = reopen(progress, opened, t, sharingFor);
        outcome = 'opened';
      } else if (isPicture(bytes)) progress = addPicture(progress, shownName, bytes);
      else progress = await addQuestions(progress, { name, bytes }, files, t);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      failures.push(`${shownName}: ${t(error.phrase)}`);
    }
  }
  const successes = describeSuccesses(progress, t);
  return {
    design: progress.design,
    questionSet: progress.questionSet,
    outcome: successes.length ? outcome : 'refused',
    report: [...successes, ...abridge(failures, IMPORTING.moreTroubles, t)].join(' '),
  };
}
