// What a teacher can read of each answer in a platform's report.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack, sets } from '../helpers/builder.js';
import { upload } from '../helpers/lms.js';
import { play } from '../helpers/playing.js';
import * as site from '../helpers/site.js';

const BANK = String.raw`Question,Answer,Wrong 1
What is half of \(x^{2} \times 1\)?,\(\frac{x^2}{2}\),\(\sqrt{x}\)`;

for (const [tag, format] of [
  ['quiz-ladder-board', 'scorm12'],
  ['escape-board', 'scorm2004'],
]) {
  test(`${tag} as ${format} sends the question, the choice and the right answer, with no TeX`, async () => {
    const options = [
      '--questions',
      site.fileWith('q.csv', BANK),
      ...sets({ autostart: '', seed: 'a' }),
    ];
    const ada = upload(pack(tag, format, ...options).bytes).enrol();
    await play((await ada.launch()).frame, { answers: 1, right: 'n' });
    const [{ id, description, student_response, learner_response, ...rest }] = ada.interactions;
    assert.match(id, /^What_is_half_of_x.2_\*_1__q\w{4}$/);
    assert.equal(student_response ?? learner_response, '√x');
    assert.equal(rest['correct_responses.0.pattern'], '(x^2)/2');
    if (format === 'scorm2004') assert.match(description, /^What is half of x\^2 × 1\?$/);
  });
}
