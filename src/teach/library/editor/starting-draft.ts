import { EMPTY_QUESTION_SET, NEW_DESIGN, type Draft } from '../../../authoring/draft.js';
import { GameError } from '../../../engine/errors.js';
import { unpredictableText } from '../../../engine/random.js';
import type { Project } from '../../../packaging/project.js';
import { CLASS_REFUSALS } from '../../../protocol/classes/wording.js';
import type { TeachContext } from '../../context.js';
import type { Subject } from './job.js';
import { checkOf, readSet } from '../stored-set.js';

const asNew = (kind: Subject['kind']) => ({ kind, id: unpredictableText(), version: 0 });

/** Reads a saved set as a game's questions. With no id, the game has none of its own. */
export async function readQuestions(context: TeachContext, setId?: string) {
  if (!setId) return { fromSet: undefined, questionSet: EMPTY_QUESTION_SET };
  const { summary, questionSet } = await readSet(context, setId);
  const { id, version, title } = summary;
  return { fromSet: { id, version, title, check: checkOf(questionSet) }, questionSet };
}

async function draftOfSet(context: TeachContext, id?: string): Promise<Draft> {
  const { fromSet, questionSet } = await readQuestions(context, id);
  const savedAs = { ...asNew('set'), ...(fromSet && { id: fromSet.id, version: fromSet.version }) };
  return { design: { ...NEW_DESIGN, title: fromSet?.title ?? '', savedAs }, questionSet };
}

async function draftOfNewGame(context: TeachContext, setId?: string): Promise<Draft> {
  const { fromSet, questionSet } = await readQuestions(context, setId);
  const title = fromSet?.title ?? '';
  return { design: { ...NEW_DESIGN, title, savedAs: asNew('game'), fromSet }, questionSet };
}

async function draftOfSavedGame(context: TeachContext, id: string): Promise<Draft> {
  // The game may have been changed on another device since the page last read it.
  await context.refresh();
  const saved = context.desk.games.find((each) => each.id === id);
  if (!saved) throw new GameError('room-refused', CLASS_REFUSALS.savedElsewhere);
  const { game, title, settings, version, setId } = saved;
  const { fromSet, questionSet } = await readQuestions(context, setId);
  const savedAs = { kind: 'game', id, version } as const;
  return { design: { ...NEW_DESIGN, game, title, settings, savedAs, fromSet }, questionSet };
}

const draftOfProject = ({ own, ...project }: Project): Draft => ({
  design: { ...NEW_DESIGN, ...project, savedAs: asNew('game') },
  questionSet: { ...EMPTY_QUESTION_SET, ...own },
});

export async function startingDraftOf(context: TeachContext, subject: Subject, project?: Project) {
  const { kind, id, setId } = subject;
  if (project) return draftOfProject(project);
  if (kind === 'set') return draftOfSet(context, id);
  return id ? draftOfSavedGame(context, id) : draftOfNewGame(context, setId);
}
