// What the rest of Chalkplay knows about a game. Nothing outside a game's folders compares a tag.
import type { Compaction } from '../engine/compaction.js';
import type { Action, Game, GameTypes } from '../engine/game.js';
import {
  COMMON_OPTIONS,
  QUESTION_OPTIONS,
  SPRINT_OPTIONS,
  type OptionSchema,
} from '../engine/options.js';
import { isSprint } from '../engine/pace.js';
import type { Phrase, Phrases } from '../engine/phrase.js';
import type { Prediction } from '../engine/prediction.js';
import type { QuestionProvider } from '../engine/questions/provider.js';
import type { Seating } from '../engine/seats.js';
import type { ServerRules } from '../engine/server-rules.js';
import type { Translator } from '../engine/translator.js';
import type { KitScript } from '../hardware/script.js';
import type { TopicLoader } from '../ui/question/topic-loader.js';
import type { GameRenderer } from '../ui/scene.js';
import type { Choice, Cover, Preview } from '../ui/setup/preview.js';
import type { RaceToken } from '../ui/sprint/tokens.js';

/**
 * A definition is small and needs no DOM, as the server and the command read it too. Everything
 * large is behind `load`.
 */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  tag: string;
  words: {
    title: Phrase;
    tagline: Phrase;
    howToPlay: Phrase[];
    /** What its points measure, as the heading of their column. */
    points: Phrase;
  };
  seating: Seating;
  /** Its own options. `allOptionsOf` adds those that it shares with other games. */
  options: OptionSchema;
  /** What its actions hold besides `type` and `player`. A room passes on and accepts only these. */
  actionFields: Record<FieldsOf<T['action']>, ActionField>;
  features: Features;
  /** The settings that the page has left to the players, for the set-up screen. */
  choices?(options: T['options']): Choice[];
  /** Checks options without dealing, and throws a `bad-setting` error for any that it cannot use. */
  preview(options: T['options'], seed: string, t: Translator): Preview;
  /** Each is a dynamic import. */
  load: {
    cover(): Promise<Cover<T>>;
    rules(): Promise<BrowserRules<T>>;
    renderer(): Promise<GameRenderer<T>>;
    form(): Promise<GameForm>;
    serverRules(): Promise<ServerRules<T>>;
    /** Without it, the game has no sprint. */
    sprint?(): Promise<BrowserSprint>;
    /** Without it, the projector shows a class's sprint as a lane for each pupil. */
    projector?(): Promise<TrackProjector>;
    /** Without it, a device in a room shows each view as it was sent. */
    prediction?(): Promise<Prediction<T>>;
    /** Without it, a gradebook keeps the save whole, if it fits. */
    compaction?(): Promise<Compaction<T>>;
    /** Without it, a kit says to use the screen. */
    kit?(): Promise<KitScript<T>>;
  };
}

export interface Features {
  /** At the classic pace. `optional` means that it asks only when a teacher has given some. */
  questions: 'always' | 'optional' | 'never';
  /** Players take turns. Where they do not, to skip a player gives up all that they have done. */
  turns: boolean;
  /** A class plays it one to a table, unless the teacher chooses otherwise. */
  solo?: boolean;
  /** It keeps high scores, and so offers the names that were last entered in this browser. */
  highScores?: boolean;
  /** The figures that rank two or more players, where points do not. Only finishers have points. */
  raceFigures?: string[];
  /** The name of the setting that it takes from a link, as in `#chalkplay-deal=…`. */
  link?: string;
}

type FieldsOf<Each> = Each extends Action ? Exclude<keyof Each, keyof Action> : never;

/** A whole number in a range, a short text, an `[x, y]` pair, or an answer to a question. */
export type ActionField = { min: number; max: number } | { longest: number } | 'point' | 'response';

/** The rules as a page runs them. */
export interface BrowserRules<T extends GameTypes> {
  /** The provider may still be downloading, so it must not be called until a question is asked. */
  createGame(questions: QuestionProvider): Game<T>;
  /** Does any slow part of dealing ahead, where it cannot hold the page up. */
  prepare?(options: T['options']): Promise<T['options']> | undefined;
  /** Without it, the game asks no built-in questions at the classic pace. */
  topics?: TopicLoader<T['state']>;
}

/** A game's sprint as a page runs it. `browserSprint` makes one. */
export interface BrowserSprint<T extends GameTypes = GameTypes> {
  howToPlay: Phrase[];
  /** Throws a `bad-setting` error for options that a sprint cannot use. */
  check(options: object): unknown;
  /** Gives rules that play either pace. */
  addTo(classic: Game<T>): Game<T>;
  topics: TopicLoader<T['state']>;
  renderer: GameRenderer<T>;
  prediction: Prediction<T>;
}

/** Draws a track that a whole class shares. */
export interface TrackProjector {
  /** `layout` is the track's own view. */
  draw(layout: object, tokens: RaceToken[], t: Translator): unknown;
}

/** How a game appears in the builder and the dashboard. */
export interface GameForm {
  /** One line, for the card that a teacher picks it by. */
  summary: Phrase;
  drawThumbnail(t: Translator): unknown;
  /** What a table of one is called, in a class. */
  alone: Phrase;
  /** In a sprint a whole class plays at one table, so there is no size to choose. */
  sharesTrack?: boolean;
  /** What part questions play at the classic pace, in a game that has no built-in ones there. */
  questionsNote?: Phrase;
  /** By attribute name: a field for each of its own options, and any change to a shared one's. */
  fields: Record<string, Partial<FormField>>;
}

export interface FieldWording {
  label: string;
  hint?: string;
  placeholder?: string;
  /** By value. `usual` leaves the setting out. */
  options?: Record<string, string>;
  /** What is said differently in a graded package. */
  graded?: { hint?: string; placeholder?: string };
  /** What is said differently in a sprint. */
  sprint?: { label?: string; hint?: string; placeholder?: string };
}

export interface FormField extends Phrases<FieldWording> {
  /** It is in sight, and not under More options. */
  isMain?: boolean;
  /** It has no effect in a sprint, and is not offered there. */
  isClassicOnly?: boolean;
  /** For a list that also lets a teacher write their own, such as a board. */
  own?: { option: Phrase; label: Phrase; hint: Phrase; example: string; rows: number };
}

type Described = Pick<GameDefinition, 'options' | 'features' | 'load'>;

export const hasSprint = ({ load }: Described) => !!load.sprint;

/** Whether it can ask questions with these options. Every sprint does. */
export const asksQuestions = (game: Described, options: object) =>
  game.features.questions !== 'never' || (hasSprint(game) && isSprint(options));

export const allOptionsOf = (game: Described): OptionSchema => ({
  ...COMMON_OPTIONS,
  ...(asksQuestions(game, { pace: 'sprint' }) && QUESTION_OPTIONS),
  ...game.options,
  ...(hasSprint(game) && SPRINT_OPTIONS),
});
