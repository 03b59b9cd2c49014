import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { brief, report, zip } from '../helpers/banks.js';

const material = (text) => `<material><mattext>${text}</mattext></material>`;
const field = (label, entry) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
const labels = (...names) =>
  `<render_choice>${names.map((name) => `<response_label ident="${name}">${material(name)}</response_label>`).join('')}</render_choice>`;
const when = (tests, then = '<setvar>100</setvar>') =>
  `<respcondition><conditionvar>${tests}</conditionvar>${then}</respcondition>`;
const equal = (text, name = 'r') => `<varequal respident="${name}">${text}</varequal>`;
const item = (type, response, rules, more = '') =>
  `<item><bbmd_questiontype>${type}</bbmd_questiontype><presentation>${material('Which?')}${response}</presentation><resprocessing>${rules}</resprocessing>${more}</item>`;
const file = (...items) => `<questestinterop>${items.join('')}</questestinterop>`;
const BOX = '<response_str ident="r"><render_fib/></response_str>';
const choosing = (...names) => `<response_lid ident="r">${labels(...names)}</response_lid>`;

const item3 = (body, head = '') => `<qti-assessment-item>
  <qti-response-declaration identifier="R" cardinality="single" base-type="identifier">
    <qti-correct-response><qti-value>oak</qti-value></qti-correct-response>
  </qti-response-declaration>${head}
  <qti-item-body>${body}<qti-choice-interaction response-identifier="R" max-choices="1">
    <qti-prompt>Which tree?</qti-prompt>
    <qti-simple-choice identifier="oak">oak</qti-simple-choice>
    <qti-simple-choice identifier="fir">fir<qti-feedback-inline identifier="fir" show-hide="show">It has cones.</qti-feedback-inline></qti-simple-choice>
  </qti-choice-interaction></qti-item-body>
</qti-assessment-item>`;

test('QTI 3 is read, with its feedback and the rubric that is for the candidate', async () => {
  const rubric = (view, text) =>
    `<qti-rubric-block view="${view}"><qti-content-body>${text}</qti-content-body></qti-rubric-block>`;
  const source = item3(rubric('candidate', 'It has acorns.') + rubric('scorer', 'Oak.'));
  assert.deepEqual(await brief(source), ['choice: It has acorns. Which tree? => oak']);
  const { format, questions } = await readBank(source);
  assert.deepEqual([format, questions[0].key.feedback], ['qti-3', [[], ['It has cones.']]]);
});

test('a stimulus in another file is shown, and its question is skipped without it', async () => {
  const question = item3('', '<qti-assessment-stimulus-ref href="../texts/wood.xml"/>');
  const stimulus =
    '<qti-assessment-stimulus><qti-stimulus-body>It has acorns.</qti-stimulus-body></qti-assessment-stimulus>';
  assert.deepEqual(await brief(zip({ 'items/one.xml': question, 'texts/wood.xml': stimulus })), [
    'choice: It has acorns. Which tree? => oak',
  ]);
  assert.match((await brief(question))[0], /passage “..\/texts\/wood.xml” is not in the file/);
});

test('of two pictures with one name, an item shows the one beside it', async () => {
  const files = {
    'a/leaf.png': 'fir',
    'b/leaf.png': 'oak',
    'b/item.xml': item3('<img src="leaf.png"/>'),
  };
  const { pictures } = await readBank(zip(files));
  assert.deepEqual([...pictures.values()], [`data:image/png;base64,${btoa('oak')}`]);
});

test('a Canvas stimulus is shown with the items that name it', async () => {
  const stimulus = `<item ident="s"><presentation>${material('Bees dance.')}</presentation></item>`;
  const about = (name) =>
    item('', BOX, when(equal('bees')), name && field('parent_stimulus_item_ident', name));
  const { questions, skipped } = await report(file(stimulus, about('s'), about(''), about('gone')));
  assert.deepEqual(
    questions.map(({ prompt }) => prompt),
    ['Bees dance. Which?', 'Which?'],
  );
  assert.match(skipped[1].reason, /passage “gone”/);
});

test('a wrong choice in QTI 1.2 keeps the feedback that is shown for it alone', async () => {
  const rules = when(equal('ant'), '<displayfeedback linkrefid="f"/>') + when(equal('bee'));
  const feedback = `<itemfeedback ident="f">${material('No honey.')}</itemfeedback>`;
  const { questions } = await readBank(file(item('', choosing('ant', 'bee'), rules, feedback)));
  assert.deepEqual(questions[0].key.feedback, [['No honey.'], []]);
});

test('Blackboard’s Either/Or, Quiz Bowl and Fill in the Blank are read', async () => {
  const compared = (method) =>
    when(equal('wax'), `<setvar variablename="EvaluationType">${method}</setvar>`);
  const holding = (text) => `<or><varsubstring>${text}</varsubstring></or>`;
  const source = file(
    item(
      'Either/Or',
      choosing('agree_disagree.true', 'agree_disagree.false'),
      when(equal('agree_disagree.false')),
    ),
    item('Quiz Bowl', BOX, when(`<and>${holding('hive')}${holding('What')}</and>`)),
    ...['EXACT', 'CONTAINS', 'MATCHES'].map((method) =>
      item('Fill in the Blank', BOX, compared(method)),
    ),
  );
  const { questions, skipped } = await readBank(source);
  assert.deepEqual(
    questions.map(({ key }) => key.accepted ?? key.choices[key.right[0]]),
    [['Disagree'], ['*hive*'], ['wax'], ['*wax*']],
  );
  assert.match(skipped[0].reason, /regular expression/);
});

test('Brightspace’s tally of wrong places is not taken for a thing to order', async () => {
  const response = `<response_grp respident="g" rcardinality="Ordered">${labels('bee', 'egg')}</response_grp>`;
  const rules = when(equal(2, 'bee')) + when(equal(1, 'egg')) + when(equal(0, 'D2L_Incorrect'));
  assert.deepEqual(await brief(file(item('Ordering', response, rules))), [
    'gaps: Which? 1. _____ 2. _____ => egg | bee',
  ]);
});

test('a zip’s files share the limit on markup', async () => {
  const tags = `<x>${'<a/>'.repeat(700_000)}</x>`;
  await assert.rejects(readBank(zip({ 'a.xml': tags, 'b.xml': tags })), /too much markup/);
});

test('gaps that share one response each take the values that name them', async () => {
  const value = (gap, text) => `<value fieldIdentifier="${gap}">${text}</value>`;
  const source = `<assessmentItem><responseDeclaration identifier="R" cardinality="multiple">
    <correctResponse>${value('one', 'oak')}${value('two', 'a')}</correctResponse></responseDeclaration>
    <itemBody>An <textEntryInteraction id="one" responseIdentifier="R"/> has
      <inlineChoiceInteraction id="two" responseIdentifier="R"><inlineChoice identifier="a">acorns</inlineChoice>
      <inlineChoice identifier="b">cones</inlineChoice></inlineChoiceInteraction></itemBody></assessmentItem>`;
  assert.deepEqual(await brief(source), ['gaps: An _____ has _____ => oak | acorns']);
});
