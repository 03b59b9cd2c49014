// Whether a course is playing an activity live.
import type { RoomDoor } from '../../../protocol/classes/records.js';
import { HOUR_MS } from '../../classes/calendar.js';
import type { Classes } from '../../classes/classes.js';
import { doorOf, findRoom } from '../../classes/room-rows.js';
import type { Activity } from './activities.js';

/** A browser runs a hidden tab's timers only once a minute, so this allows for two of those. */
const TEACHER_AWAY_MS = 150_000;
/** A game under way outlasts its teacher's look at the reports, but not their going home. */
const ABANDONED_MS = HOUR_MS;

/** Gives the class's live room, if it was opened from this activity. */
export async function liveDoorOf({ queries }: Classes, activity: Activity) {
  const room = await findRoom(queries, activity.class);
  return room?.created.ofClass?.activity === activity.id ? doorOf(room) : undefined;
}

/** A room is kept for days after its lesson, and must not catch pupils who come to do the homework. */
export async function doorForPupils(
  classes: Classes,
  activity: Activity,
): Promise<RoomDoor | undefined> {
  const awayMs = Date.now() - activity.live_at;
  const door = awayMs < ABANDONED_MS ? await liveDoorOf(classes, activity) : undefined;
  if (!door || awayMs < TEACHER_AWAY_MS) return door;
  return (await classes.liveRoomOf(activity.class))?.room.playing.length ? door : undefined;
}

/** Gives the id of the activity whose live game is under way, if any is. */
export async function activityUnderWay(classes: Classes, classId: string) {
  const { room } = (await classes.liveRoomOf(classId)) ?? {};
  return room?.playing.length ? room.created.ofClass?.activity : undefined;
}
