import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBank } from '../../src/banks/index.ts';
import { testEach } from './typed-outline.js';

const BOTH = ['Wet? *rain, dust', 'Hot? ice, *fire'];
const DOT = 'data:image/png;base64,AAAA';

testEach('Markdown', {
  'task lists under headings': [
    '---\ntitle: Weather\n---\n# Weather\n\nAnswer all the questions.\n\n## Wet?\n- [x] rain\n- [ ] dust\n\n[Back to top](#weather)\n\n## Hot?\n\n- [ ] ice\n- [X] fire',
    BOTH,
  ],
  'bold keys': [
    '## 1. Air\n\n**1. Wet?**\n- **a) rain**\n- b) dust\n\n**2.** Hot?\n- a) ice\n- b) __Fire__',
    [BOTH[0], 'Hot? ice, *Fire'],
  ],
  'bold letters on every choice': [
    '### Q1. Wet?\n**A.** rain\n**B.** dust',
    ['! It has no right answer'],
  ],
  'one bold choice in a quiz with no keys': [
    '1. Wet?\na) **rain**\nb) dust\n2. Hot?\na) ice\nb) fire\n3. Cold?\na) ice\nb) fire',
    [
      BOTH[0],
      '! It has no right answer',
      '! It has no right answer',
      '? What is bold, underlined or coloured was taken for its right answer',
    ],
  ],
  'folded and quoted answers': [
    '### Question 1\n**Question:** Wet?\n\nA) rain\nB) dust\n\n<details>\n<summary>Show answer</summary>\n\n**A) rain**\n\n1. It falls.\n2. It soaks.\n</details>\n\n---\n### Question 2\nHot?\n\nA) ice\nB) fire\n\n> ✅ **Answer:** B\n> *Explanation:* It burns.',
    [`${BOTH[0]} // 1. It falls. 2. It soaks.`, `${BOTH[1]} // It burns.`],
  ],
  'numbered choices with a folded answer': [
    '#### 1. Wet?\n\n<div class="upper-alpha" markdown>\n1. rain\n2. dust\n</div>\n\n??? question "Show Answer"\n    The correct answer is **A**. It is made of water.',
    [`${BOTH[0]} // It is made of water.`],
  ],
  'a question that is its own summary': [
    '<details><summary>Sky?</summary>blue</details>\n<details><summary>Grass?</summary>green</details>',
    ['Sky? = blue', 'Grass? = green'],
  ],
  'answers down a table': [
    '1. Wet?\na) rain\nb) dust\n2. Hot?\na) ice\nb) fire\n\n## Answer key\n\n| Q | Answer |\n|---|---|\n| 1 | **a** |\n| 2 | b |',
    BOTH,
  ],
  'answers across a table': [
    '1. Wet?\na) rain\nb) dust\n2. Hot?\na) ice\nb) fire\n\n## Answers\n\n| Q | 1 | 2 |\n|---|---|---|\n| A | a | b |',
    BOTH,
  ],
  'a folded list of answers': [
    '1. Wet?\na) rain\nb) dust\n2. Hot?\na) ice\nb) fire\n\n<details><summary>Answers</summary>\n\n1. a\n2. b\n</details>',
    BOTH,
  ],
  'code that looks like a quiz': [
    '## Q1. Output?\n```\n1. one\na) x\nAnswer: y\n```\n- [x] `*p`\n- [ ] `a) q`\n- [ ] 2*3*4',
    ['Output? 1. one a) x Answer: y **p, a) q, 2*3*4'],
  ],
  'blanks, names and money': [
    '# Sums\n1. In __init__, ____ costs $5 and ____ costs $6?\n- [x] a_b_c\n- [ ] d',
    ['In __init__, ____ costs $5 and ____ costs $6? *a_b_c, d'],
  ],
  'a picture that cannot be had': [
    '1. What is it?\n![A dot](dot.png)\n- [x] dot\n- [ ] dash',
    ['! Its picture “dot.png” is not in the file'],
  ],
});

test('code, maths, tables, emphasis and pictures are kept, and a bold key is not', async () => {
  const { format, questions, pictures } = await readBank(
    `1. Is $x^2$ *not* \`y\`?\n\n![Dot](${DOT})\n\n| a | b |\n|---|---|\n\n\`\`\`py\nif x:\n  y\n\`\`\`\na) **yes**\nb) no`,
  );
  const [{ prompt, key }] = questions;
  const parts = prompt.filter((part) => typeof part === 'object' && part.tag !== 'br');
  assert.deepEqual(
    parts.map((part) => part.tag ?? part.tex),
    ['x^2', 'i', 'code', 'img', 'table', 'pre'],
  );
  assert.deepEqual(parts.at(-1).children, ['if x:\n  y']);
  assert.deepEqual(
    [format, key.choices, [...pictures.values()]],
    ['markdown', [['yes'], ['no']], [DOT]],
  );
});
