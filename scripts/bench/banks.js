import { readBank } from '../../dist/lib/banks/index.js';

const FORMATS = {
  CSV: [
    'Question,Answer,Wrong 1,Wrong 2\n',
    (n) => `"What comes after ${n}, counting up?",${n + 1},${n},none\n`,
  ],
  GIFT: ['', (n) => `::Q${n}::What comes after ${n}?{=${n + 1} ~${n} ~none}\n\n`],
  Aiken: ['', (n) => `What comes after ${n}?\nA. ${n + 1}\nB. ${n}\nANSWER: A\n\n`],
  'Moodle XML': [
    '<quiz>',
    (n) =>
      `<question type="multichoice"><questiontext><text><![CDATA[<p>What comes after <b>${n}</b>?</p>]]></text></questiontext><answer fraction="100"><text>${n + 1}</text></answer><answer fraction="0"><text>${n}</text></answer></question>\n`,
  ],
  'QTI 1.2': [
    '<questestinterop>',
    (n) =>
      `<item><presentation><material><mattext>What comes after ${n}?</mattext></material><response_num ident="r"><render_fib/></response_num></presentation><resprocessing><respcondition><conditionvar><varequal respident="r">${n + 1}</varequal></conditionvar><setvar>1</setvar></respcondition></resprocessing></item>\n`,
  ],
  Terms: ['', (n) => `term ${n}\tthe meaning of ${n}\n`],
};

console.log('Reading question files from their bytes, in Node.\n');
for (const [name, [opening, question]] of Object.entries(FORMATS)) {
  const times = [];
  for (const count of [1000, 10_000]) {
    const bytes = Buffer.from(
      opening + Array.from({ length: count }, (_, n) => question(n)).join(''),
    );
    const began = performance.now();
    if ((await readBank(bytes)).questions.length !== count)
      throw new Error(`${name} lost questions.`);
    times.push(`${count} in ${Math.round(performance.now() - began)} ms`);
  }
  console.log(`${name}: ${times.join(', ')}`);
}
