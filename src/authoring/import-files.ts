// Works out what becomes of a draft when a teacher gives it files. Each may be a file of questions,
// a picture that a question names, or a game that was made earlier.
import type { TableSample } from '../banks/column-choice.js';
import type { Reading } from '../banks/index.js';
import { refusal } from '../banks/limits.js';
import { dataAddressOf } from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import type { Phrase } from '../engine/phrase.js';
import type { Translator } from '../engine/translator.js';
import { gameOf } from '../games/index.js';
import { formatOf, type Format } from '../packaging/package.js';
import { checkGameOf } from '../packaging/page.js';
import { takesQuestions, titleOf } from '../packaging/project.js';
import type { Opened } from '../packaging/read-package.js';
import { PACKING } from '../packaging/wording.js';
import { fileNameIn, missingPictures, supplyPictures } from './draft-pictures.js';
import {
  EMPTY_QUESTION_SET,
  NEW_DESIGN,
  WITHOUT_QUESTIONS,
  type Design,
  type Draft,
  type Sharing,
} from './draft.js';
import { nameOf, type ReadFile } from './given-files.js';
import { COLUMNS } from './import-wording.js';
import { mergeReading } from './merge-reading.js';
import { learnFacts } from './question-facts.js';
import { pause } from './slices.js';
import { IMPORTING } from './wording.js';

/** Says where a reopened game should go, given the format in which it was made. */
export type SharingFor = (format: Format, design: Design) => Pick<Sharing, 'destination' | 'route'>;

/** A draft part of the way through the files, with what has become of each so far. */
interface Progress extends Draft {
  /** Nothing could be used yet, or questions or pictures were added, or another game replaced this one. */
  outcome: 'unchanged' | 'added' | 'opened';
  /** Has an entry for each game or file of questions. */
  summaries: string[];
  /** The names of the pictures that were added, which are reported in one sentence. */
  pictureNames: string[];
  /** The files whose questions were added, each with the id of its import. */
  imported: Map<ReadFile, string>;
  unknownTables: Map<ReadFile, TableSample>;
  /** Pictures that no question names yet, but that one of those tables may. */
  sparePictures: ReadFile[];
  /** The files that could not be used, each with the reason. */
  failures: Map<ReadFile, string>;
}

export interface ImportResult extends Progress {
  /** Tells the teacher what was read, and what could not be. */
  report: string;
}

export interface ImportOptions {
  t: Translator;
  sharingFor?: SharingFor;
  /** Tables from an earlier drop will still be waiting for their columns afterwards. */
  hasWaitingTables?: boolean;
}

/** A whole folder may be dropped, and the message must leave the page in view. */
const MOST_NAMED = 3;

function abridge(sentences: string[], more: Phrase, t: Translator): string[] {
  const count = sentences.length - MOST_NAMED;
  return count > 0 ? [...sentences.slice(0, MOST_NAMED), t(more, { count })] : sentences;
}

function reopen(progress: Progress, opened: Opened, { t, sharingFor }: ImportOptions): void {
  checkGameOf(opened);
  const { design } = progress;
  const { own, ...project } = opened.project;
  const { destination, route, host } = design;
  const sharing = { destination, route, host, ...sharingFor?.(formatOf(opened.scorm), design) };
  progress.design = { ...NEW_DESIGN, ...project, ...sharing, ...WITHOUT_QUESTIONS };
  progress.questionSet = { ...EMPTY_QUESTION_SET, ...own };
  progress.outcome = 'opened';
  progress.summaries = [t(IMPORTING.opened, { title: titleOf(project, t) })];
  progress.pictureNames = [];
}

/** A question set has no game to replace, so it takes a game's questions as it does any file's. */
function readingOf({ project: { own } }: Opened): Reading {
  if (!own) throw refusal('empty');
  return {
    format: 'Chalkplay',
    questions: own.questions,
    skipped: [],
    remains: [],
    warnings: [],
    pictures: new Map(Object.entries(own.pictures)),
  };
}

