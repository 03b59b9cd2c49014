import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { codeOf, Retelling, type Line } from '../../../engine/escape/call/lines.js';
import {
  readTranscript,
  type Catch,
  type Fault,
  type OtherVersion,
} from '../../../engine/escape/call/transcript.js';
import type { Translator } from '../../../engine/translator.js';
import { linkWith } from '../../../ui/browser/link-address.js';
import '../../../ui/copy-box.js';
import { define } from '../../../ui/define.js';
import { seatMark } from '../../../ui/icons.js';
import { LightDomElement } from '../../../ui/light-dom-element.js';
import type { Play } from '../renderer/board.js';
import { narrate } from '../renderer/narration.js';
import { noteLastLineCopied, winnerOf } from './last-line.js';
import { callStyles } from './styles.js';
import { CALL } from './wording.js';

const MOST_FAULTS_TOLD = 3;

function reportOn({ news, repeats, faults, otherVersion }: Catch, t: Translator): string {
  const count = news.length;
  const told = [...new Set(faults.map((fault) => t(CALL.faults[fault.is], fault)))];
  const untold = told.splice(MOST_FAULTS_TOLD).length;
  if (untold) told.push(t(CALL.more, { count: untold }));
  if (!otherVersion && faults.some(({ is }) => is === 'clash')) told.push(t(CALL.findClash));
  if (count) told.unshift(t(CALL.played, { count }));
  return told.join(' ') || (repeats ? t(CALL.repeated, { count: repeats }) : t(CALL.nothing));
}

/** Keeps boards in step through a call's chat: a seat to take, a line to copy, and lines to paste. */
class CallBox extends LightDomElement {
  static override styles = callStyles;

  @property({ attribute: false }) scene!: Play;

  @state() private report?: { words: string; isFaulty: boolean; otherVersion?: OtherVersion };

  /** The seat that this board last left, which may have been taken by mistake. */
  private formerSeat?: number;

  private readonly tell = ({ happenings }: Line) =>
    happenings
      .filter(({ type }) => type !== 'turn')
      .map((happening) => narrate(happening, this.scene.next, this.t))
      .join(' ');

  private retelling?: Retelling;

  private get soFar(): Retelling {
    return (this.retelling = Retelling.of(this.scene.next.call!, this.retelling));
  }

  private get field(): HTMLTextAreaElement {
    return this.querySelector('.paste textarea')!;
  }

  /** A seat's lines since anyone else's. */
  private linesOf(seat: number): string {
    const { whole, call } = this.soFar;
    const theirs = whole.filter(({ player }) => player !== seat).at(-1)?.number ?? 0;
    const lineOf = (line: Line) => `${this.tell(line)} [${codeOf(call.invitation, line, this.t)}]`;
    return whole.slice(theirs).map(lineOf).join('\n');
  }

  private hear() {
    // A paste is played at once, so an Enter that follows it finds the field empty.
    if (!this.field.value.trim() && this.report) return;
    this.play(readTranscript(this.field.value, this.soFar.call, this.tell, this.t, this.soFar));
  }

  private play(caught: Catch) {
    const { news, faults, otherVersion } = caught;
    this.report = { words: reportOn(caught, this.t), isFaulty: faults.length > 0, otherVersion };
    this.formerSeat = undefined;
    // What could not be played stays, to be played once a missing or clashing line is dealt with.
    if (!otherVersion && !faults.some(({ is }) => is === 'missing')) this.field.value = '';
    const { relay } = this.scene;
    const [earlier, last] = [news.slice(0, -1).flat(), news.at(-1)];
    if (earlier.length) relay(earlier);
    if (last) relay(last);
  }

