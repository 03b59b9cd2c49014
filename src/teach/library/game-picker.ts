// Picks the game that a class is to play, live or as homework.
import { html } from 'lit';
import { drawSelect, type SelectOption } from '../../authoring/controls.js';
import { NEW_DESIGN } from '../../authoring/draft.js';
import type { Translator } from '../../engine/translator.js';
import type { Desk } from '../../protocol/classes/records.js';
import { icon } from '../../ui/icons.js';
import { describeGame, type PickedGame } from './saved-game.js';
import { SAVED_GAME } from './wording.js';

/** No saved game has this id, which is too short to be one. */
const BUILT_IN = 'maths';

export const builtInGame = (t: Translator): PickedGame => ({
  id: BUILT_IN,
  title: t(SAVED_GAME.builtInTitle),
  game: NEW_DESIGN.game,
  settings: NEW_DESIGN.settings,
});

/** The latest saved game comes first, and the built-in one last, so there is always one. */
export const gamesToPick = ({ games }: Desk, t: Translator): PickedGame[] => [
  ...games,
  builtInGame(t),
];

interface GamePicker {
  t: Translator;
  desk: Desk;
  /** It is absent if the game that was picked has since been deleted. */
  picked: PickedGame | undefined;
  pick(id: string): void;
  makeGame(): void;
}

export function drawGamePicker({ t, desk, picked, pick, makeGame }: GamePicker) {
  const options = gamesToPick(desk, t).map(({ id, title }): SelectOption => [
    id,
    id === BUILT_IN ? t(SAVED_GAME.builtIn) : title,
  ]);
  const select = drawSelect({
    id: 'saved-game',
    label: t(SAVED_GAME.label),
    hint: picked && describeGame(desk, picked, t).join(' · '),
    problem: picked ? undefined : t(SAVED_GAME.gone),
    options: picked ? options : [['', t(SAVED_GAME.pick)], ...options],
    value: picked?.id ?? '',
    change: pick,
  });
  return html`${select}
    <button type="button" id="make-game" @click=${makeGame}>
      ${icon('plus')}${t(SAVED_GAME.make)}
    </button>`;
}
