// What the pupil's page keeps in the browser. It keeps no name, and no result.
import { keepInTab, keptInTab, store, stored, unstore } from '../ui/browser/storage.js';
import { isSameCard, type Card } from './card.js';
import type { OpenGame } from './visit.js';

/** What a tab needs to come back from a reload. */
export interface TabState {
  classId?: string;
  /** It is left out while the device remembers it, so that forgetting it there forgets it here. */
  code?: string;
  /** The pupil has just been given their code, and has yet to say that they have written it down. */
  isCodeNew?: boolean;
  game?: OpenGame;
}

const TAB_KEY = 'learn';
const DEVICE_KEY = 'cards';

export const readTab = () => keptInTab<TabState>(TAB_KEY) ?? {};

export const writeTab = (state: TabState) => keepInTab(TAB_KEY, state);

/** A pupil may be in several classes, so the device has a card for each. The latest comes first. */
export function rememberedCards(): Card[] {
  const texts = stored(DEVICE_KEY)?.split(' ') ?? [];
  return texts.flatMap((text) => {
    const [classId, code] = text.split('.');
    return classId && code ? { classId, code } : [];
  });
}

function writeCards(cards: Card[]): void {
  if (!cards.length) return unstore(DEVICE_KEY);
  store(DEVICE_KEY, cards.map(({ classId, code }) => `${classId}.${code}`).join(' '));
}

const cardsOfOtherClasses = (classId: string) =>
  rememberedCards().filter((card) => card.classId !== classId);

export const isRemembered = (card: Card) =>
  rememberedCards().some((each) => isSameCard(card, each));

export const remember = (card: Card) => writeCards([card, ...cardsOfOtherClasses(card.classId)]);

export const forgetCardOfClass = (classId: string) => writeCards(cardsOfOtherClasses(classId));

export const forgetEveryCard = () => writeCards([]);
