// How each runner goes from one question to the next: ask, answer, then a reward or a wait.
import type { RuleContext } from '../game.js';
import { isComputerRight, newPupil } from '../questions/attempt.js';
import { createDeck } from '../questions/deck.js';
import { LEVELS } from '../questions/levels.js';
import type { QuestionProvider } from '../questions/provider.js';
import { answered, type Mark } from '../questions/record.js';
import type { ExtraTime } from '../questions/timing.js';
import { Random } from '../random.js';
import { nextSeat, type Seat } from '../seats.js';
import { ABILITY, adaptTo } from './adapting.js';
import { isFinished } from './ending.js';
import { drawNext } from './next-question.js';
import { hasTurn, peopleIn, type SprintHappening, type SprintState } from './state.js';
import { count, countHasty, goalFor, multipleOf, newTally } from './tally.js';
import type { Track, TrackTypes } from './track.js';
import { isLengthened, WAIT, waitAfter } from './waits.js';

/** A computer takes about as long as a pupil who is thinking. `time-scale` multiplies these. */
const COMPUTER_MS = { quickest: 8000, slowest: 16_000, aMove: 1200 };

/** Carries one action or deadline through a sprint's state, and collects what happens. */
export class Race<T extends TrackTypes> {
  readonly happenings: (SprintHappening | T['happening'])[] = [];

  constructor(
    private readonly state: SprintState<T>,
    private readonly track: Track<T>,
    private readonly provider: QuestionProvider,
    private readonly context: Omit<RuleContext, 'random'>,
  ) {}

  /** Puts someone at the start. They have no question until `begin`. */
  addRunner(seat: Seat, extraTime?: ExtraTime): number {
    const { state } = this;
    const seed = `${state.seed} ${state.runners.length}`;
    state.seats.push(seat);
    this.track.addSeat(state.track);
    state.runners.push({
      ...newPupil(extraTime),
      phase: { is: 'due' },
      tally: newTally(),
      deck: createDeck([], seed),
      hasSeenBank: false,
      ability: ABILITY.start,
      comebacks: [],
      playedAt: this.context.now,
      luck: Random.seeded(seed, 'luck').state,
    });
    return state.runners.length - 1;
  }

  /** Gives a runner who is due a question their question, unless it is another's turn. */
  begin(seat: number): void {
    if (this.state.seats[seat]!.computer) this.think(seat);
    else if (hasTurn(this.state, seat)) this.ask(seat);
  }

  answer(seat: number, response: unknown): void {
    const { state, context } = this;
    const runner = state.runners[seat]!;
    const { phase, tally } = runner;
    if (phase.is !== 'answer') return;
    const { question, wanted, openedAt, isRepeat, isRerun } = phase;
    const marked = this.provider.mark(question, response, context.t);
    if ('reason' in marked) {
      this.happenings.push({ type: 'unreadable', player: seat, reason: marked.reason });
      return;
    }
    const { timeScale, adapts } = state.rules;
    const mark: Mark = { question, ...marked, ms: Math.round(context.now - openedAt) };
    if (isRepeat) mark.isRepeat = true;
    const hastyBefore = countHasty(tally);
    runner.marks.push(mark);
    count(tally, mark, timeScale);
    if (isRerun) tally.reruns++;
    if (adapts) this.withLuck(seat, (random) => adaptTo(runner, wanted, mark.correct, random));
    this.happenings.push(answered(seat, mark));
    this.moveToken(seat, mark.correct);

    if (mark.correct && tally.progress === goalFor(state.rules, runner.extraTime))
      this.happenings.push({ type: 'goal', player: seat });
    if (isFinished(state, runner)) state.ending = 'won';
    else if (mark.correct) this.carryOn(seat);
    else this.wait(seat, waitAfter(mark, hastyBefore, timeScale));
  }

  /** Leaves a wrong answer's working, or keeps the rest of one's moves for later. */
  continue(seat: number): void {
    if (this.state.runners[seat]!.phase.is === 'feedback') this.ask(seat);
    else this.endTurn(seat);
  }

  move(action: T['action']): void {
    const seat = action.player!;
    const { state, track } = this;
    this.race(seat, (random) => track.choosing!.apply(state.track, action, random));
    // A move that was saved up leaves the open question as it is.
    if (state.runners[seat]!.phase.is !== 'answer') this.carryOn(seat);
  }

  /** Does what has fallen due for a runner. */
  expire(seat: number): void {
    const runner = this.state.runners[seat]!;
    switch (runner.phase.is) {
      case 'wait':
        runner.phase = { is: 'feedback' };
        this.happenings.push({ type: 'wait-over', player: seat });
        return;
      case 'thinking':
        return this.answerForComputer(seat);
      case 'moving':
        return this.move(this.track.choosing!.computerMove(this.state.track, seat));
      default:
        return this.begin(seat);
    }
  }

