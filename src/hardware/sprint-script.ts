// What a kit shows during any game's sprint, and what its buttons do.
import type { GameTypes } from '../engine/game.js';
import { isSprint } from '../engine/pace.js';
import { indexOfTrue } from '../engine/questions/true-false.js';
import type { Sprint } from '../engine/sprint/rules.js';
import type { TrackTypes } from '../engine/sprint/track.js';
import { placeOf, type OwnView, type SprintView } from '../engine/sprint/view.js';
import type { Translator } from '../engine/translator.js';
import type { KitScene, KitScreen, KitScript } from './script.js';
import { KIT, SPRINT_KIT } from './wording.js';

/** Green is both Continue and True, so a second press of it must not answer an unread question. */
const READING_MS = 700;

/** Says where the pupil is on the game's track, in seven characters or fewer. */
type Describe<T extends TrackTypes> = (
  own: OwnView<T>,
  view: SprintView<T>,
  t: Translator,
) => string;

function screenFor(scene: KitScene<Sprint>, describe: Describe<TrackTypes>): KitScreen {
  const { t, view, seat, now, actions, press } = scene;
  const own = view.own.find(({ player }) => player === (seat ?? view.turn ?? player));
  if (!own) return { lines: ['', t(KIT.wait)] };
  const { player, streak, wait, question, openedAt = 0 } = own;
  const place = placeOf(view.runners, player);
  const top = t(SPRINT_KIT.standing, { where: describe(own, view, t), streak, place });
  if (wait) {
    const seconds = Math.max(0, Math.ceil((wait.until - now) / 1000));
    return { lines: [top, t(SPRINT_KIT.wait, { seconds })], ticks: true };
  }
  if (!actions.length) return { lines: [top, t(KIT.wait)] };
  const goOn = press('continue');
  if (goOn) return { lines: [top, t(KIT.continue)], green: goOn };
  if (!question) return { lines: [top, t(KIT.useScreen)] };
  const whenTrue = question.several ? undefined : indexOfTrue(question.choices);
  if (whenTrue === undefined) return { lines: [top, t(KIT.answer)] };
  const lines: KitScreen['lines'] = [top, t(SPRINT_KIT.trueOrFalse)];
  if (now - openedAt < READING_MS) return { lines };
  return {
    lines,
    green: press('answer', { response: [whenTrue] }),
    red: press('answer', { response: [1 - whenTrue] }),
  };
}

/** Adds the sprint's screens to a game's classic ones. */
export const withSprintScreens = <Classic extends GameTypes, T extends TrackTypes>(
  classic: KitScript<Classic>,
  describe: Describe<T>,
): KitScript<Classic> => ({
  screenFor(scene) {
    if (!isSprint(scene.view)) return classic.screenFor(scene);
    // The scene's types are the classic game's, but its view has shown that it is a sprint's.
    return screenFor(
      scene as KitScene<GameTypes> as KitScene<Sprint>,
      describe as Describe<TrackTypes>,
    );
  },
});
