// Puts Escape's happenings into words, for the commentary, the log and the lines of a call.
import { placeOf, START, type EscapeMap } from '../../../engine/escape/map.js';
import { OUTCOMES, SETBACKS } from '../../../engine/escape/outcomes.js';
import type { Battle, EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import { CARDS, NARRATION } from './wording.js';

/** Numbers up to this are written as words. */
const LAST_SPELT = 10;

/**
 * Describes a move in units across and down. START is not a single square, so a move from there
 * names its row and column instead.
 */
export function describeWay(map: EscapeMap, from: number, to: number, t: Translator): string {
  const [row, column] = placeOf(map, to);
  if (from === START) return t(NARRATION.place, { row: row + 1, column: column + 1 });
  const [fromRow, fromColumn] = placeOf(map, from);
  const [first = '', second] = [column - fromColumn, row - fromRow].flatMap((change, axis) => {
    const size = Math.abs(change);
    const count = size > LAST_SPELT ? size : t(NARRATION.count, { count: size });
    // The wording's choices are left, right, up and down, in that order.
    const way = 2 * axis + Number(change > 0);
    return size ? t(NARRATION.leg, { count, size, way }) : [];
  });
  return second ? t(NARRATION.legs, { first, second }) : first;
}

function describeBattle(
  { players, numbers, weapons, ties, winner, margin }: Battle,
  names: string[],
  t: Translator,
): string {
  const draws = t(NARRATION.battle, {
    one: names[players[0]]!,
    first: numbers[0],
    oneArmed: Number(weapons[0]),
    other: names[players[1]]!,
    second: numbers[1],
    otherArmed: Number(weapons[1]),
    tied: Number(ties > 0),
  });
  const loser = players.find((seat) => seat !== winner)!;
  return `${draws} ${t(NARRATION[margin], { winner: names[winner]!, loser: names[loser]! })}`;
}

export function narrate(
  happening: EscapeHappening,
  { map, survivors }: EscapeView,
  t: Translator,
): string {
  const names = survivors.map(({ name }) => name);
  const name = 'player' in happening ? names[happening.player]! : '';
  switch (happening.type) {
    case 'roll':
      return t(happening.steps > happening.value ? NARRATION.horse : NARRATION.roll, {
        name,
        ...happening,
      });
    case 'rations':
      return t(NARRATION.rations, {
        name,
        steps: happening.steps,
        ration: Number(happening.ration === 'water'),
      });
    case 'move':
    case 'forced-move': {
      const to = 'to' in happening ? happening.to : happening.path.at(-1)!;
      return t(happening.from === START ? NARRATION.leave : NARRATION.move, {
        name,
        way: describeWay(map, happening.from, to, t),
      });
    }
    case 'battle':
      return describeBattle(happening, names, t);
    case 'chance': {
      const outcome = OUTCOMES[happening.outcome - 1]!;
      const [title, effect] = t(CARDS[outcome]);
      const failed = SETBACKS.includes(outcome) ? NARRATION.idle : NARRATION.held;
      return t(happening.works ? NARRATION.chance : failed, { name, title, effect });
    }
    case 'answer':
    case 'computer-answer':
      return t(ASKING.computerAnswered, { name, correct: Number(happening.correct) });
    case 'ask':
    case 'unreadable':
      return '';
    case 'final-round':
      return t(ASKING.finalRound);
    case 'time-up':
      return t(NARRATION.timeUp);
    default:
      return t(NARRATION[happening.type], { name });
  }
}

/**
 * Describes the rolls for order. The log has every round, and the commentary only the `last` one.
 */
export function describeOpening(
  { opening, survivors }: EscapeView,
  t: Translator,
  last = opening.length,
): string {
  const rounds = opening.slice(-last).map((round, at) => {
    const rolls = round.flatMap((value, seat) =>
      value ? t(NARRATION.threw, { name: survivors[seat]!.name, value }) : [],
    );
    return t(at ? NARRATION.again : NARRATION.opening, { rolls: rolls.join(', ') });
  });
  return rounds.join(' ');
}
