// Makes the key of a question that has choices. Wherever the key is given, it must be the same.
import { choiceKey } from '../keys.js';
import { doubt, flaw } from '../skips.js';
import type { Answered, QuizContext } from './context.js';
import { textOfLines, type Entry } from './entry.js';
import { marksIn } from './marks.js';
import { namedChoices } from './named-choices.js';
import { STYLE, withoutStyle } from './styled.js';
import { ASKS_FOR_SEVERAL } from './vocabulary.js';
import { TYPED } from './wording.js';

const SEVERAL = /^(ma|mr|multiple (answers?|response))$/i;

const isSame = (a: number[], b: number[]) => String([...a].sort()) === String([...b].sort());

export function chosenKey(entry: Entry, { prose, isKeyedByStyle }: QuizContext): Answered {
  const { choices, fields } = entry;
  const marks = marksIn(choices, !!entry.answers.length);
  const nameable = choices.map(({ token: { name } }, at) => ({
    name,
    text: prose.typed(marks.texts[at]!),
  }));
  const answers = entry.answers.map(prose.typed);
  const named = answers.map((answer) => namedChoices(nameable, answer));
  const keys = [marks.right, ...marks.byStyle, ...named.map((each) => each?.right ?? [])].filter(
    ({ length }) => length,
  );
  const [right = []] = keys;
  const unplaced = answers.filter((_, at) => !named[at]);
  // Beside a mark, a long answer line that names nothing is an explanation.
  const wrong = unplaced.find((answer) => !right.length || answer.length < 3);
  if (wrong) flaw('badKey', { text: wrong });
  if (keys.some((key) => !isSame(key, right))) flaw(TYPED.twoKeys);
  const isOrder =
    right.length > 2 && right.length === choices.length && right.some((place, at) => place !== at);
  if (isOrder) flaw(TYPED.ordering, { text: answers[0]! });
  const asksForSeveral = ASKS_FOR_SEVERAL.test(textOfLines(entry.prompt));
  if (marks.byStyle.length && (!isKeyedByStyle || (right.length > 1 && !asksForSeveral)))
    doubt(TYPED.styleTaken);
  const options = choices.map(({ feedback }, at) => ({
    text: prose.text(withoutStyle(marks.texts[at]!, STYLE.highlight)),
    isRight: right.includes(at),
    feedback: feedback && prose.text(feedback),
  }));
  const praise = choices[right[0]!]?.feedback;
  return {
    key: choiceKey(options, right.length > 1 || SEVERAL.test(fields.type ?? '')),
    remark:
      named.find((each) => each?.remark)?.remark ??
      (wrong ? undefined : unplaced[0]) ??
      (praise && prose.typed(praise)),
    unplaced: wrong ? unplaced : [],
  };
}
