import type { ReactiveController, ReactiveElement } from 'lit';
import { isBlankForm } from '../banks/editing.js';
import type { OwnQuestions } from '../banks/packed.js';
import { selfContained } from '../banks/pictures.js';
import { BUILDER } from '../components/game-builder/wording.js';
import { GameError } from '../engine/errors.js';
import type { Translator } from '../engine/translator.js';
import type { GameForm } from '../games/definition.js';
import { GAMES } from '../games/index.js';
import { SHIPPED_LANGS } from '../i18n/names.js';
import { baseOf } from '../i18n/shipped.js';
import type { Format } from '../packaging/package.js';
import { takesQuestions, takesTopics, titleOf, type Project } from '../packaging/project.js';
import { isOff } from '../ui/browser/storage.js';
import type { LocalizedElement } from '../ui/localized-element.js';
import { PICTURES } from '../ui/question/pictures.js';
import { WORDING } from '../ui/wording.js';
import { DraftStore, type DraftListing } from './draft-store.js';
import { takePasted } from './intake.js';
import { withQuestion } from './keep-question.js';
import { explain } from './settings-form.js';
import { DESIGNER, DRAFTS, INTAKE } from './wording.js';
import { EMPTY_PILE, NEW_WORK, type Editing, type Pile, type Work } from './work.js';

interface Message {
  text: string;
  isBad?: boolean;
  /** Puts back what was there before. */
  undo?(): void;
}

/** Where a game that is opened again should go, given the form in which it was made. */
type SharingFor = (format: Format, work: Work) => Pick<Work, 'destination' | 'route'>;

const PAGE_EVENTS = ['pagehide', 'pageshow', 'storage'];

/** A game in the making: its settings and questions, kept in this browser as they change. */
export class Workbench implements ReactiveController {
  work = NEW_WORK;
  pile = EMPTY_PILE;
  message?: Message;
  /** Why the question being edited cannot be kept. */
  refusal?: string;
  isOpen = false;
  /** What had the focus before the message did. */
  focusedBefore?: HTMLElement;
  otherDrafts: DraftListing[] = [];

  /** By tag. It is empty until the workbench is open. */
  forms = new Map<string, GameForm>();

  private own?: OwnQuestions;
  private drafts?: DraftStore;
  /** The downloads of pictures that are still on their way. */
  private readonly fetching = new Set<Promise<unknown>>();
  private opening?: Promise<void>;
  private hasWarned = false;

  constructor(
    private readonly host: LocalizedElement & { storage?: string },
    readonly sharingFor?: SharingFor,
  ) {
    host.addController(this);
  }

  get t(): Translator {
    return this.host.t;
  }

  get form(): GameForm | undefined {
    return this.forms.get(this.work.game);
  }

  get project(): Project {
    const { game, title } = this.work;
    const ours = baseOf(this.host.t.tag);
    const lang = this.work.settings.lang || (ours !== 'en' && SHIPPED_LANGS.includes(ours) && ours);
    const settings = { ...this.work.settings, ...(lang && { lang }) };
    return { game, title, settings, own: takesQuestions(game) ? this.own : undefined };
  }

  /** Whether text in the paste box has yet to be read into the game. */
  get hasUnreadPaste(): boolean {
    return takesQuestions(this.work.game) && !!this.work.pasted.trim();
  }

  /** The teacher gave questions, none can be played, and the game would go ahead with none of them. */
  get hasNothingPlayable(): boolean {
    const { game, settings } = this.work;
    const hasChosenMaths = takesTopics(game) && !!settings.topics;
    return !!this.leftOut && !this.own && !hasChosenMaths;
  }

