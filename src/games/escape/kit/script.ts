// What an Arduino kit shows during Escape, and what its buttons do. The number given to `nameOf` is
// the room that is left for a name on a line of the display.
import { OUTCOMES } from '../../../engine/escape/outcomes.js';
import { stepsLeft } from '../../../engine/escape/routes.js';
import type { Escape } from '../../../engine/escape/rules.js';
import type { EscapeTrack } from '../../../engine/escape/track.js';
import { countdown } from '../../../hardware/countdown.js';
import type { KitScene, KitScreen } from '../../../hardware/script.js';
import { withSprintScreens } from '../../../hardware/sprint-script.js';
import { KIT } from '../../../hardware/wording.js';
import { CARDS } from '../renderer/wording.js';
import { ESCAPE_KIT } from './wording.js';

/** Words the latest happening, if it is a roll, battle or card that is still worth reading. */
function headline({ t, view, nameOf }: KitScene<Escape>): string | undefined {
  const last = view.log.filter(({ type }) => !/^(turn|miss|forced-move)$/.test(type)).at(-1);
  switch (last?.type) {
    case 'roll':
      return t(ESCAPE_KIT.rolls, { name: nameOf(last.player, 8), value: last.value });
    case 'rations':
      return t(ESCAPE_KIT.moves, { name: nameOf(last.player, 8), steps: last.steps });
    case 'battle': {
      const [one = '', other = ''] = last.players.map((seat) => nameOf(seat, 3));
      const [first, second] = last.numbers;
      return t(ESCAPE_KIT.draws, { one, other, first, second });
    }
    case 'chance':
      return t(CARDS[OUTCOMES[last.outcome - 1]!][0]);
    default:
      return undefined;
  }
}

function screenFor(scene: KitScene<Escape>): KitScreen {
  const { t, view, actions, press, nameOf } = scene;
  const { phase, actor } = view;
  if (view.clock) return countdown(view.clock, scene.now, t);
  const news = headline(scene);
  const top = news ?? t(ESCAPE_KIT.turn, { name: nameOf(view.turn, 9) });
  const [first] = actions;
  if (!first) return { lines: [top, t(ESCAPE_KIT.waitFor, { name: nameOf(actor, 7) })] };

  if (first.type === 'battle' && phase.is === 'challenge') {
    const question = t(ESCAPE_KIT.battle, { name: nameOf(first.rival, 8) });
    return {
      lines: [question, t(ESCAPE_KIT.yesOrNo)],
      green: press('battle'),
      red: press('decline'),
    };
  }
  switch (phase.is) {
    case 'move':
      return { lines: [top, t(ESCAPE_KIT.move, phase)] };
    case 'spoils':
      return { lines: [top, t(ESCAPE_KIT.spoils, phase)], red: press('stay') };
    case 'ask':
      return { lines: [t(ESCAPE_KIT.chance), t(KIT.ask)], green: press('ask') };
    case 'feedback':
      return {
        lines: [t(KIT.verdicts[Number(phase.correct)]!), t(KIT.continue)],
        green: press('continue'),
      };
    case 'chance':
      return { lines: [t(ESCAPE_KIT.chance), t(ESCAPE_KIT.draw)], green: press('draw') };
    case 'ambush':
      return { lines: [top, t(ESCAPE_KIT.fight)], green: press('battle') };
    default: {
      const prompt = news ? t(ESCAPE_KIT.nextRoll, { name: nameOf(actor, 4) }) : t(ESCAPE_KIT.roll);
      return { lines: [top, prompt], green: press('roll'), reset: press('roll') };
    }
  }
}

export const script = withSprintScreens<Escape, EscapeTrack>(
  { screenFor },
  ({ player }, { track }, t) => {
    const { at, gear } = track.survivors[player]!;
    return t(ESCAPE_KIT.stepsLeft, { steps: stepsLeft(track.map, at, gear) });
  },
);
