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
  /** Blank stands for the seat's usual name. */
  name: string;
  extraTime: ExtraTime;
}

/** Names, computer players, the game's own choices, and extra time. */
export class SetUp extends LightDomElement {
  static override styles = setupStyles;

  @property({ attribute: false }) preview!: Preview;
  /** The last game's, to offer again. */
  @property({ attribute: false }) lineup?: Lineup;
  @property({ attribute: false }) seating!: Seating;
  /** The first seat is a known learner's. */
  @property({ attribute: false }) keepsFirst = false;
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
    const { seats, takesComputers } = this.preview;
    // A change to some other setting must not undo what has been typed.
    const before = changed.has('preview') ? changed.get('preview')?.seats : seats;
    // The last game's players are found in its save, a moment after this is first drawn.
    const hasFoundPlayers =
      changed.has('lineup') &&
      JSON.stringify(changed.get('lineup')) !== JSON.stringify(this.lineup);
    if (hasFoundPlayers || JSON.stringify(seats) !== JSON.stringify(before)) {
      const named = seats.filter(({ computer }) => !computer).map(({ name }) => name);
      this.people = (this.lineup?.players ?? named).map((name, seat) => ({
        name: name === playerName(seat, this.t) ? '' : name,
        extraTime: this.lineup?.extraTime[seat] ?? 1,
      }));
      this.computers = this.lineup?.computers ?? seats.length - named.length;
    }
    const { least } = this.seating;
    while (!takesComputers && this.people.length < least)
      this.people = [...this.people, { name: '', extraTime: 1 }];
    this.computers = takesComputers ? Math.max(this.computers, least - this.people.length) : 0;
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
    this.people = [...this.people, { name: '', extraTime: 1 }];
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
    const remove = () => (this.people = this.people.filter((_, at) => at !== seat));
    const isKept = this.keepsFirst && !seat;
    const isSpare = this.people.length > (this.preview.takesComputers ? 1 : this.seating.least);
    return html`<li>
      ${seatMark(seat)}
      <input
        ?readonly=${isKept}
        aria-label=${this.t(SETUP.nameOf, { number: seat + 1 })}
        placeholder=${playerName(seat, this.t)}
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        dir="auto"
        .value=${live(name)}
        @input=${({ target }: Event) =>
          this.change(seat, { name: (target as HTMLInputElement).value })}
        @keydown=${(event: KeyboardEvent) =>
          event.key === 'Enter' && !event.isComposing && this.submit()}
      />
      ${isSpare && !isKept ? this.drawRemove(this.nameAt(seat), remove) : null}
    </li>`;
  }

  private drawComputer(index: number) {
    const name = computerName(index, this.t);
    const isSpare = this.people.length + this.computers > this.seating.least;
    return html`<li>
      ${seatMark(this.people.length + index)}
      <bdi class="computer">${name}</bdi>
      ${isSpare ? this.drawRemove(name, () => this.computers--) : null}
    </li>`;
  }

  private drawTime({ extraTime }: Person, seat: number) {
    const choose = (time: ExtraTime) => this.change(seat, { extraTime: time });
    return drawTimePicker(this.nameAt(seat), extraTime, choose, this.t);
  }

  private drawAdders() {
    if (this.people.length + this.computers >= this.seating.most) return null;
    const adder = (label: string, add: () => void) =>
      html`<button @click=${add}>${icon('plus')}${label}</button>`;
    return html`<div class="buttons">
      ${adder(this.t(SETUP.addPlayer), () => this.addPerson())}
      ${this.preview.takesComputers ? adder(this.t(SETUP.addComputer), () => this.computers++) : null}
    </div>`;
  }

  private drawExtraTime() {
    return html`<details>
      <summary class="soft">${this.t(SETUP.extraTime)}</summary>
      <p class="soft">${this.t(SETUP.extraTimeNote)}</p>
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
      ${this.drawAdders()}
      ${choices.map((choice) => drawChoice(choice, this.chosen[choice.name], this.choose, this.t))}
      ${this.preview.asksQuestions && this.offersExtraTime ? this.drawExtraTime() : null}
      ${this.note?.(this.people.length)} ${this.extras}
      <button class="primary" part="button" data-focus @click=${() => this.submit()}>
        ${this.t(SETUP.start)}
      </button>`;
  }
}

define('chalk-setup', SetUp);
