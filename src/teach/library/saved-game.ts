// What can be told of a saved game without reading its questions.
import { byTopic, nameTicked, tickedIn } from '../../authoring/built-in/ticks.js';
import { LONGEST_TITLE } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { gameOf } from '../../games/index.js';
import { titleOfGame } from '../../games/names.js';
import { isSprinting, takesQuestions, takesTopics } from '../../packaging/project.js';
import type { Desk, SavedGame, SetSummary } from '../../protocol/classes/records.js';
import { LIBRARY, SAVED_GAME } from './wording.js';

/** A saved game, or one of the built-in ones that every teacher has. */
export type PickedGame = Omit<SavedGame, 'version' | 'savedAt'>;

/** A game, with the number of its own questions. That is absent if it has no set of them. */
export interface GameOutline extends Pick<SavedGame, 'game' | 'settings'> {
  questionCount?: number;
  /** How many different questions those can ask. */
  variety?: number;
}

const MOST_TITLES_LISTED = 5;

export const gamesUsing = ({ games }: Desk, setId: string) =>
  games.filter((game) => game.setId === setId);

const setOf = ({ sets }: Desk, game: PickedGame): SetSummary | undefined =>
  takesQuestions(game) ? sets.find(({ id }) => id === game.setId) : undefined;

export const outlineOf = (desk: Desk, picked: PickedGame): GameOutline => ({
  game: picked.game,
  settings: picked.settings,
  questionCount: setOf(desk, picked)?.questionCount,
  variety: setOf(desk, picked)?.variety,
});

const hasOwnQuestions = ({ questionCount }: GameOutline) => questionCount !== undefined;

/** A game with questions of its own asks the built-in ones too only where some are ticked. */
export const asksBuiltIn = (game: GameOutline) =>
  takesTopics(game) && (!hasOwnQuestions(game) || !!game.settings.topics);

export const hasQuestions = (game: GameOutline) =>
  isSprinting(game) || gameOf(game.game).features.questions === 'always' || hasOwnQuestions(game);

function describeTopics({ settings }: GameOutline, t: Translator): string {
  if (!settings.topics) return t(SAVED_GAME.allTopics);
  const names = byTopic(tickedIn(settings)).map((each) => nameTicked(each, t));
  const topics = names.slice(0, MOST_TITLES_LISTED).join(', ');
  const count = names.length - MOST_TITLES_LISTED;
  const list = count > 0 ? t(SAVED_GAME.moreTopics, { topics, count }) : topics;
  return [t(SAVED_GAME.someTopics), list].filter(Boolean).join(': ');
}

/** Gives a line that names the game and its pace, and one that says what it asks. */
export function describeOutline(
  game: GameOutline,
  ownQuestions: string | undefined,
  t: Translator,
) {
  const pace = isSprinting(game) ? SAVED_GAME.sprint : SAVED_GAME.classic;
  const sources = [ownQuestions, asksBuiltIn(game) && describeTopics(game, t)].filter(Boolean);
  return [
    `${titleOfGame(game.game, t)} · ${t(pace)}`,
    hasQuestions(game) ? sources.join(' · ') : t(SAVED_GAME.noQuestions),
  ];
}

export function describeGame(desk: Desk, game: PickedGame, t: Translator): string[] {
  const set = setOf(desk, game);
  const fromSet = set && t(SAVED_GAME.fromSet, { count: set.questionCount, title: set.title });
  return describeOutline(outlineOf(desk, game), fromSet, t);
}

export function listTitles(games: SavedGame[], t: Translator): string {
  const titles = games.slice(0, MOST_TITLES_LISTED).map(({ title }) => title);
  if (games.length > titles.length) return `${titles.join(', ')}…`;
  return new Intl.ListFormat(t.tag).format(titles);
}

/** Cuts a title between two characters. */
export const cutTitle = (title: string, length = LONGEST_TITLE) =>
  title.slice(0, length).replace(/\p{Surrogate}$/u, '');

/** A long title is cut, so that the copy's still fits. */
export function titleOfCopy(title: string, t: Translator): string {
  const room = LONGEST_TITLE - t(LIBRARY.copyTitle, { title: '' }).length;
  return t(LIBRARY.copyTitle, { title: cutTitle(title, room) });
}
