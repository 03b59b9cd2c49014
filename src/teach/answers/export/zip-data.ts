// Gathers all that the server holds of a class or a pupil, and packs it as a zip of CSV files.
import { strToU8, zipSync } from 'fflate';
import { GameError } from '../../../engine/errors.js';
import { hasTex } from '../../../engine/questions/prose.js';
import type { Translator } from '../../../engine/translator.js';
import type { PupilAnswers } from '../../../protocol/classes/answers.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../../protocol/classes/wording.js';
import { loadTex } from '../../../ui/question/readable.js';
import type { TeachContext } from '../../context.js';
import { assignmentsSheet, classSheet, pupilsSheet } from './class-sheets.js';
import { correctionsSheet } from './corrections-sheet.js';
import { fileNameOf } from './file-name.js';
import { DATA_EXPORT } from './wording.js';
import { answersSheet, attemptRowsOf, attemptsSheet } from './work-sheets.js';

/** Leaves everyone else out at the start, so that no file can mention them. */
function narrowedTo(pupilId: string, details: ClassDetails): ClassDetails {
  const pupils = details.pupils.filter(({ id }) => id === pupilId);
  if (!pupils.length) throw new GameError('room-refused', CLASS_REFUSALS.noPupil);
  return { ...details, pupils };
}

export async function zipData(
  context: Pick<TeachContext, 'call' | 'isInCourse'>,
  classId: string,
  t: Translator,
  pupilId?: string,
): Promise<{ name: string; bytes: Uint8Array }> {
  // The page's own details may be older than the latest work.
  const wholeClass = await context.call('readClass', { classId });
  const details = pupilId ? narrowedTo(pupilId, wholeClass) : wholeClass;
  const work: PupilAnswers[] = [];
  // One pupil is read at a time, so that the server can referee games in between.
  for (const { id } of details.pupils)
    work.push(await context.call('readPupilAnswers', { classId, pupilId: id }));
  const { corrections } = await context.call('readCorrections', { classId });
  if (work.some(hasTex) || hasTex(corrections)) await loadTex();

  const attempts = attemptRowsOf(work, details);
  const names = t(DATA_EXPORT.files);
  const sheets = {
    [names.class]: classSheet(details, t),
    [names.pupils]: pupilsSheet(work, details, t, context.isInCourse),
    [names.assignments]: assignmentsSheet(details, t),
    [names.attempts]: attemptsSheet(attempts, details, t, context.isInCourse),
    [names.answers]: answersSheet(attempts, details, t),
    [names.corrections]: correctionsSheet(corrections, details, t, pupilId),
  };
  const files = Object.entries(sheets).map(([name, csv]) => [`${name}.csv`, strToU8(csv)]);
  return {
    name: `${fileNameOf(details, pupilId && details.pupils[0]!.name)}.zip`,
    bytes: zipSync(Object.fromEntries(files)),
  };
}
