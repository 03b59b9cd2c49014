// An activity's own copy of its game.
import { unpackBank } from '../../../banks/packed.js';
import { GameError } from '../../../engine/errors.js';
import type { Translator } from '../../../engine/translator.js';
import type { Project } from '../../../packaging/project.js';
import type { GameToPlay } from '../../../protocol/classes/calls.js';
import type { ClassDetails, HomeworkTask } from '../../../protocol/classes/records.js';
import { CLASS_REFUSALS } from '../../../protocol/classes/wording.js';
import type { ActivityGame, TeacherLaunch } from '../../../protocol/lti/records.js';
import type { TeachContext } from '../../context.js';
import { gameToPlayOfProject, langSettingOf } from '../../library/game-to-play.js';
import { savedActivityOf, type SavedActivity } from './saved-activity.js';

type Caller = Pick<TeachContext, 'call'>;

/** A game, with whatever of its question set only the editor needs. */
export interface ProjectWithDraft {
  project: Project;
  draft?: string;
}

/** Throws a `GameError` if the activity has no game. */
export function requireSaved(launch: TeacherLaunch, details: ClassDetails): SavedActivity {
  const saved = savedActivityOf(launch, details);
  if (!saved) throw new GameError('room-refused', CLASS_REFUSALS.noGame);
  return saved;
}

export async function readOwnProject(
  context: Caller,
  { game, title, settings }: SavedActivity,
): Promise<ProjectWithDraft> {
  const { bank, draft } = await context.call('readActivityQuestions', {});
  return { project: { game, title, settings, own: bank ? unpackBank(bank) : undefined }, draft };
}

/** The settings by which the editor and a live game ask what each attempt does. */
function settingsOfTask({ goal, questions }: HomeworkTask): Project['settings'] {
  if (goal) return { goal: `${goal}` };
  return questions ? { goal: '', adapt: '', 'min-questions': `${questions}` } : {};
}

/** Makes an activity's copy of a game. It keeps its language, whoever edits it or plays it live. */
export async function activityGameOf(
  { project, draft }: ProjectWithDraft,
  task: HomeworkTask,
  t: Translator,
): Promise<ActivityGame> {
  const lang = project.settings.lang || langSettingOf(t);
  const settings = { ...project.settings, ...settingsOfTask(task), lang };
  const game = await gameToPlayOfProject({ ...project, settings }, t);
  return { ...task, game, settings, draft };
}

/** Gives the activity's own game as a live room takes it. */
export async function activityToPlay(
  context: Caller,
  launch: TeacherLaunch,
  details: ClassDetails,
  t: Translator,
): Promise<GameToPlay> {
  const { project } = await readOwnProject(context, requireSaved(launch, details));
  return gameToPlayOfProject(project, t);
}
