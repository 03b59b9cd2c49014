import { FINISH, specialAt } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadderHappening } from '../../../engine/quiz-ladder/state.js';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import type { Translator } from '../../../engine/translator.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import { tellQuestion } from '../../../ui/question/asking.js';
import type { Beat } from '../../../ui/scene.js';
import { TOLD } from './wording.js';

export const PACE = { roll: 550, step: 150, jump: 900, finish: 700 };

const JUMP_SOUNDS = { ladder: 'climb', snake: 'slide', mine: 'blast' } as const;

function tellRoll(name: string, dice: number[], t: Translator): string {
  const [first = 0, second = 0] = dice;
  return t(second ? TOLD.rollsTwo : TOLD.rolls, { name, first, second, total: first + second });
}

function tellWalk(name: string, path: number[], view: QuizLadderView, t: Translator): Beat[] {
  const to = path.at(-1)!;
  const special = specialAt(view.board, to);
  return [
    ...path.map<Beat>(() => ({ sound: 'step', ms: PACE.step })),
    { words: t(TOLD.walks, { name, to, bounced: Number(path.slice(0, -1).includes(FINISH)) }) },
    { words: special ? t(TOLD.lands[special.role], { to: special.to }) : undefined },
  ];
}

function tell(happening: QuizLadderHappening, view: QuizLadderView, t: Translator): Beat | Beat[] {
  const name = 'player' in happening ? view.racers[happening.player]!.name : '';
  switch (happening.type) {
    case 'turn':
    case 'pick':
      return { words: t(TOLD.turn, { name }) };
    case 'roll':
      return { words: tellRoll(name, happening.dice, t), sound: 'roll', ms: PACE.roll };
    case 'walk':
      return tellWalk(name, happening.path, view, t);
    case 'ask':
    case 'unreadable':
    case 'answer':
    case 'computer-answer':
      return tellQuestion(happening, name, view, t);
    case 'jump':
    case 'stay': {
      const { type, role, to } = happening;
      const words = t(TOLD[type][role], { name, to });
      return type === 'jump' ? { words, sound: JUMP_SOUNDS[role], ms: PACE.jump } : { words };
    }
    case 'finish': {
      const words = t(TOLD.finish, { name, index: happening.place - 1 });
      return {
        words,
        sound: view.racers[happening.player]!.computer ? 'bell' : 'victory',
        ms: PACE.finish,
      };
    }
    case 'time-up':
      return { words: t(TOLD.timeUp), sound: 'bell' };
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
  const told = happenings.flatMap((happening) => tell(happening, view, t));
  if (phase === 'over') return told;
  if (turn === null) return [...told, { words: t(TOLD.pick) }];
  if (!happenings.length) told.push(...[tell({ type: 'turn', player: turn }, view, t)].flat());
  const isLastTurn = timeUp && !finalRound && happenings.some(({ type }) => type === 'time-up');
  return isLastTurn ? [...told, { words: t(TOLD.lastTurn) }] : told;
}
