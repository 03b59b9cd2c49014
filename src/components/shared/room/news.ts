import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../../engine/game.js';
import { fill } from '../../../engine/phrase.js';
import type { Person } from '../../../server/protocol.js';
import { define } from '../define.js';
import { Piece } from '../piece.js';
import type { Guest } from './guest.js';
import { roomStyles } from './styles.js';
import { ROOM } from './wording.js';

type Choice = [label: string, press: () => unknown] | false;

const drawLine = (words: string, ...choices: Choice[]) =>
  html`<div class="notice" part="notice">
    <p>${words}</p>
    ${choices.map((choice) => (choice ? html`<button @click=${choice[1]}>${choice[0]}</button>` : null))}
  </div>`;

/** A room's news, above the game: a lost connection, someone who is away, or a wait for the class. */
class RoomNews extends Piece {
  static override styles = roomStyles;

  @property({ attribute: false, hasChanged: () => true }) guest!: Guest<GameTypes>;

  private wasLeaving = false;

  private drawAway({ id: member, name, seat }: Person) {
    const { guest } = this;
    const isAwaited = guest.table!.latest.awaited.includes(seat!);
    return drawLine(
      fill(ROOM.isAway, { name }),
      guest.isHost && isAwaited && [ROOM.skip, () => guest.order({ type: 'skip', member })],
      guest.isHost && [ROOM.replace, () => guest.order({ type: 'replace', member })],
    );
  }

  private drawNews() {
    const { guest } = this;
    const { room, table, isLeaving, isConnected } = guest;
    if (!room) return null;
    if (isLeaving) {
      const stay = () => guest.change({ isLeaving: false });
      return drawLine(
        fill(ROOM.sure, { code: room.code }),
        [ROOM.leaveNow, () => guest.leave()],
        [ROOM.stay, stay],
      );
    }
    if (!isConnected) return drawLine(ROOM.reconnecting);
    if (!table) return null;
    if (table.snapshot.end)
      return guest.isInClass ? drawLine(room.isUnderWay ? ROOM.othersPlay : ROOM.allDone) : null;
    return room.people
      .filter(({ isAway, isReplaced, isDone }) => isAway && !isReplaced && !isDone)
      .map((person) => this.drawAway(person));
  }

  protected override render() {
    return html`<div role="status">${keyed(this.guest.isLeaving, this.drawNews())}</div>`;
  }

  protected override updated() {
    const { isLeaving } = this.guest;
    if (isLeaving && !this.wasLeaving) this.querySelector<HTMLElement>('button + button')?.focus();
    this.wasLeaving = isLeaving;
  }
}

define('chalk-room-news', RoomNews);
