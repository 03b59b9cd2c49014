import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ordinalText } from '../../i18n/ordinal.js';
import type { Person, RoomView } from '../../protocol/messages.js';
import { TEAMS } from '../../protocol/wording.js';
import { define } from '../../ui/define.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import type { RoomModel } from './room-model.js';
import { roomStyles } from './styles.js';
import { ROOM } from './wording.js';

type Choice = [label: string, press: () => unknown] | false;

const drawLine = (words: string, ...choices: Choice[]) =>
  html`<div class="notice" part="notice">
    <p>${words}</p>
    ${choices.map((choice) => (choice ? html`<button @click=${choice[1]}>${choice[0]}</button>` : null))}
  </div>`;

/** A room's news, above the game: a lost connection, someone who is away or idle, or a wait for the class. */
class RoomNews extends LightDomElement {
  static override styles = roomStyles;

  @property({ attribute: false, hasChanged: () => true }) roomClient!: RoomModel;

  private wasLeaving = false;
  private wasHomeworkDone = false;

  private get isHomeworkDone(): boolean {
    return this.roomClient.isHomework && !!this.roomClient.driver?.snapshot.end;
  }

  /** In a puzzle a skip gives up all that the player has done, so it asks first. */
  private skip({ id: member, name }: Person) {
    const { roomClient } = this;
    const proceed = () => void roomClient.order({ type: 'skip', member });
    if (roomClient.host.definition.features.turns) return proceed();
    const note = this.t(ROOM.endPuzzleSure, { name });
    roomClient.confirm({
      title: this.t(ROOM.endPuzzle),
      note,
      action: this.t(ROOM.endPuzzleNow),
      proceed,
    });
  }

  /** Someone who is away, or who is here and keeps the table waiting. */
  private drawMissing(person: Person) {
    const { roomClient } = this;
    const { id: member, name, seat, isAway } = person;
    const { you, host } = roomClient.room!;
    if (member === you) return drawLine(this.t(ROOM.othersWait));
    const mayAct = roomClient.isHost || (member === host && !isAway);
    const isAwaited = roomClient.driver!.latest.awaited.includes(seat!);
    const skip = this.t(roomClient.host.definition.features.turns ? ROOM.skip : ROOM.endPuzzle);
    return drawLine(
      this.t(isAway ? ROOM.isAway : ROOM.isIdle, { name }),
      mayAct && isAwaited && [skip, () => this.skip(person)],
      mayAct && [this.t(ROOM.replace), () => roomClient.order({ type: 'replace', member })],
    );
  }

  private drawEnding({ people, isUnderWay, team, classPlace }: RoomView) {
    const names = people.filter(({ isReplaced }) => isReplaced).map(({ name }) => name);
    const lines = [
      names.length && this.t(ROOM.finishedByComputer, { names: names.join(', ') }),
      classPlace &&
        this.t(ROOM.classPlace, { ...classPlace, place: ordinalText(classPlace.place, this.t) }),
      team !== undefined && this.t(ROOM.inTeam, { team: TEAMS[team]! }),
      this.roomClient.isInClass && this.t(isUnderWay ? ROOM.othersPlay : ROOM.allDone),
    ].filter(Boolean);
    return lines.length ? drawLine(lines.join(' ')) : null;
  }

  /** It takes the place of the results' own heading, which speaks of winners. */
  private drawHomeworkDone({ ofClass }: RoomView) {
    return html`<div class="homework-done">
      <h2 tabindex="-1">${this.t(ROOM.homeworkDone)}</h2>
      <button class="primary" part="button" @click=${() => this.roomClient.close()}>
        ${this.t(ofClass?.isActivity ? ROOM.ofActivity.back : ROOM.backToList)}
      </button>
    </div>`;
  }

  private drawNews() {
    const { roomClient } = this;
    const { room, driver, isLeaving, isConnected } = roomClient;
    if (!room) return null;
    if (isLeaving && roomClient.mayLeave) {
      const stay = () => roomClient.change({ isLeaving: false });
      return drawLine(
        this.t(ROOM.sure, { code: room.code }),
        [this.t(ROOM.leaveNow), () => roomClient.leave()],
        [this.t(ROOM.stay), stay],
      );
    }
    if (this.isHomeworkDone) return this.drawHomeworkDone(room);
    if (!isConnected) return drawLine(this.t(ROOM.reconnecting));
    if (!driver || roomClient.isHomework) return null;
    if (driver.snapshot.end) return this.drawEnding(room);
    if (room.people.some(({ id, isReplaced }) => id === room.you && isReplaced))
      return drawLine(this.t(ROOM.youAreReplaced), [
        this.t(ROOM.takeBack),
        () => roomClient.order({ type: 'return' }),
      ]);
    // In a sprint nobody waits for anyone.
    if (room.isSprint) return null;
    const { idleSeat } = driver.latest;
    return room.people
      .filter(({ isReplaced, isDone }) => !isReplaced && !isDone)
      .filter(({ isAway, seat }) => isAway || (idleSeat !== undefined && seat === idleSeat))
      .map((person) => this.drawMissing(person));
  }

  protected override render() {
    return html`<div role="status">${keyed(this.roomClient.isLeaving, this.drawNews())}</div>`;
  }

  protected override updated() {
    const { isLeaving } = this.roomClient;
    if (isLeaving && !this.wasLeaving) this.querySelector<HTMLElement>('button + button')?.focus();
    this.wasLeaving = isLeaving;
    // The focus stops short of the button, so that one more Enter does not skip the results.
    // In a frame, it is not taken from the page outside.
    if (this.isHomeworkDone && !this.wasHomeworkDone && document.hasFocus())
      this.querySelector('h2')?.focus();
    this.wasHomeworkDone = this.isHomeworkDone;
  }
}

define('chalk-room-news', RoomNews);
