// `chalkplay check` lists what a question file holds.
import { UnknownTable } from '../banks/column-choice.js';
import { readBank, type Reading } from '../banks/index.js';
import { BESIDE, isBeside, pathOfPicture, picturesOutside } from '../banks/pictures.js';
import { reportOn } from '../banks/report.js';
import { GameError } from '../engine/errors.js';
import { plainText } from '../engine/questions/prose.js';
import type { Bank } from '../engine/questions/question.js';
import { samplesOf } from '../engine/questions/variables/samples.js';
import { quote } from '../engine/settings.js';
import { ENGLISH } from '../engine/translator.js';
import { findPicture, printable, readQuestionFile, reasonFor } from './files.js';
import { lineOf, type Listing } from './listing.js';
import { CLI } from './wording.js';

const MOST_LISTED = 200_000;

interface BankReport extends ReturnType<typeof reportOn> {
  /** The top of a table whose columns could not be told. */
  firstRows?: string[][];
  /** How many questions were read, however many samples are listed. */
  count: number;
}

/** A picture in the file's folder is as good as one in the file. A question with neither is skipped. */
async function readWithPictures(path: string): Promise<Reading> {
  const bytes = readQuestionFile(path);
  const reading = await readBank(bytes, { base: BESIDE });
  const named = picturesOutside(reading.questions).filter(isBeside);
  const missing = new Set(named.filter((address) => !findPicture(address, path)));
  if (!missing.size) return reading;
  // With no folder to look in, the readers themselves say which rows lack a picture.
  if (missing.size === named.length) return readBank(bytes);
  const skipped = [...reading.skipped];
  const questions = reading.questions.filter((question) => {
    const address = picturesOutside([question]).find((each) => missing.has(each));
    if (!address) return true;
    const reason = ENGLISH.fill(CLI.notInFolder, { picture: pathOfPicture(address) });
    skipped.push({ where: `“${quote(plainText(question.prompt))}”`, reason });
    return false;
  });
  return { ...reading, questions, skipped };
}

function withSamples(questions: Bank, samples: number): Bank {
  const max = MOST_LISTED;
  if (questions.filter(({ template }) => template).length * samples > max)
    throw new GameError('bad-setting', ENGLISH.fill(CLI.tooManySamples, { max }));
  return questions.flatMap((each) => (each.template ? samplesOf(each, samples) : each));
}

async function reportFor(path: string, samples?: number): Promise<BankReport> {
  try {
    const reading = await readWithPictures(path);
    const { questions } = reading;
    const listed = samples ? withSamples(questions, samples) : questions;
    return { ...reportOn({ ...reading, questions: listed }), count: questions.length };
  } catch (error) {
    return {
      format: 'unknown',
      questions: [],
      count: 0,
      skipped: [{ where: path, reason: reasonFor(error) }],
      warnings: [],
      firstRows: error instanceof UnknownTable ? error.table.rows : undefined,
    };
  }
}

function asText({
  format,
  questions,
  skipped,
  warnings,
  firstRows,
  count: read,
}: BankReport): string {
  const summary = ENGLISH.fill(CLI.summary, {
    format,
    read,
    skipped: skipped.length,
  });
  const count = warnings.length;
  const lines = [
    ...questions.map(lineOf),
    ...skipped.map((skip) => ENGLISH.fill(CLI.skipped, { ...skip })),
    ...(firstRows ? [CLI.firstRows, ...firstRows.map((cells) => `  ${cells.join(' | ')}`)] : []),
    ...warnings.map((warning) => ENGLISH.fill(CLI.warning, warning)),
    count ? `${summary} ${ENGLISH.fill(CLI.warnings, { count })}` : summary,
  ];
  return lines.map(printable).join('\n');
}

/** Gives the exit status: 0 if any question is playable. */
export async function check(path: string, { asJson, samples }: Listing): Promise<number> {
  const report = await reportFor(path, samples);
  console.log(asJson ? JSON.stringify({ ...report, count: undefined }, null, 2) : asText(report));
  return report.questions.length ? 0 : 1;
}