  private ask(seat: number): void {
    const { state, context, provider } = this;
    const runner = state.runners[seat]!;
    const shift = this.track.levelShift?.(state.track, seat) ?? 0;
    const drawn = drawNext(state.rules, runner, { seat, shift }, context, provider);
    runner.phase = { is: 'answer', ...drawn, openedAt: context.now };
    this.happenings.push({ type: 'ask', player: seat });
  }

  private wait(seat: number, ms: number): void {
    const { now } = this.context;
    this.state.runners[seat]!.phase = { is: 'wait', from: now, until: now + ms };
    this.passTurn();
  }

  /** Goes on to any move that must be chosen first, and otherwise to the next question. */
  private carryOn(seat: number): void {
    const { state, context } = this;
    const { choosing } = this.track;
    const runner = state.runners[seat]!;
    const hasMoves = !!choosing?.moves(state.track, seat).length;
    if (state.seats[seat]!.computer) {
      const until = context.now + Math.ceil(COMPUTER_MS.aMove * state.rules.timeScale);
      if (hasMoves) runner.phase = { is: 'moving', until };
      else this.think(seat);
    } else if (hasMoves && (!choosing!.canBeSaved || state.turn !== null)) {
      runner.phase = { is: 'move' };
    } else this.endTurn(seat);
  }

  private endTurn(seat: number): void {
    this.state.runners[seat]!.phase = { is: 'due' };
    if (this.state.turn === null) this.ask(seat);
    else this.passTurn();
  }

  /**
   * Someone who has yet to read a wrong answer's working takes that up on their turn. A guesser is
   * passed over until their longer wait has ended, or everyone would sit through it.
   */
  private passTurn(): void {
    const { state } = this;
    if (state.turn === null) return;
    const people = peopleIn(state);
    const ready = people.filter((seat) => {
      const { phase } = state.runners[seat]!;
      return phase.is !== 'wait' || !isLengthened(phase, state.rules.timeScale);
    });
    state.turn = nextSeat(ready.length ? ready : people, state.turn)!;
    this.happenings.push({ type: 'turn', player: state.turn });
    if (state.runners[state.turn]!.phase.is === 'due') this.ask(state.turn);
  }

  /** A computer slows to match people who take turns, and a lone rival who has extra time. */
  private think(seat: number, waitMs = 0): void {
    const { state, context } = this;
    const { timeScale, isAlone } = state.rules;
    const sharers = state.turn === null ? 1 : peopleIn(state).length;
    const slowness = isAlone ? multipleOf(state.runners[0]!.extraTime) : sharers;
    const { quickest, slowest } = COMPUTER_MS;
    const ms = this.withLuck(seat, (random) => random.int(quickest, slowest)) * slowness + waitMs;
    state.runners[seat]!.phase = { is: 'thinking', until: context.now + Math.ceil(ms * timeScale) };
  }

  private answerForComputer(seat: number): void {
    const level = LEVELS[1 + (this.track.levelShift?.(this.state.track, seat) ?? 0)]!;
    const correct = this.withLuck(seat, (random) => isComputerRight(level, random));
    this.happenings.push({ type: 'computer-answer', player: seat, correct });
    this.moveToken(seat, correct);
    if (correct) this.carryOn(seat);
    else this.think(seat, WAIT.afterAnswerMs);
  }

  private moveToken(seat: number, correct: boolean): void {
    const { track, state } = this;
    this.race(seat, (random) =>
      correct
        ? track.reward(state.track, seat, random)
        : (track.penalty?.(state.track, seat) ?? []),
    );
  }

  /** Changes the track for a seat, and notes whether that took it past anyone. */
  private race(seat: number, change: (random: Random) => T['happening'][]): void {
    const { state, track } = this;
    const pointsOf = (each: number) => track.points(state.track, each);
    const before = pointsOf(seat);
    this.happenings.push(...this.withLuck(seat, change));
    const after = pointsOf(seat);
    const rivals = state.runners.flatMap(({ isOut }, each) =>
      each === seat || isOut ? [] : pointsOf(each),
    );
    if (!rivals.some((points) => before < points && points < after)) return;
    const place = 1 + rivals.filter((points) => points > after).length;
    this.happenings.push({ type: 'overtake', player: seat, place });
  }

  private withLuck<Result>(seat: number, use: (random: Random) => Result): Result {
    const runner = this.state.runners[seat]!;
    const random = new Random(runner.luck);
    const result = use(random);
    runner.luck = random.state;
    return result;
  }
}
