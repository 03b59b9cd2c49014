import { questionView, type QuestionView } from '../questions/attempt.js';
import type { Seat } from '../seats.js';
import { stepsLeft } from './routes.js';
import { actorOf, type Phase, type State, type Survivor } from './state.js';
import { movesOpen } from './turn.js';

export interface SurvivorView extends Seat, Survivor {
  stepsLeft: number;
}

export interface EscapeView
  extends QuestionView, Pick<State, 'map' | 'limitMs' | 'opening' | 'turn' | 'log' | 'call'> {
  survivors: SurvivorView[];
  /** Whose choice the game is waiting for. */
  actor: number;
  /** An open question's phase holds its key, so only its name is shown. */
  phase: Exclude<Phase, { is: 'answer' }> | { is: 'answer' } | { is: 'over' };
  asksQuestions: boolean;
  isFinalRound: boolean;
  /** Where they may stop, nearest to safety first. Only they are shown it. */
  reach: { to: number; path: number[]; stepsLeft: number }[];
}

export function view(state: State, viewer?: number): EscapeView {
  const { phase, quiz } = state;
  const { map, limitMs, opening, turn, log, call, ending, seats } = state;
  const actor = actorOf(state);
  const { gear } = state.survivors[actor]!;
  const reach = [...(ending || (viewer ?? actor) !== actor ? [] : movesOpen(state))].map(
    ([to, path]) => ({
      to,
      path,
      stepsLeft: stepsLeft(map, to, gear),
    }),
  );
  return {
    ...{ map, limitMs, opening, turn, log, call, actor },
    survivors: state.survivors.map((survivor, seat) => ({
      ...seats[seat]!,
      ...survivor,
      stepsLeft: stepsLeft(map, survivor.at, survivor.gear),
    })),
    phase: ending ? { is: 'over' } : phase.is === 'answer' ? { is: 'answer' } : phase,
    asksQuestions: !!quiz,
    isFinalRound: !!quiz?.raceEnd,
    ...(!ending &&
      (phase.is === 'answer' || phase.is === 'feedback') &&
      questionView(phase, quiz!.pupils[turn]!, (viewer ?? turn) === turn)),
    reach: reach.sort((a, b) => a.stepsLeft - b.stepsLeft),
  };
}
