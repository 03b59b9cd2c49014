// What a teacher has made: a game, its settings, and perhaps their own questions.
import type { OwnQuestions } from '../banks/packed.js';
import { GameError } from '../engine/errors.js';
import { readSettings as readEscape } from '../engine/escape/settings.js';
import type { Phrase } from '../engine/phrase.js';
import { readSettings as readQuizLadder } from '../engine/quiz-ladder/settings.js';
import { readChoice, readSwitch } from '../engine/settings.js';
import { readSettings as readTilePuzzle } from '../engine/tile-puzzle/settings.js';
import { LONGEST_TITLE, TITLES, type GameTag } from '../engine/titles.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { SHIPPED_LANGS } from '../i18n/names.js';
import { readCounting, readExtraTime, readMaxGames, readPassMark } from '../lms/attempts.js';
import { PACKING } from './wording.js';

/** By attribute name. */
export type Settings = Record<string, string>;

export interface Project {
  game: GameTag;
  title: string;
  settings: Settings;
  own?: OwnQuestions;
}

const COMMON = ['players', 'computers', 'minutes', 'seed', 'autostart', 'muted', 'storage', 'lang'];
const ASKING = ['min-questions', 'time-scale'];
export const GRADING = ['pass-mark', 'attempt', 'max-games', 'extra-time'];
export const SWITCHES = ['autostart', 'muted', 'daily'];

/** Every attribute that works with no network and no kit. */
export const SETTINGS: Record<GameTag, string[]> = {
  'quiz-ladder-board': [...COMMON, ...ASKING, 'topics', 'board', 'dice', 'turns', 'finish'],
  'escape-board': [...COMMON, ...ASKING, 'map'],
  'tile-puzzle': [...COMMON, 'difficulty', 'deal', 'daily', 'hints', 'mode', 'par-range'],
};

const READERS = {
  'quiz-ladder-board': readQuizLadder,
  'escape-board': readEscape,
  'tile-puzzle': readTilePuzzle,
};

/** So that one right answer and a closed tab is not full marks. */
export const GRADED_QUESTIONS = 10;
/** The most that SCORM's schemas allow. */

export const asksQuestions = (game: GameTag) => SETTINGS[game].includes('min-questions');

/** The grading settings that have an effect on a game. Extra time is for questions. */
export const gradingFor = (game: GameTag) =>
  GRADING.filter((name) => name !== 'extra-time' || asksQuestions(game));

export const titleOf = ({ title, game }: Project, t: Translator) =>
  title.replace(/[\p{Cc}\p{Surrogate}\uFFFE\uFFFF\s]+/gu, ' ').trim() || t(TITLES[game]);

/** Those of the names that have a value, in the names' order. */
export const among = (settings: Settings, names: string[]): Settings =>
  Object.fromEntries(
    names.flatMap((name) => (settings[name]?.trim() ? [[name, settings[name]]] : [])),
  );

/** The game's attributes, in which a switch is empty when on and absent when off. */
export function attributesOf({ game, settings }: Project, isGraded: boolean): Settings {
  const least = asksQuestions(game) && { 'min-questions': String(GRADED_QUESTIONS) };
  // The reporter seats the learner alone, so the other settings must suit one player.
  const usual = isGraded && { players: '1', ...least };
  const attributes: Settings = { ...usual, ...among(settings, SETTINGS[game]) };
  for (const name of SWITCHES) {
    if (readSwitch(attributes, name, false)) attributes[name] = '';
    else delete attributes[name];
  }
  return attributes;
}

/** Throws what the game itself would, so that no package is made that cannot start. */
export function checkProject(project: Project, isGraded: boolean): void {
  const { game, settings, own, title } = project;
  const refuse = (message: Phrase, setting?: string) => {
    throw new GameError('bad-setting', message, setting);
  };
  if (title.length > LONGEST_TITLE) refuse(PACKING.longTitle.with({ max: LONGEST_TITLE }), 'title');
  if (own && !asksQuestions(game)) refuse(PACKING.noQuestionsHere.with({ game: TITLES[game] }));
  if (settings.topics === '' && !own && SETTINGS[game].includes('topics'))
    refuse(PACKING.nothingToAsk);
  const options = { ...attributesOf(project, isGraded), questionBank: own?.questions };
  READERS[game]({ ...options, daily: undefined } as never, 'check', ENGLISH);
  readChoice(settings, 'lang', SHIPPED_LANGS);
  if (!isGraded) return;
  readCounting(settings.attempt);
  readPassMark(settings['pass-mark']);
  readMaxGames(settings['max-games']);
  readExtraTime(settings['extra-time']);
}

export function problemWith(project: Project, isGraded: boolean): GameError | undefined {
  try {
    checkProject(project, isGraded);
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
