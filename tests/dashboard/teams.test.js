import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inRound, rankedTeams } from '../../src/components/class-dashboard/ranking.ts';

const pupilOf = (playedFor, points, more) => ({ playedFor, points, earlier: [], ...more });

test('teams are ranked by their mean, so a small one can win, and absent pupils count for nothing', () => {
  const pupils = [
    ...[50, 40, 30].map((points) => pupilOf(0, points)),
    pupilOf(1, 60),
    pupilOf(1, 0, { wasAbsent: true }),
    ...[80, 0].map((points) => pupilOf(2, points)),
    pupilOf(undefined, 99),
  ];
  assert.deepEqual(rankedTeams(pupils), [
    { team: 1, mean: 60, rank: 1 },
    { team: 0, mean: 40, rank: 2 },
    { team: 2, mean: 40, rank: 2 },
  ]);
});

test('an earlier game’s teams are those that played it', () => {
  const pupils = [pupilOf(1, 10, { team: 2, earlier: [{ playedFor: 0, points: 70 }] })];
  assert.deepEqual(rankedTeams(inRound(pupils, 0)), [{ team: 0, mean: 70, rank: 1 }]);
  assert.deepEqual(rankedTeams(inRound(pupils, 1)), [{ team: 1, mean: 10, rank: 1 }]);
});
