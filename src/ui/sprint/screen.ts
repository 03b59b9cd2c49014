import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Response } from '../../engine/questions/question.js';
import type { OwnView } from '../../engine/sprint/view.js';
import { define } from '../define.js';
import { dieStyles } from '../die.js';
import { mainControlIn } from '../frame/focus-keeper.js';
import { findUndrawn } from '../frame/when-drawn.js';
import { icon, seatMark } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { splitPicture } from '../question/lone-picture.js';
import './card.js';
import type { SprintCard } from './card.js';
import { cheerStyles, drawCheers } from './cheers.js';
import { drawRace, drawScoreboard } from './scoreboard.js';
import { screenStyles } from './screen-styles.js';
import { sidewaysStyles } from './sideways-styles.js';
import { tellingsOf } from './telling.js';
import { shownIn, type SprintScene, type Telling, type TrackRenderer } from './track-renderer.js';
import { SPRINT } from './wording.js';

/** In pixels, the most that a page's own bar is expected to take above a game. */
const TALLEST_TOP_BAR = 120;
/** This many pixels of a card can be past the fold before its keypad covers anything. */
const CARD_PADDING = 12;

/** What was last told. It stays up through changes that have nothing to add to it. */
interface News {
  tellings: Telling[];
  /** The verdict that it begins with, if any. */
  correct?: boolean;
}

const hasFigure = ({ question }: OwnView) =>
  !!question && !!(question.figure ?? question.handles ?? splitPicture(question.prompt).picture);

/** A sprint during play: the board and the question, in view together. */
class SprintScreen extends LightDomElement {
  static override styles = [dieStyles, cheerStyles, screenStyles, sidewaysStyles];

  @property({ attribute: false }) scene!: SprintScene;
  @property({ attribute: false }) track!: TrackRenderer;

  private news: News = { tellings: [] };
  /** Names what there was to do at the last drawing, so that the focus moves only when that changes. */
  private task?: string;
  /** The focus was here before this drawing, which may remove the control that had it. */
  private hadFocus = false;
  /** Something here has been pressed since the task last changed. */
  private wasPressed = false;

  constructor() {
    super();
    for (const type of ['keydown', 'click'])
      this.addEventListener(type, () => (this.wasPressed = true), true);
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    const { happenings, view } = this.scene;
    this.hadFocus = this.contains((this.getRootNode() as ShadowRoot).activeElement);
    if (changed.get('scene')?.happenings === happenings) return;
    const tellings = tellingsOf(happenings, view, this.track, this.t);
    const answered = happenings.find((each) => 'response' in each) as
      { correct: boolean } | undefined;
    const hasNews = tellings.some(({ words, cheer }) => words ?? cheer);
    const isStale = this.news.correct === false && happenings.some(({ type }) => type === 'ask');
    if (hasNews || isStale) this.news = { tellings, correct: answered?.correct };
  }

  protected override updated() {
    const { player, number, phase, feedback } = shownIn(this.scene.view);
    const hasBattle = this.scene.actions.some(({ type }) => type === 'decline');
    const task = `${player} ${number} ${feedback ? 'feedback' : phase} ${hasBattle}`;
    if (task !== this.task) {
      if (this.hadFocus) void this.followTask();
      if (this.wasPressed) void this.revealCard();
      this.wasPressed = false;
    }
    this.task = task;
    void this.makeRoomForFirstQuestion();
  }

  private async whenDrawn(): Promise<void> {
    for (let child = findUndrawn(this); child; child = findUndrawn(this))
      await child.updateComplete;
  }

  /**
   * A later question is scrolled to, in answer to the press that brought it. The first may come with
   * no press, so where a phone has no room for both, it takes the board's place.
   */
  private async makeRoomForFirstQuestion(): Promise<void> {
    const isFirst = this.scene.view.own.every(({ asked }) => !asked);
    if (isFirst) await this.whenDrawn();
    // The game is measured with its board in place.
    this.classList.remove('crowded');
    if (isFirst && (this.querySelector('.figure') || this.isKeypadPastFold()))
      this.classList.add('crowded');
  }

  /** A page's top bar takes room from the game. A game further down is taken to be scrolled to. */
  private isKeypadPastFold(): boolean {
    if (!this.querySelector('.keypad')) return false;
    const { top } = this.closest('.frame')!.getBoundingClientRect();
    const { bottom } = this.querySelector('.sprint-card')!.getBoundingClientRect();
    const above = top + scrollY < TALLEST_TOP_BAR ? top + scrollY : 0;
    return above + bottom - top > innerHeight + CARD_PADDING;
  }

  /** On a phone, Check and the keypad stay in the window, and may lie over the rest of the card. */
  private async revealCard(): Promise<void> {
    await this.whenDrawn();
    const card = this.querySelector('.sprint-card');
    const foot = this.querySelector('.foot:not([hidden])');
    const hasStickyFoot = foot && getComputedStyle(foot).position === 'sticky';
    if (hasStickyFoot || this.querySelector('.figure')) card?.scrollIntoView({ block: 'nearest' });
  }