  /** Says which of the teacher's questions are not in the game, if any. */
  get leftOut(): string | undefined {
    if (!takesQuestions(this.work.game)) return undefined;
    const skipped = this.pile.skipped.length;
    const lacking = this.pile.questions.length - (this.own?.questions.length ?? 0);
    const sentences = [
      skipped && this.t(DESIGNER.skippedLeftOut, { count: skipped }),
      lacking && this.t(BUILDER.leftOut, { count: lacking }),
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
  }

  hostUpdate() {
    this.opening ??= this.open();
  }

  hostConnected() {
    for (const name of PAGE_EVENTS) addEventListener(name, this);
    this.drafts?.claim();
  }

  hostDisconnected() {
    for (const name of PAGE_EVENTS) removeEventListener(name, this);
    this.drafts?.release();
  }

  handleEvent(event: Event) {
    if (event.type === 'pagehide') return this.drafts?.release();
    if (event.type === 'pageshow') this.drafts?.claim();
    // Games in other tabs save after every move, which is no reason to draw the form again.
    if ((event as StorageEvent).key?.includes('design:') !== false) this.listDrafts();
  }

  async whenOpen(): Promise<void> {
    await this.host.updateComplete;
    await this.opening;
    await this.host.updateComplete;
  }

  /** A later change cannot be undone with an earlier one, so it ends the offer. */
  change(work: Partial<Work>, pile?: Partial<Pile>): void {
    if (this.message?.undo) this.message = undefined;
    this.work = { ...this.work, ...work };
    if (pile) this.takePile({ ...this.pile, ...pile });
    const saving = this.drafts?.save(this.work, this.pile, !!pile);
    void saving?.isKept.then((isKept) => isKept || this.noteUnsaved());
    if (saving?.isCopy) {
      this.listDrafts();
      if (this.otherDrafts.length) this.say(this.t(DRAFTS.copied));
    }
    this.host.requestUpdate();
  }

  changeUndoably(text: string, work: Partial<Work>, pile?: Partial<Pile>): void {
    const before = [{ editing: undefined, ...this.work }, this.pile] as const;
    this.change(work, pile);
    this.message = { text, undo: () => this.change(...before) };
  }

  set(name: string, value: string): void {
    this.change({ settings: { ...this.work.settings, [name]: value } });
  }

  say(text?: string, isBad = false): void {
    this.message = text ? { text, isBad } : undefined;
    this.host.requestUpdate();
  }

  complain(text: string): void {
    this.say(text, true);
  }

  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.complain(explain(error, this.t, this.form));
    }
  }

  async focusOn(selector: string): Promise<void> {
    await this.whenDrawn();
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  async focusBack(options: FocusOptions): Promise<void> {
    await this.whenDrawn();
    const { focusedBefore: before, host } = this;
    const isControl = before?.isConnected && before.tabIndex >= 0;
    const nearest = host.renderRoot.querySelector<HTMLElement>('#add-question');
    (isControl ? before : nearest)?.focus(options);
  }

  edit(editing?: Editing): void {
    this.refusal = undefined;
    this.change({ editing });
  }

  /** Keeps the question being edited, if there is one. False if it must first be put right. */
  keepEditing(): boolean {
    const { editing } = this.work;
    if (!editing || !takesQuestions(this.work.game)) return true;
    try {
      if (!isBlankForm(editing.form)) this.change({}, withQuestion(this.pile, editing, this.t));
      this.edit();
      return true;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.refusal = this.t(error.phrase);
      this.host.requestUpdate();
      void this.focusOn('.editor [role=alert]');
      return false;
    }
  }

  /**
   * Brings into the project all that the teacher has given: the open question, the paste box, and
   * pictures on their way. Whatever uses the project calls this first. False if the project must not be
   * used yet, and the teacher has then been told why.
   */
  async prepare(): Promise<boolean> {
    if (!this.keepEditing()) return false;
    const outcome = this.hasUnreadPaste ? takePasted(this) : 'added';
    if (outcome === 'refused') {
      this.complain(`${this.message!.text} ${this.t(INTAKE.clearPaste)}`);
      void this.focusOn('#pasted');
    }
    if (outcome !== 'added') return false;
    await this.whenFetched();
    if (!this.hasNothingPlayable) return true;
    this.complain(this.t(DESIGNER.nothingPlayable));
    void this.focusOn(':is(.skipped, .kept) .edit');
    return false;
  }

  /** `prepare` waits for this work too. */
  waitFor(work: Promise<unknown>): void {
    this.fetching.add(work);
    void work.finally(() => this.fetching.delete(work));
  }

  /** The work in hand stays as a draft of its own. */
  async openDraft(id: string): Promise<void> {
    await this.whenFetched();
    await this.load(this.drafts, id);
    if (!this.drafts?.trouble)
      this.say(this.t(INTAKE.opened, { title: titleOf(this.work, this.t) }));
  }

  async deleteDraft(id: string, text: string): Promise<void> {
    const restore = await this.drafts!.delete(id);
    const undo = () => {
      this.say();
      void restore().then(() => this.listDrafts());
    };
    this.message = { text, undo };
    this.listDrafts();
  }

  private async whenFetched(): Promise<void> {
    if (!this.fetching.size) return;
    this.say(this.t(INTAKE.fetching));
    await Promise.all(this.fetching);
    this.say();
  }

  /** Where work is not being kept, opening another draft would lose it. */
  private listDrafts(): void {
    this.otherDrafts = (!this.hasWarned && this.drafts?.others) || [];
    this.host.requestUpdate();
  }

  /** The lists draw themselves a moment after their owner. */
  private async whenDrawn(): Promise<void> {
    await this.host.updateComplete;
    const all = [...this.host.renderRoot.querySelectorAll('*')] as Partial<ReactiveElement>[];
    await Promise.all(all.flatMap(({ updateComplete }) => updateComplete ?? []));
  }

  private takePile(pile: Pile): void {
    this.pile = pile;
    for (const [name, picture] of Object.entries(pile.pictures)) PICTURES.set(name, picture);
    const own = selfContained(pile);
    this.own = own.questions.length ? own : undefined;
  }

  private async open(): Promise<void> {
    const { storage, localName } = this.host;
    await this.attempt(() => this.loadForms());
    await this.load(
      isOff(storage) ? undefined : new DraftStore(`design:${localName}:${storage ?? ''}`),
    );
  }

  private async loadForms(): Promise<void> {
    const loading = GAMES.map(async ({ tag, load }) => [tag, await load.form()] as const);
    try {
      this.forms = new Map(await Promise.all(loading));
    } catch {
      throw new GameError('load-failed', WORDING.loadFailed);
    }
  }

  private async load(drafts?: DraftStore, id?: string): Promise<void> {
    const { work, pile } = (await drafts?.open(id)) ?? {};
    this.work = { ...NEW_WORK, ...work };
    this.takePile({ ...EMPTY_PILE, ...pile });
    this.drafts = drafts;
    this.refusal = undefined;
    this.isOpen = true;
    if (!this.host.isConnected) drafts?.release();
    if (drafts?.trouble) this.complain(this.t(DESIGNER.setAside));
    this.listDrafts();
  }

  private noteUnsaved(): void {
    if (!this.hasWarned) this.complain(this.t(DESIGNER.unsaved));
    this.hasWarned = true;
    this.listDrafts();
  }
}
