// Writes small Excel and OpenDocument workbooks from their cells' XML.
import { zip } from './banks.js';

export const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;

export const links = (targets) =>
  `<Relationships>${targets.map((target, at) => `<Relationship Id="r${at}" Target="${target}"/>`).join('')}</Relationships>`;

/** A sheet is `{ rows, name, state, after }`, and a row is its cells' XML. `parts` are other files. */
export function xlsx(sheets, { settings = '', parts = {} } = {}) {
  const listed = sheets.map(
    ({ name = 'One', state = 'visible' }, at) =>
      `<sheet name="${name}" state="${state}" r:id="r${at}"/>`,
  );
  const written = sheets.map(({ rows, after = '' }, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${rows.map((row) => `<row>${row}</row>`).join('')}</sheetData>${after}</worksheet>`,
  ]);
  return zip({
    'xl/workbook.xml': `<workbook>${settings}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(sheets.map((_, at) => `worksheets/${at}.xml`)),
    ...Object.fromEntries(written),
    ...parts,
  });
}

export const odsCell = (content, attributes = '') =>
  `<table:table-cell ${attributes}><text:p>${content}</text:p></table:table-cell>`;

export const odsRow = (cells, attributes = '') =>
  `<table:table-row ${attributes}>${cells}</table:table-row>`;

export const odsTable = (rows, attributes = 'table:name="One"') =>
  `<table:table ${attributes}>${odsRow(odsCell('Question') + odsCell('Answer'))}${rows}</table:table>`;

export const ods = (tables, styles = '', parts = {}) =>
  zip({
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
    ...parts,
  });
