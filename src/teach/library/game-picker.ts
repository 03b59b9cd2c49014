// Picks the game that a class is to play, live or as homework.
import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { STRANDS, TOPICS } from '../../authoring/built-in/strands.js';
import { drawTopicButtons } from '../../authoring/built-in/topic-buttons.js';
import { STRAND_NAMES } from '../../authoring/built-in/wording.js';
import { drawSelect, type OptionGroup, type SelectOption } from '../../authoring/controls.js';
import type { Topic } from '../../engine/questions/catalogue.js';
import type { Translator } from '../../engine/translator.js';
import type { Desk } from '../../protocol/classes/records.js';
import { icon } from '../../ui/icons.js';
import { gameOfTopic, mixedGame } from './built-in-games.js';
import { describeGame, type PickedGame } from './saved-game.js';
import { SAVED_GAME } from './wording.js';

/** The latest saved game comes first, and the built-in ones last, so there is always one. */
export const gamesToPick = ({ games }: Desk, t: Translator): PickedGame[] => [
  ...games,
  mixedGame(t),
  ...TOPICS.map((topic) => gameOfTopic(topic, t)),
];

interface GamePicker {
  t: Translator;
  desk: Desk;
  /** It is absent if the game that was picked has since been deleted. */
  picked: PickedGame | undefined;
  /** The screen offers the built-in topics in another way. */
  hidesTopics?: boolean;
  pick(id: string): void;
  makeGame(): void;
}

const optionOf = ({ id, title }: PickedGame): SelectOption => [id, title];

const topicGroups = (t: Translator): OptionGroup[] =>
  STRANDS.map(({ name, topics }) => ({
    label: `${t(SAVED_GAME.someTopics)}: ${t(STRAND_NAMES[name])}`,
    options: topics.map((topic) => optionOf(gameOfTopic(topic, t))),
  }));

/** The list cannot be searched and shows no ages, so the topics are also offered as buttons. */
function drawTopicSearch(t: Translator, pick: GamePicker['pick']) {
  const fold = createRef<HTMLDetailsElement>();
  const play = async (_: unknown, topic: Topic) => {
    const details = fold.value!;
    details.open = false;
    details.querySelector('summary')!.focus();
    pick(gameOfTopic(topic, t).id);
  };
  // Enter in the search box would send the form that this is in.
  const ignoreEnter = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  };
  return html`<details class="more" ${ref(fold)} @keydown=${ignoreEnter}>
    <summary>${t(SAVED_GAME.findTopic)}</summary>
    ${drawTopicButtons({ isGameFixed: true, play })}
  </details>`;
}

export function drawGamePicker({ t, desk, picked, hidesTopics, pick, makeGame }: GamePicker) {
  const options: SelectOption[] = [
    ...desk.games.map(optionOf),
    [mixedGame(t).id, t(SAVED_GAME.builtIn)],
  ];
  const select = drawSelect({
    id: 'saved-game',
    label: t(SAVED_GAME.label),
    hint: picked && describeGame(desk, picked, t).join(' · '),
    problem: picked ? undefined : t(SAVED_GAME.gone),
    options: picked ? options : [['', t(SAVED_GAME.pick)], ...options],
    groups: hidesTopics ? [] : topicGroups(t),
    value: picked?.id ?? '',
    change: pick,
  });
  return html`${select} ${hidesTopics ? null : drawTopicSearch(t, pick)}
    <button type="button" id="make-game" @click=${makeGame}>
      ${icon('plus')}${t(SAVED_GAME.make)}
    </button>`;
}
