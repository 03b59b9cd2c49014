// The cards of a teacher's library: one for each game, question set and piece of unsaved work.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { DraftListing } from '../../authoring/draft-listing.js';
import type { GameForms } from '../../authoring/game-forms.js';
import type { Phrase } from '../../engine/phrase.js';
import type { Translator } from '../../engine/translator.js';
import type { Desk, SavedGame, SetSummary } from '../../protocol/classes/records.js';
import { describeDay, describeMoment } from '../../runtime/classes/times.js';
import { drawConfirmButton } from '../confirm-button.js';
import type { LibraryActions } from './actions.js';
import type { EditorLauncher } from './editor-launcher.js';
import { describeGame, gamesUsing } from './saved-game.js';
import { heldDraftOf } from './unsaved.js';
import { LIBRARY } from './wording.js';

export interface CardContext {
  t: Translator;
  desk: Desk;
  forms: GameForms;
  editor: Pick<EditorLauncher, 'open'>;
  actions: LibraryActions;
}

type UnsavedContext = Pick<CardContext, 't' | 'desk' | 'editor'> & {
  actions: Pick<LibraryActions, 'discard'>;
};

interface Card {
  id: string;
  title: string;
  picture?: unknown;
  facts: string[];
  /** The first is the one that the focus returns to. */
  buttons: [label: Phrase, act: () => unknown][];
  removal: { label: Phrase; question: Phrase; note?: Phrase; act(): unknown };
}

function drawCard({ id, title, picture, facts, buttons, removal }: Card, t: Translator) {
  const nameOf = (label: Phrase) => `${t(label)}: ${title}`;
  return html`<li class="panel" data-id=${id}>
    <div class="summary">
      ${picture}
      <div>
        <h4><bdi>${title}</bdi></h4>
        ${facts.map((fact) => html`<p class="soft hint">${fact}</p>`)}
      </div>
    </div>
    <div class="buttons">
      ${buttons.map(
        ([label, act]) =>
          html`<button aria-label=${nameOf(label)} @click=${act}>${t(label)}</button>`,
      )}
      ${drawConfirmButton({
        label: t(removal.label),
        name: nameOf(removal.label),
        question: t(removal.question, { title }),
        note: t(removal.note),
        act: removal.act,
      })}
    </div>
  </li>`;
}

const describeSaving = (savedAt: number, { t, desk }: CardContext) =>
  t(LIBRARY.savedOn, { day: describeDay(savedAt, desk, t) });

export function drawGameCard(context: CardContext, game: SavedGame) {
  const { t, desk, forms, editor, actions } = context;
  const { id, title, savedAt } = game;
  const form = forms.get(game.game);
  const card: Card = {
    id,
    title,
    picture: html`<span class="cover">${guard([form], () => form?.drawThumbnail(t))}</span>`,
    facts: [...describeGame(desk, game, t), describeSaving(savedAt, context)],
    buttons: [
      [LIBRARY.edit, () => editor.open({ kind: 'game', id })],
      [LIBRARY.copy, () => actions.copyGame(game)],
    ],
    removal: {
      label: LIBRARY.delete,
      question: LIBRARY.deleteSure,
      note: LIBRARY.deleteGameNote,
      act: () => actions.delete('game', game),
    },
  };
  return drawCard(card, t);
}

export function drawSetCard(context: CardContext, set: SetSummary) {
  const { t, desk, editor, actions } = context;
  const { id, title, questionCount, savedAt } = set;
  const count = gamesUsing(desk, id).length;
  const use = count ? t(LIBRARY.usedBy, { count }) : t(LIBRARY.unused);
  const card: Card = {
    id,
    title,
    facts: [
      `${t(LIBRARY.questions, { count: questionCount })} · ${use}`,
      describeSaving(savedAt, context),
    ],
    buttons: [
      [LIBRARY.edit, () => editor.open({ kind: 'set', id })],
      [LIBRARY.makeGame, () => editor.open({ kind: 'game', setId: id })],
      [LIBRARY.download, () => actions.download(set)],
    ],
    removal: {
      label: LIBRARY.delete,
      question: LIBRARY.deleteSure,
      note: LIBRARY.deleteSetNote,
      act: () => actions.delete('set', set),
    },
  };
  return drawCard(card, t);
}

function drawUnsavedCard({ t, desk, editor, actions }: UnsavedContext, draft: DraftListing) {
  const { id, design, savedAt = 0, questionCount: count } = draft;
  const { kind, version, id: savedId } = design.savedAs!;
  const facts = [
    t(LIBRARY.kinds[kind]),
    count && t(LIBRARY.questions, { count }),
    describeMoment(savedAt, desk, t),
  ];
  const card: Card = {
    id,
    title: design.title.trim() || t(LIBRARY.untitled),
    facts: [facts.filter(Boolean).join(' · ')],
    buttons: [[LIBRARY.resume, () => editor.open({ kind, id: version ? savedId : undefined }, id)]],
    removal: {
      label: LIBRARY.discard,
      question: LIBRARY.discardSure,
      act: () => actions.discard(id),
    },
  };
  return drawCard(card, t);
}

export const drawCards = <Item extends { id: string }>(
  items: Item[],
  draw: (item: Item) => unknown,
) =>
  html`<ul class="panels">
    ${repeat(items, ({ id }) => id, draw)}
  </ul>`;

export function drawUnsavedWork(context: UnsavedContext, drafts: DraftListing[]) {
  const { t } = context;
  if (!drafts.length) return null;
  const isHeld = drafts.some(({ id }) => heldDraftOf(id));
  return html`<section class="stack unsaved">
    <div>
      <h3>${t(LIBRARY.unsaved)}</h3>
      <p class="soft">${t(isHeld ? LIBRARY.heldHint : LIBRARY.unsavedHint)}</p>
    </div>
    ${drawCards(drafts, (draft) => drawUnsavedCard(context, draft))}
  </section>`;
}
