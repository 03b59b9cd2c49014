// Shapes that other people's files and other programs' exports have.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { brief, report, zip } from '../helpers/banks.js';

const says = (text, kind = 'mattext') => `<material><${kind}>${text}</${kind}></material>`;
const label = (id, text = id) => `<response_label ident="${id}">${says(text)}</response_label>`;
const equals = (id, value) => `<varequal respident="${id}">${value}</varequal>`;
const rule = (tests, then = '<setvar>1</setvar>') =>
  `<respcondition><conditionvar>${tests}</conditionvar>${then}</respcondition>`;
const item = (shown, rules, type = '') =>
  `<item><bbmd_questiontype>${type}</bbmd_questiontype><presentation>${shown}</presentation>${rules}</item>`;
const pick = (attributes, labels) =>
  `<response_lid ${attributes}><render_choice>${labels}</render_choice></response_lid>`;
const blank = (id) =>
  `<response_str ident="${id}_STR"><render_fib><response_label ident="${id}"/></render_fib></response_str>`;
const PRAISE = '<displayfeedback linkrefid="correct"/>';
const row = (id, text) =>
  `<flow>${pick(`ident="${id}"`, `<response_label ident="${id}1"/><response_label ident="${id}2"/>`)}<flow>${says(text)}</flow></flow>`;
const item2 = (declared, body, rules = '') =>
  `<assessmentItem><responseDeclaration identifier="R">${declared}</responseDeclaration><itemBody>${body}</itemBody><responseProcessing>${rules}</responseProcessing></assessmentItem>`;
const reward = (text, score) =>
  `<responseIf><stringMatch><variable identifier="R"/><baseValue>${text}</baseValue></stringMatch><setOutcomeValue identifier="SCORE"><baseValue>${score}</baseValue></setOutcomeValue></responseIf>`;

const CASES = {
  'GIFT answers, however they are spaced': [
    'Legs?{= six = 6}\n\nEyes?{=two=2}\n\nRoot?{=x = 4}\n\nPet?{~oak =cat\n~elm}\n\nLanguage?{=C# ~C}\n\nBreak?{=<br> ~<hr>}',
    [
      'text: Legs? => six | 6',
      'text: Eyes? => two | 2',
      'number: Root? => x = 4',
      'choice: Pet? => cat',
      'choice: Language? => C#',
      'choice: Break? => <br>',
    ],
  ],
  'GIFT with code, stars and blank lines in a question': [
    '::A::[markdown]Output?\n```c\nif (a<b) {\n\n// twice\nf({});\n}\n```\n{=`a<b` ~no}\n\n::B::[markdown]Is 2*3*4 **even**?{T}\n\n::C::Read this.\n\nTrue?\n\n{F}\n\nRuns? while (x) {\ngo();\n}\n{=yes ~no}',
    [
      'choice: Output? if (a<b) { // twice f({}); } => a<b',
      'true-false: Is 2*3*4 even? => true',
      'true-false: Read this. True? => false',
      'choice: Runs? while (x) { go(); } => yes',
    ],
  ],
  'GIFT with an arrow in its feedback, and a less-than sign': [
    'Ice?{=water#melt -> water =liquid#heat -> liquid}\n\n[html]Is a <b{T}',
    ['text: Ice? => water | liquid', 'true-false: Is a <b => true'],
  ],
  'two columns of keys': [
    'Question,A,B,C,Correct 1,Correct 2\nPets?,cat,oak,dog,A,C\nTree?,cat,oak,dog,B,oak',
    ['choices: Pets? => cat | dog', 'choice: Tree? => oak'],
  ],
  'a question that starts like a header': [
    'Question 1: of a, b, c, which is first?\nA. a\nB. b\nANSWER: A',
    ['choice: Question 1: of a, b, c, which is first? => a'],
  ],
  'Aiken with a letter left out, explanations and wordy keys': [
    'Red?\nA. sky\nB. sea\nD. rust\nANSWER: B\nExplanation: It has the name.\n---\nWet?\nA) rain\nB) dust\nC) fog\nAns: A and C\nGerm?\nA. E. coli\nB. yeast\nANSWER: E. coli\nTwice?\nA. p\nB. q\nB. r\nANSWER: B',
    [
      'choice: Red? => sea',
      'choices: Wet? => rain | fog',
      'choice: Germ? => E. coli',
      'line 17! The right answer “B” is not one of the choices',
    ],
  ],
  'columns that only sound like the question or an answer': [
    'Question Category,QuestionText,Answer,Answer Type,Solution,Incorrect Feedback,Timestamp\nSums,2+2?,4,whole,Count on,No,Monday',
    ['number: 2+2? => 4'],
  ],
  'options in one cell, in a fenced block': [
    '```csv\nQuestion,Options,Answer,Level\nCold?,ice|fire,A) ice,1.0\nHot?,ice; fire,(b),\n```',
    ['choice: Cold? => ice', 'choice: Hot? => fire'],
  ],
  'keys that count from 0': [
    'question,option1,option2,option3,correctIndex\nP?,p,q,r,0\nQ?,p,q,r,1',
    ['choice: P? => p', 'choice: Q? => q'],
  ],
  'definitions of several lines': [
    'owl\ta bird\nthat hoots\n\nice\tcold\nwater',
    ['choice: owl => a bird that hoots', 'choice: ice => cold water'],
  ],
  'Moodle XML in Markdown, and in French': [
    '<quiz><question type="truefalse"><questiontext format="markdown"><text><![CDATA[`<p>` est vide ?]]></text></questiontext><answer fraction="100"><text>Faux</text></answer><answer fraction="0"><text>Vrai</text></answer></question></quiz>',
    ['true-false: <p> est vide ? => false'],
  ],
  'QTI 1.2 as Blackboard and Brightspace write it': [
    [
      item(
        `${says('Pair.&lt;br/&gt;', 'mat_formattedtext')}${row('a', 'Cow')}${row('b', 'Hen')}<flow class="RIGHT_MATCH_BLOCK"><flow>${says('egg')}</flow><flow>${says('milk')}</flow></flow>`,
        rule(equals('a', 'a2'), PRAISE) + rule(equals('b', 'b1'), PRAISE),
      ),
      item(
        says('Even?') + pick('ident="r"', label('2') + label('3') + label('4')),
        rule(equals('r', 2) + equals('r', 4)),
        'Multiple Answer',
      ),
      item(
        says('Bees make') + blank('x') + says('and') + blank('y'),
        rule(equals('x', 'wax')) + rule(equals('y', 'honey')),
      ),
      item(
        says('Sort.') + pick('rcardinality="Ordered"', label('hen') + label('egg')),
        rule(equals('hen', 2)) + rule(equals('egg', 1)),
      ),
      item(
        says('Lost?') + pick('rcardinality="Multiple"', label('p') + label('q')),
        rule(equals('r', 'p') + equals('r', 'z')),
      ),
    ].join('\n'),
    [
      'gaps: Pair. Cow _____ Hen _____ => milk | egg',
      'choices: Even? => 2 | 4',
      'gaps: Bees make _____ and _____ => wax | honey',
      'gaps: Sort. 1. _____ 2. _____ => egg | hen',
      'line 5! The right answer “z” is not one of the choices',
    ],
  ],
  'a quiz that draws from banks, of which one was left behind': [
    zip({
      'bank.xml': `<questestinterop><objectbank ident="here">${item(says('Sweet?') + blank('x'), rule(equals('x', 'honey')))}</objectbank></questestinterop>`,
      'quiz.xml':
        '<questestinterop><sourcebank_ref>here</sourcebank_ref>\n<sourcebank_ref>gone</sourcebank_ref></questestinterop>',
    }),
    [
      'text: Sweet? => honey',
      'quiz.xml, line 2! It draws from a question bank that is not in the file',
    ],
  ],
  'QTI 2.1 with its key in rules, or with words to pick': [
    item2(
      '',
      'Young frog?<extendedTextInteraction responseIdentifier="R"/><endAttemptInteraction/>',
      reward('fish', 1) + reward('tadpole', 2),
    ) +
      item2(
        '<correctResponse><value>v</value></correctResponse>',
        '<hottextInteraction responseIdentifier="R">Verb: <hottext identifier="n">Dogs</hottext> <hottext identifier="v">dig</hottext></hottextInteraction>',
      ),
    ['text: Young frog? => tadpole', 'choice: Verb: Dogs dig => dig'],
  ],
};
for (const [name, [source, wanted]] of Object.entries(CASES))
  test(name, async () => assert.deepEqual(await brief(source), wanted));

