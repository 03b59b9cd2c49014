// What a game adds to the sprint's screen: its board, and words for what happens on it.
import type { Phrase } from '../../engine/phrase.js';
import type { Sprint } from '../../engine/sprint/rules.js';
import type { TrackTypes } from '../../engine/sprint/track.js';
import type { OwnView, SprintView } from '../../engine/sprint/view.js';
import type { Translator } from '../../engine/translator.js';
import type { SoundName } from '../play/synth.js';
import type { Scene } from '../scene.js';

export type SprintScene<T extends TrackTypes = TrackTypes> = Scene<Sprint<T>>;

/** How one happening is put to the pupil. None of it delays their next question. */
export interface Telling {
  /** It is shown under the board, and read aloud. */
  words?: string;
  /** It is only read aloud. */
  spoken?: string;
  /** A few words that burst over the board. */
  cheer?: string;
  /** The cheer comes with confetti. */
  isGrand?: boolean;
  /** It is shown beside the words, such as the dice. */
  picture?: unknown;
  sound?: SoundName;
}

/** What a question is for, or what is to be chosen in its place. */
export interface Stakes {
  words: string;
  badge?: unknown;
}

export interface TrackRenderer<T extends TrackTypes = TrackTypes> {
  /** The game's own steps of How to play. */
  howToPlay: Phrase[];
  /** `own` is the person whom the screen is for at this moment. */
  drawBoard(scene: SprintScene<T>, own: OwnView<T>): unknown;
  stakesOf(own: OwnView<T>, view: SprintView<T>, t: Translator): Stakes;
  tell(happening: T['happening'], view: SprintView<T>, t: Translator): Telling;
  /** The buttons that take the question's place while a move is to be chosen. */
  drawMoves?(scene: SprintScene<T>, own: OwnView<T>): unknown;
  /** Gives the move that a key stands for, while nothing is being typed. */
  moveFor?(event: KeyboardEvent, player: number): T['action'] | undefined;
}

/** The person whom the screen is for: its one player, or the one whose turn it is. */
export const shownIn = <T extends TrackTypes>({ own, turn }: SprintView<T>): OwnView<T> =>
  own.find(({ player }) => player === turn) ?? own[0]!;