function checkTakesQuestions({ design }: Draft): void {
  if (takesQuestions(design)) return;
  const game = gameOf(design.game).words.title;
  throw new GameError('bad-setting', PACKING.noQuestionsHere.with({ game }));
}

/** Gives false if no question names it. */
async function addPicture(progress: Progress, name: string, bytes: Uint8Array): Promise<boolean> {
  await learnFacts(progress.questionSet);
  const addresses = missingPictures(progress.questionSet).filter(
    (address) => fileNameIn(address) === name.toLowerCase(),
  );
  if (!addresses.length) return false;
  const data = dataAddressOf(bytes);
  const found = new Map(addresses.map((address) => [address, data]));
  Object.assign(progress, supplyPictures(progress, found));
  progress.pictureNames.push(name);
  return true;
}

async function applyFile(
  progress: Progress,
  file: ReadFile,
  names: Set<unknown>,
  options: ImportOptions,
): Promise<void> {
  const { t } = options;
  const finding: ReadFile['finding'] =
    file.finding.kind === 'game' && progress.design.savedAs?.kind === 'set'
      ? { kind: 'questions', reading: readingOf(file.finding.opened) }
      : file.finding;
  switch (finding.kind) {
    case 'refused':
      throw new GameError('bad-questions', finding.reason);
    case 'game':
      return reopen(progress, finding.opened, options);
    case 'unknown-table':
      checkTakesQuestions(progress);
      progress.unknownTables.set(file, finding.table);
      return;
    case 'picture':
      await pause();
      if (await addPicture(progress, nameOf(file, t), finding.bytes)) break;
      if (!progress.unknownTables.size && !options.hasWaitingTables)
        throw new GameError('bad-questions', IMPORTING.strayPicture);
      progress.sparePictures.push(file);
      return;
    case 'questions': {
      checkTakesQuestions(progress);
      const hasPicture = (address: string) => names.has(fileNameIn(address));
      const merged = await mergeReading(progress, finding.reading, { ...file, hasPicture }, t);
      progress.questionSet = merged.questionSet;
      progress.summaries.push(merged.summary);
      progress.imported.set(file, merged.importId);
    }
  }
  if (progress.outcome === 'unchanged') progress.outcome = 'added';
}

function reportOn(progress: Progress, t: Translator): string {
  const { summaries, pictureNames, unknownTables, sparePictures, failures } = progress;
  const [file = ''] = pictureNames;
  const count = pictureNames.length;
  const troubles = [
    ...[...unknownTables.keys()].map((each) => t(COLUMNS.waits, { file: nameOf(each, t) })),
    ...[...failures].map(([each, reason]) => `${nameOf(each, t)}: ${reason}`),
  ];
  return [
    ...abridge(summaries, IMPORTING.moreRead, t),
    ...(count ? [t(count > 1 ? IMPORTING.pictures : IMPORTING.picture, { file, count })] : []),
    ...abridge(troubles, IMPORTING.moreTroubles, t),
    ...(sparePictures.length ? [t(COLUMNS.picturesWait, { count: sparePictures.length })] : []),
  ].join(' ');
}

/** A file that cannot be used is named in the report, and the rest are still imported. */
export async function applyFiles(
  { design, questionSet }: Draft,
  files: ReadFile[],
  options: ImportOptions,
): Promise<ImportResult> {
  const progress: Progress = {
    design,
    questionSet,
    outcome: 'unchanged',
    summaries: [],
    pictureNames: [],
    imported: new Map(),
    unknownTables: new Map(),
    sparePictures: [],
    failures: new Map(),
  };
  const names = new Set(files.map(({ name }) => name?.toLowerCase()));
  // Pictures go last, as each needs a question that names it.
  const order = ({ finding }: ReadFile) => (finding.kind === 'picture' ? 1 : 0);
  for (const file of [...files].sort((a, b) => order(a) - order(b))) {
    try {
      await applyFile(progress, file, names, options);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      progress.failures.set(file, options.t(error.phrase));
    }
  }
  return { ...progress, report: reportOn(progress, options.t) };
}
