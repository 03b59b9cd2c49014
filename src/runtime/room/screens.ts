import { html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { computerName } from '../../engine/seats.js';
import { toNumber } from '../../engine/settings.js';
import type { Translator } from '../../engine/translator.js';
import { LONGEST_NICKNAME, type Person, type RoomView } from '../../protocol/messages.js';
import { TEAMS } from '../../protocol/wording.js';
import { define } from '../../ui/define.js';
import { icon, seatMark } from '../../ui/icons.js';
import { LightDomElement } from '../../ui/light-dom-element.js';
import { SETUP } from '../../ui/setup/wording.js';
import { drawInvitation, invitationStyles } from './invitation.js';
import type { RoomModel } from './room-model.js';
import { roomStyles } from './styles.js';
import { ROOM } from './wording.js';

const drawRemover = (name: string, remove: () => unknown, t: Translator) =>
  html`<button class="tool" aria-label=${t(SETUP.remove, { name })} @click=${remove}>
    ${icon('cross')}
  </button>`;

/** A room between matches: its door, and then who is in. */
class RoomScreen extends LightDomElement {
  static override styles = [roomStyles, invitationStyles];

  @property({ attribute: false, hasChanged: () => true }) roomClient!: RoomModel;

  @state() private blankField?: 'name' | 'code';

  private field(name: 'name' | 'code'): HTMLInputElement {
    return this.querySelector(`#room-${name}`)!;
  }

  /** Whether these fields are filled in and nothing is under way. The first blank one gets the focus. */
  private mayProceed(...names: ('name' | 'code')[]): boolean {
    this.blankField = names.find((name) => !this.field(name).value.trim());
    if (this.blankField) this.field(this.blankField).focus();
    return !this.blankField && !this.roomClient.isBusy;
  }

  private join() {
    if (this.mayProceed('name', 'code'))
      void this.roomClient.join(this.field('code').value, this.field('name').value);
  }

  private open() {
    if (this.mayProceed('name'))
      void this.roomClient.runAtDoor(() => this.roomClient.open(this.field('name').value));
  }

  private drawDoor() {
    const { roomClient, blankField } = this;
    const { host, isBusy, problem, returning, wayOn } = roomClient;
    const code = host.room ?? returning?.code;
    const onKey = (event: KeyboardEvent) =>
      event.key === 'Enter' && !event.isComposing && this.join();
    return html`<div class="spread lobby">
      <div class="picture">${roomClient.picture}</div>
      <div class="panel door">
        <h2>${this.t(code ? ROOM.joinTitle : ROOM.doorTitle)}</h2>
        <label>
          ${this.t(ROOM.name)}
          <input
            id="room-name"
            dir="auto"
            autocomplete="off"
            data-focus
            maxlength=${LONGEST_NICKNAME}
            .value=${host.players[0] ?? returning?.name ?? ''}
            @keydown=${onKey}
          />
        </label>
        <label>
          ${this.t(ROOM.code)}
          <input
            id="room-code"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            maxlength="12"
            .value=${code ?? ''}
            @keydown=${onKey}
          />
        </label>
        <p class="trouble" role="alert">${blankField ? this.t(ROOM.lacks[blankField]) : problem}</p>
        ${wayOn && html`<a href=${wayOn.link} target="_blank" rel="noopener">${this.t(wayOn.label)}</a>`}
        <button class="primary" part="button" @click=${this.join}>
          ${this.t(isBusy ? ROOM.connecting : ROOM.join)}
        </button>
        <div class="buttons">
          ${code ? null : html`<button @click=${this.open}>${this.t(ROOM.open)}</button>`}
          <button @click=${() => roomClient.close()}>${this.t(ROOM.back)}</button>
        </div>
      </div>
    </div>`;
  }

  /** What a lasting class's pupil sees in place of the door, and before their homework begins. */
  private drawWayIn() {
    const { picture, problem, isTrying } = this.roomClient;
    const words = problem && isTrying ? this.t(ROOM.stillTrying) : problem;
    return html`<div class="spread lobby">
      <div class="picture">${picture}</div>
      <div class="panel">
        <p class="waiting" role="status">${words ?? this.t(ROOM.connecting)}</p>
      </div>
    </div>`;
  }

  private drawPerson({ you, host }: RoomView, { id, name, isAway }: Person, seat: number) {
    const notes = [
      id === you && this.t(ROOM.you),
      id === host && this.t(ROOM.host),
      isAway && this.t(ROOM.away),
    ];
    const remove = () => this.roomClient.order({ type: 'remove', member: id });
    return html`<li>
      ${seatMark(seat)}<bdi>${name}</bdi>
      <small class="soft">${notes.filter(Boolean).join(', ')}</small>
      ${isAway && you === host && id !== you ? drawRemover(name, remove, this.t) : null}
    </li>`;
  }

  private drawComputers({ people }: RoomView) {
    const { roomClient } = this;
    const { definition, computers: usual } = roomClient.host;
    const [least, most] = [
      definition.seating.least - people.length,
      definition.seating.most - people.length,
    ];
    const count = Math.max(
      0,
      least,
      Math.min(most, roomClient.computers ?? (toNumber(usual) || 0)),
    );
    const drawComputer = (_: unknown, at: number) =>
      html`<li>
        ${seatMark(people.length + at)}<bdi>${computerName(at, this.t)}</bdi>
        ${count > least ? drawRemover(computerName(at, this.t), () => roomClient.change({ computers: count - 1 }), this.t) : null}
      </li>`;
    const add = html`<button @click=${() => roomClient.change({ computers: count + 1 })}>
      ${icon('plus')}${this.t(SETUP.addComputer)}
    </button>`;
    return { rows: Array.from({ length: count }, drawComputer), add: count < most ? add : null };
  }

  private drawRoom(room: RoomView) {
    const { roomClient } = this;
    const { kind, people, host, isUnderWay } = room;
    const computers = roomClient.isHost ? this.drawComputers(room) : undefined;
    const name = people.find(({ id }) => id === host)?.name ?? '';
    const waiting =
      kind === 'table'
        ? this.t(ROOM.waitForHost, { name })
        : this.t(isUnderWay ? ROOM.late : ROOM.waitForTeacher);
    return html`<div class="spread lobby">
      ${
        kind === 'table'
          ? drawInvitation(roomClient.server, room, this.t)
          : html`<div class="picture">${roomClient.picture}</div>`
      }
      <div class="panel">
        <h2 tabindex="-1" data-focus>${this.t(kind === 'table' ? ROOM.whoIsIn : ROOM.youAreIn)}</h2>
        <ul class="names" part="players" aria-live="polite">
          ${people.map((person, seat) => this.drawPerson(room, person, seat))} ${computers?.rows}
        </ul>
        ${room.team === undefined ? null : html`<p><b>${this.t(ROOM.inTeam, { team: TEAMS[room.team]! })}</b></p>`}
        ${computers?.add}
        ${
          roomClient.isHost
            ? html`<button class="primary" part="button" @click=${() => roomClient.start()}>
                ${this.t(roomClient.isBusy ? ROOM.dealing : SETUP.start)}
              </button>`
            : html`<p class="waiting" role="status">${waiting}</p>`
        }
      </div>
    </div>`;
  }

  protected override render() {
    const { room, hasDoor, isHomework } = this.roomClient;
    if (isHomework || (!room && !hasDoor)) return this.drawWayIn();
    return room ? this.drawRoom(room) : this.drawDoor();
  }
}

define('chalk-room', RoomScreen);
