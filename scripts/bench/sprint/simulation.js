// Modelled pupils play ten-minute sprints on the engine.
import { createMatch } from '../../../dist/lib/engine/index.js';
import { LEVELS } from '../../../dist/lib/engine/questions/levels.js';
import { Random } from '../../../dist/lib/engine/random.js';
import { readQuestions } from '../../../dist/lib/questions.js';

export const SPRINT_MS = 600_000;
const PRESS_MS = 1000;
const KEY = 'right';

/** Each prompt begins with its level, which is how a modelled pupil knows how hard it is. */
export const QUESTIONS = Array.from({ length: 300 }, (_, at) => {
  const level = LEVELS[at % LEVELS.length];
  return { prompt: `${level} question ${at}`, answer: KEY, level };
});
const { questions: bank } = await readQuestions({ questions: QUESTIONS });

/** `chances` are in per cent, by level. A pupil thinks for half to one and a half times `seconds`. */
export const pupilWith = (chances, seconds = 12) => ({ chances, seconds });
export const rightAt = (chance, seconds) =>
  pupilWith(
    LEVELS.map(() => chance),
    seconds,
  );

export function respond({ chances }, { prompt }, random) {
  const level = LEVELS.findIndex((name) => prompt[0].startsWith(name));
  return random.percent(chances[level]) ? KEY : 'wrong';
}

export const thinkingMsOf = ({ seconds }, random) => random.int(500 * seconds, 1500 * seconds);

/** Spends any move that has been earned, at random, before it answers again. */
function chooseAction(match, seat, random) {
  const actions = match.actions().filter(({ player, type }) => player === seat && type !== 'undo');
  const moves = actions.filter(({ type }) => type !== 'answer');
  return moves.length ? random.pick(moves) : actions[0];
}

/** Gives each pupil's rank, the time that they spent thinking, and whether each answer was right. */
export function playSprint(game, pupils, seed, options = {}) {
  const match = createMatch(game, {
    pace: 'sprint',
    players: pupils.length,
    bank,
    seed,
    ...options,
  });
  const random = Random.seeded(seed, 'pupils');
  const results = pupils.map(() => ({ verdicts: [], thinkingMs: 0 }));
  /** By seat: when the pupil began on what they are doing, and when they will have done it. */
  const spells = new Map();

  function begin(seat) {
    const action = chooseAction(match, seat, random);
    if (!action) return;
    const ms = action.type === 'answer' ? thinkingMsOf(pupils[seat], random) : PRESS_MS;
    spells.set(seat, { seat, from: match.ms, until: match.ms + ms });
  }

  function finish({ seat, from, until }) {
    spells.delete(seat);
    const action = chooseAction(match, seat, random);
    if (action?.type !== 'answer') return action && match.play(action, until);
    const response = respond(pupils[seat], match.view(seat).own[0].question, random);
    match.play({ ...action, response }, until);
    results[seat].verdicts.push(response === KEY);
    results[seat].thinkingMs += until - from;
  }

  while (!match.over) {
    for (const seat of pupils.keys()) if (!spells.has(seat)) begin(seat);
    const [soonest] = [...spells.values()].sort((a, b) => a.until - b.until);
    if (soonest?.until < match.deadline) finish(soonest);
    else match.advance(match.deadline);
  }
  for (const { player, rank } of match.standings()) results[player].rank = rank;
  return results;
}
