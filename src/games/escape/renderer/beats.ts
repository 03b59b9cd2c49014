import { OUTCOMES, SETBACKS } from '../../../engine/escape/outcomes.js';
import type { EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { questionBeat } from '../../../ui/question/asking.js';
import type { Beat } from '../../../ui/scene.js';
import { describeOpening, narrate } from './narration.js';
import { NARRATION } from './wording.js';

/** How long each thing takes to act out, in milliseconds. */
const PACE = { roll: 550, step: 160, card: 1300, battle: 1400, leap: 700, escape: 900 };

/** Gives a happening's sounds and waits, without its words. */
function effectsOf(happening: EscapeHappening, isByComputer = false): Beat[] {
  switch (happening.type) {
    case 'roll':
      return [{ sound: 'roll', ms: PACE.roll }];
    case 'move':
      return happening.path.map(() => ({ sound: 'step', ms: PACE.step }));
    case 'forced-move':
      return [{ sound: 'slide', ms: PACE.leap }];
    case 'battle':
      return [{ sound: 'clash', ms: PACE.battle }];
    case 'chance': {
      const isSetback = SETBACKS.includes(OUTCOMES[happening.outcome - 1]!);
      return [{ sound: isSetback ? 'wrong' : 'right', ms: PACE.card }];
    }
    case 'escape':
      return [{ sound: isByComputer ? 'bell' : 'victory', ms: PACE.escape }];
    case 'time-up':
      return [{ sound: 'bell' }];
    default:
      return [];
  }
}

export const durationOf = (happening: EscapeHappening) =>
  effectsOf(happening).reduce((sum, { ms = 0 }) => sum + ms, 0);

function beatsOf(happening: EscapeHappening, view: EscapeView, t: Translator): Beat[] {
  const { survivors } = view;
  if (happening.type === 'ask' || happening.type === 'unreadable' || happening.type === 'answer')
    return [questionBeat(happening, survivors[happening.player]!.name, view, t)];
  const isByComputer = 'player' in happening && !!survivors[happening.player]!.computer;
  return [{ words: narrate(happening, view, t) }, ...effectsOf(happening, isByComputer)];
}

export function beats(happenings: EscapeHappening[], view: EscapeView, t: Translator): Beat[] {
  const { phase, actor, survivors, turn, log } = view;
  const all = happenings.flatMap((happening) => beatsOf(happening, view, t));
  if (!happenings.length && phase.is !== 'over') {
    if (log.length === 1) all.push({ words: describeOpening(view, t, 1) });
    all.push({ words: narrate({ type: 'turn', player: turn }, view, t) });
  }
  const { name, computer } = survivors[actor]!;
  const prompt = t(NARRATION.asks[phase.is], { name, steps: 'steps' in phase ? phase.steps : 0 });
  return prompt && !computer ? [...all, { words: prompt }] : all;
}
