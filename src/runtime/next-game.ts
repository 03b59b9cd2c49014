import type { GameTypes } from '../engine/game.js';
import type { MatchInputs } from '../engine/match.js';
import { readPace } from '../engine/pace.js';
import { unpredictableText } from '../engine/random.js';
import { playerName } from '../engine/seats.js';
import { given } from '../engine/settings.js';
import type { Translator } from '../engine/translator.js';
import type { GameDefinition } from '../games/definition.js';
import { isOff, keepInTab, keptInTab, nameOfSave } from '../ui/browser/storage.js';
import type { Choice, CoverArt, Lineup, Preview } from '../ui/setup/preview.js';
import type { GameLoader } from './game-loader.js';
import type { LocalMatch } from './match/local-match.js';
import type { MatchDriver } from './match/match-driver.js';
import { placeOf } from './saving/save-slot.js';

interface Host<T extends GameTypes> extends Element {
  readonly t: Translator;
  readonly definition: Pick<GameDefinition<T>, 'choices' | 'preview'>;
  readonly options: T['options'];
  readonly players: string[];
  readonly autostart: boolean;
  readonly storage?: string;
  readonly permissions: { extraTime: boolean };
}

/** The slow part of a deal. */
interface PreparedDeal<T extends GameTypes> {
  /** The options that it was begun with, as JSON. */
  from: string;
  /** Absent once it is done. */
  work?: Promise<void>;
  options?: T['options'];
}

const drawIds = () => ({ matchId: unpredictableText(), seed: unpredictableText() });

/** The match that Start would deal: its players, their choices and its seed. */
export class NextGame<T extends GameTypes> {
  /** Who was last entered on the set-up screen, or carried over by Play again. */
  lineup?: Lineup;

  /** They are drawn ahead, so that the set-up screen shows the board that will be played. */
  private ids = drawIds();
  /** The latest match, whether played here or found saved. */
  private lastMatch?: MatchDriver<T>;
  private picked?: Record<string, string>;
  private checked?: { options: T['options']; seed: string; preview: Preview; art?: CoverArt };
  private prepared?: PreparedDeal<T>;

  constructor(
    private readonly host: Host<T>,
    private readonly loader: Pick<GameLoader<T>, 'board' | 'cover' | 'sprint'>,
  ) {}

  get matchId(): string {
    return this.ids.matchId;
  }

  /** As of the last check that passed. */
  get preview(): Preview | undefined {
    return this.checked?.preview;
  }

  /** Absent until the settings have passed a check and the set-up screen has loaded. */
  get art(): CoverArt | undefined {
    const { checked } = this;
    if (!checked) return undefined;
    return (checked.art ??= this.loader.cover?.draw(checked.options, checked.seed, this.host.t));
  }

  get choices(): Choice[] {
    return this.host.definition.choices?.(this.host.options) ?? [];
  }

  get chosen(): Record<string, string> {
    const valueOf = ({ name, options }: Choice) => this.picked?.[name] ?? Object.keys(options)[0]!;
    return Object.fromEntries(this.choices.map((choice) => [choice.name, valueOf(choice)]));
  }

  /** A match follows its element into another language, for the questions that are still to come. */
  get inputs(): MatchInputs {
    const { host } = this;
    return {
      bank: host.options.questionBank,
      get t() {
        return host.t;
      },
    };
  }

  private get options(): T['options'] {
    const { options } = this.host;
    return { ...options, ...this.chosen, seed: given(options, 'seed') ?? this.ids.seed };
  }

  private get storageKey(): string | undefined {
    return isOff(this.host.storage) ? undefined : `choices:${placeOf(this.host)}`;
  }

  /** Throws a `bad-setting` error for settings that the game cannot use. */
  check(): void {
    const { options, host } = this;
    const seed = String(options.seed).trim();
    if (readPace(options) === 'sprint') this.loader.sprint?.check(options);
    this.checked = { options, seed, preview: host.definition.preview(options, seed, host.t) };
  }

  /** Starts any slow part of dealing. It gives nothing once `deal` can be called. */
  prepareDeal(): Promise<void> | undefined {
    const { prepare } = this.loader.board!;
    if (!prepare) return undefined;
    const options = { ...this.options, ...this.lineup };
    const from = JSON.stringify(options);
    if (this.prepared?.from === from) return this.prepared.work;
    const work = prepare(options)?.then(
      (result) => void Object.assign(prepared, { options: result, work: undefined }),
      (error) => {
        this.prepared = undefined;
        throw error;
      },
    );
    const prepared: PreparedDeal<T> = { from, work };
    this.prepared = prepared;
    return work;
  }

  deal(): LocalMatch<T> {
    const board = this.loader.board!;
    const options = this.prepared?.options ?? { ...this.options, ...this.lineup };
    return board.LocalMatch.deal(board, options, this.matchId, this.inputs);
  }

  /** A match has opened, so the next one needs ids of its own. */
  noteMatch(match: MatchDriver<T>): void {
    this.lastMatch = match;
    this.ids = drawIds();
    this.prepared = undefined;
  }

  choose(choices: Record<string, string>): void {
    this.picked = { ...this.picked, ...choices };
    if (this.storageKey) keepInTab(this.storageKey, this.picked);
  }

  /** Remembers the match that a reload has found, and the choices that were made for it. */
  recall(saved: MatchDriver<T>): void {
    this.lastMatch ??= saved;
    if (this.storageKey) this.picked ??= keptInTab(this.storageKey);
  }

  /** Sets the last match's players aside, for these or else for the page's. */
  replacePlayers(lineup?: Lineup): void {
    this.lineup = lineup;
    this.lastMatch = undefined;
  }

  carryPlayersOver(): void {
    this.lineup = this.lineupToOffer;
  }

  /** The last match's players with their extra time, unless the page now names others. */
  get lineupToOffer(): Lineup | undefined {
    const { host, lastMatch } = this;
    if (!lastMatch?.lineup) return this.lineup;
    const matchesPage =
      JSON.stringify(lastMatch.snapshot.seats) === JSON.stringify(this.preview?.seats);
    // A save with a name of its own outlasts a change to the page's players.
    const hasNamedSave = !!nameOfSave(host.storage);
    const namesPlayers = host.players.some((name, seat) => name !== playerName(seat, host.t));
    const pageDecides = host.autostart || (hasNamedSave && namesPlayers && !this.lineup);
    if (pageDecides && !matchesPage) return this.lineup;
    return host.permissions.extraTime ? lastMatch.lineup : { ...lastMatch.lineup, extraTime: [] };
  }
}
