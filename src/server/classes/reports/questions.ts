// The questions that a class has missed most, and what it answered to them.
import { FAMILIES } from '../../../engine/questions/catalogue.js';
import type { Prose } from '../../../engine/questions/prose.js';
import type { Bank, Key } from '../../../engine/questions/question.js';
import { groupsOf } from '../../../protocol/groups.js';
import {
  JUDGING,
  REPORT_LIMITS,
  type ItemTally,
  type QuestionReport,
} from '../../../protocol/classes/reports.js';
import { missesOf, shareRight, sumOf } from '../../../protocol/classes/tallies.js';
import { withCorrectedKey } from '../../room/corrected.js';
import { likenessOfAnswer } from '../items.js';
import { correctionsOf } from '../regrade.js';
import { firstAnswersIn, TALLY_COLUMNS, tallyIn, type Selection } from './selection.js';

/** One wording of a teacher's question, or one dealing of a family. */
interface Version extends ItemTally {
  questionId: string;
  lastAskedAt: number;
}

const isFamily = (item: string) => FAMILIES.some(({ name }) => name === item);

/** It is the same on every database, whatever its collation. */
const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** One miss in one asking is all of them, but says little. */
function tierOf(tally: ItemTally): number {
  if (!missesOf(tally)) return 2;
  return tally.asked < JUDGING.leastAskings ? 1 : 0;
}

export async function rankedItemsIn(selection: Selection): Promise<ItemTally[]> {
  const rows = await firstAnswersIn(selection)
    .select(['item', ...TALLY_COLUMNS])
    .groupBy('item')
    .execute();
  return rows
    .map((row) => ({ item: row.item, ...tallyIn(row) }))
    .sort(
      (a, b) =>
        tierOf(a) - tierOf(b) ||
        shareRight(a) - shareRight(b) ||
        b.asked - a.asked ||
        compareText(a.item, b.item),
    );
}

async function versionsOf(selection: Selection, items: string[]): Promise<Version[]> {
  const rows = await firstAnswersIn(selection)
    .where('item', 'in', items)
    .select(['item', 'question', ...TALLY_COLUMNS])
    .select(({ fn }) => fn.max('answered_at').as('last_asked_at'))
    .groupBy(['item', 'question'])
    .execute();
  return rows.map((row) => ({
    item: row.item,
    questionId: row.question,
    lastAskedAt: Number(row.last_asked_at),
    ...tallyIn(row),
  }));
}

function exampleAmong(item: string, versions: Version[]): Version {
  const byMisses = (a: Version, b: Version) => (isFamily(item) ? missesOf(b) - missesOf(a) : 0);
  return [...versions].sort(
    (a, b) =>
      byMisses(a, b) || b.lastAskedAt - a.lastAskedAt || compareText(a.questionId, b.questionId),
  )[0]!;
}

/** Gives each example by its item, with the latest key that a teacher has given it. */
async function readExamples({ queries, classId }: Selection, examples: Version[]) {
  const ids = examples.map(({ questionId }) => questionId);
  const questions = await queries
    .selectFrom('class_questions')
    .select(['item', 'question'])
    .where('class', '=', classId)
    .where('id', 'in', ids)
    .execute();
  const corrections = await correctionsOf(queries, classId);
  return new Map(
    questions.map(({ item, question }) => [
      item,
      withCorrectedKey(JSON.parse(question) as Bank[number], corrections),
    ]),
  );
}

/** Counts the misses by what was said, which is null where time ran out. */
async function missesIn(selection: Selection, items: string[]) {
  const rows = await firstAnswersIn(selection)
    .where('item', 'in', items)
    .where('is_correct', '=', 0)
    .select(['item', 'question', 'said'])
    .select(({ fn }) => fn.countAll().as('count'))
    .groupBy(['item', 'question', 'said'])
    .execute();
  return rows.map((row) => ({ ...row, count: Number(row.count) }));
}

type Misses = Awaited<ReturnType<typeof missesIn>>;

const totalOf = (misses: { count: number }[]) => misses.reduce((sum, { count }) => sum + count, 0);

/** Answers that are alike are counted as one, which is shown in its commonest spelling. */
function commonestOf(misses: Misses, key: Key): QuestionReport['wrongAnswers'] {
  const spellings = misses
    .flatMap(({ said, count }) => (said ? { json: said, count } : []))
    .sort((a, b) => b.count - a.count || compareText(a.json, b.json))
    .map(({ json, count }) => ({ said: JSON.parse(json) as Prose, count }));
  return [...groupsOf(spellings, ({ said }) => likenessOfAnswer(said, key)).values()]
    .map((alike) => ({ said: alike[0]!.said, count: totalOf(alike) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, REPORT_LIMITS.wrongAnswers);
}

/** Keeps the order of `items`, and leaves out any that has no answers. */
export async function questionReportsIn(
  selection: Selection,
  items: string[],
): Promise<QuestionReport[]> {
  if (!items.length) return [];
  const versions = groupsOf(await versionsOf(selection, items), ({ item }) => item);
  const examples = items
    .filter((item) => versions.has(item))
    .map((item) => exampleAmong(item, versions.get(item)!));
  if (!examples.length) return [];
  const questions = await readExamples(selection, examples);
  const missesByItem = groupsOf(await missesIn(selection, items), ({ item }) => item);
  return examples.flatMap(({ item, questionId }) => {
    const question = questions.get(item);
    // Its answers may have been deleted since they were counted.
    if (!question) return [];
    const misses = missesByItem.get(item) ?? [];
    const toExample = misses.filter((miss) => !isFamily(item) || miss.question === questionId);
    return {
      item,
      ...sumOf(versions.get(item)!),
      question,
      wrongAnswers: commonestOf(toExample, question.key),
      timeOuts: totalOf(misses.filter(({ said }) => !said)),
    };
  });
}
