import type { GameTypes } from '../engine/game.js';
import { playerName, type Seat } from '../engine/seats.js';
import { isOff, keepInTab, keptInTab, nameOfSave } from '../ui/browser/storage.js';
import type { Choice } from '../ui/scene.js';
import type { Lineup } from '../ui/setup/setup.js';
import type { GameElement } from './game-element.js';
import type { MatchDriver } from './match/match-driver.js';
import { placeOf } from './save-slot.js';

type Host<T extends GameTypes> = Element &
  Pick<
    GameElement<T>,
    'kind' | 'options' | 'players' | 'autostart' | 'storage' | 'permissions' | 't'
  >;

/** Who is to play the next match, and what they have chosen. Both carry over from the last one. */
export class NextGame<T extends GameTypes> {
  /** Who was last entered on the set-up screen, or carried over by Play again. */
  lineup?: Lineup;
  /** The latest match, whether played here or found saved. */
  lastTable?: MatchDriver<T>;

  private picked?: Record<string, string>;

  constructor(private readonly host: Host<T>) {}

  get choices(): Choice[] {
    return this.host.kind.choices?.(this.host.options, this.host.t) ?? [];
  }

  get chosen(): Record<string, string> {
    const valueOf = ({ name, options }: Choice) => this.picked?.[name] ?? Object.keys(options)[0]!;
    return Object.fromEntries(this.choices.map((choice) => [choice.name, valueOf(choice)]));
  }

  private get key(): string | undefined {
    return isOff(this.host.storage) ? undefined : `choices:${placeOf(this.host)}`;
  }

  choose(choices: Record<string, string>): void {
    this.picked = { ...this.picked, ...choices };
    if (this.key) keepInTab(this.key, this.picked);
  }

  /** Takes up the match that a reload has found, and the choices that were made for it. */
  recall(saved: MatchDriver<T>): void {
    this.lastTable ??= saved;
    if (this.key) this.picked ??= keptInTab(this.key);
  }

  /** Sets the last match's players aside, for these or else for the page's. */
  replacePlayers(lineup?: Lineup): void {
    this.lineup = lineup;
    this.lastTable = undefined;
  }

  /** The last match's players with their extra time, unless the page now names others. */
  lineupToOffer(pageSeats?: Seat[]): Lineup | undefined {
    const { host, lastTable } = this;
    if (!lastTable?.lineup) return this.lineup;
    const arePages = JSON.stringify(lastTable.snapshot.seats) === JSON.stringify(pageSeats);
    // A save with a name of its own outlasts a change to the page's players.
    const hasNamedSave = !!nameOfSave(host.storage);
    const namesPlayers = host.players.some((name, seat) => name !== playerName(seat, host.t));
    const pageDecides = host.autostart || (hasNamedSave && namesPlayers && !this.lineup);
    if (pageDecides && !arePages) return this.lineup;
    return host.permissions.extraTime ? lastTable.lineup : { ...lastTable.lineup, extraTime: [] };
  }
}
