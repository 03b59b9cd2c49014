// What can be told of a saved game without reading its questions.
import { LONGEST_TITLE } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { gameOf } from '../../games/index.js';
import { titleOfGame } from '../../games/names.js';
import { isSprinting, takesQuestions, takesTopics } from '../../packaging/project.js';
import type { Desk, SavedGame, SetSummary } from '../../protocol/classes/records.js';
import { LIBRARY, SAVED_GAME } from './wording.js';

/** A saved game, or the built-in one that every teacher has. */
export type PickedGame = Omit<SavedGame, 'version' | 'savedAt'>;

const MOST_TITLES_LISTED = 5;

export const gamesUsing = ({ games }: Desk, setId: string) =>
  games.filter((game) => game.setId === setId);

export const setOf = ({ sets }: Desk, game: PickedGame): SetSummary | undefined =>
  takesQuestions(game) ? sets.find(({ id }) => id === game.setId) : undefined;

/** A game with questions of its own asks the built-in ones too only where some are ticked. */
export const asksBuiltIn = (desk: Desk, game: PickedGame) =>
  takesTopics(game) && (!setOf(desk, game) || !!game.settings.topics);

export const hasQuestions = (desk: Desk, game: PickedGame) =>
  isSprinting(game) || gameOf(game.game).features.questions === 'always' || !!setOf(desk, game);

function describeQuestions(desk: Desk, game: PickedGame, t: Translator): string[] {
  const set = setOf(desk, game);
  const builtIn = game.settings.topics ? SAVED_GAME.someTopics : SAVED_GAME.allTopics;
  if (!hasQuestions(desk, game)) return [t(SAVED_GAME.noQuestions)];
  return [
    ...(set ? [t(SAVED_GAME.fromSet, { count: set.questionCount, title: set.title })] : []),
    ...(asksBuiltIn(desk, game) ? [t(builtIn)] : []),
  ];
}

/** Gives a line that names the game and its pace, and one that says what it asks. */
export const describeGame = (desk: Desk, game: PickedGame, t: Translator) => [
  `${titleOfGame(game.game, t)} · ${t(isSprinting(game) ? SAVED_GAME.sprint : SAVED_GAME.classic)}`,
  describeQuestions(desk, game, t).join(' · '),
];

export function listTitles(games: SavedGame[], t: Translator): string {
  const titles = games.slice(0, MOST_TITLES_LISTED).map(({ title }) => title);
  if (games.length > titles.length) return `${titles.join(', ')}…`;
  return new Intl.ListFormat(t.tag).format(titles);
}

/** A long title is cut, so that the copy's still fits. */
export function titleOfCopy(title: string, t: Translator): string {
  const room = LONGEST_TITLE - t(LIBRARY.copyTitle, { title: '' }).length;
  return t(LIBRARY.copyTitle, { title: title.slice(0, room).replace(/\p{Surrogate}$/u, '') });
}
