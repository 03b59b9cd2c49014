import { strToU8, zipSync } from 'fflate';
import { Collector } from '../../src/banks/collector.ts';
import { readJson } from '../../src/banks/json/json.ts';
import { ENGLISH } from '../../src/engine/translator.ts';
import { readBank } from '../../src/banks/index.ts';
import { reportOn } from '../../src/banks/report.ts';

/** Reads questions in the JSON form at once, for a test that is not about reading files. */
export function collected(questions) {
  const collector = new Collector(ENGLISH);
  readJson({ questions }, collector);
  return { questions: collector.questions, pictures: collector.rich.pictures };
}

export const bankFrom = (questions) => collected(questions).questions;

export const report = async (source) => reportOn(await readBank(source));

/** A line for each question, then for each that was skipped. */
export async function brief(source) {
  const { questions, skipped } = await report(source);
  return [
    ...questions.map(({ kind, prompt, answers }) => `${kind}: ${prompt} => ${answers.join(' | ')}`),
    ...skipped.map(({ where, reason }) => `${where}! ${reason.split(/\. /)[0].replace(/\.$/, '')}`),
  ];
}

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );

/** A cell is text, a boolean, a number, or `[number, style]`: 1 is a day and month, and 2 a percentage. */
export function workbook(rows) {
  const cell = (value, column) => {
    const at = `r="${'ABCDEFGHIJ'[column]}1"`;
    if (typeof value === 'string') return `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
    if (typeof value === 'boolean') return `<c ${at} t="b"><v>${Number(value)}</v></c>`;
    const [number, style = 0] = [value].flat();
    return `<c ${at} s="${style}"><v>${number}</v></c>`;
  };
  return zip({
    'xl/workbook.xml': '<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="/xl/one.xml"/></Relationships>',
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    'xl/one.xml': `<worksheet>${rows.map((row, at) => `<row r="${at + 1}">${row.map(cell).join('')}</row>`).join('')}</worksheet>`,
  });
}
