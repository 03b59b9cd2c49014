// A question only names its pictures, so that saves stay small. One that is handed to a program
// carries the pictures too, as it may be given to an element in another page.
import type { Bank, BankQuestion } from './question.js';

/** Data addresses, by the names that the questions use. */
type Pictures = Map<string, string>;

type Carrier = BankQuestion & { pictures?: [name: string, address: string][] };

/** The names of the teacher's pictures that some questions show, without repeats. */
export const picturesIn = (questions: unknown): string[] => [
  ...new Set(JSON.stringify(questions).match(/bank:\w+/g)),
];

export const attachPictures = (questions: Bank, all: Pictures): Bank =>
  questions.map((question): Carrier => {
    const names = picturesIn(question).filter((name) => all.has(name));
    if (!names.length) return question;
    return { ...question, pictures: names.map((name) => [name, all.get(name)!]) };
  });

export const detachPictures = (carriers: Carrier[]): { questions: Bank; pictures: Pictures } => ({
  questions: carriers.map(({ pictures, ...question }) => question),
  pictures: new Map(carriers.flatMap(({ pictures = [] }) => pictures)),
});
