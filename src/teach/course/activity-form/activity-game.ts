// An activity's own copy of its game.
import { unpackBank } from '../../../banks/packed.js';
import { GameError } from '../../../engine/errors.js';
import type { Translator } from '../../../engine/translator.js';
import type { GameToPlay } from '../../../protocol/classes/calls.js';
import type { ClassDetails } from '../../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../../protocol/classes/wording.js';
import type { TeacherLaunch } from '../../../protocol/lti/records.js';
import type { TeachContext } from '../../context.js';
import { gameToPlayOfProject } from '../../library/game-to-play.js';

/** Gives the activity's own game as a live room takes it. */
export async function activityToPlay(
  context: Pick<TeachContext, 'call'>,
  { activity }: TeacherLaunch,
  details: ClassDetails,
  t: Translator,
  tableSize?: number,
): Promise<GameToPlay> {
  const assignment = details.assignments.find(({ id }) => id === activity?.setUp?.assignmentId);
  if (!assignment) throw new GameError('room-refused', CLASS_REFUSALS.noGame);
  const { bank } = await context.call('readActivityQuestions', {});
  const { game, title } = assignment;
  const own = bank ? unpackBank(bank) : undefined;
  return gameToPlayOfProject(
    { game, title, settings: activity!.setUp!.settings, own },
    t,
    tableSize,
  );
}
