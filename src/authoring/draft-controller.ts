import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { OwnQuestions } from '../banks/packed.js';
import type { Translator } from '../engine/translator.js';
import { SHIPPED_LANGS } from '../i18n/names.js';
import { baseOf } from '../i18n/shipped.js';
import { takesQuestions, takesTopics, titleOf, type Project } from '../packaging/project.js';
import { isOff } from '../ui/browser/storage.js';
import { PICTURES } from '../ui/question/pictures.js';
import { storeNameOf, type DraftListing } from './draft-listing.js';
import { DraftStore } from './draft-store.js';
import {
  EMPTY_QUESTION_SET,
  NEW_DESIGN,
  type Design,
  type Draft,
  type QuestionSet,
} from './draft.js';
import { WARNINGS } from './import-wording.js';
import type { Messages } from './messages.js';
import { learnFacts, playableIn } from './question-facts.js';
import { sealQuestions } from './sealing.js';
import { countWarnings } from './warnings.js';
import { BUILDER, DESIGNER, DRAFTS, IMPORTING } from './wording.js';

export interface DraftHost extends ReactiveControllerHost {
  readonly t: Translator;
  readonly isConnected: boolean;
  /** The tag and the `storage` attribute together name the element's drafts. */
  readonly localName: string;
  readonly storage?: string;
  /** The id of the draft to open, where the element chooses it. */
  readonly draftId?: string;
  /** What that draft starts as, if none is stored under its id. It is stored at its first change. */
  readonly startingDraft?: Draft;
}

const PAGE_EVENTS = ['pagehide', 'pageshow', 'storage'];

const isWhole = (change: Partial<QuestionSet>): change is QuestionSet =>
  Object.keys(EMPTY_QUESTION_SET).every((field) => field in change);

/** Holds the draft that is on the screen, and stores it in this browser after every change. */
export class DraftController implements ReactiveController, Draft {
  design = NEW_DESIGN;
  questionSet = EMPTY_QUESTION_SET;
  /** The stored draft has been read. A change before then would be lost. */
  isOpen = false;
  /** The draft was found stored, or has been changed since it was opened. */
  hasChanges = false;
  /** The browser has refused to store a change. */
  hasFailedToStore = false;
  /** The other drafts in this browser. */
  others: DraftListing[] = [];

  /** The teacher's questions that have all of their pictures, if there are any. */
  private playable?: OwnQuestions;
  private warningCount = 0;
  private store?: DraftStore;
  /** The draft started with questions, which have yet to be stored. */
  private hasUnstoredQuestions = false;

  constructor(
    private readonly host: DraftHost,
    private readonly messages: Messages,
  ) {
    host.addController(this);
  }

  /** The game as it would be packaged now. Unless the teacher chose a language, it has the page's. */
  get project(): Project {
    const { game, title } = this.design;
    const settings = { ...this.design.settings };
    const pageLang = baseOf(this.host.t.tag);
    const isTranslated = pageLang !== 'en' && SHIPPED_LANGS.includes(pageLang);
    if (!settings.lang && isTranslated) settings.lang = pageLang;
    return { game, title, settings, own: takesQuestions(this.design) ? this.playable : undefined };
  }

  /** Whether text in the paste box has yet to be read into the game. */
  get hasUnreadPaste(): boolean {
    return takesQuestions(this.design) && !!this.design.pasted.trim();
  }

  /** The teacher gave questions, none can be played, and the game would go ahead with none of them. */
  get hasNothingPlayable(): boolean {
    const hasChosenMaths = takesTopics(this.design) && !!this.design.settings.topics;
    return !!this.leftOutNotice && !this.playable && !hasChosenMaths;
  }

  /** Says which of the teacher's questions are not in the game, if any. */
  private get leftOutNotice(): string | undefined {
    if (!takesQuestions(this.design)) return undefined;
    const { t } = this.host;
    const { questions, skipped } = this.questionSet;
    const lackingPictures = questions.length - (this.playable?.questions.length ?? 0);
    const sentences: string[] = [];
    if (skipped.length) sentences.push(t(DESIGNER.skippedLeftOut, { count: skipped.length }));
    if (lackingPictures) sentences.push(t(BUILDER.leftOut, { count: lackingPictures }));
    return sentences.join(' ') || undefined;
  }

  /** Says all that the teacher should know of their questions before they use the game, if anything. */
  get notice(): string | undefined {
    const count = takesQuestions(this.design) ? this.warningCount : 0;
    const warnings = count ? this.host.t(WARNINGS.toCheck, { count }) : undefined;
    return [this.leftOutNotice, warnings].filter(Boolean).join(' ') || undefined;
  }

  /** The name under which drafts are stored. It is absent where they are not. */
  get storeName(): string | undefined {
    return this.store?.name;
  }

  /** It changes if the draft has to go on as a copy. */
  get id(): string | undefined {
    return this.store?.id;
  }

  hostConnected() {
    for (const name of PAGE_EVENTS) addEventListener(name, this);
    this.store?.claim();
  }

  hostDisconnected() {
    for (const name of PAGE_EVENTS) removeEventListener(name, this);
    this.store?.release();
  }

