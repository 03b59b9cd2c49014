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
  return [...groups.values()].sort(
    (a, b) => Number(b.isAccepted) - Number(a.isAccepted) || b.count - a.count,
  );
}

const totalOf = (tallies: Tally[]) => tallies.reduce((sum, { count }) => sum + count, 0);

function dealingOf(tallies: Tally[], marking: PresentMarking): Dealing {
  const groups = groupsOf(tallies, marking);
  return {
    question: marking.question,
    groups: groups.slice(0, MOST_LISTED.answers),
    unlistedGroups: Math.max(0, groups.length - MOST_LISTED.answers),
    timedOut: totalOf(tallies.filter(({ said }) => said === null)),
  };
}

export async function readQuestionAnswers(
  queries: Queries,
  classId: string,
  item: string,
): Promise<QuestionAnswers> {
  const tallies = await readTallies(queries, classId, item);
  const forms = await readAsked(queries, classId, item);
  const markingOf = await readMarking(queries, classId);
  // A question that was asked in several forms is shown in its latest.
  const byId = new Map<string, { marking: PresentMarking; tallies: Tally[]; missed: number }>();
  for (const tally of tallies) {
    const asked = forms.get(tally.question);
    // Its work may have been deleted since the answers were counted.
    if (!asked) continue;
    const dealt = byId.get(asked.id) ?? { marking: markingOf(asked), tallies: [], missed: 0 };
    dealt.tallies.push(tally);
    if (!tally.is_correct) dealt.missed += tally.count;
    byId.set(asked.id, dealt);
  }
  if (!byId.size) refuse('noQuestion');
  const listed = [...byId.values()]
    .sort((a, b) => b.marking.accepted.size - a.marking.accepted.size || b.missed - a.missed)
    .slice(0, MOST_LISTED.dealings);
  return {
    dealings: listed.map((each) => dealingOf(each.tallies, each.marking)),
    unlistedDealings: byId.size - listed.length,
  };
}
