import { fill } from '../../../engine/phrase.js';
import { FINISH, specialAt } from '../../../engine/quiz-ladder/board.js';
import type { QuizLadderHappening } from '../../../engine/quiz-ladder/state.js';
import type { QuizLadderView } from '../../../engine/quiz-ladder/view.js';
import type { Beat } from '../../../ui/scene.js';
import { ASKING } from '../../../ui/question/asking-wording.js';
import { tellQuestion } from '../../../ui/question/asking.js';
import { TOLD } from './wording.js';

export const PACE = { roll: 550, step: 150, jump: 900, finish: 700 };

const JUMP_SOUNDS = { ladder: 'climb', snake: 'slide', mine: 'blast' } as const;

function tellRoll(name: string, dice: number[]): string {
  const [first = 0, second = 0] = dice;
  return fill(second ? TOLD.rollsTwo : TOLD.rolls, { name, first, second, total: first + second });
}

function tellWalk(name: string, path: number[], view: QuizLadderView): Beat[] {
  const to = path.at(-1)!;
  const special = specialAt(view.board, to);
  return [
    ...path.map<Beat>(() => ({ sound: 'step', ms: PACE.step })),
    { words: fill(TOLD.walks, { name, to, bounced: Number(path.slice(0, -1).includes(FINISH)) }) },
    { words: special ? fill(TOLD.lands[special.role], { to: special.to }) : undefined },
  ];
}

function tell(happening: QuizLadderHappening, view: QuizLadderView): Beat | Beat[] {
  const name = 'player' in happening ? view.racers[happening.player]!.name : '';
  switch (happening.type) {
    case 'turn':
    case 'pick':
      return { words: fill(TOLD.turn, { name }) };
    case 'roll':
      return { words: tellRoll(name, happening.dice), sound: 'roll', ms: PACE.roll };
    case 'walk':
      return tellWalk(name, happening.path, view);
    case 'ask':
    case 'unreadable':
    case 'answer':
    case 'computer-answer':
      return tellQuestion(happening, name, view);
    case 'jump':
    case 'stay': {
      const { type, role, to } = happening;
      const words = fill(TOLD[type][role], { name, to });
      return type === 'jump' ? { words, sound: JUMP_SOUNDS[role], ms: PACE.jump } : { words };
    }
    case 'finish': {
      const words = fill(TOLD.finish, { name, index: happening.place - 1 });
      return {
        words,
        sound: view.racers[happening.player]!.computer ? 'bell' : 'victory',
        ms: PACE.finish,
      };
    }
    case 'time-up':
      return { words: TOLD.timeUp, sound: 'bell' };
    case 'final-round':
      return { words: ASKING.finalRound };
  }
}

export function beats(happenings: QuizLadderHappening[], view: QuizLadderView): Beat[] {
  const { phase, turn, timeUp, finalRound } = view;
  const told = happenings.flatMap((happening) => tell(happening, view));
  if (phase === 'over') return told;
  if (turn === null) return [...told, { words: TOLD.pick }];
  if (!happenings.length) told.push(...[tell({ type: 'turn', player: turn }, view)].flat());
  const isLastTurn = timeUp && !finalRound && happenings.some(({ type }) => type === 'time-up');
  return isLastTurn ? [...told, { words: TOLD.lastTurn }] : told;
}
