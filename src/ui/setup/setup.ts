import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { ExtraTime } from '../../engine/questions/timing.js';
import { computerName, LONGEST_NAME, playerName, type Seating } from '../../engine/seats.js';
import { define } from '../define.js';
import { icon, seatMark } from '../icons.js';
import { LightDomElement } from '../light-dom-element.js';
import { drawChoice } from './choice.js';
import type { Choice, CoverArt, Lineup, Preview } from './preview.js';
import { setupStyles } from './styles.js';
import { drawTimePicker } from './time-picker.js';
import { SETUP } from './wording.js';

interface Person {
  /** A blank name stands for the seat's usual name. */
  name: string;
  extraTime: ExtraTime;
}

const newPerson = (): Person => ({ name: '', extraTime: 1 });

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The form before a game: names, computer players, the game's own choices, and extra time. */
export class SetUp extends LightDomElement {
  static override styles = setupStyles;

  @property({ attribute: false }) preview!: Preview;
  /** Who played the last game. They are offered again. */
  @property({ attribute: false }) lineup?: Lineup;
  @property({ attribute: false }) seating!: Seating;
  /** The first seat belongs to a known learner, who cannot be renamed or removed. */
  @property({ attribute: false }) keepsFirst = false;
  @property({ attribute: false }) isSprint = false;
  @property({ attribute: false }) offersExtraTime = true;
  @property({ attribute: false }) choices: Choice[] = [];
  @property({ attribute: false }) chosen: Record<string, string> = {};
  @property({ attribute: false }) choose!: (name: string, value: string) => void;
  @property({ attribute: false }) note?: CoverArt['note'];
  @property({ attribute: false }) extras?: unknown;
  @property({ attribute: false }) start!: (lineup: Lineup) => void;

  @state() private people: Person[] = [];
  @state() private computers = 0;

  protected override willUpdate(changed: PropertyValues<this>) {
    // A change to some other setting must not undo what has been typed.
    const hasNewSeats =
      changed.has('preview') && !isSame(changed.get('preview')?.seats, this.preview.seats);
    // The last game's players are found in its save, just after this is first drawn.
    const hasNewLineup = changed.has('lineup') && !isSame(changed.get('lineup'), this.lineup);
    if (hasNewSeats || hasNewLineup) this.resetPlayers();
    this.fillRequiredSeats();
  }

  private resetPlayers() {
    const { lineup } = this;
    const { seats } = this.preview;
    const named = seats.filter(({ computer }) => !computer).map(({ name }) => name);
    this.people = (lineup?.players ?? named).map((name, seat) => ({
      name: name === playerName(seat, this.t) ? '' : name,
      extraTime: lineup?.extraTime[seat] ?? 1,
    }));
    this.computers = lineup?.computers ?? seats.length - named.length;
  }

  /** Makes up the game's least number of players, with computers if it takes them. */
  private fillRequiredSeats() {
    const { least } = this.seating;
    if (this.preview.takesComputers) {
      this.computers = Math.max(this.computers, least - this.people.length);
    } else {
      this.computers = 0;
      while (this.people.length < least) this.people = [...this.people, newPerson()];
    }
  }

  private submit() {
    this.start({
      players: this.people.map(({ name }) => name),
      computers: this.computers,
      extraTime: this.people.map(({ extraTime }) => extraTime),
    });
  }

  private change(seat: number, change: Partial<Person>) {
    this.people = this.people.map((each, at) => (at === seat ? { ...each, ...change } : each));
  }

  private async addPerson() {
    this.people = [...this.people, newPerson()];
    await this.updateComplete;
    [...this.querySelectorAll<HTMLElement>('li > input')].at(-1)?.focus();
  }

  private nameAt(seat: number): string {
    return this.people[seat]!.name.trim() || playerName(seat, this.t);
  }

  private drawRemove(name: string, remove: () => void) {
    return html`<button class="tool" aria-label=${this.t(SETUP.remove, { name })} @click=${remove}>
      ${icon('cross')}
    </button>`;
  }

  private drawPerson({ name }: Person, seat: number) {
    const remove = () => {
      this.people = this.people.filter((_, at) => at !== seat);
    };
    const onInput = ({ target }: Event) =>
      this.change(seat, { name: (target as HTMLInputElement).value });
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Enter' && !event.isComposing) this.submit();
    };
    const isLocked = this.keepsFirst && !seat;
    const isRemovable = this.people.length > (this.preview.takesComputers ? 1 : this.seating.least);
    return html`<li>
      ${seatMark(seat)}
      <input
        ?readonly=${isLocked}
        aria-label=${this.t(SETUP.nameOf, { number: seat + 1 })}
        placeholder=${playerName(seat, this.t)}
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        dir="auto"
        .value=${live(name)}
        @input=${onInput}
        @keydown=${onKey}
      />
      ${isRemovable && !isLocked ? this.drawRemove(this.nameAt(seat), remove) : null}
    </li>`;
  }

  private drawComputer(index: number) {
    const name = computerName(index, this.t);
    const isRemovable = this.people.length + this.computers > this.seating.least;
    return html`<li>
      ${seatMark(this.people.length + index)}
      <bdi class="computer">${name}</bdi>
      ${isRemovable ? this.drawRemove(name, () => this.computers--) : null}
    </li>`;
  }

  private drawTime({ extraTime }: Person, seat: number) {
    const choose = (time: ExtraTime) => this.change(seat, { extraTime: time });
    return drawTimePicker(this.nameAt(seat), extraTime, choose, this.t);
  }

  private drawAddButtons() {
    if (this.people.length + this.computers >= this.seating.most) return null;
    const drawAdd = (label: string, add: () => void) =>
      html`<button @click=${add}>${icon('plus')}${label}</button>`;
    return html`<div class="buttons">
      ${drawAdd(this.t(SETUP.addPlayer), () => this.addPerson())}
      ${this.preview.takesComputers ? drawAdd(this.t(SETUP.addComputer), () => this.computers++) : null}
    </div>`;
  }

  private drawExtraTime() {
    return html`<details>
      <summary class="soft">${this.t(SETUP.extraTime)}</summary>
      <p class="soft">${this.t(this.isSprint ? SETUP.sprintTimeNote : SETUP.extraTimeNote)}</p>
      <ul>
        ${this.people.map((person, seat) => this.drawTime(person, seat))}
      </ul>
    </details>`;
  }

  protected override render() {
    const choices = this.choices.filter(({ people = 0 }) => this.people.length >= people);
    return html`<ul>
        ${this.people.map((person, seat) => this.drawPerson(person, seat))}
        ${Array.from({ length: this.computers }, (_, index) => this.drawComputer(index))}
      </ul>
      ${this.drawAddButtons()}
      ${choices.map((choice) => drawChoice(choice, this.chosen[choice.name], this.choose, this.t))}
      ${(this.preview.asksQuestions || this.isSprint) && this.offersExtraTime ? this.drawExtraTime() : null}
      ${this.note?.(this.people.length)} ${this.extras}
      <button class="primary" part="button" data-focus @click=${() => this.submit()}>
        ${this.t(SETUP.start)}
      </button>`;
  }
}

define('chalk-setup', SetUp);
