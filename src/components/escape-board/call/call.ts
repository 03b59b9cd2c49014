import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { codeOf, Retelling, type Line } from '../../../engine/escape/call/lines.js';
import { readTranscript, type Catch } from '../../../engine/escape/call/transcript.js';
import { fill } from '../../../engine/phrase.js';
import '../../shared/copy-box.js';
import { define } from '../../shared/define.js';
import { seatMark } from '../../shared/icons.js';
import { linkWith } from '../../shared/linked-setting.js';
import { Piece } from '../../shared/piece.js';
import type { Play } from '../stage/board.js';
import { narrate } from '../stage/narration.js';
import { CALL } from './wording.js';

const MOST_FAULTS_TOLD = 3;

function reportOn({ news, repeats, faults }: Catch): string {
  const count = news.length;
  const told = [...new Set(faults.map((fault) => fill(CALL.faults[fault.is], fault)))];
  const untold = told.splice(MOST_FAULTS_TOLD).length;
  if (untold) told.push(fill(CALL.more, { count: untold }));
  if (count) told.unshift(fill(CALL.played, { count }));
  return told.join(' ') || (repeats ? fill(CALL.repeated, { count: repeats }) : CALL.nothing);
}

/** Keeps boards in step through a call's chat: a seat to take, a line to copy, and lines to paste. */
class CallBox extends Piece {
  static override styles = css`
    chalk-call {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3em;
      padding-block: 0.2em;
      font-size: 0.9em;
      overflow-wrap: anywhere;
    }
    .seats {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.3em;
    }
    .seats button {
      padding-inline: 0.2em;
    }
    .seats span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .paste {
      display: flex;
      gap: 0.3em;
    }
    .paste textarea {
      flex: 1;
      inline-size: 0;
      padding-block-start: 0.5em;
    }
    .paste textarea::placeholder {
      color: var(--soft);
    }
    .report {
      font-weight: 700;
    }
    .report.faulty {
      color: var(--wrong);
    }
    .seated {
      display: flex;
      gap: 0.3em;
      align-items: center;
      justify-content: space-between;
      font-size: 0.9em;
    }
    .seated button {
      flex: none;
      min-block-size: 2em;
    }
  `;

  @property({ attribute: false }) scene!: Play;

  @state() private report?: { words: string; isFaulty: boolean };

  private readonly tell = ({ happenings }: Line) =>
    happenings
      .filter(({ type }) => type !== 'turn')
      .map((happening) => narrate(happening, this.scene.next))
      .join(' ');

  private retelling?: Retelling;

  private get soFar(): Retelling {
    return (this.retelling = Retelling.of(this.scene.next.call!, this.retelling));
  }

  /** This seat's lines since anyone else's. */
  private get ownLines(): string {
    const { next, seat } = this.scene;
    const { whole } = this.soFar;
    const theirs = whole.filter(({ player }) => player !== seat).at(-1)?.number ?? 0;
    const lineOf = (line: Line) => `${this.tell(line)} [${codeOf(next.call!.invitation, line)}]`;
    return whole.slice(theirs).map(lineOf).join('\n');
  }

  private hear() {
    const field = this.querySelector<HTMLTextAreaElement>('.paste textarea')!;
    const caught = readTranscript(field.value, this.scene.next.call!, this.tell, this.soFar);
    const isFaulty = caught.faults.length > 0;
    this.report = { words: reportOn(caught), isFaulty };
    // What could not be played stays, so that a missing line can be pasted beside it.
    if (!caught.faults.some(({ is }) => is === 'missing')) field.value = '';
    const { relay } = this.scene;
    const [earlier, last] = [caught.news.slice(0, -1).flat(), caught.news.at(-1)];
    if (earlier.length) relay(earlier);
    if (last) relay(last);
  }

  private drawSeats() {
    const { next, owner, takeSeat } = this.scene;
    return html`<p>${CALL.invite}</p>
      <chalk-copy
        main
        .text=${linkWith('call', next.call!.invitation, owner)}
        .name=${CALL.link}
        .label=${CALL.copyLink}
      ></chalk-copy>
      <div class="seats">
        ${next.survivors.map(
          ({ name }, seat) =>
            html`<button @click=${() => takeSeat(seat)}>
              ${seatMark(seat)}<span>${fill(CALL.sit, { name })}</span>
            </button>`,
        )}
      </div>`;
  }

  private drawLines() {
    const { next, seat } = this.scene;
    return guard([next.call!.picks.length, seat], () => {
      const text = this.ownLines;
      const isMain = next.actor !== seat || next.phase.is === 'over';
      return text
        ? html`<chalk-copy
            ?main=${isMain}
            .text=${text}
            .name=${CALL.line}
            .label=${CALL.copyLine}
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
    const waiting = fill(CALL.waiting, { name: next.survivors[next.actor]!.name });
    return html`${next.actor === seat ? null : html`<p>${waiting}</p>`}
      <div class="paste">
        <textarea
          rows="1"
          aria-label=${CALL.paste}
          placeholder=${CALL.paste}
          @input=${onInput}
          @keydown=${onKey}
        ></textarea>
        <button @click=${this.hear}>${CALL.play}</button>
      </div>
      <p class="report ${this.report?.isFaulty ? 'faulty' : ''}" role="status">
        ${this.report?.words}
      </p>
      <p class="seated soft">
        ${fill(CALL.seated, { name: next.survivors[seat]!.name })}
        <button @click=${() => takeSeat()}>${CALL.changeSeat}</button>
      </p>`;
  }

  protected override render() {
    const { next, seat } = this.scene;
    const isOver = next.phase.is === 'over';
    if (seat === undefined) return isOver ? null : this.drawSeats();
    return html`${this.drawLines()} ${isOver ? null : this.drawPasting(seat)}`;
  }
}

define('chalk-call', CallBox);
