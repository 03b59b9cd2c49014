import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { codeOf, CallReplay, type ChatLine } from '../../../engine/escape/call/lines.js';
import {
  readTranscript,
  type Fault,
  type OtherVersion,
  type TranscriptReading,
} from '../../../engine/escape/call/transcript.js';
import type { Translator } from '../../../engine/translator.js';
import { linkWith } from '../../../ui/browser/link-address.js';
import '../../../ui/copy-box.js';
import { define } from '../../../ui/define.js';
import { seatMark } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import { narrate } from '../renderer/narration.js';
import type { EscapeScene } from '../scene.js';
import { noteLastLineCopied, winnerOf } from './last-line.js';
import { callStyles } from './styles.js';
import { CALL } from './wording.js';

const MOST_FAULTS_SHOWN = 3;

/** Says what came of a paste: how many lines were played, and what was wrong with the rest. */
function reportOn(
  { news, repeats, faults, otherVersion }: TranscriptReading,
  t: Translator,
): string {
  const problems = [...new Set(faults.map((fault) => t(CALL.faults[fault.is], fault)))];
  const sentences = problems.slice(0, MOST_FAULTS_SHOWN);
  const leftOut = problems.length - sentences.length;
  if (leftOut) sentences.push(t(CALL.more, { count: leftOut }));
  if (!otherVersion && faults.some(({ is }) => is === 'clash')) sentences.push(t(CALL.findClash));
  if (news.length) sentences.unshift(t(CALL.played, { count: news.length }));
  return sentences.join(' ') || (repeats ? t(CALL.repeated, { count: repeats }) : t(CALL.nothing));
}

/**
 * Keeps boards in step through a video call's chat, with no server. Each player takes a seat,
 * copies a line into the chat after each move, and pastes the other players' lines here.
 */
class CallPanel extends LightDomElement {
  static override styles = callStyles;

  @property({ attribute: false }) scene!: EscapeScene;

  @state() private report?: { words: string; isFaulty: boolean; otherVersion?: OtherVersion };

  /** The seat that this board last left, which may have been taken by mistake. */
  private formerSeat?: number;

  private readonly wordsOf = ({ happenings }: ChatLine) =>
    happenings
      .filter(({ type }) => type !== 'turn')
      .map((happening) => narrate(happening, this.scene.next, this.t))
      .join(' ');

  private replay?: CallReplay;

  /**
   * The game so far, as lines. The last result is kept, so that only new moves are worked through.
   */
  private get soFar(): CallReplay {
    this.replay = CallReplay.of(this.scene.next.call!, this.replay);
    return this.replay;
  }

  private get field(): HTMLTextAreaElement {
    return this.querySelector('.paste textarea')!;
  }

  /** Gives the text to send: the lines that a seat has finished since anyone else's last. */
  private linesOf(seat: number): string {
    const { whole, call } = this.soFar;
    const theirs = whole.filter(({ player }) => player !== seat).at(-1)?.number ?? 0;
    const lineOf = (line: ChatLine) =>
      `${this.wordsOf(line)} [${codeOf(call.invitation, line, this.t)}]`;
    return whole.slice(theirs).map(lineOf).join('\n');
  }

  private playPasted() {
    // A paste is played at once, so an Enter that follows it finds the field empty.
    if (!this.field.value.trim() && this.report) return;
    this.play(readTranscript(this.field.value, this.soFar.call, this.wordsOf, this.t, this.soFar));
  }

  private play(pasted: TranscriptReading) {
    const { news, faults, otherVersion } = pasted;
    this.report = { words: reportOn(pasted, this.t), isFaulty: faults.length > 0, otherVersion };
    this.formerSeat = undefined;
    // What could not be played stays, to be played once a missing or clashing line is dealt with.
    if (!otherVersion && !faults.some(({ is }) => is === 'missing')) this.field.value = '';
    const { relay } = this.scene;
    const earlier = news.slice(0, -1).flat();
    const last = news.at(-1);
    if (earlier.length) relay(earlier);
    if (last) relay(last);
  }

  /** Plays the chat's version of a line in place of this board's, and then the rest of the chat. */
  private useChatVersion({ line, before }: OtherVersion) {
    const game = before.fork();
    for (const pick of line.picks) game.take(pick);
    const rest = readTranscript(this.field.value, game.call, this.wordsOf, this.t, game);
    // The version that was given up may be in the chat too.
    const isSettled = (fault: Fault) => fault.is === 'clash' && fault.number <= line.number;
    const faults = rest.faults.filter((fault) => !isSettled(fault));
    const isLater = !!rest.otherVersion && rest.otherVersion.line.number > line.number;
    this.scene.rewind(before.save());
    this.play({
      news: [line.actions, ...rest.news],
      repeats: 0,
      faults,
      otherVersion: isLater ? rest.otherVersion : undefined,
    });
  }

