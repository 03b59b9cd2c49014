import { hasTex } from '../../engine/questions/prose.js';
import { CSV_TYPE, download } from '../../ui/browser/download.js';
import { loadTex } from '../../ui/question/readable.js';
import { fileNameOf } from '../answers/export/file-name.js';
import { gradesCsv, progressCsv, questionsCsv, workCsv } from './csv-files.js';
import type { ReportReader } from './report-reader.js';
import type { FileName, ReportData } from './view.js';
import { REPORT_FILES } from './wording.js';

/** Downloads one of a report's files, and gives its name. */
export async function downloadReport(
  file: FileName,
  data: ReportData,
  reader: Pick<ReportReader, 'questionsOf'>,
): Promise<string> {
  const { t, details, report } = data;
  async function allQuestionsCsv() {
    const questions = await reader.questionsOf(report.items);
    if (hasTex(questions)) await loadTex();
    return questionsCsv(questions, t);
  }
  const writers = {
    work: workCsv,
    questions: allQuestionsCsv,
    progress: progressCsv,
    grades: gradesCsv,
  };
  const name = `${fileNameOf(details, t(REPORT_FILES.names[file]))}.csv`;
  download(name, await writers[file](data), CSV_TYPE);
  return name;
}
