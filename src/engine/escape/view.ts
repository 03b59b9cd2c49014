import type { QuestionView } from '../questions/attempt.js';
import { tableQuestionView } from '../questions/turns.js';
import type { Seat } from '../seats.js';
import type { EscapeMap, Gear } from './map.js';
import { stepsLeft } from './routes.js';
import { actorOf, answerersOf, type Phase, type State, type Survivor } from './state.js';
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
  /** Where the actor may stop, nearest to safety first. Nobody else is shown it. */
  reach: { to: number; path: number[]; stepsLeft: number }[];
}

function phaseView({ phase, ending }: State): EscapeView['phase'] {
  if (ending) return { is: 'over' };
  return phase.is === 'answer' ? { is: 'answer' } : phase;
}

/** Lists where some paths end, nearest to safety first. */
export const reachAlong = (map: EscapeMap, paths: Map<number, number[]>, gear: Gear[]) =>
  [...paths]
    .map(([to, path]) => ({ to, path, stepsLeft: stepsLeft(map, to, gear) }))
    .sort((a, b) => a.stepsLeft - b.stepsLeft);

export function view(state: State, viewer?: number): EscapeView {
  const { map, limitMs, opening, turn, log, call, ending, seats, quiz } = state;
  const actor = actorOf(state);
  const isActorViewing = (viewer ?? actor) === actor;
  return {
    map,
    limitMs,
    opening,
    turn,
    log,
    call,
    actor,
    survivors: state.survivors.map((survivor, seat) => ({
      ...seats[seat]!,
      ...survivor,
      stepsLeft: stepsLeft(map, survivor.at, survivor.gear),
    })),
    phase: phaseView(state),
    asksQuestions: !!quiz,
    isFinalRound: !!quiz?.raceEnd,
    ...(!ending && tableQuestionView(answerersOf(state), viewer)),
    reach:
      !ending && isActorViewing
        ? reachAlong(map, movesOpen(state), state.survivors[actor]!.gear)
        : [],
  };
}