  /** Plays the chat's version of a line in place of this board's, and then the rest of the chat. */
  private follow({ line, before }: OtherVersion) {
    const game = before.fork();
    for (const pick of line.picks) game.take(pick);
    const rest = readTranscript(this.field.value, game.call, this.tell, this.t, game);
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

  private drawFollow(version: OtherVersion) {
    const { number } = version.line;
    const ask = () =>
      this.scene.confirm({
        title: this.t(CALL.following.title, { number }),
        note: this.t(CALL.following.note, { number, words: this.tell(version.line) }),
        action: this.t(CALL.following.action),
        proceed: () => this.follow(version),
      });
    return html`<button class="follow" @click=${ask}>${this.t(CALL.follow, { number })}</button>`;
  }

  private drawTakeBack(lines: Line[]) {
    const { number, player } = lines[0]!;
    const { name } = this.scene.next.survivors[player]!;
    const proceed = () => {
      this.scene.rewind(this.soFar.before(number).save());
      this.formerSeat = undefined;
      this.report = { words: this.t(CALL.takenBack, { name }), isFaulty: false };
    };
    const ask = () =>
      this.scene.confirm({
        title: this.t(CALL.takingBack.title, { name }),
        note: this.t(CALL.takingBack.note, { words: lines.map(this.tell).join(' ') }),
        action: this.t(CALL.takingBack.action),
        proceed,
      });
    return html`<button class="take-back" @click=${ask}>
      ${this.t(CALL.takeBack, { name })}
    </button>`;
  }

  /** Offered for this seat's finished move, and for one that was made in the seat just left. */
  private drawWayBack(seat: number) {
    const { lastRun } = this.soFar;
    const last = lastRun.at(-1);
    const isOffered =
      last && (last.player === seat ? last.isWhole : last.player === this.formerSeat);
    return isOffered ? this.drawTakeBack(lastRun) : null;
  }

  private drawSeats() {
    const { next, owner, takeSeat } = this.scene;
    const { lastRun } = this.soFar;
    return html`<p>${this.t(CALL.invite)}</p>
      <chalk-copy
        main
        .text=${linkWith('call', next.call!.invitation, owner)}
        .name=${this.t(CALL.link)}
        .label=${this.t(CALL.copyLink)}
      ></chalk-copy>
      <div class="seats">
        ${next.survivors.map(
          ({ name }, seat) =>
            html`<button @click=${() => takeSeat(seat)}>
              ${seatMark(seat)}<span>${this.t(CALL.sit, { name })}</span>
            </button>`,
        )}
      </div>
      ${lastRun.length ? this.drawTakeBack(lastRun) : null}`;
  }

  private drawLines(seat: number) {
    const { next, matchId } = this.scene;
    const isOver = next.phase.is === 'over';
    const noteCopy = () => isOver && noteLastLineCopied(matchId);
    return guard([String(next.call!.picks), seat], () => {
      const text = this.linesOf(seat);
      return text
        ? html`<chalk-copy
            ?main=${next.actor !== seat || isOver}
            .text=${text}
            .name=${this.t(CALL.line)}
            .label=${this.t(CALL.copyLine)}
            @click=${noteCopy}
            @copy=${noteCopy}
          ></chalk-copy>`
        : null;
    });
  }

  private drawPasting(seat: number) {
    const { next, takeSeat } = this.scene;
    const onInput = ({ inputType }: InputEvent) => /^insertFrom/.test(inputType) && this.hear();
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.hear();
    };
    const leaveSeat = () => {
      this.formerSeat = seat;
      this.report = undefined;
      takeSeat();
    };
    const otherVersion = this.report?.otherVersion;
    const waiting = this.t(CALL.waiting, { name: next.survivors[next.actor]!.name });
    return html`${next.actor === seat ? null : html`<p>${waiting}</p>`}
      <div class="paste">
        <textarea
          rows="1"
          aria-label=${this.t(CALL.paste)}
          placeholder=${this.t(CALL.paste)}
          @input=${onInput}
          @keydown=${onKey}
        ></textarea>
        <button @click=${this.hear}>${this.t(CALL.play)}</button>
      </div>
      <p class="report ${this.report?.isFaulty ? 'faulty' : ''}" role="status">
        ${this.report?.words}
      </p>
      ${otherVersion ? this.drawFollow(otherVersion) : this.drawWayBack(seat)}
      <p class="seated soft">
        ${this.t(CALL.seated, { name: next.survivors[seat]!.name })}
        <button @click=${leaveSeat}>${this.t(CALL.changeSeat)}</button>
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

define('chalk-call', CallBox);
