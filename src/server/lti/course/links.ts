// Keeps an activity in step with what the platform says of its link, at each launch.
import { checkRoomForAssignment } from '../../classes/assignments.js';
import type { Queries } from '../../store/database.js';
import { forgetSent, retryGrades } from '../grades/outbox.js';
import type { ResourceLink } from '../launch/message.js';
import { TOOL_NAME } from '../tool.js';
import {
  activityIdOf,
  activityWithId,
  setContent,
  updateActivity,
  type Activity,
  type ActivityContent,
} from './activities.js';

/** Whether the link is new, or its teacher has since picked something else for it. */
export const hasNewOffer = ({ offer }: ResourceLink, activity?: Activity) =>
  !!offer && offer !== activity?.offer;

async function addActivity(transaction: Queries, classId: string, link: ResourceLink) {
  await checkRoomForAssignment(transaction, classId);
  return transaction
    .insertInto('lti_activities')
    .values({
      id: activityIdOf(classId, link.id),
      class: classId,
      link_id: link.id,
      title: link.title || TOOL_NAME,
      question_count: 0,
      is_graded: 0,
      version: 0,
      live_at: 0,
      added_at: Date.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** `content` is that of the link's offer, if that is new and could be found. Gives the activity's id. */
export async function followLink(
  transaction: Queries,
  classId: string,
  link: ResourceLink,
  content?: ActivityContent,
): Promise<string> {
  const id = activityIdOf(classId, link.id);
  const activity =
    (await activityWithId(transaction, id)) ?? (await addActivity(transaction, classId, link));
  const title = link.title || activity.title;
  const lineItem = link.lineItem ?? activity.line_item;
  const lineItems = link.lineItems ?? activity.line_items;
  if (hasNewOffer(link, activity)) {
    if (content) await setContent(transaction, activity, content);
    // It is noted even if it was not found, so that copies get the game that a teacher gives this one.
    await updateActivity(transaction, id, { offer: link.offer });
  }
  await updateActivity(transaction, id, { title, line_item: lineItem, line_items: lineItems });
  await transaction.updateTable('assignments').set({ title }).where('id', '=', id).execute();
  if (activity.line_item && lineItem !== activity.line_item) await forgetSent(transaction, id);
  if (lineItem !== activity.line_item || lineItems !== activity.line_items)
    await retryGrades(transaction, { activity: id });
  return id;
}