  /**
   * Takes the focus to where the next answer or move goes. It does so within the task of the press,
   * or the next key could be lost, and a phone would not open its keyboard.
   */
  private async followTask(): Promise<void> {
    await this.whenDrawn();
    mainControlIn(this)?.focus({ preventScroll: true });
    // On a phone, a tall question may have been scrolled, and the next must be seen from its start.
    const heading = this.querySelector('h2');
    if (heading && heading.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  private onKey(event: KeyboardEvent) {
    const target = event.target as HTMLInputElement;
    if (event.defaultPrevented || target.matches('select') || target.value) return;
    const move = this.track.moveFor?.(event, shownIn(this.scene.view).player);
    const card = this.querySelector<SprintCard>('chalk-sprint-card');
    if (move) this.scene.send(move);
    if (move || card?.pressNumber(event)) return event.preventDefault();
    // Typing goes to the answer, even after a click on the board.
    const isTyping = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (isTyping && card && !card.contains(target)) card.querySelector('input')?.focus();
  }

  private drawHeading(own: OwnView) {
    const { t, view } = this.scene;
    const { player, number, isRepeat, questionCount: count } = own;
    const { words, badge } = this.track.stakesOf(own, view, t);
    const isShared = view.turn !== null;
    const title = [
      isShared && html`<bdi>${view.runners[player]!.name}</bdi>`,
      count ? t(SPRINT.questionOf, { number, count }) : t(SPRINT.question, { number }),
      isRepeat && t(SPRINT.again),
    ].filter(Boolean);
    return html`<span class="heading">
      ${isShared ? seatMark(player) : null} ${own.feedback ? null : badge}
      <span>
        ${title.flatMap((part, at) => (at ? [' · ', part] : part))}
        ${own.feedback ? null : html`<small class="soft">${words}</small>`}
      </span>
    </span>`;
  }

  private drawQuestion(own: OwnView) {
    const { actions, happenings, send, now, matchId, paused, keepsUncheckedAnswers } = this.scene;
    const { player, number, question, feedback, wait } = own;
    const isOpen = (type: string) => actions.some((each) => each.type === type);
    const answer = (response: Response) => send({ type: 'answer', player, response });
    const refusal = happenings.find((each) => 'reason' in each) as { reason: string } | undefined;
    const attemptId = `${player} ${number}`;
    return html`<chalk-sprint-card
      .attemptId=${attemptId}
      .attemptKey=${keepsUncheckedAnswers ? { matchId, attemptId } : undefined}
      .heading=${this.drawHeading(own)}
      .question=${question}
      .answer=${isOpen('answer') ? answer : undefined}
      .refusal=${refusal?.reason}
      .feedback=${feedback}
      .wait=${wait}
      .now=${now}
      .isPaused=${paused}
      .goOn=${isOpen('continue') ? () => send({ type: 'continue', player }) : undefined}
    ></chalk-sprint-card>`;
  }

  private drawMoves(own: OwnView) {
    const { t, view } = this.scene;
    const { words } = this.track.stakesOf(own, view, t);
    const { name } = view.runners[own.player]!;
    return html`<section class="sprint-card choosing" aria-labelledby="card-heading">
      <h2 id="card-heading">${view.turn === null ? words : t(SPRINT.ofPlayer, { name, words })}</h2>
      ${this.track.drawMoves?.(this.scene, own)}
    </section>`;
  }

  private drawNews() {
    const { tellings, correct } = this.news;
    const pictures = tellings.flatMap(({ picture }) => picture ?? []);
    const told = tellings.flatMap(({ words }) => words ?? []).join(' ');
    const isFirst = this.scene.view.own.every(({ asked }) => !asked);
    const verdict = correct === undefined ? '' : correct ? 'right' : 'wrong';
    return html`<div class="sprint-news ${verdict}">
      ${verdict ? icon(correct ? 'tick' : 'cross') : null}
      <p part="commentary">${told || (isFirst ? this.t(SPRINT.howToPlay.first) : '')}</p>
      <div class="reward rolling" aria-hidden="true">${pictures.at(-1)}</div>
    </div>`;
  }

  protected override render() {
    const { scene, news, t } = this;
    const own = shownIn(scene.view);
    return html`<div
      class="sprint phase-${own.phase} ${hasFigure(own) ? 'has-figure' : ''}"
      @keydown=${this.onKey}
    >
      <div class="race-side">
        ${drawScoreboard(scene.view, own, t)}
        <div class="track" part="board">
          ${this.track.drawBoard(scene, own)} ${keyed(news, drawCheers(news.tellings))}
        </div>
        ${keyed(news, this.drawNews())} ${drawRace(scene.view, own, t)}
      </div>
      ${own.question ? this.drawQuestion(own) : this.drawMoves(own)}
    </div>`;
  }
}

define('chalk-sprint', SprintScreen);
