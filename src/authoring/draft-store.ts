// Keeps a teacher's draft through a reload. Each tab writes to a draft of its own, so that none
// overwrites another.
import { del, get, set } from 'idb-keyval';
import { GameError } from '../engine/errors.js';
import { fingerprint } from '../engine/hash.js';
import { unpredictableText } from '../engine/random.js';
import { seal } from '../engine/save.js';
import { keepInTab, keptInTab, store, stored, unstore } from '../ui/browser/storage.js';
import { database, inDatabase, QuestionWriter } from './database.js';
import {
  DESIGN_SEAL,
  FIRST,
  keyOfDraft,
  listDrafts,
  unsealDesign,
  type DraftListing,
  type Summary,
} from './draft-listing.js';
import type { Design, Draft } from './draft.js';
import { learnFacts } from './question-facts.js';
import { unsealQuestions } from './sealing.js';

const isEmpty = ({ design, questionCount }: DraftListing) =>
  questionCount === 0 &&
  !design.title &&
  !design.pasted &&
  !design.editing &&
  !Object.keys(design.settings).length;

/**
 * The design goes in local storage, which is written at once. That is too small for the question set,
 * which goes in IndexedDB.
 *
 * A tab claims its draft for as long as it shows it. One that finds its draft claimed or changed by
 * another goes on in a copy. A claim outlasts a tab that the browser puts to sleep, as it must; after a
 * crash it costs one needless copy.
 */
export class DraftStore {
  /** Some of the draft that was last opened could not be read. It was set aside, not written over. */
  hasSetAside = false;
  /** The id of the draft that this tab writes to. */
  id = FIRST;

  /** The stored design as this tab last read or wrote it, by which another tab's change is noticed. */
  private lastSeen: string | null = null;
  private readonly claimant = unpredictableText();
  private readonly writer = new QuestionWriter();

  constructor(readonly name: string) {}

  /** Lists the drafts that hold something, except this tab's, with the latest first. */
  get others(): DraftListing[] {
    return listDrafts(this.name).filter((draft) => draft.id !== this.id && !isEmpty(draft));
  }

  /** With no id, it opens the draft that this tab had before a reload, or else the latest. */
  async open(id = this.defaultId()): Promise<Partial<Draft>> {
    this.hasSetAside = false;
    await this.writer.whenWritten;
    const key = this.keyOf(id);
    const designText = stored(key);
    const questionsText = await inDatabase(() => get<string>(key, database()));
    const setAside = (asideKey: string, text: string) => set(asideKey, text, database());
    const kept = await this.unsealOrSetAside(designText, unsealDesign, store);
    const questionSet = await this.unsealOrSetAside(questionsText, unsealQuestions, setAside);
    if (questionSet) await learnFacts(questionSet);
    this.moveTo(id, designText);
    if (!kept) return { questionSet };
    const { savedAt, questionCount, ...design } = kept;
    return { design, questionSet };
  }

  claim(): void {
    if (!stored(this.claimKey)) store(this.claimKey, this.claimant);
  }

  release(): void {
    if (stored(this.claimKey) === this.claimant) unstore(this.claimKey);
  }

  /** Says whether the draft had to be stored as a copy, and later whether all of it was stored. */
  save({ design, questionSet }: Draft, haveQuestionsChanged: boolean) {
    this.claim();
    const isTaken = (stored(this.claimKey) ?? this.claimant) !== this.claimant;
    const isCopy = isTaken || stored(this.keyOf(this.id)) !== this.lastSeen;
    if (isCopy) this.moveTo(unpredictableText(), null);

    const key = this.keyOf(this.id);
    const questionCount = questionSet.questions.length + questionSet.skipped.length;
    const text = seal<Design & Summary>(DESIGN_SEAL, {
      ...design,
      savedAt: Date.now(),
      questionCount,
    });
    const isDesignStored = store(key, text);
    if (isDesignStored) this.lastSeen = text;
    const areQuestionsStored =
      isCopy || haveQuestionsChanged ? this.writer.write(key, questionSet) : Promise.resolve(true);
    const isStored = areQuestionsStored.then((hasSucceeded) => hasSucceeded && isDesignStored);
    return { isCopy, isStored };
  }

  /** Deletes this tab's draft, unless another tab has changed it since. */
  async deleteOwn(): Promise<void> {
    this.release();
    if (stored(this.keyOf(this.id)) === this.lastSeen) await this.delete(this.id);
  }

  /** Gives a function that puts the draft back. */
  async delete(id: string): Promise<() => Promise<void>> {
    await this.writer.whenWritten;
    const key = this.keyOf(id);
    const designText = stored(key);
    const questionsText = await inDatabase(() => get<string>(key, database()));
    unstore(key);
    await inDatabase(() => del(key, database()));
    return async () => {
      // A tab that is still open may have gone on under that key.
      const freeKey = stored(key) ? this.keyOf(unpredictableText()) : key;
      if (questionsText) await inDatabase(() => set(freeKey, questionsText, database()));
      if (designText) store(freeKey, designText);
    };
  }

  private get claimKey(): string {
    return `claim:${this.keyOf(this.id)}`;
  }

  private keyOf(id: string): string {
    return keyOfDraft(this.name, id);
  }

  private moveTo(id: string, designText: string | null): void {
    this.release();
    this.id = id;
    this.lastSeen = designText;
    keepInTab(this.name, id);
    this.claim();
  }

  private defaultId(): string {
    const own = keptInTab<string>(this.name);
    if (own !== undefined && stored(this.keyOf(own))) return own;
    return listDrafts(this.name)[0]?.id ?? FIRST;
  }

  private async unsealOrSetAside<Data>(
    text: string | null | undefined,
    open: (text: string) => Data | Promise<Data>,
    setAside: (key: string, text: string) => unknown,
  ): Promise<Data | undefined> {
    try {
      return text ? await open(text) : undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.hasSetAside = true;
      await inDatabase(async () => setAside(`aside:${this.name}:${fingerprint(text!)}`, text!));
      return undefined;
    }
  }
}