test('an editor’s empty paragraph is not a choice', async () => {
  const [{ choices }] = (await report('[html]Pick.{=<p>a</p> ~<p><br></p> ~<p>b</p>}')).questions;
  assert.deepEqual(choices, ['a', 'b']);
});

test('a table with no header that we know is not taken for terms', async () => {
  for (const text of ['Frage;Antwort;Falsch\nEins?;1;2\nZwei?;2;'])
    await assert.rejects(report(text), { message: /header row/ });
});

test('a header over two columns is reported, and is neither asked nor offered as a choice', async () => {
  const rows = 'Peru,Lima\nChad,Ndjamena\nMali,Bamako';
  for (const header of ['Country,Answer', 'Question,Capital', 'Spanish,translation']) {
    const { questions, skipped } = await readBank(`${header}\n${rows}`);
    assert.deepEqual(questions, (await readBank(`\n${rows}`)).questions);
    assert.equal(questions.length, 3);
    assert.deepEqual(
      skipped.map(({ reason }) => reason),
      ['It looks like a header row.'],
    );
  }
  assert.equal((await readBank(`${rows}\nanswer,respuesta`)).questions.length, 4);
  assert.equal((await readBank(`Term,Definition\nanswer,réponse\n${rows}`)).questions.length, 4);
});

test('a header over two columns is found under a title or notes, and says which side is asked', async () => {
  const rows = 'Peru,Lima\nChad,Ndjamena\nMali,Bamako';
  for (const text of [
    `Capitals\nCountry,Answer\n${rows}`,
    `Class,8B\nTerm 2,Spring\n\nCountry,Answer\n${rows}`,
    'Answer,Country\nLima,Peru\nNdjamena,Chad\nBamako,Mali',
    'Capital,Question\nLima,Peru\nNdjamena,Chad\nBamako,Mali',
  ])
    assert.deepEqual(
      (await report(text)).questions.map(({ prompt, answers }) => `${prompt},${answers}`),
      rows.split('\n'),
    );
});