  handleEvent(event: Event) {
    if (event.type === 'pagehide') return this.store?.release();
    if (event.type === 'pageshow') this.store?.claim();
    // Games in other tabs save after every move, which is no reason to draw the form again.
    const { key } = event as StorageEvent;
    if (typeof key !== 'string' || key.includes('design:')) this.listOthers();
  }

  /** Opens the host's draft, or else this tab's from before a reload, or else the latest, or else a new one. */
  async open(): Promise<void> {
    const { storage, localName, draftId, startingDraft } = this.host;
    const name = storeNameOf(localName, storage ?? '');
    await this.load(isOff(storage) ? undefined : new DraftStore(name), draftId, startingDraft);
  }

  /** Deletes the stored draft, and stores no more changes. */
  async discard(): Promise<void> {
    const { store } = this;
    this.store = undefined;
    await store?.deleteOwn();
  }

  /** The draft that was on the screen stays stored, among the others. */
  async openOther(id: string): Promise<void> {
    await this.load(this.store, id);
    if (this.store?.hasSetAside) return;
    const { t } = this.host;
    this.messages.inform(t(IMPORTING.opened, { title: titleOf(this.design, t) }));
  }

  async deleteOther({ id, design }: DraftListing): Promise<void> {
    const { t } = this.host;
    const restore = await this.store!.delete(id);
    const undo = () => {
      this.messages.clear();
      void restore().then(() => this.listOthers());
    };
    this.messages.show({ text: t(DRAFTS.deleted, { title: titleOf(design, t) }), undo });
    this.listOthers();
  }

  /** Does ahead, without holding the page up, the slow part of changing to a large set of questions. */
  async prepare(questionSet: QuestionSet): Promise<void> {
    await Promise.all([learnFacts(questionSet), this.store && sealQuestions(questionSet)]);
  }

  change(design: Partial<Design>, questionSet?: Partial<QuestionSet>): void {
    // To undo an earlier change would now undo this one too, so the offer ends.
    if (this.messages.current?.undo) this.messages.clear();
    this.design = { ...this.design, ...design };
    // A whole set is not copied, as it may have been sealed ahead.
    if (questionSet)
      this.setQuestions(
        isWhole(questionSet) ? questionSet : { ...this.questionSet, ...questionSet },
      );
    this.hasChanges = true;
    this.save(!!questionSet || this.hasUnstoredQuestions);
    this.hasUnstoredQuestions = false;
    this.host.requestUpdate();
  }

  /** Makes a change, and reports it in a message that has an Undo button. */
  changeUndoably(
    text: string,
    design: Partial<Design>,
    questionSet?: Partial<QuestionSet>,
    onUndo?: () => void,
  ): void {
    // `editing` is named so that undoing closes an editor that the change opened.
    const designBefore = { editing: undefined, ...this.design };
    const questionsBefore = this.questionSet;
    this.change(design, questionSet);
    const undo = () => {
      this.change(designBefore, questionsBefore);
      onUndo?.();
    };
    this.messages.show({ text, undo });
  }

  changeSetting(name: string, value: string): void {
    this.change({ settings: { ...this.design.settings, [name]: value } });
  }

  private setQuestions(questionSet: QuestionSet): void {
    this.questionSet = questionSet;
    for (const [name, picture] of Object.entries(questionSet.pictures)) PICTURES.set(name, picture);
    const playable = playableIn(questionSet);
    this.warningCount = countWarnings(questionSet);
    this.playable = playable.questions.length ? playable : undefined;
  }

  private async load(store?: DraftStore, id?: string, starting?: Draft): Promise<void> {
    // A large draft takes a while to open, and a change meanwhile would go to the one that is being left.
    this.isOpen = false;
    this.host.requestUpdate();
    const stored = await store?.open(id);
    this.hasChanges = !!stored?.design;
    this.hasUnstoredQuestions = !!starting && !this.hasChanges;
    const opened = this.hasUnstoredQuestions ? starting : stored;
    this.design = { ...NEW_DESIGN, ...opened?.design };
    this.setQuestions({ ...EMPTY_QUESTION_SET, ...opened?.questionSet });
    this.store = store;
    this.isOpen = true;
    if (!this.host.isConnected) store?.release();
    if (store?.hasSetAside) this.messages.warn(this.host.t(DESIGNER.setAside));
    this.listOthers();
  }

  private save(haveQuestionsChanged: boolean): void {
    if (!this.store) return;
    const { isCopy, isStored } = this.store.save(this, haveQuestionsChanged);
    void isStored.then((hasSucceeded) => {
      if (!hasSucceeded) this.warnNotStored();
    });
    if (!isCopy) return;
    this.listOthers();
    if (this.others.length) this.messages.inform(this.host.t(DRAFTS.copied));
  }

  private warnNotStored(): void {
    if (!this.hasFailedToStore) this.messages.warn(this.host.t(DESIGNER.unsaved));
    this.hasFailedToStore = true;
    this.listOthers();
  }

  /** None is listed where this draft is not being stored, as to open another would lose it. */
  private listOthers(): void {
    const others = this.store && !this.hasFailedToStore ? this.store.others : [];
    // A teacher's library lists the drafts of its other games and sets itself.
    this.others = others.filter(({ design }) => design.savedAs?.id === this.design.savedAs?.id);
    this.host.requestUpdate();
  }
}
