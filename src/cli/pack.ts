// `chalkplay pack` writes a game as one HTML file or as a SCORM zip.
import { mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { readBank } from '../banks/index.js';
import type { OwnQuestions } from '../banks/packed.js';
import * as pictures from '../banks/pictures.js';
import { GameError } from '../engine/errors.js';
import { countQuestions } from '../engine/questions/count.js';
import { plainText } from '../engine/questions/prose.js';
import { quote, readChoice } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { gameOf } from '../games/index.js';
import { GAME_TAGS } from '../games/names.js';
import { LIBRARY } from '../packaging/library.js';
import { FORMATS, isGraded, packageOf, type Format } from '../packaging/package.js';
import {
  GRADING_NAMES,
  schemaOf,
  hasSmallBank,
  settingNamesOf,
  type Project,
  type Settings,
} from '../packaging/project.js';
import { PACKING } from '../packaging/wording.js';
import { findPicture, readQuestionFile, reasonFor, warn, withPath } from './files.js';
import { CLI } from './wording.js';

export interface PackArguments {
  tag: string;
  format: string;
  out: string;
  questions?: string;
  /** Each is `NAME=VALUE`. */
  set: string[];
}

function readSettings(assignments: string[], game: string, format: Format): Settings {
  const names = ['title', ...settingNamesOf(game), ...(isGraded(format) ? GRADING_NAMES : [])];
  const read = (assignment: string) => {
    const [given = '', ...rest] = assignment.split('=');
    const name = given.trim().toLowerCase();
    const value = rest.join('=');
    if (names.includes(name))
      return [name, value || (schemaOf(game)[name]?.type === 'switch' ? 'on' : '')];
    const values = { game: gameOf(game).words.title, name: quote(given), names: names.join(', ') };
    const hint = GRADING_NAMES.includes(name)
      ? CLI.onlyGraded
      : name === 'questions' && CLI.useQuestions;
    throw new GameError(
      'bad-setting',
      hint ? ENGLISH.fill(hint, values) : PACKING.noSuchSetting.with(values),
    );
  };
  return Object.fromEntries(assignments.map(read));
}

async function pictureAt(address: string, questionFile: string): Promise<Uint8Array | undefined> {
  if (!pictures.isBeside(address)) return pictures.downloadPicture(address);
  const path = findPicture(address, questionFile);
  return path ? readFile(path) : undefined;
}

async function readOwnQuestions(path: string): Promise<OwnQuestions> {
  const reading = await withPath(path, () =>
    readBank(readQuestionFile(path), { base: pictures.BESIDE }),
  );
  for (const skip of reading.skipped) warn(ENGLISH.fill(CLI.skipped, { ...skip }));
  for (const { where, reason } of reading.warnings)
    warn(ENGLISH.fill(CLI.warning, { where, reason }));
  const found = await pictures.gatherPictures(
    pictures.picturesOutside(reading.questions),
    (address) => pictureAt(address, path),
  );
  const own = pictures.withPictures(
    { questions: reading.questions, pictures: Object.fromEntries(reading.pictures) },
    found,
  );
  for (const question of own.questions) {
    const [address] = pictures.picturesOutside([question]);
    const prompt = quote(plainText(question.prompt));
    if (address)
      warn(ENGLISH.fill(CLI.noPicture, { prompt, picture: pictures.pathOfPicture(address) }));
  }
  const playable = pictures.selfContained(own);
  if (!playable.questions.length)
    throw new GameError('bad-questions', ENGLISH.fill(CLI.nonePlayable, { path }));
  return playable;
}

/** Gives the exit status. Nothing is written unless the game would start. */
export async function pack({
  tag,
  format: named,
  out,
  questions,
  set,
}: PackArguments): Promise<number> {
  try {
    const game = readChoice({ TAG: tag }, 'TAG', GAME_TAGS as [string]);
    const format = readChoice({ format: named }, 'format', FORMATS as [Format]);
    const { title = '', ...settings } = readSettings(set, game, format);
    if (questions && resolve(questions) === resolve(out))
      throw new GameError('bad-setting', CLI.sameFile);
    const own = questions === undefined ? undefined : await readOwnQuestions(questions);
    const project: Project = { game, title, settings, own };
    const bytes = packageOf(project, format, LIBRARY, ENGLISH);
    await withPath(out, () => {
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, bytes);
    });
    const size = Math.ceil(bytes.length / 1000);
    const count = own?.questions.length ?? 0;
    if (hasSmallBank(project))
      warn(ENGLISH(PACKING.smallBank, { count: countQuestions(own!.questions) }));
    console.log(ENGLISH.fill(count ? CLI.packedOwn : CLI.packed, { out, size, count }));
    return 0;
  } catch (error) {
    warn(reasonFor(error));
    return 1;
  }
}
