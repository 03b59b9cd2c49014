import { copy } from './copy.js';
import { GameError } from './errors.js';
import type { Action, EndReason, Extension, Game, GameTypes, Job, RuleContext } from './game.js';
import {
  chargeTime,
  openQuestionOf,
  type Answerer,
  type OpenQuestion,
} from './questions/answerer.js';
import type { Mark, Review } from './questions/record.js';
import { Random } from './random.js';
import { seal, type Saved, type Stamp } from './save.js';
import type { Seat } from './seats.js';
import { quote, readSeed } from './settings.js';
import type { Standing } from './standings.js';
import { WORDING } from './wording.js';

/**
 * An action may add to what was offered, as an answer adds its response, but not differ from it.
 */
export function matchesAction(offer: Action, action: Action): boolean {
  return Object.entries(offer).every(([key, offered]) => {
    const taken = action?.[key as keyof Action];
    if (key === 'player' && taken === undefined) return true;
    return JSON.stringify(taken) === JSON.stringify(offered);
  });
}

/**
 * What a match needs besides its save. Each is read whenever a rule runs, so it may change during
 * play.
 */
export type MatchInputs = Pick<RuleContext, 'bank' | 't'>;

/** One playing of a game: the referee between actions and the rules. */
export class Match<T extends GameTypes> {
  private readonly state: T['state'];
  private readonly random: Random;
  private now: number;
  private isPaused: boolean;

  /** @internal */
  constructor(
    private readonly game: Game<T>,
    saved: Saved<T['state']>,
    private readonly inputs: MatchInputs,
  ) {
    this.state = saved.state;
    this.now = saved.now;
    this.random = new Random(saved.random);
    this.isPaused = saved.paused;
  }

  get over(): boolean {
    return this.ending !== null;
  }

  get ending(): EndReason | null {
    return this.state.ending;
  }

  /** The game's clock: milliseconds of play, without pauses. */
  get ms(): number {
    return this.now;
  }

  /** When `advance` will next have something to report, on the game's clock. */
  get deadline(): number | null {
    return this.running ? this.game.deadline(this.state) : null;
  }

  /** @internal */
  get paused(): boolean {
    return this.isPaused;
  }

  /** @internal */
  get canPause(): boolean {
    return this.running && (this.game.canPause?.(this.state) ?? true);
  }

  /** @internal */
  get seats(): Seat[] {
    return copy(this.state.seats);
  }

  /** @internal */
  get jobs(): Job[] {
    return this.game.jobs?.(this.state) ?? [];
  }

  /**
   * Which of its times can be extended.
   * @internal
   */
  get extendable(): { questions: boolean; game: boolean } {
    const { pupils, clock } = this.game.limits?.(this.state) ?? {};
    return { questions: !!pupils, game: !!clock?.limitMs };
  }

  private get context(): RuleContext {
    const { bank, t } = this.inputs;
    return { now: this.now, random: this.random, bank, t };
  }

  private get answerers(): Answerer[] {
    return this.game.answerers?.(this.state) ?? [];
  }

  private get running(): boolean {
    return !this.over && !this.isPaused;
  }

  view(viewer?: number): T['view'] {
    return copy(this.game.view(this.state, viewer));
  }

  /**
   * What the seat `viewer` may be told of some happenings; with none, what a shared screen may.
   * @internal
   */
  happeningsFor(happenings: T['happening'][], viewer?: number): T['happening'][] {
    return this.game.happeningsFor(this.state, happenings, viewer);
  }

  actions(): T['action'][] {
    return this.running ? this.game.actions(this.state) : [];
  }

  /** What a computer player would do now, if it is one's move. */
  computerAction(): T['action'] | null {
    return this.running ? this.game.computerAction(this.state) : null;
  }

  standings(): Standing[] {
    return this.game.standings(this.state);
  }

  /** @internal */
  review(): Review[] {
    return copy(this.game.review(this.state));
  }

  /**
   * A seat's answers so far, each with its whole question.
   * @internal
   */
  marksOf(seat: number): readonly Mark[] {
    return this.game.marksOf?.(this.state, seat) ?? [];
  }

  /** @internal */
  openQuestionOf(seat: number): Readonly<OpenQuestion> | undefined {
    return openQuestionOf(this.answerers[seat]);
  }

