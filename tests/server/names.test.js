import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isBlank, likenessOf, tidyName } from '../../src/server/room/names.ts';

/** Every sign that Unicode says may be drawn as nothing, and those that are drawn as a space. */
const UNSEEN = Array.from({ length: 0xe1000 }, (_, at) => String.fromCodePoint(at)).filter((sign) =>
  /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cc}\p{Cf}\u2800\u{1d159}]/u.test(sign),
);

test('no run of unseen signs is a name, and none makes a taken name new', () => {
  assert.ok(UNSEEN.length > 4000);
  for (const sign of UNSEEN) {
    const what = sign.codePointAt(0).toString(16);
    assert.ok(isBlank(tidyName(sign.repeat(2))), what);
    for (const typed of [`Ana B${sign}`, `${sign}Ana B`, `Ana ${sign} B`])
      assert.equal(likenessOf(tidyName(typed)), 'ana b', what);
  }
  assert.ok(isBlank(tidyName('\u0301\u0301')));
});

test('a name in other letters of the same alphabet is the same name', () => {
  for (const typed of ['ＺＯË', 'Zoe\u0308', 'Zoe\u034f\u0308', '𝐙𝐨ë'])
    assert.equal(likenessOf(tidyName(typed)), 'zoë', typed);
  assert.notEqual(likenessOf('Zoe'), likenessOf('Zoë'));
});

test('names that are spelt with joiners keep them', () => {
  for (const name of ['علی\u200cرضا', '👩\u200d🚀', '❤\ufe0f', '李', '?']) {
    assert.equal(tidyName(name), name);
    assert.equal(isBlank(name), false);
  }
});
