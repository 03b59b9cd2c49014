// An offer is what a teacher picks by deep linking. The platform may or may not make a link of it,
// and may copy that link, so it becomes an activity only when a link that names it is opened.
import { CLASS_LIMITS } from '../../../protocol/classes/records.js';
import { bankWithId, keepBank } from '../../classes/banks.js';
import type { Classes } from '../../classes/classes.js';
import { refuse } from '../../refusal.js';
import { countRows } from '../../store/count-rows.js';
import type { Queries } from '../../store/database.js';
import { shortKeyOf } from '../../tokens.js';
import type { ResourceLink } from '../launch/message.js';
import { contentOf, type Activity, type ActivityContent } from './activities.js';
import type { Course } from './courses.js';

/** Gives the offer's id, which is the same if the same page offers the same thing twice. */
export async function keepOffer(
  transaction: Queries,
  classId: string,
  requestId: string,
  { bank: packed, ...rest }: ActivityContent,
): Promise<string> {
  const offers = transaction.selectFrom('lti_offers').where('class', '=', classId);
  if ((await countRows(offers)) >= CLASS_LIMITS.assignments)
    refuse('manyAssignments', { max: CLASS_LIMITS.assignments });
  const bank = packed ? await keepBank(transaction, classId, packed) : null;
  const content = JSON.stringify(rest);
  const id = shortKeyOf(`${classId} ${requestId} ${bank} ${content}`);
  await transaction
    .insertInto('lti_offers')
    .values({ id, class: classId, bank, content })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

/**
 * Duplicates of one activity all name its offer, and a platform does not say which of them a link
 * was copied from. A copy keeps its title, though, or adds to it. `candidates` has the nearest first.
 */
function likeliestSource(candidates: Activity[], title: string): Activity | undefined {
  const namesakes = candidates.filter((each) => title.startsWith(each.title));
  return namesakes.sort((a, b) => b.title.length - a.title.length)[0] ?? candidates[0];
}

/**
 * Finds what a new link is to play. A copy takes the activity that it was copied from, as that has
 * been edited since, and otherwise the offer itself. Nothing is ever taken from another platform.
 */
export async function contentFor(
  classes: Classes,
  course: Course,
  { offer: id = '', history, title }: ResourceLink,
): Promise<ActivityContent | undefined> {
  const { queries } = classes;
  const ofPlatform = queries.selectFrom('lti_courses').where('platform', '=', course.platform);
  const offer = await ofPlatform
    .innerJoin('lti_offers', 'lti_offers.class', 'lti_courses.class')
    .selectAll('lti_offers')
    .select('context_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const activities = await ofPlatform
    .innerJoin('lti_activities', 'lti_activities.class', 'lti_courses.class')
    .selectAll('lti_activities')
    .select('context_id')
    .where('offer', '=', id)
    .orderBy('added_at')
    .execute();
  // An unused course is deleted in time, with its offers, but its copies can still be copied.
  const lastResort = (offer ?? activities[0])?.context_id;
  const candidates = [course.context_id, ...history, lastResort].flatMap((context) =>
    activities.filter((each) => each.context_id === context),
  );
  const source = likeliestSource(candidates, title);
  let content = source && (await contentOf(classes, source));
  if (!content && offer)
    content = {
      ...JSON.parse(offer.content),
      bank: await bankWithId(queries, offer.class, offer.bank),
    };
  const isFromHere = (source ?? offer)?.class === course.class;
  // Another course's due time has no meaning here, and has most likely passed.
  return content && (isFromHere ? content : { ...content, dueAt: null });
}
