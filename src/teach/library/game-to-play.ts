import { unpackBank, type OwnQuestions } from '../../banks/packed.js';
import { classOpeningOf } from '../../components/class-dashboard/class-opening.js';
import { GameError } from '../../engine/errors.js';
import { ENGLISH, type Translator } from '../../engine/translator.js';
import { FOR_PUPILS } from '../../i18n/shipped.js';
import { createTranslator } from '../../i18n/translator.js';
import { takesQuestions, type Project } from '../../packaging/project.js';
import type { GameToPlay } from '../../protocol/classes/calls.js';
import { loadCode } from '../../runtime/game-loader.js';
import { PICTURES } from '../../ui/question/pictures.js';
import type { TeachContext } from '../context.js';
import type { PickedGame } from './saved-game.js';
import { SAVED_GAME } from './wording.js';

type Caller = Pick<TeachContext, 'call'>;

/** Reads a set's playable questions, and throws a `GameError` if it has none. */
export async function readPlayable(context: Caller, id: string): Promise<OwnQuestions> {
  const { bank, title } = await context.call('readSet', { id });
  const own = unpackBank(bank);
  if (!own.questions.length)
    throw new GameError('bad-questions', SAVED_GAME.emptySet.with({ title }));
  return own;
}

async function languageOf(tag: string | undefined, pageLanguage: Translator): Promise<Translator> {
  if (!tag) return pageLanguage;
  const load = FOR_PUPILS[tag];
  if (!load) return ENGLISH;
  return createTranslator({ tag, translations: [(await loadCode(load())).default] });
}

/** Gives a project as a room takes it. It is in the language of `t`, unless it names its own. */
export async function gameToPlayOfProject(
  project: Project,
  t: Translator,
  tableSize?: number,
): Promise<GameToPlay> {
  const { own, settings } = project;
  for (const [name, picture] of Object.entries(own?.pictures ?? {})) PICTURES.set(name, picture);
  const language = await languageOf(settings.lang, t);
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
  const { game, title, settings, setId } = picked;
  const own = setId && takesQuestions(picked) ? await readPlayable(context, setId) : undefined;
  return gameToPlayOfProject({ game, title, settings, own }, t, tableSize);
}
