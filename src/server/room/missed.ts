// The questions that a class has missed most, for its teacher.
import { plainText } from '../../engine/questions/prose.js';
import { pose, solutionOf } from '../../engine/questions/question.js';
import { readableText } from '../../engine/questions/readable.js';
import type { Mark } from '../../engine/questions/record.js';
import { hasOwnNumbers, originOf } from '../../protocol/dealings.js';
import { groupsOf } from '../../protocol/groups.js';
import type { MissedQuestion, MissedSummary } from '../../protocol/messages.js';
import type { Room } from './room.js';

const MOST = { summaries: 5, questions: 10, wrongAnswers: 6 };
/** While a sprint is under way, only so many of each pupil's latest answers say what is missed now. */
const LATEST_ANSWERS = 8;
/** A summary goes to the dashboard again and again, so a longer prompt is cut short. */
const LONGEST = { promptJson: 2000, promptText: 200 };

const largestGroupsFirst = <Item>(items: readonly Item[], keyOf: (item: Item) => string) =>
  [...groupsOf(items, keyOf).values()].sort((a, b) => b.length - a.length);

/** A removed pupil's results go with them. */
const marksIn = ({ everyone }: Room, latest = Infinity): Mark[] =>
  [...everyone.values()].flatMap(({ place, out }) =>
    place && out !== 'removed' ? place.table.match.marksOf(place.seat).slice(-latest) : [],
  );

/** Each pupil has their own numbers, so a built-in family or a template counts as one question. */
function mostMissed(marks: Mark[], most: number) {
  return largestGroupsFirst(marks, ({ question }) => originOf(question))
    .map((all) => ({ asked: all.length, misses: all.filter(({ correct }) => !correct) }))
    .filter(({ misses }) => misses.length)
    .sort((a, b) => b.misses.length - a.misses.length || a.asked - b.asked)
    .slice(0, most)
    .map(({ asked, misses }) => ({
      asked,
      missed: misses.length,
      ...(hasOwnNumbers(misses[0]!.question) && { isExample: true }),
      /** The misses of the one dealing that stands for them all. */
      examples: largestGroupsFirst(misses, ({ question }) => question.id)[0]!,
    }));
}

export function summariseMissed(room: Room): MissedSummary[] {
  const marks = marksIn(room, room.playing.length ? LATEST_ANSWERS : Infinity);
  return mostMissed(marks, MOST.summaries).map(({ examples, ...counts }) => {
    const { prompt } = examples[0]!.question;
    const isLong = JSON.stringify(prompt).length > LONGEST.promptJson;
    const cut = () => [`${readableText(prompt).slice(0, LONGEST.promptText)}…`];
    return { ...counts, prompt: isLong ? cut() : prompt };
  });
}

export const missedQuestionsOf = (room: Room): MissedQuestion[] =>
  mostMissed(marksIn(room), MOST.questions).map(({ examples, ...counts }) => {
    const { question } = examples[0]!;
    const given = examples.flatMap(({ said }) => (said ? [said] : []));
    const wrongAnswers = largestGroupsFirst(given, (said) => plainText(said).trim().toLowerCase())
      .slice(0, MOST.wrongAnswers)
      .map((same) => ({ said: same[0]!, count: same.length }));
    return { ...counts, question: pose(question), solution: solutionOf(question), wrongAnswers };
  });
