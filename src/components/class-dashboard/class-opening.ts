import { valuesFor } from '../../engine/options.js';
import { unpredictableText } from '../../engine/random.js';
import type { Translator } from '../../engine/translator.js';
import { gameOf } from '../../games/index.js';
import {
  attributesOf,
  checkProject,
  GRADED_QUESTIONS,
  isSprinting,
  schemaOf,
  type Project,
} from '../../packaging/project.js';
import type { Opening } from '../../protocol/messages.js';
import { openingOf } from '../../runtime/room/opening.js';
import { today } from '../../ui/time-text.js';

/**
 * Gives a project's options as the rules take them, or throws a `GameError` if they cannot be
 * played.
 */
export function classOptionsOf(given: Project) {
  // A table that is short of players gets a computer, so it is no error to ask for none.
  const computers = given.settings.computers?.replace(/^\s*0\s*$/, '') ?? '';
  // Every class is graded, and a classic game may otherwise ask a pupil next to nothing.
  const fewest = isSprinting(given) ? '' : `${GRADED_QUESTIONS}`;
  const minQuestions = given.settings['min-questions']?.trim() || fewest;
  const settings = { ...given.settings, computers, players: '1', 'min-questions': minQuestions };
  const project = { ...given, settings };
  checkProject(project, false);
  const attributes = attributesOf(project, false);
  // A switch that is on is an attribute with no text.
  const valueOf = (name: string) => attributes[name] === '' || attributes[name];
  return {
    ...valuesFor(schemaOf(project.game), valueOf, today()),
    questionBank: project.own?.questions,
  };
}

/** Makes the request that opens a class, or gives it its next game. `token` is the teacher's secret. */
export async function classOpeningOf(
  project: Project,
  tableSize: number | undefined,
  t: Translator,
  token = unpredictableText(),
) {
  const game = gameOf(project.game);
  return {
    game: game.tag,
    kind: 'class',
    token,
    size: tableSize ?? (game.features.solo ? 1 : undefined),
    title: project.title.trim() || undefined,
    ...(await openingOf(game, classOptionsOf(project), t)),
  } satisfies Opening;
}
