import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import { countdown } from '../../../hardware/countdown.js';
import type { KitScene, KitScreen, KitScript } from '../../../hardware/script.js';
import { KIT } from '../../../hardware/wording.js';
import { QUIZ_KIT } from './wording.js';

function headline({ t, view, nameOf }: KitScene<QuizLadder>): string {
  const { phase, turn, dice, racers, special, feedback } = view;
  if (turn === null) return t(QUIZ_KIT.nobody);
  if (feedback) return t(KIT.verdicts[Number(feedback.correct)]!);
  if (phase === 'roll')
    return t(QUIZ_KIT.at, { name: nameOf(turn, 9), square: racers[turn]!.square });
  if (phase !== 'move') return t(QUIZ_KIT.squares[special?.role ?? 'none']);
  const sum = dice.length > 1 ? `${dice.join('+')}=${dice[0]! + dice[1]!}` : dice.join();
  return t(QUIZ_KIT.dice, { name: nameOf(turn, 9), sum });
}

function screenFor(scene: KitScene<QuizLadder>): KitScreen {
  const { t, view, actions, seat, press, now } = scene;
  if (view.clock) return countdown(view.clock, now, t);
  const type = actions[0]?.type;
  if (!type || type === 'answer') return { lines: [headline(scene), t(KIT.wait)] };
  // A kit that serves the table cannot tell whose turn to pick.
  if (type === 'pick' && seat === undefined) return { lines: [headline(scene), t(KIT.useScreen)] };
  return {
    lines: [headline(scene), { ...t(KIT), ...t(QUIZ_KIT) }[type]],
    green: press(type),
    reset: press('roll'),
  };
}

export const script: KitScript<QuizLadder> = { screenFor };
