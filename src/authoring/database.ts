// The browser's database, which holds the question set of each draft.
import { createStore, set, type UseStore } from 'idb-keyval';
import type { QuestionSet } from './draft.js';
import { isQuickToSeal, sealQuestions } from './sealing.js';

let connection: UseStore | undefined;
/** There is one connection, so that writes land in the order that they were made. */
export const database = () => (connection ??= createStore('chalkplay', 'designs'));

/** Gives undefined if the database fails, as it does in some private windows. */
export async function inDatabase<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** Writes question sets one at a time, as a large one takes a while to seal. */
export class QuestionWriter {
  whenWritten: Promise<unknown> = Promise.resolve();

  /** By key. A set that is replaced while it waits its turn is not written. */
  private readonly latest = new Map<string, QuestionSet>();

  /** Resolves to whether it succeeded. */
  write(key: string, questionSet: QuestionSet): Promise<boolean> {
    this.latest.set(key, questionSet);
    const askToStay = (event: Event) => event.preventDefault();
    // To leave the page now would lose the change.
    if (!isQuickToSeal(questionSet)) addEventListener('beforeunload', askToStay);
    const started = this.whenWritten.then(async () => {
      if (this.latest.get(key) !== questionSet) return {};
      const text = await sealQuestions(questionSet);
      // The database keeps its writes in order, so the next need not wait for this one to land.
      return { landing: inDatabase(() => set(key, text, database()).then(() => true)) };
    });
    this.whenWritten = started.catch(() => {});
    return started
      .then(
        async ({ landing }) => !landing || !!(await landing),
        () => false,
      )
      .finally(() => removeEventListener('beforeunload', askToStay));
  }
}
