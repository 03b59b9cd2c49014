// A small file in each format. A zip is its parts, of which the last is the one that is damaged.
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../lib/run.js';

const fixture = (name) => readFileSync(join(ROOT, 'tests/banks/fixtures', name), 'utf8');

const paragraph = (text) => `<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const odsRow = (...texts) =>
  `<table:table-row>${texts.map((text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`).join('')}</table:table-row>`;

export const workbookParts = (rows, strings = '') => ({
  'xl/workbook.xml': '<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>',
  'xl/_rels/workbook.xml.rels':
    '<Relationships><Relationship Id="a" Target="/xl/one.xml"/></Relationships>',
  'xl/sharedStrings.xml': `<sst><si><t>Question</t></si><si><t>Answer</t></si>${strings}</sst>`,
  'xl/one.xml': `<worksheet><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>${rows}</worksheet>`,
});

export const bytesOf = (file) =>
  typeof file === 'string'
    ? strToU8(file)
    : zipSync(
        Object.fromEntries(Object.entries(file).map(([name, text]) => [name, strToU8(text)])),
        { level: 1 },
      );

export const SAMPLES = {
  CSV: readFileSync(join(ROOT, 'docs/questions-template.csv'), 'utf8'),
  'CSV with options': 'Question;A;B;Answer\nWhich?;2,5;x;A\n"Why, then?";p;*q;\n',
  'CSV of answers': 'Question,Answer\nExpand 2(x+1).,2x+2\nHow far?,12 km\nWhen?,6 June 1944\n',
  GIFT: fixture('rivers.gift'),
  'Moodle XML': fixture('cells.xml'),
  'QTI 1.2': fixture('metals.qti.xml'),
  'QTI 3':
    '<qti-assessment-item><qti-response-declaration identifier="R"><qti-correct-response><qti-value>a</qti-value></qti-correct-response></qti-response-declaration><qti-item-body><qti-choice-interaction response-identifier="R"><qti-prompt>Which?</qti-prompt><qti-simple-choice identifier="a">One</qti-simple-choice><qti-simple-choice identifier="b">Two</qti-simple-choice></qti-choice-interaction></qti-item-body></qti-assessment-item>',
  JSON: fixture('every-kind.json'),
  'JSON with options': '{"Rivers":[{"question":"Longest?","options":["Po","Nile"],"answer":"B"}]}',
  'A typed quiz':
    'Rivers\n\n1. Longest?\na) Po   b) Nile\nAnswer: b\n\n2. Widest?\n*a) Amazon\nb) Cam\n\n3. Wet?\nA. Yes\nB. No\n\nAnswers\n3. A\n',
  Markdown: '## 1. Longest?\n\n- [ ] Po\n- [x] **Nile**\n\nQ: Root of $9$?\nA: `3`\n',
  Terms: 'delta - a mouth\nsource - a start\nbank - a side\nbed - a floor\n',
  Anki: '#separator:tab\n#html:true\ndelta\ta <b>mouth</b>\n{{c1::Po}} flows\t\nbed\ta floor\n',
  Blackboard: 'MC\tLongest?\tNile\tcorrect\tPo\tincorrect\nFIB\tWet?\twater\n',
  Brightspace: 'NewQuestion,MC\nQuestionText,Longest?\nOption,100,Nile\nOption,0,Po\n',
  xlsx: workbookParts('<row><c t="inlineStr"><is><t>Half?</t></is></c><c><v>0.5</v></c></row>'),
  ods: {
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:body><office:spreadsheet><table:table>${odsRow('Question', 'Answer')}${odsRow('Half?', '0.5')}</table:table></office:spreadsheet></office:body></office:document-content>`,
  },
  Word: {
    'word/document.xml': `<w:document><w:body>${['1. Longest?', 'a) Po', 'b) Nile', 'Answer: b'].map(paragraph).join('')}</w:body></w:document>`,
  },
  H5P: {
    'h5p.json': '{"mainLibrary":"H5P.Blanks"}',
    'content/content.json':
      '{"text":"<p>Fill in.</p>","questions":["<p>The *Nile/Nil:A hint* is long.</p>"]}',
  },
};
