// The calls of a page that a platform launched. Its token says which course and activity they are
// about. They are grouped by who may make them.
import type { GameToPlay, Nothing } from '../classes/calls.js';
import type { RoomDoor } from '../classes/records.js';
import type { DeepLinkReply } from './launch.js';
import type { ActivityGame, ActivityTerms, PupilActivity, TeacherLaunch } from './records.js';

/** How often a teacher's page says that it is still showing a live game. */
export const KEEP_LIVE_MS = 20_000;

/** For any teacher's launch. It also opens their library, with a desk that lists no classes. */
export interface LaunchCalls {
  /** A course takes its time zone from the first teacher's device that names one. */
  readLaunch(input: { timeZone?: string }): TeacherLaunch;
  /**
   * `token` is that of a teacher's link. From then on the platform's account uses that teacher's
   * library, to which its own games and sets move. It ends when that link is replaced.
   */
  linkLibrary(input: { token: string }): Nothing;
}

/** For a teacher whom the platform has asked to pick an activity. */
export interface PickingCalls {
  /** `requestId` is made up by the page, so that asking twice keeps one. The title is the game's. */
  offerActivity(input: { requestId: string; play: ActivityGame } & ActivityTerms): DeepLinkReply;
  cancelPicking(input: Nothing): DeepLinkReply;
}

/**
 * For a teacher who has opened an activity. They can also read the class, its reports and its
 * answers, make corrections, change its time zone, and change or delete a pupil.
 */
export interface ActivityCalls {
  /**
   * `version` is the one that the page read. With no `play`, the game stays as it is. Attempts that
   * have begun go on with the old game, and no mark changes.
   */
  saveActivity(input: { version: number; play?: ActivityGame } & ActivityTerms): Nothing;
  /** Gives the packed questions, with the class's corrected keys. */
  readActivityQuestions(input: Nothing): { bank?: string; draft?: string };
  /** Each game in this room is an attempt at the activity, but uses up none of a pupil's own. */
  playActivityLive(input: { game: GameToPlay }): RoomDoor;
  /** Pupils are seated in the live room for as long as this keeps coming. */
  keepLive(input: Nothing): Nothing;
  /** Tries every grade that is waiting or refused again, now. */
  resendGrades(input: Nothing): Nothing;
  /** Starts to read the class list again. */
  refreshRoster(input: Nothing): Nothing;
}

/** For a pupil's launch. They can also call `startAttempt`, for this activity alone. */
export interface PupilLaunchCalls {
  readOwnActivity(input: Nothing): PupilActivity;
}

export type LtiCalls = LaunchCalls & PickingCalls & ActivityCalls & PupilLaunchCalls;
