import { languageOf } from '../../authoring/game-language.js';
import { unpackBank } from '../../banks/packed.js';
import { classOpeningOf } from '../../components/class-dashboard/class-opening.js';
import { GameError } from '../../engine/errors.js';
import type { Translator } from '../../engine/translator.js';
import { SHIPPED_LANGS } from '../../i18n/names.js';
import { baseOf } from '../../i18n/shipped.js';
import { takesQuestions, type Project } from '../../packaging/project.js';
import type { GameToPlay } from '../../protocol/classes/calls.js';
import { PICTURES } from '../../ui/question/pictures.js';
import type { TeachContext } from '../context.js';
import type { PickedGame } from './saved-game.js';
import { SAVED_GAME } from './wording.js';

type Caller = Pick<TeachContext, 'call'>;

/** Reads a set's playable questions and its draft, and throws a `GameError` if it has no such questions. */
export async function readPlayable(context: Caller, id: string) {
  const { bank, draft, title } = await context.call('readSet', { id });
  const own = unpackBank(bank);
  if (!own.questions.length)
    throw new GameError('bad-questions', SAVED_GAME.emptySet.with({ title }));
  return { own, draft };
}

/** Gives a saved game with its questions as they are on the server now, and the draft of their set. */
export async function readProject(context: Caller, picked: PickedGame) {
  const { game, title, settings, setId } = picked;
  const set = setId && takesQuestions(picked) ? await readPlayable(context, setId) : undefined;
  return { project: { game, title, settings, own: set?.own }, draft: set?.draft };
}

/** The `lang` setting that keeps a game in the page's language. It is empty if none can. */
export const langSettingOf = (t: Translator) =>
  SHIPPED_LANGS.find((each) => each === baseOf(t.tag)) ?? '';

/** Gives a project as a room takes it. It is in the language of `t`, unless it names its own. */
export async function gameToPlayOfProject(
  project: Project,
  t: Translator,
  tableSize?: number,
): Promise<GameToPlay> {
  const { own } = project;
  for (const [name, picture] of Object.entries(own?.pictures ?? {})) PICTURES.set(name, picture);
  const language = await languageOf(project, t);
  const { token, kind, ...gameToPlay } = await classOpeningOf(project, tableSize, language);
  return gameToPlay;
}

/** Gives a game as a room takes it, with its questions as they are on the server now. */
export async function gameToPlayOf(
  context: Caller,
  picked: PickedGame,
  t: Translator,
  tableSize?: number,
): Promise<GameToPlay> {
  const { project } = await readProject(context, picked);
  return gameToPlayOfProject(project, t, tableSize);
}
