// Adds all that was read from one file to a question set, and says what came of it.
import type { Reading } from '../banks/index.js';
import { LIMITS, refusal } from '../banks/limits.js';
import type { Translator } from '../engine/translator.js';
import type { Draft, Import, QuestionSet } from './draft.js';
import { describeFormat } from './format-names.js';
import { nameOf, type GivenFile } from './given-files.js';
import { IMPORTS, WARNINGS } from './import-wording.js';
import { mergeQuestions, type Source } from './merge-questions.js';
import { mergeSkips } from './merge-skips.js';
import { doubtsOfFile } from './warnings.js';
import { IMPORTING } from './wording.js';

export interface MergedReading {
  questionSet: QuestionSet;
  importId: string;
  summary: string;
}

type Given = Omit<GivenFile, 'content'> & Pick<Source, 'hasPicture'>;

/** A question that is there already is not added again, so a corrected file can be dropped twice. */
export async function mergeReading(
  { design, questionSet }: Draft,
  reading: Reading,
  given: Given,
  t: Translator,
): Promise<MergedReading> {
  const { name: file, replaces, hasPicture } = given;
  const merged = await mergeQuestions(questionSet, reading, { file, replaces, hasPicture });
  if (merged.questionSet.questions.length > LIMITS.questions) throw refusal('tooMany');
  const name = nameOf(given, t);
  const open = design.editing?.mends;
  const { skipped, mended } = await mergeSkips(merged, reading, { name, open, replaces });

  const { importId } = merged;
  const earlier = questionSet.imports.find(({ id }) => id === importId);
  const read = reading.questions.length + mended;
  const record: Import = {
    id: importId,
    name: file,
    format: reading.format,
    questionCount: read,
    table: reading.table,
    hasChosenColumns: !!given.columns,
    ...doubtsOfFile(
      reading.warnings.filter(({ id }) => !id),
      earlier,
    ),
  };
  const imports = [record, ...questionSet.imports.filter((each) => each !== earlier)];

  const counts = { ...merged.counts, kept: merged.counts.kept + mended };
  const warningCount = merged.warningCount + (record.warnings?.length ?? 0);
  const sentences = [
    t(IMPORTING.read, { file: name, read, skipped: reading.skipped.length - mended }),
    t(describeFormat(record)),
    ...(['same', 'updated', 'kept', 'alike'] as const)
      .filter((kind) => counts[kind])
      .map((kind) => t(IMPORTING[kind], { count: counts[kind] })),
    ...(merged.removedCount ? [t(IMPORTS.replaced, { count: merged.removedCount })] : []),
    ...(warningCount ? [t(WARNINGS.toCheck, { count: warningCount })] : []),
  ];
  return {
    questionSet: { ...merged.questionSet, skipped, imports },
    importId,
    summary: sentences.join(' '),
  };
}
