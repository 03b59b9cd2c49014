import { FINISH, specialAt } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadderHappening } from '../../../engine/quiz-ladder/state.js';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import { questionBeat } from '../../../ui/question/asking.js';
import type { Beat } from '../../../ui/scene.js';
import { NARRATION } from './wording.js';

/** How long each thing takes to act out, in milliseconds. */
export const PACE = { roll: 550, step: 150, jump: 900, finish: 700 };

export const JUMP_SOUNDS = { ladder: 'climb', snake: 'slide', mine: 'blast' } as const;

function describeRoll(name: string, dice: number[], t: Translator): string {
  const [first = 0, second = 0] = dice;
  return t(second ? NARRATION.rollsTwo : NARRATION.rolls, {
    name,
    first,
    second,
    total: first + second,
  });
}

function walkBeats(name: string, path: number[], view: QuizLadderView, t: Translator): Beat[] {
  const to = path.at(-1)!;
  const special = specialAt(view.board, to);
  return [
    ...path.map<Beat>(() => ({ sound: 'step', ms: PACE.step })),
    {
      words: t(NARRATION.walks, { name, to, bounced: Number(path.slice(0, -1).includes(FINISH)) }),
    },
    { words: special ? t(NARRATION.lands[special.role], { to: special.to }) : undefined },
  ];
}

function beatsOf(
  happening: QuizLadderHappening,
  view: QuizLadderView,
  t: Translator,
): Beat | Beat[] {
  const name = 'player' in happening ? view.racers[happening.player]!.name : '';
  switch (happening.type) {
    case 'turn':
    case 'pick':
      return { words: t(NARRATION.turn, { name }) };
    case 'roll':
      return { words: describeRoll(name, happening.dice, t), sound: 'roll', ms: PACE.roll };
    case 'walk':
      return walkBeats(name, happening.path, view, t);
    case 'ask':
    case 'unreadable':
    case 'answer':
    case 'computer-answer':
      return questionBeat(happening, name, view, t);
    case 'jump':
    case 'stay': {
      const { type, role, to } = happening;
      const words = t(NARRATION[type][role], { name, to });
      return type === 'jump' ? { words, sound: JUMP_SOUNDS[role], ms: PACE.jump } : { words };
    }
    case 'finish': {
      const words = t(NARRATION.finish, { name, index: happening.place - 1 });
      return {
        words,
        sound: view.racers[happening.player]!.computer ? 'bell' : 'victory',
        ms: PACE.finish,
      };
    }
    case 'time-up':
      return { words: t(NARRATION.timeUp), sound: 'bell' };
    case 'final-round':
      return { words: t(ASKING.finalRound) };
  }
}

export function beats(
  happenings: QuizLadderHappening[],
  view: QuizLadderView,
  t: Translator,
): Beat[] {
  const { phase, turn, timeUp, finalRound } = view;
  const all = happenings.flatMap((happening) => beatsOf(happening, view, t));
  if (phase === 'over') return all;
  if (turn === null) return [...all, { words: t(NARRATION.pick) }];
  if (!happenings.length) return [{ words: t(NARRATION.turn, { name: view.racers[turn]!.name }) }];
  const isLastTurn = timeUp && !finalRound && happenings.some(({ type }) => type === 'time-up');
  return isLastTurn ? [...all, { words: t(NARRATION.lastTurn) }] : all;
}
