import { fingerprint } from '../../engine/hash.js';
import {
  isOff,
  keepInTab,
  keptInTab,
  nameOfSave,
  pageName,
  store,
  stored,
  unstore,
} from '../../ui/browser/storage.js';

/** An element's id, or else its number among those with its tag, after the same for each shadow host above it. */
function addressOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot | Document;
  const own = element.id || [...root.querySelectorAll(element.localName)].indexOf(element);
  return root instanceof ShadowRoot ? `${addressOf(root.host)}/${own}` : `${own}`;
}

/** Tells an element from every other on the site, and is the same after a reload. */
export const placeOf = (element: Element) =>
  `${pageName()}:${element.localName}:${addressOf(element)}`;

/** Where a tab notes the room that an element is in. */
export const roomKeyOf = (element: Element) => `room:${placeOf(element)}`;

/** Whether this tab had the element in a room, before a reload. */
export const isInRoom = (element: Element) => !!keptInTab(roomKeyOf(element));

/** How many of a quiz's question ids are kept, to know it by after an edit. */
const IDS_KEPT = 50;

/** The place in this browser where one game is saved. */
export class SaveSlot {
  private lastSeen: string | null = null;
  /** The slot holds an unreadable save that could not be moved, and must not be written over. */
  isHeld = false;

  private constructor(readonly key: string) {}

  /** Gives nothing when storage is off. A match from a link never shares the usual game's slot. */
  static for(
    element: Element,
    name: string | undefined,
    settings: object,
    link?: string,
  ): SaveSlot | undefined {
    if (isOff(name)) return undefined;
    const usual = () => fingerprint(JSON.stringify([pageName(), addressOf(element), settings]));
    const given = nameOfSave(name);
    const key = `save:${element.localName}:${given ? `named:${given}` : usual()}`;
    if (!given || !link) return new SaveSlot(key);
    const linkKey = `${key}:${fingerprint(link)}`;
    // The first release, which noted no questions, kept an invited game under the name alone.
    const earlier = stored(`quiz:${key}`) === null && stored(key);
    if (earlier && earlier.includes(link) && !stored(linkKey)) store(linkKey, earlier);
    return new SaveSlot(linkKey);
  }

  /** Whether the slot holds what this tab last saw there, and so no other tab has saved since. */
  get isOurs(): boolean {
    return this.peek() === this.lastSeen;
  }

  /** This tab's game, kept for a reload when another tab's different game has taken the slot. */
  get displaced(): string | undefined {
    return keptInTab(this.key);
  }

  set displaced(save: string | undefined) {
    keepInTab(this.key, save);
  }

  /** Unlike `read`, it does not count as having seen the save. */
  peek(): string | null {
    return stored(this.key);
  }

  read(): string | null {
    this.lastSeen = stored(this.key);
    return this.lastSeen;
  }

  /** Says whether the browser kept the save. */
  write(save: string): boolean {
    const kept = !this.isHeld && store(this.key, save);
    // An older save must not outlive a failed one, or a reload would take moves back.
    if (!kept && !this.isHeld && this.isOurs) unstore(this.key);
    this.read();
    this.displaced = undefined;
    return kept;
  }

  /** Notes which questions the page held for the saved game. */
  noteQuestions(ids: string[]): void {
    if (!this.isHeld) store(`quiz:${this.key}`, [...ids].sort().slice(0, IDS_KEPT).join());
  }

  /** A quiz that has been edited still has some of its questions. One with none of them is another quiz. */
  isOfAnotherQuiz(ids: string[]): boolean {
    const noted = stored(`quiz:${this.key}`);
    return noted !== null && !noted.split(',').some((id) => ids.includes(id));
  }

  /** Moves the save to a key of its own, where no new game will write over it. */
  setAside(): void {
    const save = this.read() ?? '';
    this.isHeld = !store(`aside:${this.key}:${fingerprint(save)}`, save);
    if (!this.isHeld) unstore(this.key);
  }
}
