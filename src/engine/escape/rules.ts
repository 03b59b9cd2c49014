import type { Game, RuleContext } from '../game.js';
import { filterByAudience } from '../happenings.js';
import { matchesAction } from '../match.js';
import { answerQuestion, closingTime, newPupil, timeOut } from '../questions/attempt.js';
import { createDeck } from '../questions/deck.js';
import type { QuestionProvider } from '../questions/provider.js';
import { accuracy, reviewOf } from '../questions/record.js';
import { questionRules } from '../questions/turns.js';
import { Random } from '../random.js';
import { rankPlayers } from '../standings.js';
import type { Translator } from '../translator.js';
import { afterQuestion, ask, endRace } from './asking.js';
import { rivalsBeside } from './battle.js';
import { readInvitation } from './call/invitation.js';
import { drawChance } from './chance.js';
import { chooseAction } from './computer.js';
import { logged } from './log.js';
import { placeOf, squareAt, START } from './map.js';
import { rollForOrder } from './order.js';
import { stepsLeft } from './routes.js';
import { readSettings, type EscapeOptions } from './settings.js';
import {
  actorOf,
  answerersOf,
  AUDIENCES,
  moverOf,
  newSurvivor,
  type EscapeAction,
  type EscapeHappening,
  type State,
} from './state.js';
import { battle, decline, move, movesOpen, roll, stay } from './turn.js';
import { view, type EscapeView } from './view.js';

export interface Escape {
  options: EscapeOptions;
  state: State;
  action: EscapeAction;
  happening: EscapeHappening;
  view: EscapeView;
}

function setUp(options: EscapeOptions, seed: string, t: Translator): State {
  const { seats, map, limitMs, invitation, asking } = readSettings(options, seed, t);
  const { opening, turn } = rollForOrder(seats.length, Random.seeded(seed, 'order'));
  return {
    seats,
    ending: null,
    map,
    limitMs,
    opening,
    turn,
    survivors: seats.map(newSurvivor),
    phase: { is: 'roll' },
    mayDraw: false,
    quiz: asking
      ? {
          deck: createDeck([], seed),
          timeScale: asking.timeScale,
          minQuestions: asking.minQuestions,
          pupils: seats.map((_, seat) => newPupil(asking.extraTime[seat])),
          raceEnd: null,
        }
      : null,
    log: [{ type: 'turn', player: turn }],
    call: invitation ? { invitation, picks: [] } : null,
  };
}

function actions(state: State): EscapeAction[] {
  const { phase, map, turn } = state;
  const player = actorOf(state);
  const battleWith = (rival: number): EscapeAction => ({ type: 'battle', rival, player });
  const moves = [...movesOpen(state).keys()].map((to): EscapeAction => ({
    type: 'move',
    to: placeOf(map, to),
    player,
  }));
  switch (phase.is) {
    case 'roll':
    case 'ask':
    case 'answer':
      return [{ type: phase.is, player }];
    case 'feedback':
      return [{ type: 'continue', player }];
    case 'move':
      return moves;
    case 'challenge': {
      const rivals = player === turn ? rivalsBeside(state, turn, moverOf(state).at) : [turn];
      return [...rivals.map(battleWith), { type: 'decline', player }];
    }
    case 'spoils':
      return [...moves, { type: 'stay', player }];
    case 'chance':
      return [{ type: 'draw', player }];
    case 'ambush':
      return [battleWith(phase.rival)];
  }
}

function perform(
  state: State,
  action: EscapeAction,
  context: RuleContext,
  provider: QuestionProvider,
): EscapeHappening[] {
  const { random } = context;
  switch (action.type) {
    case 'roll':
      return roll(state, random);
    case 'move':
      return move(state, squareAt(state.map, action.to));
    case 'stay':
      return stay(state);
    case 'decline':
      return decline(state);
    case 'battle':
      return battle(state, action.player === state.turn ? action.rival : action.player!, random);
    case 'draw':
      return drawChance(state, random);
    case 'ask':
      return ask(state, context, provider);
    case 'answer':
      return answerQuestion(answerersOf(state)[state.turn]!, action.response, context, provider);
    case 'continue':
      return afterQuestion(state);
  }
}

/** The way is measured with no gear, so gear that shortens it counts as steps gained. */
function standings({ seats, survivors, map, quiz }: State) {
  const way = stepsLeft(map, START, []);
  return rankPlayers(
    seats,
    survivors.map(({ at, gear }, seat) => {
      const left = stepsLeft(map, at, gear);
      const points = at === START ? 0 : Math.max(0, way - left);
      const score = quiz ? accuracy(quiz.pupils[seat]!.marks, quiz.minQuestions) : points / way;
      return { merit: -left, points, score: seats[seat]!.computer ? null : score };
    }),
  );
}

/** A question that is open when time runs out is finished first. */
function deadline(state: State): number | null {
  const { phase, limitMs, quiz, turn } = state;
  if (phase.is === 'answer') return closingTime(answerersOf(state)[turn]);
  return phase.is === 'feedback' || quiz?.raceEnd ? null : limitMs;
}

function meetDeadline(state: State, now: number): EscapeHappening[] {
  if (state.phase.is === 'answer') return timeOut(answerersOf(state)[state.turn], now);
  return [{ type: 'time-up' }, ...endRace(state, 'time')];
}

export const escapeRules = (provider: QuestionProvider): Game<Escape> => ({
  tag: 'escape-board',
  ...questionRules(answerersOf),
  seedOf: ({ invitation }) => invitation && readInvitation(invitation).seed,
  setUp,
  actions,
  apply(state, action, context) {
    state.call?.picks.push(actions(state).findIndex((open) => matchesAction(open, action)));
    return logged(state, perform(state, action, context, provider));
  },
  deadline,
  expire: (state, { now }) => logged(state, meetDeadline(state, now)),
  limits: (state) => ({
    pupils: state.quiz?.pupils,
    clock: state.quiz?.raceEnd ? undefined : state,
  }),
  computerAction: (state) =>
    state.seats[actorOf(state)]!.computer ? chooseAction(state, actions(state)) : null,
  view,
  happeningsFor: filterByAudience(AUDIENCES),
  standings,
  review: ({ survivors, map, quiz }) =>
    survivors.map(({ at, gear }, seat) => ({
      ...reviewOf(quiz?.pupils[seat]!.marks ?? []),
      figures: { stepsLeft: stepsLeft(map, at, gear) },
    })),
});
