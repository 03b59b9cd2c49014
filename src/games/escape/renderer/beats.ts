import { OUTCOMES, SETBACKS } from '../../../engine/escape/outcomes.js';
import type { EscapeHappening } from '../../../engine/escape/state.js';
import type { EscapeView } from '../../../engine/escape/view.js';
import type { Translator } from '../../../engine/translator.js';
import { tellQuestion } from '../../../ui/question/asking.js';
import type { Beat } from '../../../ui/scene.js';
import { narrate, tellOpening } from './narration.js';
import { TOLD } from './wording.js';

const PACE = { roll: 550, step: 160, card: 1300, battle: 1400, leap: 700, escape: 900 };

function actingOf(happening: EscapeHappening, isComputers = false): Beat[] {
  switch (happening.type) {
    case 'roll':
      return [{ sound: 'roll', ms: PACE.roll }];
    case 'move':
      return happening.path.map(() => ({ sound: 'step', ms: PACE.step }));
    case 'forced-move':
      return [{ sound: 'slide', ms: PACE.leap }];
    case 'battle':
      return [{ sound: 'clash', ms: PACE.battle }];
    case 'chance':
      return [
        {
          sound: SETBACKS.includes(OUTCOMES[happening.outcome - 1]!) ? 'wrong' : 'right',
          ms: PACE.card,
        },
      ];
    case 'escape':
      return [{ sound: isComputers ? 'bell' : 'victory', ms: PACE.escape }];
    case 'time-up':
      return [{ sound: 'bell' }];
    default:
      return [];
  }
}

export const lengthOf = (happening: EscapeHappening) =>
  actingOf(happening).reduce((sum, { ms = 0 }) => sum + ms, 0);

export function beats(happenings: EscapeHappening[], view: EscapeView, t: Translator): Beat[] {
  const { phase, actor, survivors, turn, log } = view;
  const told = happenings.flatMap((each): Beat[] =>
    each.type === 'ask' || each.type === 'unreadable' || each.type === 'answer'
      ? [tellQuestion(each, survivors[each.player]!.name, view, t)]
      : [
          { words: narrate(each, view, t) },
          ...actingOf(each, 'player' in each && !!survivors[each.player]!.computer),
        ],
  );
  if (!happenings.length && phase.is !== 'over') {
    if (log.length === 1) told.push({ words: tellOpening(view, t, 1) });
    told.push({ words: narrate({ type: 'turn', player: turn }, view, t) });
  }
  const { name, computer } = survivors[actor]!;
  const asked = t(TOLD.asks[phase.is], { name, steps: 'steps' in phase ? phase.steps : 0 });
  return asked && !computer ? [...told, { words: asked }] : told;
}
