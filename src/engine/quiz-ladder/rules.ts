import type { Game, RuleContext } from '../game.js';
import { filterByAudience } from '../happenings.js';
import { answerQuestion, closingTime, newPupil, timeOut } from '../questions/attempt.js';
import { createDeck } from '../questions/deck.js';
import type { QuestionProvider } from '../questions/provider.js';
import { accuracy, reviewOf } from '../questions/record.js';
import { questionRules } from '../questions/turns.js';
import { rankPlayers } from '../standings.js';
import type { Translator } from '../translator.js';
import { ask } from './asking.js';
import { FINISH, START } from './board.js';
import { backToBoard, move, roll } from './moving.js';
import { endRace } from './order.js';
import { readSettings, type QuizLadderOptions } from './settings.js';
import {
  answerersOf,
  AUDIENCES,
  stillRacing,
  type QuizLadderAction,
  type QuizLadderHappening,
  type State,
} from './state.js';
import { view, type QuizLadderView } from './view.js';

export interface QuizLadder {
  options: QuizLadderOptions;
  state: State;
  action: QuizLadderAction;
  happening: QuizLadderHappening;
  view: QuizLadderView;
}

/** Once time is up, how long a button of the last turn waits for its player. */
const SELF_PRESS_MS = 10_000;

function setUp(options: QuizLadderOptions, seed: string, t: Translator): State {
  const { seats, extraTime, families, rules } = readSettings(options, seed, t);
  return {
    seats,
    ending: null,
    rules,
    deck: createDeck(families, seed),
    racers: seats.map((_, seat) => ({
      square: START,
      place: null,
      ...newPupil(extraTime[seat]),
    })),
    turn: rules.manualTurns ? null : 0,
    phase: { is: 'roll' },
    dice: [],
    timeUp: false,
    pressAt: null,
    raceEnd: null,
  };
}

function actions(state: State): QuizLadderAction[] {
  const { phase, turn: player, rules } = state;
  const canPick = rules.manualTurns && phase.is === 'roll';
  const picks = (canPick ? stillRacing(state) : []).map((seat) => ({
    type: 'pick' as const,
    player: seat,
  }));
  if (player === null) return picks;
  return [{ type: phase.is === 'feedback' ? 'continue' : phase.is, player }, ...picks];
}

function perform(
  state: State,
  action: QuizLadderAction,
  context: RuleContext,
  provider: QuestionProvider,
): QuizLadderHappening[] {
  if (action.type === 'pick') {
    state.turn = action.player;
    return [{ type: 'pick', player: action.player }];
  }
  const { phase } = state;
  switch (phase.is) {
    case 'roll':
      return roll(state, context.random);
    case 'move':
      return move(state);
    case 'ask':
      return ask(state, phase.level, context, provider);
    case 'answer': {
      const response = 'response' in action ? action.response : undefined;
      return answerQuestion(answerersOf(state)[state.turn!]!, response, context, provider);
    }
    case 'feedback':
      return backToBoard(state, phase.correct);
  }
}

function deadline(state: State): number | null {
  const { rules, timeUp, raceEnd, pressAt } = state;
  const limit = timeUp || raceEnd ? null : rules.limitMs;
  const closings = answerersOf(state).map(closingTime);
  const times = [limit, ...closings, pressAt].filter((time) => time !== null);
  return times.length ? Math.min(...times) : null;
}

function meetDeadline(
  state: State,
  context: RuleContext,
  provider: QuestionProvider,
): QuizLadderHappening[] {
  const { phase } = state;
  if (!state.timeUp && !state.raceEnd && context.now >= state.rules.limitMs) {
    state.timeUp = true;
    return [{ type: 'time-up' }, ...(phase.is === 'roll' ? endRace(state, 'time') : [])];
  }
  if (phase.is === 'answer') return timeOut(answerersOf(state)[state.turn!], context.now);
  return perform(state, actions(state)[0]!, context, provider);
}

/**
 * Once time is up, sets when the next button will press itself, and passes the happenings on. An
 * answer is never sent for a player, and the final round waits for them.
 */
export function thenWait(state: State, { now }: RuleContext, happenings: QuizLadderHappening[]) {
  const hurries = state.timeUp && !state.raceEnd && state.phase.is !== 'answer';
  state.pressAt = hurries ? now + SELF_PRESS_MS : null;
  return happenings;
}

export const quizLadderRules = (provider: QuestionProvider): Game<QuizLadder> => ({
  tag: 'quiz-ladder-board',
  ...questionRules(answerersOf),
  setUp,
  actions,
  apply: (state, action, context) =>
    thenWait(state, context, perform(state, action, context, provider)),
  deadline,
  expire: (state, context) => thenWait(state, context, meetDeadline(state, context, provider)),
  limits: ({ racers, rules, timeUp, raceEnd }) => ({
    pupils: racers,
    clock: timeUp || raceEnd ? undefined : rules,
  }),
  computerAction: (state) =>
    state.turn !== null && state.seats[state.turn]!.computer ? actions(state)[0]! : null,
  view,
  happeningsFor: filterByAudience(AUDIENCES),
  standings: ({ seats, racers, rules }) =>
    rankPlayers(
      seats,
      racers.map(({ square, place, marks }, seat) => ({
        merit: place === null ? square : FINISH + racers.length + 1 - place,
        points: square,
        score: seats[seat]!.computer ? null : accuracy(marks, rules.minQuestions),
      })),
    ),
  review: ({ racers }) => racers.map(({ marks }) => reviewOf(marks)),
});
