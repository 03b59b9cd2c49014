// What the form needs to know of every question after each change. A question is never altered, only
// replaced, so each fact is worked out once.
import { formToOffer } from '../banks/answers/forms.js';
import { signatureOf } from '../banks/likeness.js';
import type { OwnQuestions } from '../banks/packed.js';
import { sourcesIn } from '../banks/pictures.js';
import { plainText } from '../engine/questions/prose.js';
import { rightTextsIn } from '../engine/questions/variables/template.js';
import type { BankQuestion, QuestionSet, Skipped } from './draft.js';
import { forEachInSlices } from './slices.js';

function remembered<Key extends object, Fact>(workOut: (key: Key) => Fact): (key: Key) => Fact {
  const facts = new WeakMap<Key, Fact>();
  return (key) => {
    if (!facts.has(key)) facts.set(key, workOut(key));
    return facts.get(key)!;
  };
}

const picturesOf = remembered((question: BankQuestion | Skipped) => sourcesIn([question]));

/** The addresses of the pictures that a question names, and that have yet to be copied in. */
export const missingPicturesOf = (question: BankQuestion | Skipped) =>
  picturesOf(question).filter((source) => !source.startsWith('bank:'));

export const lacksPicture = (question: BankQuestion) => missingPicturesOf(question).length > 0;

/** The text in which the search box looks, in lower case. A template is found by its sample too. */
export const wordsOf = remembered((question: BankQuestion) => {
  const { prompt, answer, topic, template } = question;
  const written = template
    ? [template.prompt, rightTextsIn(template.key), [template.variables]]
    : [];
  return [prompt, answer, [topic], ...written].map(plainText).join(' ').toLowerCase();
});

export const offeredFormOf = remembered(({ key, prompt }: BankQuestion) =>
  formToOffer(key, plainText(prompt)),
);

/** Works out the facts of a large set ahead, so that the task which first draws it is short. */
export async function learnFacts({ questions = [], skipped = [] }: Partial<QuestionSet>) {
  await forEachInSlices(questions, (each) => [
    picturesOf(each),
    wordsOf(each),
    signatureOf(each),
    offeredFormOf(each),
  ]);
  await forEachInSlices(skipped, picturesOf);
}

/** Gives what `selfContained` would, without searching every question for pictures again. */
export function playableIn({ questions: all, pictures, edited }: QuestionSet): OwnQuestions {
  const questions = all.filter((question) => !lacksPicture(question));
  const shown = questions.flatMap(picturesOf).filter((name) => name in pictures);
  const edits = questions.filter(({ id }) => edited[id]).map(({ id }) => [id, edited[id]]);
  return {
    questions,
    pictures: Object.fromEntries(shown.map((name) => [name, pictures[name]!])),
    ...(edits.length && { edited: Object.fromEntries(edits) }),
  };
}
