// What an Arduino kit shows during Quiz Ladder, and what its buttons do.
import type { QuizLadder } from '../../../engine/quiz-ladder/rules.js';
import type { LadderTrack } from '../../../engine/quiz-ladder/track.js';
import { countdown } from '../../../hardware/countdown.js';
import type { KitScene, KitScreen } from '../../../hardware/script.js';
import { withSprintScreens } from '../../../hardware/sprint-script.js';
import { KIT } from '../../../hardware/wording.js';
import { QUIZ_KIT } from './wording.js';

/** This many characters are left for a name on a line of the display. */
const NAME_WIDTH = 9;

function headline({ t, view, nameOf }: KitScene<QuizLadder>): string {
  const { phase, turn, dice, racers, special, feedback } = view;
  if (turn === null) return t(QUIZ_KIT.nobody);
  if (feedback) return t(KIT.verdicts[Number(feedback.correct)]!);
  if (phase === 'roll')
    return t(QUIZ_KIT.at, { name: nameOf(turn, NAME_WIDTH), square: racers[turn]!.square });
  if (phase !== 'move') return t(QUIZ_KIT.squares[special?.role ?? 'none']);
  const sum = dice.length > 1 ? `${dice.join('+')}=${dice[0]! + dice[1]!}` : dice.join();
  return t(QUIZ_KIT.dice, { name: nameOf(turn, NAME_WIDTH), sum });
}

function screenFor(scene: KitScene<QuizLadder>): KitScreen {
  const { t, view, actions, seat, press, now } = scene;
  if (view.clock) return countdown(view.clock, now, t);
  const type = actions[0]?.type;
  if (!type || type === 'answer') return { lines: [headline(scene), t(KIT.wait)] };
  // A kit that serves the table cannot tell whose turn to pick.
  if (type === 'pick' && seat === undefined) return { lines: [headline(scene), t(KIT.useScreen)] };
  // The prompt for each action has the action's type as its key.
  const prompts = { ...KIT, ...QUIZ_KIT };
  return {
    lines: [headline(scene), t(prompts[type])],
    green: press(type),
    reset: press('roll'),
  };
}

export const script = withSprintScreens<QuizLadder, LadderTrack>(
  { screenFor },
  ({ track }, _view, t) => t(QUIZ_KIT.square, { square: track.square }),
);
