import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DIALECTS } from '../../src/lms/scorm/dialects.ts';

const [SCORM_2004, SCORM_12] = DIALECTS;

function sent({ interaction }, prompt, { id = 'week 1: Flüsse', response = '' } = {}) {
  const answer = { question: { id, prompt }, response, rightAnswer: '7', correct: false, ms: 5000 };
  return interaction(answer, '2030-01-02 03:04:05');
}

for (const dialect of DIALECTS) {
  test(`SCORM ${dialect.version} is sent no id, response or time that Moodle refuses`, () => {
    const response = `a\n${'b'.repeat(300)}`;
    const { id, result, latency, ...rest } = sent(dialect, 'Which?', { response });
    assert.match(id, /^Which__q\w{4}$/);
    assert.match(rest.student_response ?? rest.learner_response, /^a b{1,253}$/);
    assert.deepEqual(
      [result, latency],
      dialect === SCORM_12 ? ['wrong', '00:00:05.00'] : ['incorrect', 'PT0H0M5S'],
    );
  });
}

test('any question gives an id and a right answer that its edition allows', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (prompt) => {
      const old = sent(SCORM_12, prompt);
      assert.match(old.id, /^[!-~]{1,240}$/);
      assert.match(old['correct_responses.0.pattern'], /^7.{0,253}$/);
      assert.match(sent(SCORM_2004, prompt).id, /^[\w.,()+*/=-]{1,240}$/);
    }),
  );
});

test('an id spells the question, with its signs and without its accents', () => {
  for (const [prompt, words] of [
    ['What is 7 × 8 − 2²?', 'What_is_7_*_8_-_2^2'],
    ['¿Qué río pasa por Logroño?', 'Que_rio_pasa_por_Logrono'],
    ['Is 2½ ≥ √5?', 'Is_2_1/2_>=_sqrt5'],
  ])
    assert.equal(sent(SCORM_12, prompt).id.split('__q')[0], words);
  assert.match(sent(SCORM_12, `${'Read on. '.repeat(50)}Who won?`).id, /^Read_on.*Who_won__q/);
});

test('questions with the same words keep ids of their own', () => {
  const [first, second] = ['a', 'b'].map((id) => sent(SCORM_12, 'Name this.', { id }).id);
  assert.notEqual(first, second);
});

test('the dealings of a template spell their own numbers, and end in one code', () => {
  const [first, second] = [2, 3].map(
    (number) => sent(SCORM_12, `Double ${number}.`, { id: `q-a~${number}` }).id,
  );
  assert.equal(first.replace('Double_2', 'Double_3'), second);
  assert.notEqual(first, second);
});

test('a question that an id cannot spell follows its right answer', () => {
  const pattern = (prompt) => sent(SCORM_12, prompt)['correct_responses.0.pattern'];
  assert.deepEqual([pattern('Сколько дней?'), pattern('Días?')], ['7 [Сколько дней?]', '7']);
});
