import { placeOf, START, type EscapeMap } from '../../../engine/escape/map.js';
import { OUTCOMES, SETBACKS } from '../../../engine/escape/outcomes.js';
import type { Battle, EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import { CARDS, TOLD } from './wording.js';

const LAST_SPELT = 10;

/** Counted from where the move began. START is no one square, so from there it names the place. */
export function tellWay(map: EscapeMap, from: number, to: number, t: Translator): string {
  const [row, column] = placeOf(map, to);
  if (from === START) return t(TOLD.place, { row: row + 1, column: column + 1 });
  const [fromRow, fromColumn] = placeOf(map, from);
  const [first = '', second] = [column - fromColumn, row - fromRow].flatMap((change, axis) => {
    const size = Math.abs(change);
    const count = size > LAST_SPELT ? size : t(TOLD.count, { count: size });
    return size ? t(TOLD.leg, { count, size, way: 2 * axis + Number(change > 0) }) : [];
  });
  return second ? t(TOLD.legs, { first, second }) : first;
}

function tellBattle(
  { players, numbers, weapons, ties, winner, margin }: Battle,
  names: string[],
  t: Translator,
): string {
  const draws = t(TOLD.battle, {
    ...{ one: names[players[0]]!, first: numbers[0], oneArmed: Number(weapons[0]) },
    ...{ other: names[players[1]]!, second: numbers[1], otherArmed: Number(weapons[1]) },
    tied: Number(ties > 0),
  });
  const loser = players.find((seat) => seat !== winner)!;
  return `${draws} ${t(TOLD[margin], { winner: names[winner]!, loser: names[loser]! })}`;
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
      return t(happening.steps > happening.value ? TOLD.horse : TOLD.roll, {
        name,
        ...happening,
      });
    case 'rations':
      return t(TOLD.rations, {
        name,
        steps: happening.steps,
        ration: Number(happening.ration === 'water'),
      });
    case 'move':
    case 'forced-move': {
      const to = 'to' in happening ? happening.to : happening.path.at(-1)!;
      return t(happening.from === START ? TOLD.leave : TOLD.move, {
        name,
        way: tellWay(map, happening.from, to, t),
      });
    }
    case 'battle':
      return tellBattle(happening, names, t);
    case 'chance': {
      const outcome = OUTCOMES[happening.outcome - 1]!;
      const [title, effect] = t(CARDS[outcome]);
      const failed = SETBACKS.includes(outcome) ? TOLD.idle : TOLD.held;
      return t(happening.works ? TOLD.chance : failed, { name, title, effect });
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
      return t(TOLD.timeUp);
    default:
      return t(TOLD[happening.type], { name });
  }
}

/** The log has every round, but the commentary has room only for the `last`. */
export function tellOpening(
  { opening, survivors }: EscapeView,
  t: Translator,
  last = opening.length,
): string {
  const rounds = opening.slice(-last).map((round, at) => {
    const rolls = round.flatMap((value, seat) =>
      value ? t(TOLD.threw, { name: survivors[seat]!.name, value }) : [],
    );
    return t(at ? TOLD.again : TOLD.opening, { rolls: rolls.join(', ') });
  });
  return rounds.join(' ');
}
