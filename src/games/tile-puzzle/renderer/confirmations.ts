// The two buttons that throw work away, and what each asks first.
import { isRace } from '../../../engine/tile-puzzle/view.js';
import type { PuzzleScene } from '../scene.js';
import { leagueOf } from './high-scores.js';
import { GIVING_UP, RESETTING } from './wording.js';

export function askToGiveUp(scene: PuzzleScene, player: number): void {
  const { t, next, isGraded, isRemote } = scene;
  const notes = [t(GIVING_UP.note)];
  if (!isGraded && !isRemote) notes.push(t(GIVING_UP.noHighScore));
  scene.confirm({
    title: t(GIVING_UP.title, { name: next.attempts[player]!.name }),
    note: notes.join(' '),
    action: t(GIVING_UP.action),
    proceed: () => scene.send({ type: 'give-up', player }),
  });
}

/** Nobody may wipe out a person's solution. The match can still be ended, which keeps it. */
export const canReset = ({ next }: PuzzleScene) =>
  next.inPlay.length > 0 &&
  !next.attempts.some(({ outcome, computer }) => outcome === 'solved' && !computer);

export function askToReset(scene: PuzzleScene, keepsDeal: boolean): void {
  const { t, next, isGraded } = scene;
  const choices = { difficulty: leagueOf(next).difficulty, mode: isRace(next) ? 'race' : 'turns' };
  const restart = () => scene.restart(choices);
  const hasBegun = next.attempts.some(
    ({ computer, moveCount, outcome }) => !computer && (moveCount || outcome),
  );
  // A gradebook may count even an untouched game against its limit.
  if (!hasBegun && !isGraded) return restart();
  scene.confirm({
    title: t(RESETTING.title),
    note: t(keepsDeal ? RESETTING.sameDeal : RESETTING.newDeal),
    action: t(RESETTING.action),
    proceed: restart,
  });
}