  private drawUseChatVersion(version: OtherVersion) {
    const { t } = this;
    const { number } = version.line;
    const ask = () =>
      this.scene.confirm({
        title: t(CALL.following.title, { number }),
        note: t(CALL.following.note, { number, words: this.wordsOf(version.line) }),
        action: t(CALL.following.action),
        proceed: () => this.useChatVersion(version),
      });
    return html`<button class="follow" @click=${ask}>${t(CALL.follow, { number })}</button>`;
  }

  private drawTakeBack(lines: ChatLine[]) {
    const { t } = this;
    const { number, player } = lines[0]!;
    const { name } = this.scene.next.survivors[player]!;
    const proceed = () => {
      this.scene.rewind(this.soFar.before(number).save());
      this.formerSeat = undefined;
      this.report = { words: t(CALL.takenBack, { name }), isFaulty: false };
    };
    const ask = () =>
      this.scene.confirm({
        title: t(CALL.takingBack.title, { name }),
        note: t(CALL.takingBack.note, { words: lines.map(this.wordsOf).join(' ') }),
        action: t(CALL.takingBack.action),
        proceed,
      });
    return html`<button class="take-back" @click=${ask}>${t(CALL.takeBack, { name })}</button>`;
  }

  /**
   * A player may take back their own finished move, or one made in the seat that they just left.
   */
  private offerTakeBack(seat: number) {
    const { lastRun } = this.soFar;
    const last = lastRun.at(-1);
    const isOffered =
      last && (last.player === seat ? last.isWhole : last.player === this.formerSeat);
    return isOffered ? this.drawTakeBack(lastRun) : null;
  }

  private drawSeats() {
    const { t } = this;
    const { next, owner, takeSeat } = this.scene;
    const { lastRun } = this.soFar;
    return html`<p>${t(CALL.invite)}</p>
      <chalk-copy
        main
        .text=${linkWith('call', next.call!.invitation, owner)}
        .name=${t(CALL.link)}
        .label=${t(CALL.copyLink)}
      ></chalk-copy>
      <div class="seats">
        ${next.survivors.map(
          ({ name }, seat) =>
            html`<button @click=${() => takeSeat(seat)}>
              ${seatMark(seat)}<span>${t(CALL.sit, { name })}</span>
            </button>`,
        )}
      </div>
      ${lastRun.length ? this.drawTakeBack(lastRun) : null}`;
  }

  private drawLines(seat: number) {
    const { t } = this;
    const { next, matchId } = this.scene;
    const isOver = next.phase.is === 'over';
    const noteCopy = () => {
      if (isOver) noteLastLineCopied(matchId);
    };
    return guard([String(next.call!.picks), seat], () => {
      const text = this.linesOf(seat);
      return text
        ? html`<chalk-copy
            ?main=${next.actor !== seat || isOver}
            .text=${text}
            .name=${t(CALL.line)}
            .label=${t(CALL.copyLine)}
            @click=${noteCopy}
            @copy=${noteCopy}
          ></chalk-copy>`
        : null;
    });
  }

  private drawPasting(seat: number) {
    const { t } = this;
    const { next, takeSeat } = this.scene;
    const onInput = ({ inputType }: InputEvent) => {
      const isPasteOrDrop = /^insertFrom/.test(inputType);
      if (isPasteOrDrop) this.playPasted();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.playPasted();
    };
    const leaveSeat = () => {
      this.formerSeat = seat;
      this.report = undefined;
      takeSeat();
    };
    const otherVersion = this.report?.otherVersion;
    const waiting = t(CALL.waiting, { name: next.survivors[next.actor]!.name });
    return html`${next.actor === seat ? null : html`<p>${waiting}</p>`}
      <div class="paste">
        <textarea
          rows="1"
          aria-label=${t(CALL.paste)}
          placeholder=${t(CALL.paste)}
          @input=${onInput}
          @keydown=${onKey}
        ></textarea>
        <button @click=${this.playPasted}>${t(CALL.play)}</button>
      </div>
      <p class="report ${this.report?.isFaulty ? 'faulty' : ''}" role="status">
        ${this.report?.words}
      </p>
      ${otherVersion ? this.drawUseChatVersion(otherVersion) : this.offerTakeBack(seat)}
      <p class="seated soft">
        ${t(CALL.seated, { name: next.survivors[seat]!.name })}
        <button @click=${leaveSeat}>${t(CALL.changeSeat)}</button>
      </p>`;
  }

  protected override render() {
    const { next, seat } = this.scene;
    if (next.phase.is === 'over') {
      // A board that was closed and opened again no longer knows its seat.
      const sender = seat ?? winnerOf(next);
      return sender === undefined ? null : this.drawLines(sender);
    }
    if (seat === undefined) return this.drawSeats();
    return html`${this.drawLines(seat)} ${this.drawPasting(seat)}`;
  }
}

define('chalk-call', CallPanel);
