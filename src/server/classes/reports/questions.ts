// The questions that a class has missed most, and what it answered to them.
import { familyNamed } from '../../../engine/questions/catalogue.js';
import type { Prose } from '../../../engine/questions/prose.js';
import type { Key } from '../../../engine/questions/question.js';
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
import { readKeptQuestions, templateRowOf } from '../kept-questions.js';
import { correctionsOf } from '../regrade.js';
import { firstAnswersIn, TALLY_COLUMNS, tallyIn, type Selection } from './selection.js';

/** One wording of a teacher's question, or one dealing of a family or a template. */
interface Version extends ItemTally {
  /** Its row of `class_questions`. */
  rowId: string;
  lastAskedAt: number;
}

const isFromTemplate = ({ rowId }: Version) => templateRowOf(rowId) !== rowId;

const isDealing = (version: Version) => isFromTemplate(version) || !!familyNamed(version.item);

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
    rowId: row.question,
    lastAskedAt: Number(row.last_asked_at),
    ...tallyIn(row),
  }));
}

const latestFirst = (a: Version, b: Version) =>
  b.lastAskedAt - a.lastAskedAt || compareText(a.rowId, b.rowId);

/** Of dealings, it is the one that was missed most. Of wordings, it is the latest. */
function exampleAmong(versions: Version[]): Version {
  const areDealings = versions.some(isDealing);
  const byMisses = (a: Version, b: Version) => (areDealings ? missesOf(b) - missesOf(a) : 0);
  return [...versions].sort((a, b) => byMisses(a, b) || latestFirst(a, b))[0]!;
}

/** Gives the row of the template that an item was last dealt from, if it was. */
function latestTemplateAmong(versions: Version[]): string | undefined {
  const [latest] = [...versions].sort(latestFirst);
  return isFromTemplate(latest!) ? templateRowOf(latest!.rowId) : undefined;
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
  const chosen = items.flatMap((item) => {
    const all = versions.get(item);
    return all
      ? { item, all, example: exampleAmong(all), templateRow: latestTemplateAmong(all) }
      : [];
  });
  if (!chosen.length) return [];
  const { queries, classId } = selection;
  const rowIds = chosen.flatMap(({ example, templateRow }) =>
    [example.rowId, templateRow ?? []].flat(),
  );
  const kept = await readKeptQuestions(queries, classId, rowIds);
  const corrections = await correctionsOf(queries, classId);
  const missesByItem = groupsOf(await missesIn(selection, items), ({ item }) => item);
  return chosen.flatMap(({ item, all, example, templateRow }) => {
    const asked = kept.get(example.rowId);
    // Its answers may have been deleted since they were counted.
    if (!asked) return [];
    const question = withCorrectedKey(asked, corrections);
    const misses = missesByItem.get(item) ?? [];
    const toExample = all.some(isDealing)
      ? misses.filter((miss) => miss.question === example.rowId)
      : misses;
    return {
      item,
      ...sumOf(all),
      question,
      ...(templateRow && { dealtFrom: kept.get(templateRow) }),
      wrongAnswers: commonestOf(toExample, question.key),
      timeOuts: totalOf(misses.filter(({ said }) => !said)),
    };
  });
}