  /** An action that a deadline has overtaken is dropped, and what the deadline did is returned. */
  play(action: T['action'], ms: number = this.ms): T['happening'][] {
    const offer = this.offerFor(action);
    const expired = this.advance(ms);
    if (expired.length && !this.actions().some((open) => matchesAction(open, offer)))
      return expired;
    return [...expired, ...this.game.apply(this.state, { ...action, ...offer }, this.context)];
  }

  /** Moves the clock on, never back, meeting each deadline on the way at its own time. */
  advance(ms: number): T['happening'][] {
    if (!Number.isFinite(ms)) {
      throw new GameError('illegal-action', WORDING.badTime.with({ value: quote(ms) }));
    }
    const happenings: T['happening'][] = [];
    for (let due = this.deadline; due !== null && due <= ms; due = this.deadline) {
      this.now = Math.max(this.ms, due);
      happenings.push(...this.game.expire(this.state, this.context));
    }
    if (this.running) this.now = Math.max(this.ms, ms);
    return happenings;
  }

  /**
   * Does the slow work that the match is waiting for, such as finding par, and says what came of
   * it.
   */
  async settle(): Promise<T['happening'][]> {
    const happenings: T['happening'][] = [];
    for (const { id, run } of this.jobs) happenings.push(...this.receive(id, await run()));
    return happenings;
  }

  /**
   * Takes in a job's result, unless the job is no longer wanted.
   * @internal
   */
  receive(id: string, result: unknown): T['happening'][] {
    const isWanted = this.jobs.some((job) => job.id === id);
    return isWanted ? this.game.receive!(this.state, id, result) : [];
  }

  /**
   * Reports time that passed while the match was closed. It counts only against open questions.
   * @internal
   */
  away(ms: number): void {
    if (this.running && ms > 0) this.answerers.forEach((answerer) => chargeTime(answerer, ms));
  }

  /**
   * Lets a room's server read the state.
   * @internal
   */
  read<Result>(use: (state: Readonly<T['state']>) => Result): Result {
    return use(this.state);
  }

  /**
   * Lets a room's server change what no action can.
   * @internal
   */
  amend<Result>(use: (state: T['state'], context: RuleContext) => Result): Result {
    return use(this.state, this.context);
  }

  /** @internal */
  extend(extension: Extension): void {
    const { pupils, clock } = this.game.limits?.(this.state) ?? {};
    if ('seat' in extension) pupils![extension.seat]!.extraTime = extension.extraTime;
    else if (clock?.limitMs) clock.limitMs += extension.ms;
  }

  /** @internal */
  pause(): void {
    if (!this.canPause) throw new GameError('illegal-action', WORDING.cannotPause);
    this.isPaused = true;
  }

  /** @internal */
  resume(): void {
    this.isPaused = false;
  }

  quit(): T['happening'][] {
    if (this.over) return [];
    const happenings = this.game.quit(this.state, this.context);
    this.state.ending ??= 'quit';
    this.isPaused = false;
    return happenings;
  }

  save(): string {
    return this.stampedSave();
  }

  /** @internal */
  stampedSave(stamp?: Stamp): string {
    const { state, random, now, isPaused: paused } = this;
    return seal<Saved<T['state']>>(this.game.tag, {
      state,
      random: random.state,
      now,
      paused,
      stamp,
    });
  }

  private offerFor(action: T['action']): T['action'] {
    const open = this.actions();
    const [offer, another] = open.filter((each) => matchesAction(each, action));
    if (offer && !another) return offer;
    const types = [...new Set(open.map(({ type }) => type))].join(', ');
    const message = offer
      ? WORDING.whichPlayer.with({ type: offer.type })
      : WORDING.notNow.with({ action: quote(action), open: types || WORDING.none });
    throw new GameError('illegal-action', message);
  }
}

/**
 * Deals a new match, in any language.
 * @internal
 */
export function dealMatch<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  inputs: MatchInputs,
): Match<T> {
  const seed = game.seedOf?.(options) ?? readSeed(options);
  const state = game.setUp(options, seed, inputs.t);
  const random = Random.seeded(seed, 'play').state;
  return new Match(game, { state, random, now: 0, paused: false }, inputs);
}
