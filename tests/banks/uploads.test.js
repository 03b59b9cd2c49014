// The text files that teachers upload to Brightspace and Blackboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { brief, report } from '../helpers/banks.js';

const BRIGHTSPACE = `//Weather,,,,
NewQuestion,MC,,,
QuestionText,<p>Which is <b>frozen</b>?</p>,HTML,,
Option,25,sleet,,Only partly.
Option,100,hail,,Yes.
Feedback ,It is ice.,,,
NewQuestion,MS
QuestionText,Which are clouds?
Option,1,cirrus
Option,0,citrus
Option,1,stratus
NewQuestion,TF
QuestionText,Fog is smoke.
TRUE,0,It is water.
FALSE,100
NewQuestion,SA
QuestionText,What measures pressure?
Answer,100,barometer
Answer,50,meter
NewQuestion,M
QuestionText,Match.
Choice,1,wind
Choice,2,rain
Choice,3,sun
Match,2,gauge
Match,1,vane
NewQuestion,O
QuestionText,Sort.
Item,breeze,NOT HTML
Item,<i>gale</i>,HTML
NewQuestion,SA
QuestionText,Spell it.
Answer,100,gr[ae]y,regexp
NewQuestion,WR
QuestionText,Discuss.
NewQuestion,TF
QuestionText,This is a front.
Image,images/front.png
TRUE,100
FALSE,0`;

test('Brightspace’s kinds', async () => {
  assert.deepEqual(await brief(BRIGHTSPACE), [
    'choice: Which is frozen? => hail',
    'choices: Which are clouds? => cirrus | stratus',
    'true-false: Fog is smoke. => false',
    'text: What measures pressure? => barometer',
    'gaps: Match. gauge _____ vane _____ => rain | wind',
    'gaps: Sort. 1. _____ 2. _____ => breeze | gale',
    'row 31! Its kind, “regular expression”, cannot be marked in a game',
    'row 34! Its kind, “essay”, cannot be marked in a game',
    'row 36! Its picture “front.png” is not in the file',
  ]);
});

test('Brightspace’s feedback, and a choice that matches nothing, are kept', async () => {
  const { format, questions } = await readBank(BRIGHTSPACE.replaceAll(',', ';'));
  assert.equal(format, 'brightspace');
  assert.deepEqual(questions[0].key.feedback, [['Only partly.'], []]);
  assert.deepEqual(questions[0].working, [['It is ice.']]);
  assert.deepEqual(questions[2].key.feedback, [['It is water.'], []]);
  assert.equal(questions[4].key.gaps[0].choices.length, 3);
});

test('a Brightspace question that has lost its first row is not merged with another', async () => {
  const rows = 'QuestionText,Wet?\nOption,100,rain\nOption,0,sand';
  assert.deepEqual(await brief(`NewQuestion,MC\n${rows}\n${rows}`), [
    'choice: Wet? => rain',
    'row 5! It is not laid out as its format requires',
  ]);
});

test('Blackboard’s kinds', async () => {
  const source = `MC|Which is <i>soft</i>?|talc|Correct|flint|incorrect||
MA|Metals?|tin|correct|salt|incorrect|zinc|correct
TF|Coal burns.|TRUE
FIB|Rust needs ___.|oxygen|air
NUM|Density of ice?|0.92|0.01
ORD|Sort.|talc|quartz
MAT|Match.|Fe|iron|Pb|lead
FIB_PLUS|[b] and [a] make bronze [sic].|a|tin||b|copper
JUMBLED_SENTENCE|[x] cuts [y].|glass|y||diamond|x||wood
ESS|Discuss.
MC|Broken?|talc|flint|correct
FIB_PLUS|No gap.|a|tin`.replaceAll('|', '\t');
  assert.deepEqual(await brief(source), [
    'choice: Which is soft? => talc',
    'choices: Metals? => tin | zinc',
    'true-false: Coal burns. => true',
    'text: Rust needs ___. => oxygen | air',
    'number: Density of ice? => 0.92',
    'gaps: Sort. 1. _____ 2. _____ => talc | quartz',
    'gaps: Match. Fe _____ Pb _____ => iron | lead',
    'gaps: _____ and _____ make bronze [sic]. => copper | tin',
    'gaps: _____ cuts _____. => diamond | glass',
    'line 10! Its kind, “essay”, cannot be marked in a game',
    'line 11! It is not laid out as its format requires',
    'line 12! A gap has no place in the question’s text',
  ]);
  assert.deepEqual((await report(source)).questions[4].within, [['0.91', '0.93']]);
});

test('abbreviations, and a sheet with a column of kinds, are not Blackboard’s', async () => {
  assert.equal((await report('MA\tMassachusetts\nMC\tMonaco')).format, 'terms');
  assert.equal(
    (await report('Type\tQuestion\tAnswer\nTF\tWet?\ttrue\nTF\tDry?\tfalse')).format,
    'table',
  );
});
