// All that a class has answered to one question, with like answers counted together.
import type { Prose } from '../../../engine/questions/prose.js';
import type { Bank } from '../../../engine/questions/question.js';
import {
  MOST_LISTED,
  type AnswerGroup,
  type Dealing,
  type QuestionAnswers,
} from '../../../protocol/classes/answers.js';
import { refuse } from '../../refusal.js';
import type { Queries } from '../../store/database.js';
import { likenessOfAnswer } from '../items.js';
import { readMarking, type PresentMarking } from './present-marking.js';

type Tally = Awaited<ReturnType<typeof readTallies>>[number];

/** Counts the answers that are exactly the same. The one that was given most lately comes first. */
const readTallies = (queries: Queries, classId: string, item: string) =>
  queries
    .selectFrom('class_answers')
    .select(['question', 'said', 'is_correct'])
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max('answered_at').as('latest')])
    .where('class', '=', classId)
    .where('item', '=', item)
    .groupBy(['question', 'said', 'is_correct'])
    .orderBy('latest', 'desc')
    .orderBy('question')
    .execute();

/** Gives each form in which the item was asked, by the id of its row. */
async function readAsked(queries: Queries, classId: string, item: string) {
  const rows = await queries
    .selectFrom('class_questions')
    .select(['id', 'question'])
    .where('class', '=', classId)
    .where('item', '=', item)
    .execute();
  return new Map(rows.map(({ id, question }) => [id, JSON.parse(question) as Bank[number]]));
}

function groupsOf(tallies: Tally[], { question, accepted }: PresentMarking): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  // An answer stays accepted when whoever gave it has been deleted, so it must still be listed.
  for (const [likeness, said] of accepted)
    groups.set(likeness, { said, count: 0, rightCount: 0, isAccepted: true });
  // A group is shown in its commonest spelling.
  for (const tally of [...tallies].sort((a, b) => b.count - a.count)) {
    if (tally.said === null) continue;
    const said = JSON.parse(tally.said) as Prose;
    const likeness = likenessOfAnswer(said, question.key);
    const group = groups.get(likeness) ?? { said, count: 0, rightCount: 0, isAccepted: false };
    group.count += tally.count;
    if (tally.is_correct) group.rightCount += tally.count;
    groups.set(likeness, group);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

/** What has been accepted is always listed, so that it can be withdrawn. */
const listed = <Each>(all: Each[], most: number, isAccepted: (each: Each) => boolean) =>
  all.filter((each, at) => at < most || isAccepted(each));

function dealingOf(tallies: Tally[], marking: PresentMarking): Dealing {
  const all = groupsOf(tallies, marking);
  const groups = listed(all, MOST_LISTED.answers, ({ isAccepted }) => isAccepted);
  return {
    question: marking.question,
    groups,
    unlistedGroups: all.length - groups.length,
    timedOut: tallies.reduce((sum, { said, count }) => sum + (said === null ? count : 0), 0),
  };
}

/** Accepted answers are among these, so that accepting one does not move its dealing in the list. */
const missesOf = ({ groups, timedOut }: Dealing) =>
  groups.reduce(
    (sum, each) => sum + each.count - (each.isAccepted ? 0 : each.rightCount),
    timedOut,
  );

export async function readQuestionAnswers(
  queries: Queries,
  classId: string,
  item: string,
): Promise<QuestionAnswers> {
  const tallies = await readTallies(queries, classId, item);
  const forms = await readAsked(queries, classId, item);
  const markingOf = await readMarking(queries, classId);
  // A question that was asked in several forms is shown in its latest.
  const byId = new Map<string, { marking: PresentMarking; tallies: Tally[] }>();
  for (const tally of tallies) {
    const asked = forms.get(tally.question);
    // Its work may have been deleted since the answers were counted.
    if (!asked) continue;
    if (!byId.has(asked.id)) byId.set(asked.id, { marking: markingOf(asked), tallies: [] });
    byId.get(asked.id)!.tallies.push(tally);
  }
  if (!byId.size) refuse('noQuestion');
  const all = [...byId.values()]
    .map((each) => dealingOf(each.tallies, each.marking))
    .sort((a, b) => missesOf(b) - missesOf(a));
  const hasAccepted = ({ groups }: Dealing) => groups.some(({ isAccepted }) => isAccepted);
  const dealings = listed(all, MOST_LISTED.dealings, hasAccepted);
  return { dealings, unlistedDealings: all.length - dealings.length };
}
