// What a teacher has made: a game, its settings, and perhaps their own questions.
import type { OwnQuestions } from '../banks/packed.js';
import { GameError } from '../engine/errors.js';
import { COMMON_OPTIONS, QUESTION_OPTIONS, type OptionSchema } from '../engine/options.js';
import { isSprint, readPace } from '../engine/pace.js';
import type { Phrase } from '../engine/phrase.js';
import { LONGEST_TITLE, readChoice, readSwitch } from '../engine/settings.js';
import { isSmallBank, readSprintRules } from '../engine/sprint/settings.js';
import { ENGLISH, type Translator } from '../engine/translator.js';
import { allOptionsOf, asksQuestions, hasSprint } from '../games/definition.js';
import { gameOf } from '../games/index.js';
import { SHIPPED_LANGS } from '../i18n/names.js';
import { readCounting, readExtraTime, readMaxGames, readPassMark } from '../lms/grading-policy.js';
import { PACKING } from './wording.js';

/** The text of each setting, by attribute name. */
export type Settings = Record<string, string>;

export interface Project {
  /** The game's tag. */
  game: string;
  title: string;
  settings: Settings;
  own?: OwnQuestions;
}

/** The attributes that every game's element has besides its options, and that a package can use. */
const ELEMENT_SETTINGS: OptionSchema = {
  autostart: { type: 'switch' },
  muted: { type: 'switch' },
  storage: { type: 'text' },
  lang: { type: 'text' },
};

/** The attributes of the element that reports a grade. */
export const GRADING_SETTINGS: OptionSchema = {
  'pass-mark': { type: 'number' },
  attempt: { type: 'text' },
  'max-games': { type: 'number' },
  'extra-time': { type: 'text' },
};
export const GRADING_NAMES = Object.keys(GRADING_SETTINGS);

/**
 * A graded game asks at least this many, so that one right answer and a closed tab is not full
 * marks.
 */
export const GRADED_QUESTIONS = 10;

/**
 * Every attribute of a game that works with no network and no kit. A package's id is made from its
 * settings in this order, and its saves are found by that id, so the order must not change.
 */
export const schemaOf = (tag: string): OptionSchema => ({
  ...COMMON_OPTIONS,
  ...ELEMENT_SETTINGS,
  ...allOptionsOf(gameOf(tag)),
});

export const settingNamesOf = (tag: string) => Object.keys(schemaOf(tag));

type Described = Pick<Project, 'game' | 'settings'>;

export const takesQuestions = ({ game, settings }: Described) =>
  asksQuestions(gameOf(game), settings);

/** Whether a game can ask the built-in questions. */
export const takesTopics = ({ game, settings }: Described) =>
  'topics' in gameOf(game).options || isSprinting({ game, settings });

export const isSprinting = ({ game, settings }: Described) =>
  hasSprint(gameOf(game)) && isSprint(settings);

/** A sprint would ask the teacher's few questions over and over. */
export const hasSmallBank = (project: Project) =>
  isSprinting(project) &&
  isSmallBank({ ...project.settings, questionBank: project.own?.questions });

/** The grading settings that have an effect on a game. Extra time is for questions. */
export const gradingFor = (project: Described) =>
  GRADING_NAMES.filter((name) => name !== 'extra-time' || takesQuestions(project));

/** Gives the title on one line and fit for XML, or the game's own if the teacher gave none. */
export const titleOf = ({ title, game }: Pick<Project, 'title' | 'game'>, t: Translator) =>
  title.replace(/[\p{Cc}\p{Surrogate}\uFFFE\uFFFF\s]+/gu, ' ').trim() ||
  t(gameOf(game).words.title);

/** Picks the named settings that have a value, in the order of the names. */
export const pickSettings = (settings: Settings, names: string[]): Settings =>
  Object.fromEntries(
    names.flatMap((name) => (settings[name]?.trim() ? [[name, settings[name]]] : [])),
  );

/** The reporter seats the learner alone, so the other settings must suit one player. */
function gradedDefaultsOf(project: Project): Settings {
  // A sprint has ten questions at least by itself. Its learner needs someone to race.
  if (isSprinting(project))
    return project.settings.players?.trim() ? {} : { players: '1', computers: '1' };
  return {
    players: '1',
    ...(takesQuestions(project) && { 'min-questions': `${GRADED_QUESTIONS}` }),
  };
}

/** The names of the settings that have an effect at the project's pace. */
export function namesInUse(project: Described): string[] {
  const unused = [
    ...(isSprinting(project) ? [] : ['goal', 'adapt']),
    ...(takesTopics(project) ? [] : ['topics']),
    ...(takesQuestions(project) ? [] : Object.keys(QUESTION_OPTIONS)),
  ];
  return settingNamesOf(project.game).filter((name) => !unused.includes(name));
}

/** Gives the game's attributes, in which a switch is empty when on and absent when off. */
export function attributesOf(project: Project, isGraded: boolean): Settings {
  const { game, settings } = project;
  const attributes: Settings = {
    ...(isGraded && gradedDefaultsOf(project)),
    ...pickSettings(settings, namesInUse(project)),
  };
  for (const [name, { type }] of Object.entries(schemaOf(game))) {
    if (type !== 'switch') continue;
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
  if (own && !takesQuestions(project))
    refuse(PACKING.noQuestionsHere.with({ game: gameOf(game).words.title }));
  if (settings.topics === '' && !own && takesTopics(project)) refuse(PACKING.nothingToAsk);
  const options = { ...attributesOf(project, isGraded), questionBank: own?.questions };
  gameOf(game).preview(options, 'check', ENGLISH);
  if (readPace(options) === 'sprint') readSprintRules(options);
  readChoice(settings, 'lang', SHIPPED_LANGS);
  if (!isGraded) return;
  readCounting(settings.attempt);
  readPassMark(settings['pass-mark']);
  readMaxGames(settings['max-games']);
  readExtraTime(settings['extra-time']);
}

/** Gives the error that `checkProject` would throw, if any. */
export function problemWith(project: Project, isGraded: boolean): GameError | undefined {
  try {
    checkProject(project, isGraded);
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
